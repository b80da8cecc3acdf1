//! Finding the rows of a drawn rack among its frame, its column numbers and other text.

use super::words::Expected;
use super::written;
use crate::four::Board;
use crate::text::lines;

const WIDTH: usize = Board::SIZE.cols;
/// No row is longer, in bytes, however wide its frame.
const LONGEST_ROW: usize = 400;

pub(super) const BLANKS: &str = " .·•∙⋅-–—_*□";
/// Each is an empty space in some drawings and a disc in others. The likeliest spaces come first.
pub(super) const BLANKS_OR_DISCS: &str = "0⚪⬜◯○⚫⬛🔵🟦O";
/// Those that usually move first come first.
pub(super) const DISCS: &str = "RX1🔴🟥❌●Y🟡🟨B2⭕🟠🟢🟣🟤⊖";
/// Stands for `-1`, so that every space is one character.
const MINUS_ONE: char = '⊖';
const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];

/// The symbol in each space, from the left.
pub(super) type Row = Vec<char>;

/// What a line can be in a drawn rack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RackPart {
    Row,
    /// Such as `1 2 2 1 2 1 1`. Only the lines around it can tell.
    RowOrMoves,
    /// `1 2 3 4 5 6 7` or `a b c d e f g`, which are moves too.
    ColumnNames,
    Frame,
}

impl RackPart {
    pub fn of(line: &str) -> Option<Self> {
        if line.len() > LONGEST_ROW {
            return None;
        }
        if row(line).is_some() {
            let is_moves = written::read(line, Expected::Moves)
                .is_ok_and(|reading| !reading.moves.is_empty() && reading.remark.is_empty());
            return Some(if is_moves {
                Self::RowOrMoves
            } else {
                Self::Row
            });
        }
        let names: String = line.chars().filter(|c| c.is_alphanumeric()).collect();
        let is_stroke = |c| matches!(c, '\u{2500}'..='\u{259f}') || " +-=_|/\\‾".contains(c);
        if ["1234567", "0123456", "abcdefg", "ABCDEFG"].contains(&names.as_str()) {
            Some(Self::ColumnNames)
        } else if line.trim().chars().count() >= WIDTH && line.chars().all(is_stroke) {
            Some(Self::Frame)
        } else {
            None
        }
    }
}

/// From the top, if the text is a drawing. They may be too many or too few for a rack.
pub(super) fn rows(text: &str) -> Option<Vec<Row>> {
    // Programs print a rack as a list of lists, on one line.
    let text = text.replace("],", "]\n");
    let mut rows = Vec::new();
    let mut is_certain = false;
    for (_, line) in lines(&text) {
        if let Some(row) = row(line) {
            is_certain |= RackPart::of(line) == Some(RackPart::Row);
            rows.push(row);
        }
    }
    // A frame of seven dashes looks like an empty row.
    let is_rule = |row: &Row| row.iter().all(|symbol| "-_—".contains(*symbol));
    if rows.len() > Board::SIZE.rows && rows.last().is_some_and(is_rule) {
        rows.pop();
    }
    while rows.len() > Board::SIZE.rows
        && let Some(rule) = rows.iter().position(is_rule)
    {
        rows.remove(rule);
    }
    (rows.len() == Board::SIZE.rows || (is_certain && rows.len() > 1)).then_some(rows)
}

fn row(line: &str) -> Option<Row> {
    // A row has these digits only as its number, at one end or both. So most moves stop here.
    let other_digits = line.bytes().filter(|c| (b'3'..=b'9').contains(c));
    if line.len() > LONGEST_ROW || other_digits.count() > 2 {
        return None;
    }
    let is_invisible = |c| {
        matches!(
            c,
            '\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200d}' | '\u{feff}'
        )
    };
    let mut line = line.replace(is_invisible, "");
    for between_boxes in ["][", "] [", ")(", ") ("] {
        line = line.replace(between_boxes, "|");
    }
    let line = line.trim_matches(|c: char| c.is_whitespace() || "[](){}".contains(c));
    let between_bars: Vec<_> = line.split(BARS).collect();
    let row = match between_bars[..] {
        [_] => separated(line).or_else(|| spaced(line))?,
        [_, inside] => spaced(inside)?,
        [_, inside, _] => aligned(inside).or_else(|| spaced(inside))?,
        _ if between_bars.len() == WIDTH => symbols(&between_bars)?,
        // Outside the frame there is nothing, or the row's number.
        _ => symbols(&between_bars[1..between_bars.len() - 1])?,
    };
    // Digits are moves and scores far more often than they are a rack of some other size.
    let is_wide_enough = if row.iter().any(char::is_ascii_digit) {
        row.len() == WIDTH
    } else {
        row.len() >= 5
    };
    let ends_in_score = row.contains(&MINUS_ONE) && row.contains(&'2');
    (is_wide_enough && !ends_in_score).then_some(row)
}

/// `0, 0, 2, 1, 1, 0, 0`, or `,,O,X,X,,` from a spreadsheet.
fn separated(line: &str) -> Option<Row> {
    let spaces: Vec<_> = line.split([',', ';']).collect();
    symbols(&spaces).filter(|row| row.len() == WIDTH)
}

/// `. . O X X . .` with or without its number, or `..OXX..`.
fn spaced(line: &str) -> Option<Row> {
    let spaces: Vec<_> = line.split_whitespace().collect();
    let is_number = |text: &&str| text.bytes().all(|c| c.is_ascii_digit());
    match spaces[..] {
        [joined] => {
            let row: Row = joined.chars().map(symbol).collect::<Option<_>>()?;
            let is_emoji = joined.chars().all(|c| c >= '⚪');
            (row.len() == WIDTH || is_emoji).then_some(row)
        }
        [label, ref rest @ ..] | [ref rest @ .., label]
            if rest.len() == WIDTH
                && is_number(&label)
                && label.len() == 1
                && !rest.iter().any(is_number) =>
        {
            symbols(rest).filter(|row| !row.contains(&MINUS_ONE))
        }
        _ => symbols(&spaces),
    }
}

/// The inside of a frame whose empty spaces are blank, so that only its place gives a disc's column.
fn aligned(inside: &str) -> Option<Row> {
    let characters: Vec<_> = inside.chars().collect();
    let step = (characters.len() + 1) / WIDTH;
    let margin = characters.len().checked_sub(step * (WIDTH - 1) + 1)?;
    if step == 0 || margin > 2 {
        return None;
    }
    let marks = |characters: &[char]| characters.iter().filter(|c| !c.is_whitespace()).count();
    [margin / 2, margin.div_ceil(2)]
        .into_iter()
        .find_map(|first| {
            let row: Row = characters[first..].iter().copied().step_by(step).collect();
            if row.len() != WIDTH || marks(&row) != marks(&characters) {
                return None;
            }
            row.into_iter().map(symbol).collect()
        })
}

fn symbols(spaces: &[&str]) -> Option<Row> {
    let read = |space: &&str| match space.trim().trim_matches(['\'', '"']) {
        "" => Some(' '),
        "-1" | "-1." => Some(MINUS_ONE),
        number @ ("0." | "1." | "2.") => number.chars().next(),
        other => symbol(other.parse().ok()?),
    };
    spaces.iter().map(read).collect()
}

fn symbol(character: char) -> Option<char> {
    let symbol = if character.is_whitespace() {
        ' '
    } else {
        character.to_ascii_uppercase()
    };
    [BLANKS, BLANKS_OR_DISCS, DISCS]
        .iter()
        .any(|known| known.contains(symbol))
        .then_some(symbol)
}
