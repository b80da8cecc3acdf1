//! The Four in a Row engine: its speed, its scores, and how long a player waits for it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};
use std::time::{Duration, Instant};

use crate::process::{Cost, command, run};

/// Pascal Pons's test sets, and how many positions of each are timed.
/// `race_bitbully.py` takes the same ones.
const TEST_SETS: [(&str, usize); 6] = [
    ("Test_L3_R1", 1000),
    ("Test_L2_R1", 1000),
    ("Test_L2_R2", 1000),
    ("Test_L1_R1", 1000),
    ("Test_L1_R2", 200),
    ("Test_L1_R3", 30),
];
/// It gives only the sign of each score.
const TROMP: &str = "tromp-8-ply.txt";

pub fn speed(folder: &Path, at_most: Option<usize>) {
    for (name, count) in TEST_SETS {
        let count = at_most.unwrap_or(count).min(count);
        let (positions, expected) = read_positions(&folder.join(name), Some(count));
        let [one, two] = [1, 2].map(|threads| {
            let arguments = format!("four solve --no-book --threads {threads}");
            quickest(|| {
                let (scores, cost) = solve(&arguments, &positions);
                assert_eq!(scores, expected, "{name}");
                cost.elapsed
            })
        });
        println!(
            "{name} ({}): one thread {one:.2?}; two threads {:.2}× over one",
            expected.len(),
            one.div_duration_f64(two),
        );
    }
}

/// A run of under a second is made five times, because it is mostly noise.
fn quickest(timed_run: impl Fn() -> Duration) -> Duration {
    let first = timed_run();
    let repeats = if first < Duration::from_secs(1) { 4 } else { 0 };
    (0..repeats).map(|_| timed_run()).fold(first, Duration::min)
}

pub fn proof(folder: &Path, at_most: Option<usize>) {
    let mut peak_mebibytes: f64 = 0.0;
    for name in TEST_SETS.map(|(name, _)| name).into_iter().chain([TROMP]) {
        let (positions, expected) = read_positions(&folder.join(name), at_most);
        let (mut scores, cost) = solve("four solve", &positions);
        if name == TROMP {
            scores = scores.into_iter().map(i32::signum).collect();
        }
        assert_eq!(scores, expected, "{name}");
        let (count, elapsed) = (expected.len(), cost.elapsed);
        println!("{name}: all {count} agree, in {elapsed:.1?}");
        peak_mebibytes = peak_mebibytes.max(cost.peak_mebibytes);
    }
    println!("most memory: {peak_mebibytes:.0} MiB");
}

/// The positions, one a line and without their scores, and the scores.
fn read_positions(path: &Path, at_most: Option<usize>) -> (String, Vec<i32>) {
    let text =
        fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let lines = text.lines().take(at_most.unwrap_or(usize::MAX));
    lines
        .map(split_line)
        .map(|(moves, score)| (format!("{moves}\n"), score))
        .unzip()
}

fn solve(arguments: &str, positions: &str) -> (Vec<i32>, Cost) {
    let (output, cost) = run(arguments, positions);
    let scores = output.lines().map(|line| split_line(line).1);
    (scores.collect(), cost)
}

/// A position, and the score or column that follows it.
fn split_line(line: &str) -> (&str, i32) {
    let (moves, number) = line.split_once(' ').expect("a position and a number");
    (moves, number.trim().parse().unwrap())
}

pub fn replies(games: u32) {
    let times: Vec<_> = (0..games).flat_map(time_replies).collect();
    let is_quick = |time: Duration| time < Duration::from_millis(100);
    let quick = times.iter().filter(|(time, _)| is_quick(*time)).count();
    let (slowest, position) = times.iter().max().unwrap();
    println!(
        "{} replies: {:.1}% under 100 ms; slowest {slowest:.1?}, at {position}",
        times.len(),
        100.0 * quick as f64 / times.len() as f64,
    );
}

/// Each has a new process, so the table starts cold.
pub fn puzzles(seeds: u32) {
    for kind in ["win", "save"] {
        for length in 2..=7 {
            let time = |seed: u32| {
                let colour = ["red", "black"][seed as usize % 2];
                let options = format!("--kind {kind} --colour {colour} --seed {seed}");
                run(&format!("four puzzle {length} {options}"), "")
                    .1
                    .elapsed
            };
            let mut times: Vec<_> = (0..seeds).map(time).collect();
            times.sort();
            let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
            println!("{kind} in {length}: median {median:.0?}, slowest {slowest:.0?}");
        }
    }
}

/// The perfect player's time for each of its moves in one game, with the position.
/// Each game has new processes, so the table starts cold.
fn time_replies(game: u32) -> Vec<(Duration, String)> {
    // Each level is met with both colours.
    let level = ["beginner", "easy", "medium", "hard"][game as usize / 2 % 4];
    let (mut perfect, mut other) = (Opponent::new("perfect", game), Opponent::new(level, game));
    let (mut moves, mut times) = (String::new(), Vec::new());
    while !is_over(&moves) {
        let position = if moves.is_empty() { "-" } else { &moves };
        let column = if moves.len() % 2 == game as usize % 2 {
            let started = Instant::now();
            let column = perfect.choose(position);
            times.push((started.elapsed(), position.to_owned()));
            column
        } else {
            other.choose(position)
        };
        moves += &column.to_string();
    }
    times
}

fn is_over(moves: &str) -> bool {
    const SHORTEST_GAME: usize = 7;
    moves.len() >= SHORTEST_GAME && !run("four play", moves).0.ends_with("to move\n")
}

/// A running `four move`.
struct Opponent {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Opponent {
    fn new(level: &str, seed: u32) -> Self {
        let mut process = command(&format!("four move --level {level} --seed {seed}"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        Self { process, output }
    }

    fn choose(&mut self, position: &str) -> i32 {
        writeln!(self.process.stdin.as_mut().unwrap(), "{position}").unwrap();
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        split_line(&line).1
    }
}

impl Drop for Opponent {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.process.wait();
    }
}
