//! Legends to put before a person. No drawing is read by one unless the person agrees.

use super::canvas::Canvas;
use super::legend::{Legend, Role};
use super::meanings::find_walls;
use super::symbols::{Frequencies, is_ink, is_mark, is_start, is_usual_floor};

/// Each names every character. `strokes` are those of a drawing in lines, and `given` is sure.
pub(super) fn guesses(canvas: &Canvas, strokes: Option<Vec<char>>, given: &Legend) -> Vec<Legend> {
    let found = canvas.frequencies();
    let roles_of_others: &[Role] = match strokes {
        Some(_) => &[Role::Floor],
        None => &[Role::Wall, Role::Floor],
    };
    let mut guesses = Vec::new();
    for walls in strokes.map_or_else(|| possible_walls(canvas, &found), |strokes| vec![strokes]) {
        let sure = |c: char| match given.role_of(c) {
            None if walls.contains(&c) => Some((c, Role::Wall)),
            None if is_start(c) => Some((c, Role::Start)),
            None if is_mark(c) => Some((c, Role::Exit)),
            role => Some((c, role?)),
        };
        let mut legend = found.characters().filter_map(sure).collect();
        add_lone_marks(&mut legend, canvas, &found);
        for &others in roles_of_others {
            let guess = with_floor(&legend, &found, others);
            if !guesses.contains(&guess) {
                guesses.push(guess);
            }
        }
    }
    guesses
}

/// Unless the drawing shows it, either of the two commonest characters may be the wall.
fn possible_walls(canvas: &Canvas, found: &Frequencies) -> Vec<Vec<char>> {
    let is_two_digits = found
        .characters()
        .filter(|&c| is_ink(c))
        .all(|c| c.is_ascii_digit() && found.of_one(c) > 1);
    if let Some(walls) = find_walls(canvas, found).filter(|_| !is_two_digits) {
        return vec![walls];
    }
    let mut commonest: Vec<_> = found.characters().filter(|&c| is_ink(c)).take(2).collect();
    commonest.sort_by_key(|&c| is_usual_floor(c));
    commonest.into_iter().map(|wall| vec![wall]).collect()
}

/// Characters that come only once are the start and the exit, in reading order.
/// A dot is more likely a very short passage.
fn add_lone_marks(legend: &mut Legend, canvas: &Canvas, found: &Frequencies) {
    let is_lone = |&c: &char| c != ' ' && found.of_one(c) == 1 && legend.role_of(c).is_none();
    let mut lone: Vec<_> = found.characters().filter(is_lone).collect();
    let place = |c| canvas.characters().position(|(_, cell)| cell == c);
    lone.sort_by_cached_key(|&c| (c == '.', place(c)));
    let missing = [Role::Start, Role::Exit]
        .into_iter()
        .filter(|&role| !legend.names(role));
    for (character, role) in lone.into_iter().zip(Vec::from_iter(missing)) {
        legend.set(character, role);
    }
}

/// If no usual floor is left, the commonest character is the floor.
fn with_floor(legend: &Legend, found: &Frequencies, others: Role) -> Legend {
    let left: Vec<_> = found
        .characters()
        .filter(|&c| legend.role_of(c).is_none())
        .collect();
    let has_usual_floor = left.iter().copied().any(is_usual_floor);
    let role = |c| {
        let is_floor = if has_usual_floor {
            is_usual_floor(c)
        } else {
            c == left[0]
        };
        (c, if is_floor { Role::Floor } else { others })
    };
    legend
        .roles()
        .chain(left.iter().copied().map(role))
        .collect()
}
