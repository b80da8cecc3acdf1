//! The command line of `feria`.

use std::error::Error;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use gio::prelude::*;

use super::paper::Export;
use super::theme::Theme;
use crate::controller::{GameKind, GameOptions, Launch, LaunchError};
use crate::store::FileError;
use crate::text::tr;

#[derive(Parser)]
#[command(name = "feria", version, about = tr!("Three small games from the festival of Pamplona"))]
pub(super) struct Arguments {
    #[arg(value_name = "FILE", conflicts_with_all = ["rows", "cols", "mode"],
        help = tr!("A maze, a street map if it ends in .streets or --game bulls is given, or a theme to try if it ends in .css. A folder, or several files, is a pack"))]
    files: Vec<PathBuf>,

    #[arg(long, help = tr!("The game to open"))]
    game: Option<GameKind>,

    #[arg(long, conflicts_with_all = ["files", "rows", "cols", "mode", "seed", "level", "bulls", "speed", "head_start"],
          help = tr!("A game that was copied with Share"))]
    id: Option<String>,

    #[arg(long, value_name = "NAME|FILE.css",
          help = tr!("The theme for this run: day, night, contrast, flat, plain, one of yours, or a style sheet"))]
    theme: Option<OsString>,

    #[arg(long, value_name = "FILE.css", exclusive = true,
          help = tr!("List a theme’s mistakes, and exit with 1 if there are any"))]
    check_theme: Option<OsString>,

    #[arg(long, value_name = "OUT.pdf|OUT.png", help = tr!("Write a worksheet, or one level’s picture, and open no window"))]
    export: Option<PathBuf>,
    #[arg(long, requires = "export", help = tr!("End the worksheet with the solutions"))]
    solutions: bool,
    #[command(flatten)]
    options: GameOptions,

    // D-Bus starts Feria with this.
    #[arg(long, hide = true, exclusive = true)]
    gapplication_service: bool,
}

/// What a command line asks of the window.
#[derive(Default)]
pub(super) struct PlayRequest {
    pub launch: Option<Launch>,
    pub theme: Option<Theme>,
    /// The theme was opened as a file, so the window offers to keep it.
    pub offers_theme: bool,
    pub warnings: Vec<String>,
}

pub(super) enum Request {
    Play(Box<PlayRequest>),
    Export(Box<Export>),
    CheckTheme(Theme),
    Serve,
}

impl Request {
    /// Bad usage, `--help` and `--version` are errors of the type [`clap::Error`].
    /// Paths start at `folder`.
    pub fn parse(
        words: impl IntoIterator<Item = OsString>,
        folder: &Path,
    ) -> Result<Self, Box<dyn Error>> {
        let arguments = Arguments::try_parse_from(words)?;
        if arguments.gapplication_service {
            return Ok(Self::Serve);
        }
        let find_theme = |name: OsString| -> Result<Theme, Box<dyn Error>> {
            Ok(Theme::find_from(
                folder,
                path_or_address(name.into(), folder)?,
            )?)
        };
        if let Some(name) = arguments.check_theme {
            return Ok(Self::CheckTheme(find_theme(name)?));
        }
        let files = arguments
            .files
            .into_iter()
            .map(|word| Ok(folder.join(path_or_address(word, folder)?)));
        let mut files = files.collect::<Result<Vec<_>, FileError>>()?;
        let opened_theme = Theme::in_files(&files);
        if let Some(Theme::File(sheet)) = &opened_theme {
            std::fs::metadata(sheet).map_err(|error| FileError::io(sheet, &error))?;
        }
        files.retain(|_| opened_theme.is_none());
        let id = arguments.id.as_deref();
        let options = &arguments.options;
        let usage = |cause: &str| Arguments::command().error(ErrorKind::InvalidValue, cause);
        let launch = match Launch::new(&files, arguments.game, id, options) {
            Err(LaunchError::Usage(cause)) => return Err(usage(&cause).into()),
            launch => launch?,
        };
        let offers_theme = opened_theme.is_some();
        let theme = opened_theme.or(arguments.theme.map(find_theme).transpose()?);
        if let Some(out) = arguments.export {
            let export = Export::new(launch, out, arguments.solutions, theme).map_err(usage)?;
            return Ok(Self::Export(export.into()));
        }
        let warnings = launch.as_ref().map(|launch| launch.warnings(options));
        Ok(Self::Play(Box::new(PlayRequest {
            launch,
            theme,
            offers_theme,
            warnings: warnings.unwrap_or_default(),
        })))
    }
}

/// File managers hand over addresses. A name such as `level:1.maze` is still a name.
fn path_or_address(word: PathBuf, folder: &Path) -> Result<PathBuf, FileError> {
    let is_address = |text: &&str| {
        let scheme = glib::Uri::peek_scheme(text);
        scheme.is_some_and(|scheme| text[scheme.len()..].starts_with(":/"))
    };
    match word.to_str().filter(is_address) {
        Some(address) if !folder.join(&word).exists() => local_path(&gio::File::for_uri(address)),
        _ => Ok(word),
    }
}

pub(super) fn local_path(file: &gio::File) -> Result<PathBuf, FileError> {
    file.path().ok_or_else(|| {
        let cause = tr!("only files on this computer can be used");
        FileError::new(Path::new(&file.uri()), None, cause)
    })
}
