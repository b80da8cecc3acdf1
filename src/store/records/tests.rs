use super::*;
use crate::play::Ending::{Lost, Won};
use crate::share::Deal;

/// A game on this map of the tour, whose par is 20.
const ENCIERRO: Category = Category::Campaign(crate::pack::Campaign::Encierro);

fn play(records: &mut Records, leg: usize, ending: Ending, moves: usize, is_assisted: bool) {
    let record = Record {
        category: ENCIERRO,
        deal: Some(Deal::Leg(leg).into()),
        chapter: Some(format!("bulls/{leg}")),
        finish: Finish {
            ending,
            moves,
            par: Some(20),

            is_assisted,
        },
    };
    records.add(&record, true);
}

fn won_lost_and_streak(records: &Records) -> [u32; 3] {
    let tally = records.tally(ENCIERRO);
    let tally = tally.unwrap_or_default();
    [tally.won, tally.lost, tally.streak]
}

#[test]
fn a_deal_is_won_once_and_later_wins_only_add_stars() {
    let mut records = Records::default();
    for (moves, stars) in [(40, 1), (25, 2), (20, 3), (40, 3), (20, 3)] {
        play(&mut records, 0, Won, moves, false);
        assert_eq!(records.stars_for("bulls/0").count(), stars);
        assert_eq!(records.stars_in(ENCIERRO), stars);
    }
    play(&mut records, 0, Lost, 3, false);
    play(&mut records, 0, Won, 20, true);
    assert_eq!(won_lost_and_streak(&records), [1, 0, 1]);
}

#[test]
fn every_attempt_counts_until_a_deal_is_won() {
    let mut records = Records::default();
    play(&mut records, 0, Won, 20, false);
    play(&mut records, 1, Won, 25, false);
    for _ in 0..3 {
        play(&mut records, 2, Lost, 3, false);
    }
    play(&mut records, 2, Won, 20, false);
    assert_eq!(won_lost_and_streak(&records), [3, 3, 1]);
    assert_eq!(records.tallies["bulls/tour"].longest_streak, 2);
    let recent = records.recent(ENCIERRO);
    let recent: Vec<_> = recent.map(|(end, stars)| (end, stars.count())).collect();
    assert_eq!(
        recent,
        [
            (Won, 3),
            (Won, 2),
            (Lost, 0),
            (Lost, 0),
            (Lost, 0),
            (Won, 3)
        ]
    );
}

#[test]
fn help_holds_a_win_to_two_stars() {
    for (moves, stars) in [(20, 2), (25, 2), (26, 1)] {
        let mut records = Records::default();
        play(&mut records, 0, Won, moves, true);
        assert_eq!(records.stars_in(ENCIERRO), stars);
    }
}

#[test]
fn games_that_were_counted_apart_for_their_help_are_added_in() {
    let stored = serde_json::json!({
    "unassisted": {"bulls/tour": {"won": 2, "lost": 1, "streak": 2, "longest_streak": 2}},
    "assisted": {"bulls/tour": {"won": 4, "longest_streak": 4}},
    });
    let mut records: Records = serde_json::from_value(stored).unwrap();
    play(&mut records, 0, Won, 20, true);
    assert_eq!(won_lost_and_streak(&records), [7, 1, 3]);
    assert_eq!(records.tally(ENCIERRO).unwrap().longest_streak, 4);
}

#[test]
fn only_the_last_ten_results_are_listed() {
    let mut records = Records::default();
    for leg in 0..15 {
        let ending = if leg < 5 { Lost } else { Won };
        play(&mut records, leg, ending, 20, false);
    }
    let endings = records.recent(ENCIERRO).map(|(ending, _)| ending);
    assert!(endings.eq([Won; 10]));
}

#[test]
fn the_daily_streak_waits_for_today_and_ends_at_a_gap() {
    let mut records = Records::default();
    let date = |year, month, day| Date::new(year, month, day).unwrap();
    for day in [date(2026, 12, 29), date(2026, 12, 31), date(2027, 1, 1)] {
        records.tick(day, "four");
    }
    let streaks = [1, 2, 3].map(|day| records.daily_streak(date(2027, 1, day)));
    assert_eq!(streaks, [2, 2, 0]);
    assert!(records.is_ticked(date(2027, 1, 1), "four"));
    assert!(!records.is_ticked(date(2027, 1, 1), "maze"));
}
