//! How long a deal takes, and whether it is as hard as its level promises.
//!
//! `docs/performance.md` has the times. `docs/playing.md` defines the bots, and `docs/terminal.md`
//! the danger and the tail.
//!
//! `cargo bench --bench cli -- bulls` deals 100 seeds in each mode and level, and checks that each
//! has an escape under its own dice. It then plays 200 Careful and 2,000 Beeline runs on each with
//! fresh dice. These are the means over the seeds, with what the level promises in brackets:
//!
//! | Deal             | Beeline escapes | Careful escapes | Danger      | Tail       |
//! | ---------------- | --------------- | --------------- | ----------- | ---------- |
//! | Festival, Easy   | 10% (≤ 40%)     | 96% (≥ 85%)     | 60% (≥ 30%) | 1% (≤ 15%) |
//! | Festival, Normal | 2% (≤ 10%)      | 81% (≥ 68%)     | 73% (≥ 45%) | 1% (≤ 15%) |
//! | Festival, Hard   | 1% (≤ 5%)       | 67% (≥ 48%)     | 76% (≥ 45%) | 0% (≤ 15%) |
//! | Festival, Expert | 1% (≤ 3%)       | 56% (≥ 32%)     | 83% (≥ 50%) | 0% (≤ 15%) |
//! | Classic, Easy    | 35% (≤ 65%)     | 92% (≥ 88%)     | 8%          | 75%        |
//! | Classic, Normal  | 8% (≤ 25%)      | 80% (≥ 72%)     | 13%         | 71%        |
//! | Classic, Hard    | 2% (≤ 10%)      | 58% (≥ 48%)     | 18%         | 68%        |
//! | Classic, Expert  | 1% (≤ 5%)       | 47% (≥ 32%)     | 32%         | 54%        |
//!
//! A Festival's margin gives three stars to 93 to 96% of Careful's escapes, and to 52% on the worst
//! of the 400 deals.
//!
//! A lure's detour is its par less the length of its shortest path. `Target` in
//! `src/bulls/deal/lure.rs` says what each level aims for.
//!
//! | Lure   | Median par | Median detour | Least detour |
//! | ------ | ---------- | ------------- | ------------ |
//! | Easy   | 11         | 2             | 2            |
//! | Normal | 21         | 8             | 4            |
//! | Hard   | 26         | 14            | 6            |
//! | Expert | 30         | 16            | 8            |

use std::time::Duration;

use serde_json::Value;

use crate::process::run;

/// Added to a seed, it gives dice that the deal has not seen.
const FRESH_DICE: u64 = 1_000_000_000;

const LEVELS: [&str; 4] = ["easy", "normal", "hard", "expert"];

pub fn deal_and_grade(seeds: u32) {
    for mode in ["festival", "classic", "lure"] {
        for level in LEVELS {
            let deals: Vec<_> = (0..seeds.into())
                .map(|seed| Deal::new(mode, level, seed))
                .collect();
            let measures = if mode == "lure" {
                detours(&deals)
            } else {
                odds(&deals)
            };
            let dealing = || deals.iter().map(|deal| deal.dealing);
            println!(
                "{mode}, {level}: {measures}; a deal {:.0?}, 95% within {:.0?}; 95% solved within {:.1?}",
                percentile(dealing(), 50),
                percentile(dealing(), 95),
                percentile(deals.iter().map(|deal| deal.solving), 95),
            );
        }
    }
}

/// Streets that have an escape, and the processor time that they took.
struct Deal {
    streets: String,
    level: &'static str,
    seed: u64,
    par: usize,
    dealing: Duration,
    solving: Duration,
}

impl Deal {
    fn new(mode: &str, level: &'static str, seed: u64) -> Self {
        let options = format!("--level {level} --seed {seed}");
        let (streets, dealing) = run(&format!("bulls generate --mode {mode} {options}"), "");
        let (par, solving) = solve(&streets, &options);
        Self {
            streets,
            level,
            seed,
            par,
            dealing: dealing.processor_time,
            solving,
        }
    }

    fn grade(&self, seed: u64) -> Value {
        let arguments = format!(
            "bulls grade - --level {} --seed {seed} --escapes --json",
            self.level
        );
        serde_json::from_str(&run(&arguments, &self.streets).0).unwrap()
    }

    /// Of Careful's escapes under other dice, the share that would earn this deal's three stars.
    fn three_star_share(&self, fresh: &Value) -> Option<f64> {
        let most = self.grade(self.seed)["three_stars"].as_u64();
        let moves = fresh["moves"]
            .as_array()
            .filter(|moves| !moves.is_empty())?;
        let earned = moves.iter().filter(|moves| moves.as_u64() <= most);
        Some(earned.count() as f64 / moves.len() as f64)
    }
}

fn solve(streets: &str, options: &str) -> (usize, Duration) {
    let (json, cost) = run(&format!("bulls solve - {options} --json"), streets);
    let solution: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(solution["escape"], "found", "{options}\n{streets}");
    (
        solution["route"].as_str().unwrap().len(),
        cost.processor_time,
    )
}

fn odds(deals: &[Deal]) -> String {
    let grades: Vec<_> = deals
        .iter()
        .map(|deal| deal.grade(deal.seed + FRESH_DICE))
        .collect();
    let mean_percent = |shares: &[f64]| 100.0 * shares.iter().sum::<f64>() / shares.len() as f64;
    let means = ["beeline", "careful", "danger", "tail"].map(|name| {
        let shares: Vec<_> = grades
            .iter()
            .filter_map(|grade| grade[name].as_f64())
            .collect();
        format!("{name} {:.0}%", mean_percent(&shares))
    });
    let stars = deals
        .iter()
        .zip(&grades)
        .filter_map(|(deal, fresh)| deal.three_star_share(fresh));
    let stars: Vec<_> = stars.collect();
    let least = 100.0 * stars.iter().copied().fold(1.0, f64::min);
    format!(
        "{}, three stars {:.0}% and at least {least:.0}%",
        means.join(", "),
        mean_percent(&stars)
    )
}

fn detours(deals: &[Deal]) -> String {
    let detours = || {
        // A head start outlasts any shortest path through a lure.
        let shortest = |deal: &Deal| solve(&deal.streets, "--head-start 30").0;
        deals.iter().map(move |deal| deal.par - shortest(deal))
    };
    format!(
        "par {}, detour {} and at least {}",
        percentile(deals.iter().map(|deal| deal.par), 50),
        percentile(detours(), 50),
        percentile(detours(), 0),
    )
}

/// The least value that this share of the values do not exceed.
fn percentile<T: Ord + Copy>(values: impl Iterator<Item = T>, percent: usize) -> T {
    let mut values: Vec<_> = values.collect();
    values.sort();
    values[(values.len() * percent).div_ceil(100).saturating_sub(1)]
}
