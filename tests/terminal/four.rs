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

#[test]
fn filters_answer_good_lines_and_name_bad_ones() {
    let solved = cli("four solve", "- ignored\n4444444\n1212121\n12x\n\n121212\n");
    assert_eq!(
        (solved.status, solved.out.as_str()),
        (Some(1), "- 1\n121212 18\n")
    );
    for cause in [
        "line 2: move 7 is in column 4",
        "line 3: move 7 ends",
        "line 4: move 3",
    ] {
        assert!(solved.err.contains(cause), "{}", solved.err);
    }
    assert_eq!(cli("four analyse", "-").out, "- -2 -1 0 1 0 -1 -2\n");
    assert!(cli("four analyse", "111111").out.starts_with("111111 - "));
    assert_eq!(
        cli("four move --level perfect", "-\n12121").out,
        "- 4\n12121 1\n"
    );
}

#[test]
fn a_puzzle_follows_from_its_seed() {
    let puzzle = cli("four puzzle 3 --seed 5", "").out;
    assert_eq!(cli("four puzzle 3 --seed 5", "").out, puzzle);
    let moves = puzzle.trim();
    let win_in_three = 22 - (moves.len() / 2 + 3);
    assert_eq!(
        cli("four solve", moves).out,
        format!("{moves} {win_in_three}\n")
    );
}

#[test]
fn a_saving_puzzle_has_one_column_that_does_not_lose_for_either_colour() {
    for (options, discs_over) in [
        ("--seed 4", 0),
        ("--seed 5", 1),
        ("--seed 5 --colour red", 0),
    ] {
        let puzzle = cli(&format!("four puzzle 3 --kind save {options}"), "").out;
        let (discs, analysis) = (puzzle.trim().len(), cli("four analyse", puzzle).out);
        let scores = analysis.split_whitespace().skip(1);
        let mut scores: Vec<i32> = scores.filter_map(|score| score.parse().ok()).collect();
        scores.sort_by_key(|score| -score);
        let loss_in_three = (discs.div_ceil(2) + 3) as i32 - 22;
        assert!(scores[0] >= 0 && scores[1] == loss_in_three, "{analysis}");
        assert_eq!(discs % 2, discs_over);
    }
    let named = cli("four puzzle 3 --kind win --seed 5", "").out;
    assert_eq!(named, cli("four puzzle 3 --seed 5", "").out);
}

#[test]
fn the_computer_answers_in_a_game() {
    let played = cli("four play --level perfect --second", "1111122222");
    assert!(played.out.contains("The computer plays 4."));
    assert!(played.out.ends_with("Red wins.\n"), "{}", played.out);
}

#[test]
fn a_review_names_the_slips_and_the_key_move() {
    let reviewed = cli("four review 444435555233362663 --json", "");
    let report: serde_json::Value = serde_json::from_str(&reviewed.out).unwrap();
    let slips = report["slips"].as_array().unwrap().iter();
    let slips = Vec::from_iter(slips.map(|slip| format!("{} {}", slip["move"], slip["kind"])));
    assert_eq!(slips, ["5 \"mistake\"", "13 \"blunder\""]);
    assert_eq!(report["key"], 13);
    assert!(
        cli("four review - --json", "")
            .out
            .contains("\"slips\":[],\"key\":null")
    );
    assert!(
        cli("four review 444435555233362663", "")
            .out
            .contains("Move 13: Red played column 3, a blunder.")
    );

    let refused = cli("four review 4444444", "");
    assert_eq!((refused.status, refused.out.as_str()), (Some(1), ""));
    assert!(refused.err.contains("move 7 is in column 4"));
}

#[test]
fn every_filter_reads_exported_games() {
    let games = include_str!("../fixtures/past-games.txt");
    for (filter, first) in [
        ("solve", "1212121 -18 # Red wins.\n"),
        ("analyse", "1212121 - - - - - - -"),
        ("move --level easy", "1212121 -"),
        ("review --json", "{\"moves\":\"1212121\","),
    ] {
        let answered = cli(&format!("four {filter}"), games);
        assert_eq!(
            (answered.status, answered.out.lines().count()),
            (Some(0), 2)
        );
        assert!(answered.out.starts_with(first), "{}", answered.out);
    }
    let passed_on = cli("four analyse", &cli("four solve", games).out);
    assert_eq!(passed_on.out, cli("four analyse", games).out);
    let reviewed = cli("four review", games).out;
    assert!(reviewed.starts_with("# Red wins. 2000-01-01, Red: Ana, Black: Ben\n1212121: "));
}
