//! `build-aux/cargo-build`, with a stand-in for cargo.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};

const NOBODY: u32 = 65534;

/// It builds for a target, and each program holds the id of the user who built it.
const CARGO: &str = r#"#!/bin/sh
folder=$(dirname "$0")/target/some-triple/release
mkdir -p "$folder"
for name in feria feria-cli; do
    echo "$name by $(id -u)" >"$folder/$name"
    echo '{"executable":null}'
    echo "{\"filenames\":[\"$folder/$name\"],\"executable\":\"$folder/$name\",\"fresh\":false}"
done
"#;

#[test]
fn under_sudo_the_folders_owner_builds_fresh_programs_for_any_target() {
    let build = tempfile::Builder::new()
        .prefix("a build")
        .tempdir()
        .unwrap();
    let build = build.path();
    let script = include_str!("../../build-aux/cargo-build");
    for (name, text) in [
        ("cargo", CARGO),
        ("cargo-build", script),
        ("feria", "stale"),
        ("feria-cli", "stale"),
    ] {
        fs::write(build.join(name), text).unwrap();
        fs::set_permissions(build.join(name), Permissions::from_mode(0o755)).unwrap();
    }
    if rustix::process::geteuid().is_root() {
        std::os::unix::fs::chown(build, Some(NOBODY), None).unwrap();
    }

    assert_cmd::Command::new("sh")
        .args([build.join("cargo-build"), build.into(), build.join("cargo")])
        .env("SUDO_USER", "someone")
        .assert()
        .success();

    let owner = fs::metadata(build).unwrap().uid();
    for name in ["feria", "feria-cli"] {
        let program = fs::read_to_string(build.join(name)).unwrap();
        assert_eq!(program, format!("{name} by {owner}\n"));
    }
}
