//! Where a click walks, and where it does not.

use super::maze;

#[test]
fn a_click_walks_in_strides_as_one_step_of_undo_until_a_key_stops_it() {
    let mut game = maze("2 100\nS 0 0\nE 1 99");
    game.press("E").click(1, 67).step();
    assert_eq!(game.squares_with("runner"), [(1, 4)]);
    assert_eq!(game.step().squares_with("runner"), [(1, 7)]);
    assert_eq!(game.settle().squares_with("runner"), [(1, 67)]);
    assert_eq!(game.undo().squares_with("runner"), [(1, 2)]);
    let next_stride = game.click(1, 9).step().answers();
    game.press("S").deliver(next_stride).settle();
    assert_eq!(game.squares_with("runner"), [(2, 3)]);
}

#[test]
fn a_click_finds_no_way_round_a_corner_or_a_wall() {
    let mut game = maze("3 3\nS 0 0\nE 2 2\nWV 0 2");
    game.click(2, 2)
        .settle()
        .expect_status("in a straight line");
    game.click(1, 3)
        .settle()
        .expect_status("A wall is in the way");
    assert_eq!(game.progress(), "Move 0 · Par 4");
}

#[test]
fn a_click_goes_back_over_visited_squares_and_takes_no_short_cut() {
    let mut game = maze("3 4\nS 0 0\nE 0 3");
    game.press("SSEEN").click(1, 1).settle();
    assert_eq!(game.squares_with("runner"), [(1, 1)]);
    assert_eq!(game.progress(), "Move 10 · Par 3");
}

#[test]
fn a_straight_walk_uses_the_keys_and_levers_on_its_line_and_stops_at_an_exit() {
    let mut game = maze("1 7\nS 0 0\nK 0 1 1\nDV 0 2 1\nL 0 3\nPV 0 4 down\nE 0 5");
    game.click(1, 7).settle().expect_status("solved in 5 moves");
}

#[test]
fn a_walk_back_goes_round_a_lever_if_it_can_and_never_through_a_gate_the_wrong_way() {
    let mut game = maze("3 4\nS 1 0\nE 2 3\nL 0 1\nWV 1 1\nWH 2 1\nWH 1 1\nWV 1 2");
    game.press("NEESSWWNSEENN").expect_on(1, 3, "runner");
    let pulled = game.squares_with("pulled");
    game.click(2, 1).settle().expect_on(2, 1, "runner");
    assert_eq!(game.squares_with("pulled"), pulled);
    let mut gated = maze("2 3\nS 0 0\nE 1 2\nGV 0 1 east");
    gated.press("E").click(1, 1).settle();
    gated.expect_status("no way back").expect_on(1, 2, "runner");
}
