//! How long a maze of each level takes to deal, and how long it is.
//!
//! `docs/performance.md` has the times. Over 300 seeds, `cargo bench --bench cli -- maze` finds
//! these pars:
//!
//! | Level  | Par      | Median par |
//! | ------ | -------- | ---------- |
//! | Easy   | 19 to 30 | 27         |
//! | Normal | 35 to 55 | 46         |
//! | Hard   | 59 to 90 | 81         |

use crate::process::run;

const LEVELS: [&str; 3] = ["easy", "normal", "hard"];
const SEEDS: u32 = 300;
/// The least and the most rows and columns that a level can have.
const EXTREME_SIDES: [usize; 2] = [6, 16];

pub fn all() {
    for level in LEVELS {
        deal_many(&format!("--level {level}"), SEEDS);
    }
    for side in EXTREME_SIDES {
        for level in LEVELS {
            deal_many(
                &format!("--level {level} --rows {side} --cols {side}"),
                SEEDS / 3,
            );
        }
    }
}

fn deal_many(options: &str, seeds: u32) {
    let (mut times, mut pars) = (Vec::new(), Vec::new());
    for seed in 0..seeds {
        let (maze, cost) = run(&format!("maze generate {options} --seed {seed}"), "");
        times.push(cost.processor_time);
        pars.push(par_of(&maze));
    }
    times.sort();
    pars.sort();
    let (middle, last) = (times.len() / 2, times.len() - 1);
    println!(
        "`{options}`, {seeds} seeds: dealt in {:.0?} of processor time at the median and {:.0?} at worst; par {} to {}, median {}",
        times[middle], times[last], pars[0], pars[last], pars[middle],
    );
}

fn par_of(maze: &str) -> u64 {
    let (json, _) = run("maze solve - --json", maze);
    let solution: serde_json::Value = serde_json::from_str(&json).unwrap();
    solution["moves"].as_u64().unwrap()
}
