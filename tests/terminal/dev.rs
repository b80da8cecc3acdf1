//! `./dev`, with stand-ins for apt, sudo and cargo, and a list of packages of the test's own.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

fn write_script(folder: &Path, name: &str, script: &str) {
    fs::write(folder.join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(folder.join(name), Permissions::from_mode(0o755)).unwrap();
}

fn dev_with_programs_in(folder: &Path) -> Command {
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut dev = Command::new("./dev");
    dev.env("PATH", path);
    dev
}

/// The packages that it would install, given this status file of dpkg's.
fn packages_asked_for(status: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_script(folder, "apt-get", r#"echo "$@" >"$0.log""#);
    write_script(folder, "sudo", r#"exec "$@""#);
    fs::write(folder.join("status"), status).unwrap();
    let mut dev = dev_with_programs_in(folder);
    dev.arg("setup").env("DPKG_ADMINDIR", folder);
    dev.output().unwrap();
    let log = fs::read_to_string(folder.join("apt-get.log")).unwrap_or_default();
    let words = log.split_whitespace().skip(1);
    words
        .filter(|word| !word.starts_with('-'))
        .map(String::from)
        .collect()
}

#[test]
fn a_package_that_another_provides_is_not_installed_again() {
    if !Path::new("/usr/bin/dpkg-query").exists() {
        return;
    }
    let wanted = packages_asked_for("");
    assert!(
        wanted.contains(&"libgtk-4-media-gstreamer".to_owned()),
        "{wanted:?}"
    );
    let provider = |state: &str| {
        let (name, others) = (&wanted[0], wanted[1..].join(" (= 1), "));
        format!(
            "Package: {name}\nStatus: {state}\nVersion: 1\nArchitecture: all\nProvides: {others}\n"
        )
    };
    assert_eq!(
        packages_asked_for(&provider("install ok installed")),
        [""; 0]
    );
    assert_eq!(
        packages_asked_for(&provider("deinstall ok config-files")),
        wanted
    );
}

#[test]
fn the_terminal_program_alone_is_built_without_gtk() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_script(folder, "cargo", r#"echo cargo 1.88.0 "$@""#);
    let mut dev = dev_with_programs_in(folder);
    let output = dev.arg("cli").env("CARGO_TARGET_DIR", folder).output();
    let said = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(
        said.contains(" --no-default-features --bin feria-cli "),
        "{said}"
    );
}
