//! How long a deal takes, and whether it is as hard as its level promises.

use std::time::Duration;

use serde_json::Value;

use crate::process::run;

/// Added to a seed, it gives dice that the deal has not seen.
const FRESH_DICE: u64 = 1_000_000_000;

pub fn deal_and_grade(seeds: u32) {
    for level in ["easy", "normal", "hard", "expert"] {
        let samples: Vec<_> = (0..seeds).map(|seed| sample(level, seed.into())).collect();
        let mean_percent = |rate: fn(&Sample) -> f64| {
            100.0 * samples.iter().map(rate).sum::<f64>() / f64::from(seeds)
        };
        let dealing = || samples.iter().map(|sample| sample.dealing);
        let solving = samples.iter().map(|sample| sample.solving);
        println!(
            "{level}: beeline {:.0}%, careful {:.0}%; a deal {:.1?}, 95% within {:.1?}; \
             95% solved within {:.1?}",
            mean_percent(|sample| sample.beeline),
            mean_percent(|sample| sample.careful),
            percentile(dealing(), 50),
            percentile(dealing(), 95),
            percentile(solving, 95),
        );
    }
}

/// One deal: the processor time that it took, and each bot's rate of escape.
struct Sample {
    dealing: Duration,
    solving: Duration,
    beeline: f64,
    careful: f64,
}

fn sample(level: &str, seed: u64) -> Sample {
    let (streets, dealing) = run(&format!("bulls generate --level {level} --seed {seed}"), "");
    let ask = |command: &str, seed: u64| {
        let arguments = format!("bulls {command} - --level {level} --seed {seed} --json");
        let (json, cost) = run(&arguments, &streets);
        (serde_json::from_str::<Value>(&json).unwrap(), cost)
    };
    let (solution, solving) = ask("solve", seed);
    assert_eq!(solution["escape"], "found", "{level}, seed {seed}");
    let (grade, _) = ask("grade", seed + FRESH_DICE);
    Sample {
        dealing: dealing.processor_time,
        solving: solving.processor_time,
        beeline: grade["beeline"].as_f64().unwrap(),
        careful: grade["careful"].as_f64().unwrap(),
    }
}

/// The least time that this share of the times do not exceed.
fn percentile(times: impl Iterator<Item = Duration>, percent: usize) -> Duration {
    let mut times: Vec<_> = times.collect();
    times.sort();
    times[(times.len() * percent).div_ceil(100) - 1]
}
