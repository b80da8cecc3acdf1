//! Which theme: its name, its title and where its style sheet is.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::store::places;
use crate::text::{printable, tr};

pub(super) const STYLE_SHEET: &str = "style.css";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::ui) enum Theme {
    /// Day, night or high contrast, as the system asks.
    #[default]
    Automatic,
    Day,
    Night,
    Contrast,
    Flat,
    Plain,
    /// For paper. It is offered nowhere else, and a theme of the user's can take its name.
    Print,
    /// The whole path of a style sheet.
    File(PathBuf),
}

/// What the system's settings ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::ui) struct SystemStyle {
    pub dark: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
}

impl SystemStyle {
    pub fn theme(self) -> Theme {
        if self.high_contrast {
            Theme::Contrast
        } else if self.dark {
            Theme::Night
        } else {
            Theme::Day
        }
    }

    /// The built-in theme that is drawn when this one is asked for.
    pub(super) fn shown_for(self, built_in: &Theme) -> Theme {
        match built_in {
            Theme::Automatic => self.theme(),
            _ => built_in.clone(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!(
    "there is no theme called “{name}”; choose from {names}, or give a .css file",
    name = printable(&self.0),
    names = printable(&Theme::all().iter().map(Theme::name).collect::<Vec<_>>().join(", ")),
))]
pub(in crate::ui) struct UnknownTheme(String);

/// The user's, then those of `$XDG_DATA_DIRS`.
pub(super) fn theme_folders() -> impl Iterator<Item = PathBuf> {
    let shared = glib::system_data_dirs()
        .into_iter()
        .filter(|folder| folder.is_absolute());
    [places::themes()]
        .into_iter()
        .chain(shared.map(|folder| folder.join("feria/themes")))
}

impl Theme {
    pub(super) const BUILT_IN: [Self; 6] = [
        Self::Automatic,
        Self::Day,
        Self::Night,
        Self::Contrast,
        Self::Flat,
        Self::Plain,
    ];

    /// The built-in themes, then the installed ones. Of two with one name, the user's is taken.
    pub fn all() -> Vec<Self> {
        let mut sheets = BTreeMap::new();
        for folder in theme_folders() {
            for entry in folder.read_dir().into_iter().flatten().flatten() {
                let sheet = entry.path().join(STYLE_SHEET);
                if sheet.is_file() {
                    sheets.entry(entry.file_name()).or_insert(sheet);
                }
            }
        }
        let installed = sheets.into_values().map(Self::File);
        Self::BUILT_IN.into_iter().chain(installed).collect()
    }

    /// From a theme's name, or the path of a style sheet or its folder.
    pub fn find(name: impl AsRef<OsStr>) -> Result<Self, UnknownTheme> {
        Self::find_from(Path::new(""), name)
    }

    /// A path is taken to start at `folder`.
    pub fn find_from(folder: &Path, name: impl AsRef<OsStr>) -> Result<Self, UnknownTheme> {
        let (path, name) = (&folder.join(name.as_ref()), name.as_ref().to_string_lossy());
        let name = if name == "high-contrast" {
            "contrast"
        } else {
            &name
        };
        if let Some(theme) = Self::all().into_iter().find(|theme| theme.name() == name) {
            return Ok(theme);
        }
        if (path.exists() && name != Self::Print.name())
            || name.contains('/')
            || name.ends_with(".css")
        {
            return Ok(Self::at(path));
        }
        let is_alike = |theme: &Self| theme.name().eq_ignore_ascii_case(name);
        (Self::BUILT_IN
            .into_iter()
            .chain([Self::Print])
            .find(is_alike))
        .ok_or_else(|| UnknownTheme(name.to_owned()))
    }

    /// The user's own theme called `print`, or else the built-in one.
    pub fn for_paper() -> Self {
        Self::find(Self::Print.name()).unwrap_or(Self::Print)
    }

    pub fn at(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self::File(if path.is_dir() {
            path.join(STYLE_SHEET)
        } else {
            path
        })
    }

    /// The theme in what is opened or dropped, unless that is a level or a pack.
    pub fn in_files(paths: &[PathBuf]) -> Option<Self> {
        let [path] = paths else { return None };
        let is_css = path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("css"));
        (is_css || path.join(STYLE_SHEET).is_file()).then(|| Self::at(path))
    }

    pub fn is_gone(&self) -> bool {
        matches!(self, Self::File(sheet) if sheet.try_exists().is_ok_and(|exists| !exists))
    }

    /// Its folder, if it is one of the user's own.
    pub fn own_folder(&self) -> Option<&Path> {
        let Self::File(sheet) = self else {
            return None;
        };
        let folder = sheet.parent().filter(|_| sheet.ends_with(STYLE_SHEET))?;
        (folder.parent()? == places::themes()).then_some(folder)
    }

    /// What [`Theme::find`] takes.
    pub fn name(&self) -> String {
        match self {
            Self::Automatic => "automatic".into(),
            Self::Day => "day".into(),
            Self::Night => "night".into(),
            Self::Contrast => "contrast".into(),
            Self::Flat => "flat".into(),
            Self::Plain => "plain".into(),
            Self::Print => "print".into(),
            Self::File(sheet) => {
                let name = self.short_name();
                let is_free = Self::BUILT_IN.iter().all(|theme| theme.name() != name);
                let mut installed =
                    theme_folders().map(|folder| folder.join(&name).join(STYLE_SHEET));
                let first = installed.find(|other| other == sheet || other.is_file());
                if is_free && first.as_ref() == Some(sheet) {
                    name
                } else {
                    sheet.to_string_lossy().into()
                }
            }
        }
    }

    pub(super) fn short_name(&self) -> String {
        let Self::File(sheet) = self else {
            return self.name();
        };
        let folder = sheet.parent().filter(|_| sheet.ends_with(STYLE_SHEET));
        let name = folder.and_then(Path::file_name).or(sheet.file_stem());
        name.unwrap_or_default().to_string_lossy().into()
    }

    pub fn title(&self) -> String {
        match self {
            Self::Automatic => tr!("Automatic").into(),
            Self::Day => tr!("Festival by Day").into(),
            Self::Night => tr!("Festival by Night").into(),
            Self::Contrast => tr!("High Contrast").into(),
            Self::Flat => tr!("Flat").into(),
            Self::Plain => tr!("Plain").into(),
            Self::Print => tr!("Print").into(),
            Self::File(_) => printable(&self.short_name()),
        }
    }

    /// The built-in themes that make up this one, lowest first. Plain lies beneath every theme.
    pub(super) fn with_bases(&self) -> Vec<Self> {
        match self {
            Self::Plain => vec![Self::Plain],
            Self::Night => vec![Self::Plain, Self::Day, Self::Night],
            other => vec![Self::Plain, other.clone()],
        }
    }

    pub(super) fn style_sheet(&self, system: SystemStyle) -> gio::File {
        match self {
            Self::Automatic => system.theme().style_sheet(system),
            Self::File(sheet) => gio::File::for_path(sheet),
            built_in => gio::File::for_uri(&format!(
                "resource:///io/github/feria/Feria/themes/{}/{STYLE_SHEET}",
                built_in.name()
            )),
        }
    }
}
