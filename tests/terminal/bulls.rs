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
    assert!(first.out.lines().skip(4).map(str::len).eq([25; 15]));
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
        "bulls: 3\nspeed: 2\nhead-start: 5\nseed: 1\n".to_owned()
            + include_str!("../fixtures/seed-1.streets")
    );
}

#[test]
fn a_file_with_settings_needs_no_options_and_strays_follow_the_herd() {
    let replay =
        |options: &str| cli(&format!("bulls replay lure.streets {options} --json"), "").json();
    assert_eq!(replay("--moves ESESNWNNENEEESSESEE")["outcome"], "escaped");
    assert_eq!(replay("--moves ESEEENEESEE")["outcome"], "gored");
    assert_eq!(
        replay("--moves ESES")["turns"][3]["bulls"],
        json!([[[5, 6], [5, 5]]])
    );
    let with_herd = replay("--moves ESES --bulls 1 --speed 1 --head-start 3");
    assert_eq!(with_herd["turns"][3]["bulls"], json!([[[3, 1]], [[5, 6]]]));
    let left = cli("bulls replay lure.streets --moves ESESNW", "").out;
    assert!(left.contains("\nW B     W\n"), "{left}");
}

#[test]
fn dealt_streets_begin_with_their_settings_and_so_play_as_they_were_dealt() {
    for (mode, level, heading) in [
        (
            "classic",
            "expert",
            "bulls: 5\nspeed: 3\nhead-start: 5\nseed: 7\nW",
        ),
        (
            "festival",
            "normal",
            "bulls: 2\nspeed: 2\nhead-start: 5\nseed: 7\nW",
        ),
        (
            "lure",
            "normal",
            "bulls: 0\nspeed: 2\nhead-start: 0\nseed: 7\nW",
        ),
    ] {
        let options = format!("--level {level} --seed 7");
        let streets = cli(&format!("bulls generate --mode {mode} {options}"), "").out;
        assert!(streets.starts_with(heading), "{streets}");
        let solved = cli("bulls solve - --json", &streets).json();
        let replay = format!(
            "bulls replay - --moves {} --json",
            solved["route"].as_str().unwrap()
        );
        assert_eq!(cli(&replay, &streets).json()["outcome"], "escaped");
        assert_eq!(
            cli(&format!("bulls solve - {options} --json"), &streets).json(),
            solved
        );
    }
}

#[test]
fn grade_measures_escapes_only_when_asked() {
    let streets = cli("bulls generate --mode festival --level easy --seed 7", "").out;
    let plain = cli("bulls grade - --json", &streets).json();
    assert_eq!(plain.as_object().unwrap().len(), 2);
    let full = cli("bulls grade - --escapes --json", &streets).json();
    assert_eq!(full["careful"], plain["careful"]);
    assert!(full["danger"].as_f64() > full["tail"].as_f64());
    assert!(full["three_stars"].as_u64() >= full["moves"][0].as_u64());
}

#[test]
fn a_run_with_no_bull_or_an_impossible_lure_is_bad_usage() {
    for (arguments, cause) in [
        ("generate --bulls 0", "with no strays"),
        ("solve corner.streets --bulls 0", "with no strays"),
        ("generate --mode lure --bulls 1", "strays alone"),
        ("generate --mode lure --cols 20", "7 to 19 columns"),
        ("play lure.streets --mode lure", "cannot be used with"),
    ] {
        let refused = cli(&format!("bulls {arguments}"), "");
        assert_eq!(refused.status, Some(2), "{arguments}");
        assert!(refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn play_draws_each_move_from_a_pipe_and_ends_with_the_result() {
    let won = cli("bulls play lure.streets", "n\neses\nNWNN ENEEESSESEE\nw\n");
    assert_eq!((won.status, &*won.err), (Some(0), ""));
    assert!(won.out.contains("The way is blocked.\n"));
    assert!(won.out.contains("\n██· R x x b!x x ██\n"), "{}", won.out);
    assert!(won.out.ends_with("You escaped on move 19.\n"));
    let lost = cli("bulls play --mode festival --seed 7", "x\n......\n");
    assert!(lost.out.ends_with("You were gored on move 6.\n"));
    assert!(lost.status == Some(1) && lost.err.contains("line 1"));
}
