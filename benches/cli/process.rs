//! Running `feria-cli`, and finding out what that cost.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub struct Cost {
    pub elapsed: Duration,
    pub processor_time: Duration,
    /// Linux counts the parent's memory at the spawn, so this is never less than ours.
    pub peak_mebibytes: f64,
}

/// No argument can hold a space.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_feria-cli"));
    // Some of the output is parsed, so it must not be translated.
    command.env("LC_ALL", "C").args(arguments.split(' '));
    command
}

/// Runs a command that must succeed, and gives its standard output.
pub fn run(arguments: &str, input: &str) -> (String, Cost) {
    // Files, unlike pipes, cannot fill up while we wait.
    let (mut stdin, mut stdout) = (temporary_file(), temporary_file());
    stdin.write_all(input.as_bytes()).unwrap();
    stdin.rewind().unwrap();
    let cost = measure(arguments, stdin, stdout.try_clone().unwrap());
    stdout.rewind().unwrap();
    (io::read_to_string(stdout).unwrap(), cost)
}

/// The same for input and output that are too large to hold without raising the peak of memory.
pub fn measure(arguments: &str, stdin: impl Into<Stdio>, stdout: impl Into<Stdio>) -> Cost {
    let mut stderr = temporary_file();
    let started = Instant::now();
    let child = (command(arguments).stdin(stdin).stdout(stdout))
        .stderr(stderr.try_clone().unwrap())
        .spawn();
    let (status, usage) = wait_with_usage(child.unwrap());
    let elapsed = started.elapsed();
    stderr.rewind().unwrap();
    let said = io::read_to_string(stderr).unwrap();
    assert_eq!(status, 0, "feria-cli {arguments} failed: {said}");
    Cost {
        elapsed,
        processor_time: duration(usage.ru_utime) + duration(usage.ru_stime),
        peak_mebibytes: usage.ru_maxrss as f64 / 1024.0,
    }
}

pub fn temporary_file() -> File {
    tempfile::tempfile().unwrap()
}

/// The standard library's `wait` does not give the resources that a child used.
fn wait_with_usage(child: Child) -> (libc::c_int, libc::rusage) {
    let (pid, mut status) = (child.id().cast_signed(), 0);
    // SAFETY: `rusage` holds only integers, for which zero is valid.
    let mut usage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values of the types that `wait4` writes.
    let waited = unsafe { libc::wait4(pid, &mut status, 0, &mut usage) };
    assert_eq!(waited, pid, "{}", io::Error::last_os_error());
    (status, usage)
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}
