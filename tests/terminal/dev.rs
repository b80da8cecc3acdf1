//! `./dev`, with stand-ins for apt and sudo, and a list of packages of the test's own.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

/// The packages that it would install, given this status file of dpkg's.
fn packages_asked_for(status: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (name, script) in [
        ("apt-get", r#"echo "$@" >"$0.log""#),
        ("sudo", r#"exec "$@""#),
    ] {
        fs::write(folder.join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(folder.join(name), Permissions::from_mode(0o755)).unwrap();
    }
    fs::write(folder.join("status"), status).unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut dev = Command::new("./dev");
    dev.arg("setup")
        .env("PATH", path)
        .env("DPKG_ADMINDIR", folder);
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
