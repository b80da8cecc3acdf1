use crate::cli;

#[test]
fn each_ending_prints_its_result_once_and_last() {
    for (moves, result) in [
        ("7665\n5454414\n1 2 3\n", "Red wins."),
        ("211131416572345677654327654322345677654321", "Black wins."),
        ("121212212121343434434343565656656565777777", "Tie game."),
    ] {
        let finished = cli("four play", moves);
        assert_eq!(finished.status, Some(0));
        assert_eq!(finished.out.lines().last(), Some(result));
        assert_eq!(finished.out.matches(result).count(), 1);
    }
}

#[test]
fn a_full_column_is_refused_and_play_goes_on() {
    let finished = cli("four play", "4444444\n1");
    assert_eq!(finished.err, "warning: line 1: Column 4 is full.\n");
    assert!(
        finished
            .out
            .ends_with("│ R · · R · · · │\n└───────────────┘\nBlack to move\n")
    );
    assert_eq!(finished.status, Some(0));
}

#[test]
fn a_bad_line_is_reported_and_the_others_are_played() {
    let finished = cli("four play", "1212\n8\n121\n");
    assert!(finished.err.contains("line 2: move 1 is “8”"));
    assert!(finished.out.ends_with("Red wins.\n"));
    assert_eq!(finished.status, Some(1));
}
