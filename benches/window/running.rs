//! A program with a window, and what the kernel knows of its cost.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::harness::{Desktop, Process};

/// A line across the middle of the window, and so of any board.
const LINE_START: (i32, i32) = (400, 500);
const LINE_LENGTH: usize = 600;
const BLACK: [u8; 3] = [0; 3];
const QUIET: Duration = Duration::from_millis(200);

pub struct Running {
    process: Process,
    /// When the board was there with its art. An earlier frame without them does not count.
    pub on_screen_after: Duration,
}

/// The time from `started` until the line first looks nearly as it does at rest.
fn time_until_drawn(desktop: &Desktop, started: Instant) -> Duration {
    let mut frames = vec![(Duration::ZERO, vec![BLACK; LINE_LENGTH])];
    let at_rest = loop {
        let line = desktop.pixels(LINE_START, LINE_LENGTH);
        let (shown_at, shown) = frames.last().unwrap();
        if line != *shown {
            frames.push((started.elapsed(), line));
        } else if frames.len() > 1 && started.elapsed() > *shown_at + QUIET {
            break line;
        }
        sleep(Duration::from_millis(1));
    };
    let is_drawn = |line: &[[u8; 3]]| {
        let same = line.iter().zip(&at_rest).filter(|(a, b)| a == b);
        same.count() >= LINE_LENGTH * 9 / 10
    };
    frames.iter().find(|(_, line)| is_drawn(line)).unwrap().0
}

impl Running {
    /// With nothing saved.
    pub fn start(desktop: &Desktop, program: &str, arguments: &[&str]) -> Self {
        let _ = fs::remove_dir_all(desktop.path(".local/share/feria"));
        Self::resume(desktop, program, arguments)
    }

    pub fn resume(desktop: &Desktop, program: &str, arguments: &[&str]) -> Self {
        while desktop.pixel(LINE_START) != BLACK {
            sleep(Duration::from_millis(1));
        }
        let started = Instant::now();
        let process = Process::spawn(
            desktop
                .command(program)
                .args(arguments)
                .stdout(Stdio::null()),
        );
        let running = Self {
            process,
            on_screen_after: time_until_drawn(desktop, started),
        };
        running.settle();
        running
    }

    /// A field of `schedstat`, summed over all threads.
    fn scheduled(&self, field: usize) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.0.id())).unwrap();
        let stats = threads
            .flatten()
            .flat_map(|thread| fs::read_to_string(thread.path().join("schedstat")));
        stats
            .map(|stat| {
                stat.split_whitespace()
                    .nth(field)
                    .unwrap()
                    .parse::<u64>()
                    .unwrap()
            })
            .sum()
    }

    /// Of the main thread, which is the one that draws.
    pub fn processor_time(&self) -> Duration {
        let stat = fs::read_to_string(format!("/proc/{}/schedstat", self.process.0.id())).unwrap();
        Duration::from_nanos(stat.split(' ').next().unwrap().parse().unwrap())
    }

    pub fn wake_ups(&self) -> u64 {
        self.scheduled(2)
    }

    /// By the thread that saves. The others talk to the display and the bus.
    pub fn bytes_written(&self) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.0.id())).unwrap();
        let mut threads = threads.flatten().map(|thread| thread.path());
        let is_writer = |name: String| name.trim() == "writer";
        let writer =
            threads.find(|thread| fs::read_to_string(thread.join("comm")).is_ok_and(is_writer));
        let io = fs::read_to_string(writer.unwrap().join("io")).unwrap();
        let written = io.lines().find_map(|line| line.strip_prefix("wchar: "));
        written.unwrap().parse().unwrap()
    }

    pub fn mebibytes(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.0.id())).unwrap();
        let resident = status
            .split("VmRSS:")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .next();
        resident.unwrap().parse::<f64>().unwrap() / 1024.0
    }

    /// Waits until it has done nothing for a while.
    pub fn settle_for(&self, quiet: Duration) {
        let mut before = u64::MAX;
        while std::mem::replace(&mut before, self.scheduled(0)) != before {
            sleep(quiet);
        }
    }

    pub fn settle(&self) {
        self.settle_for(QUIET);
    }
}
