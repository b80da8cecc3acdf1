//! The user's choices, in a file that they may edit.

mod choices;
mod file;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use choices::Settings;
pub(super) use file::SettingsFile;
