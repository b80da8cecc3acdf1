//! Where a card or a note covers the least that matters.

use gtk::gdk::Rectangle;

/// In pixels, from the edge of the area.
const MARGIN: i32 = 10;

/// The cost of each step down a list of places, so that a few pixels decide nothing.
const SECOND_CHOICE: i64 = 1000;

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
const FROM_THE_TOP: [(i32, i32); 6] = [(1, 0), (1, 2), (2, 0), (0, 0), (2, 2), (0, 2)];
const CORNERS: [(i32, i32); 4] = [(2, 2), (0, 2), (2, 0), (0, 0)];

/// The places to try, of which the first is best if nothing is in the way.
#[derive(Clone, Copy)]
pub(super) enum Wish {
    Middle,
    Top,
    Corner,
    Beside(Rectangle),
}

/// `size` and `area` are a width and a height.
pub(super) fn place(size: (i32, i32), area: (i32, i32), wish: Wish, sights: &[Sight]) -> Rectangle {
    let (width, height) = size;
    let spare = (area.0 - width, area.1 - height);
    let in_halves = |places: &[(i32, i32)]| -> Vec<_> {
        let corner = |&(across, down)| (spare.0 * across / 2, spare.1 * down / 2);
        places.iter().map(corner).collect()
    };
    let corners = match wish {
        Wish::Middle => in_halves(&FROM_THE_MIDDLE),
        Wish::Top => in_halves(&FROM_THE_TOP),
        Wish::Corner => in_halves(&CORNERS),
        Wish::Beside(spot) => {
            let x = spot.x() + (spot.width() - width) / 2;
            let y = spot.y() + (spot.height() - height) / 2;
            vec![
                (x, spot.y() - height),
                (x, spot.y() + spot.height()),
                (spot.x() + spot.width(), y),
                (spot.x() - width, y),
            ]
        }
    };
    let inside = |at: i32, spare: i32| {
        let margin = MARGIN.min(spare / 2);
        at.min(spare - margin).max(margin)
    };
    let places = corners.into_iter();
    let places =
        places.map(|(x, y)| Rectangle::new(inside(x, spare.0), inside(y, spare.1), width, height));
    let ranked = (0..).zip(places);
    let best = ranked.min_by_key(|(rank, place)| rank * SECOND_CHOICE + cost(place, sights));
    best.expect("every wish has places").1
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
    fn a_card_leaves_the_middle_only_for_what_matters_and_stays_inside() {
        let place = |wish, sights: &[Sight]| place((200, 100), (1000, 500), wish, sights);
        assert_eq!(place(Wish::Middle, &[]), Rectangle::new(400, 200, 200, 100));
        let row = (Rectangle::new(0, 240, 1000, 40), 1);
        assert_eq!(place(Wish::Middle, &[row]).y(), MARGIN);
        let in_a_corner = Rectangle::new(0, 0, 40, 40);
        let beside = place(Wish::Beside(in_a_corner), &[(in_a_corner, 1)]);
        assert_eq!((beside.x(), beside.y()), (MARGIN, 40));
    }
}
