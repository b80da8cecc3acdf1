//! A program with a window, and what the kernel knows of its cost.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::harness::{Desktop, Process};

const MIDDLE: (i32, i32) = (700, 500);

pub struct Running {
    process: Process,
    pub on_screen_after: Duration,
}

impl Running {
    /// With nothing saved.
    pub fn start(desktop: &Desktop, program: &str, arguments: &[&str]) -> Self {
        let _ = fs::remove_dir_all(desktop.path(".local/share/feria"));
        Self::resume(desktop, program, arguments)
    }

    pub fn resume(desktop: &Desktop, program: &str, arguments: &[&str]) -> Self {
        let wait_until = |is_lit: bool| {
            while (desktop.pixel(MIDDLE) != [0; 3]) != is_lit {
                sleep(Duration::from_millis(1));
            }
        };
        wait_until(false);
        let started = Instant::now();
        let process = Process::spawn(
            desktop
                .command(program)
                .args(arguments)
                .stdout(Stdio::null()),
        );
        wait_until(true);
        let running = Self {
            process,
            on_screen_after: started.elapsed(),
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
        self.settle_for(Duration::from_millis(200));
    }
}
