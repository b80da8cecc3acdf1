use serde_json::json;

use crate::cli;

#[test]
fn replay_lists_every_step_and_skips_refused_and_late_moves() {
    let finished = cli(
        "bulls replay corner.streets --bulls 2 --head-start 1 --moves ENeEE --json",
        "",
    );
    assert_eq!(
        finished.json(),
        json!({"outcome": "gored", "turns": [
            {"runner": [1, 1], "bulls": [[], []]},
            {"runner": [1, 2], "bulls": [[[1, 1], [1, 2]], [[1, 1]]]},
        ]}),
    );
    assert_eq!(finished.err, "warning: move 2: The way is blocked.\n");
}

#[test]
fn replay_without_json_draws_the_end() {
    let finished = cli("bulls replay corner.streets --moves EEEEEEEE", "");
    assert!(finished.out.contains("\nS   B   R\n"), "{}", finished.out);
    assert!(finished.out.ends_with("The runner escaped in 8 moves.\n"));
}

#[test]
fn the_seed_that_generate_announces_deals_the_same_streets() {
    let first = cli("bulls generate", "");
    let seed = first.err.trim().strip_prefix("Seed: ").unwrap();
    assert_eq!(
        cli(&format!("bulls generate --seed {seed}"), "").out,
        first.out
    );
    assert!(first.out.lines().map(str::len).eq([25; 15]));
}

/// If this fails, every saved and shared run has changed.
#[test]
fn a_seed_throws_the_same_dice_in_every_release() {
    let arguments = "bulls replay corner.streets --seed 2026 --bulls 2 --speed 3 --head-start 9";
    let replay = cli(&format!("{arguments} --moves EEESSSEEE... --json"), "").json();
    let turns = replay["turns"].as_array().unwrap();
    let steps: Vec<_> = turns[9..]
        .iter()
        .map(|turn| turn["bulls"].to_string())
        .collect();
    assert_eq!(
        steps,
        [
            "[[[1,1],[1,2],[1,3]],[[1,1],[1,2],[1,3]]]",
            "[[[1,2],[1,1],[1,2]],[[1,4],[1,3],[1,2]]]",
            "[[[1,3],[1,2],[1,1]],[[1,3],[1,2],[1,3]]]"
        ]
    );
}

#[test]
fn a_dealt_map_is_solved_replayed_and_graded() {
    let streets = cli("bulls generate --level hard --seed 4", "").out;
    let ask = |command: &str| {
        cli(
            &format!("bulls {command} - --level hard --seed 4 --json"),
            &streets,
        )
        .json()
    };
    let solved = ask("solve");
    assert_eq!(solved["escape"], "found");
    let replay = format!("replay --moves {}", solved["route"].as_str().unwrap());
    assert_eq!(ask(&replay)["outcome"], "escaped");
    let grade = ask("grade");
    assert!(grade["careful"].as_f64() > grade["beeline"].as_f64());

    let doomed = cli("bulls solve corner.streets --head-start 0 --json", "").json();
    assert_eq!(doomed, serde_json::json!({"escape": "none", "route": null}));
}

/// Game ids rest on this.
#[test]
fn a_seed_deals_the_same_streets_in_every_release() {
    assert_eq!(
        cli("bulls generate --seed 1", "").out,
        include_str!("../fixtures/seed-1.streets")
    );
}
