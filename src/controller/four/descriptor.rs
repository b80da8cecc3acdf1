//! Four in a Row, for the rest of the app.

use std::sync::LazyLock;

use super::analysis::AnalysisInput;
use crate::controller::shared::{Descriptor, GameOptions, Pasted, PositionFormat};
use crate::four::{
    Colour, Computer, Level, Strength, Study, is_meant_as_position, read_moves,
    read_pasted_position,
};
use crate::play::Date;
use crate::share::Deal;
use crate::text::tr;

pub(in crate::controller) static DESCRIPTOR: LazyLock<Descriptor> = LazyLock::new(|| Descriptor {
    name: "four",
    title: tr!("Four in a Row"),
    icon: "feria-four-symbolic",
    emblem: "empty / figures black",
    how_to_play: how_to_play(),
    about_stars: tr!(
        "Three for beating the computer, solving a puzzle or finishing a lesson, and two if you had help or took a move back. The ladder has a rating instead, and counts a hint as a miss."
    ),
    campaigns: || vec![super::practice::lessons_pack()],
    daily,
    other_records: super::records::rows,
    format: None,
    position_format: Some(PositionFormat {
        is_meant: is_meant_as_position,
        read: read_pasted,
    }),
    deal,
    unused_options: &[
        "--mode",
        "--rows",
        "--cols",
        "--bulls",
        "--speed",
        "--head-start",
    ],
    check_moves: |moves| Ok(read_moves(moves).map(drop)?),
    #[cfg(test)]
    varied_scenes: super::tests::varied_scenes,
});

fn daily(date: Date) -> (Deal, String) {
    let length = [2, 3, 3, 4, 4, 5, 6][date.weekday()];
    let seed = date.seed();
    (Deal::Puzzle { length, seed }, tr!("Win in {n}", n = length))
}

fn read_pasted(text: &str) -> Result<Pasted, String> {
    let position = read_pasted_position(text).map_err(|cause| cause.to_string())?;
    let placed = if position.is_drawn {
        position.moves.len()
    } else {
        0
    };
    Ok(Pasted {
        begin: AnalysisInput::Open(Study::new(position.moves, placed, None).into()).into(),
        note: position.note,
    })
}

fn deal(options: &GameOptions) -> Result<Deal, String> {
    // A rack has one size, but a size that is nonsense is still bad usage.
    options.check_size()?;
    let level = match options.level.as_deref() {
        Some("adaptive") => Some(Level::Adaptive(Strength::FIRST)),
        _ => options.level()?,
    };
    Ok(Deal::Rack(level.map(|level| Computer {
        level,
        colour: Colour::Black,
        seed: options.seed(),
    })))
}

#[rustfmt::skip]
fn how_to_play() -> Vec<(&'static str, &'static str)> {
    vec![
        ("empty / figures red", tr!("Two players take turns to drop a disc into a column. Red goes first.")),
        ("empty / figures black", tr!("Click a column or press its number. Or choose it with Left and Right, and drop with Down.")),
        ("empty / figures red winning", tr!("Four discs in a line win: across, down or diagonally. A full rack with no line is a tie.")),
        ("empty / marks hinted", tr!("The lamp gives a hint with its reason. Every finished game is kept in Past Games, where it can be reviewed.")),
        ("empty / marks ghost-disc ghost-red", tr!("Numbered discs show how the game would go on with the best play.")),
        ("empty / marks threat threat-black even-row", tr!("Show Threats, in Preferences, rings each space that would complete four.")),
    ]
}
