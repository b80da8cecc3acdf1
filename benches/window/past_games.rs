//! What 10,000 finished games of Four in a Row cost the list, a result and a start.

use serde_json::{Map, json};

use crate::FERIA;
use crate::harness::Desktop;
use crate::measuring::{QUIET, click, stalls_of, still_desktop, time_to_resume_four};
use crate::running::Running;

const GAMES: usize = 10_000;
const MOVES: [&str; 5] = [
    "444444325655567663653562277777233322",
    "443545533145534435317171",
    "3342444434563621663365617117177555",
    "444435555233362663",
    "211131416572345677654327654322345677654321",
];

/// The records are as large as so many games against the computer make them.
fn write_games(desktop: &Desktop) {
    let players = json!({ "names": ["Ana", ""], "opponent": "hard", "hosts-colour": "red" });
    let mut games = format!("{}\n", json!({ "version": 1 }));
    let mut deals = Map::new();
    for number in 0..GAMES {
        let moves = MOVES[number % MOVES.len()];
        games += &format!(
            "{}\n",
            json!({ "date": "2026-07-07", "moves": moves, "players": players })
        );
        deals.insert(format!("F1-0C0G6{number:013}"), json!({ "stars": 0 }));
    }
    desktop.write(".local/share/feria/past-games.jsonl", games);
    let records = json!({ "version": 5, "deals": deals });
    desktop.write(".local/share/feria/records.json", records.to_string());
}

pub fn measure() {
    let desktop = still_desktop();
    let without = time_to_resume_four(&desktop);
    write_games(&desktop);
    println!(
        "a start: {:.0?} with {GAMES} past games, {without:.0?} without",
        time_to_resume_four(&desktop)
    );

    let running = Running::resume(
        &desktop,
        &FERIA,
        &["--level", "perfect", "--moves", "121272"],
    );
    let before = running.bytes_written();
    desktop.xdotool(&["key", "7"]);
    running.settle_for(QUIET);
    println!(
        "a last move and its result: {} bytes",
        running.bytes_written() - before
    );
    let games = desktop.read(".local/share/feria/past-games.jsonl");
    assert_eq!(games.lines().count(), GAMES + 2);

    let steps = [
        ("the Play page", "key ctrl+p"),
        ("the opponents", &click(400, 545)),
        ("back", "key Escape"),
        ("the list", &click(880, 695)),
        ("its next page", &click(1018, 85)),
        ("deleting a game", &click(375, 235)),
        ("a review", &click(230, 195)),
        ("a step in it", "key Left"),
        ("a variation", "key 1"),
    ];
    println!(
        "ms, {GAMES} past games: {}",
        stalls_of(&desktop, &running, &steps, 0.01)
    );
}
