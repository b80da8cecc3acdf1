//! Where a card or a note covers the least that matters.

use gtk::gdk::Rectangle;

/// In pixels, from the edge of the area.
const MARGIN: i32 = 2;

/// The cost of each step down a list of places, so that a few pixels decide nothing.
const SECOND_CHOICE: i64 = 1000;

/// A corner looks like a mistake, so it has to save much.
const IN_A_CORNER: i64 = 200_000;

/// What had better stay in sight, and how much each of its pixels matters.
pub(super) type Sight = (Rectangle, i64);

/// The middle, then the sides, then the corners: in halves of the spare room, across and down.
const FROM_THE_MIDDLE: [(i32, i32); 9] = [
    (1, 1),
    (2, 1),
    (0, 1),
    (1, 0),
    (1, 2),
    (2, 0),
    (0, 0),
    (2, 2),
    (0, 2),
];
const FROM_THE_TOP: [(i32, i32); 2] = [(1, 0), (1, 2)];
const CORNERS: [(i32, i32); 4] = [(2, 2), (0, 2), (2, 0), (0, 0)];

/// The places to try, of which the first is best if nothing is in the way.
#[derive(Clone, Copy)]
pub(super) enum Placement {
    Middle,
    Top,
    Bottom,
    Corner,
}

/// The pixels that a square board gives up on each side, so that nothing lies over it.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Clearing {
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Clearing {
    /// Each is a width and a height. There is never both a note and a card.
    pub fn beside(note: Option<(i32, i32)>, card: Option<(i32, i32)>, room: (i32, i32)) -> Self {
        let (width, height) = room;
        let mut clearing = Self::default();
        let side = width.min(height);
        // A card may touch the rack's frame.
        let beside = (width - side) / 2 + side / 32;
        if let Some((_, tall)) = note {
            // The rack's top row of seven is empty down to the numbers of the columns. A board that
            // has to move leaves them a little air too.
            let is_clear = tall <= (height - side) / 2 + side / 10;
            clearing.top = if is_clear { 0 } else { tall - side / 14 };
        } else if let Some((wide, tall)) = card.filter(|&(wide, _)| wide > beside) {
            if (width - wide).min(height) > width.min(height - tall) {
                clearing.right = wide;
            } else {
                clearing.bottom = tall;
            }
        }
        clearing
    }
}

/// `size` and `area` are a width and a height.
pub(super) fn place(
    size: (i32, i32),
    area: (i32, i32),
    placement: Placement,
    sights: &[Sight],
) -> Rectangle {
    let (width, height) = size;
    let spare = (area.0 - width, area.1 - height);
    let halves: &[_] = match placement {
        Placement::Middle => &FROM_THE_MIDDLE,
        Placement::Top => &FROM_THE_TOP,
        Placement::Bottom => &[(1, 2)],
        Placement::Corner => &CORNERS,
    };
    let along = |halves: i32, spare: i32| {
        let margin = MARGIN.min(spare / 2);
        margin + (spare - 2 * margin) * halves / 2
    };
    let places = (0..).zip(halves).map(|(rank, &(across, down))| {
        let place = Rectangle::new(along(across, spare.0), along(down, spare.1), width, height);
        let awkwardness = if across == 1 || down == 1 {
            0
        } else {
            IN_A_CORNER
        };
        (
            rank * SECOND_CHOICE + awkwardness + cost(&place, sights),
            place,
        )
    });
    let best = places.min_by_key(|&(cost, _)| cost);
    best.expect("every placement has places").1
}

fn cost(place: &Rectangle, sights: &[Sight]) -> i64 {
    let covered = |(sight, weight): &Sight| {
        let part = place.intersect(sight)?;
        Some(i64::from(part.width() * part.height()) * weight)
    };
    sights.iter().filter_map(covered).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_gives_way_only_if_it_must_and_where_that_costs_it_least() {
        let sides = |note, card, room| {
            let Clearing { top, right, bottom } = Clearing::beside(note, card, room);
            [top, right, bottom]
        };
        let note = Some((300, 42));
        let card = Some((220, 200));
        assert_eq!(sides(note, None, (1100, 650)), [0, 0, 0]);
        assert_eq!(sides(None, card, (1100, 650)), [0, 0, 0]);
        assert_eq!(sides(note, None, (340, 280)), [22, 0, 0]);
        assert_eq!(sides(None, card, (740, 480)), [0, 220, 0]);
        assert_eq!(sides(None, card, (340, 480)), [0, 0, 200]);
    }

    #[test]
    fn a_card_leaves_the_middle_only_for_what_matters_and_stays_inside() {
        let place = |placement, sights: &[Sight]| place((200, 100), (1000, 500), placement, sights);
        assert_eq!(
            place(Placement::Middle, &[]),
            Rectangle::new(400, 200, 200, 100)
        );
        let row = (Rectangle::new(0, 240, 1000, 40), 1);
        assert_eq!(place(Placement::Middle, &[row]).y(), MARGIN);
        let runner = (Rectangle::new(480, 20, 40, 40), 100);
        assert_eq!(place(Placement::Top, &[runner]).y(), 400 - MARGIN);
    }
}
