//! How time and memory grow with the size of a maze.

use std::io::Seek;
use std::process::Stdio;

use crate::process::{measure, temporary_file};

pub fn generate_and_solve() {
    for side in [100, 200, 500, 1000] {
        let mut file = temporary_file();
        let generate = format!("maze generate --rows {side} --cols {side} --colours 6 --seed 1");
        let generating = measure(&generate, Stdio::null(), file.try_clone().unwrap());
        file.rewind().unwrap();
        let solving = measure("maze solve - --json", file, Stdio::null());
        println!(
            "{side} by {side}: generated in {:.2?}, {:.0} MiB; read and solved in {:.2?}, {:.0} MiB",
            generating.elapsed, generating.peak_mebibytes, solving.elapsed, solving.peak_mebibytes,
        );
    }
}
