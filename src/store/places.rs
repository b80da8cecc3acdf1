//! Where Feria keeps things, by the XDG base directories.

use std::path::PathBuf;

pub(crate) fn settings() -> PathBuf {
    dirs::config_dir()
        .unwrap_or_default()
        .join("feria/settings.toml")
}

pub(crate) fn data(name: &str) -> PathBuf {
    dirs::data_dir()
        .unwrap_or_default()
        .join("feria")
        .join(name)
}

pub(crate) fn themes() -> PathBuf {
    data("themes")
}
