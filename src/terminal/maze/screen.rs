//! Playing a maze on the whole terminal, a key at a time.

use std::io::{self, Write};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue};

use super::picture;
use crate::controller::{Command, Controller, CoreCommand, MazeController, MazeInput, PlayKey};
use crate::geometry::{Direction, Region, Size};
use crate::maze::MazeGame;
use crate::play::Game;
use crate::terminal::Output;
use crate::terminal::full_screen::FullScreen;
use crate::text::{abridged, tr};

/// The lines kept free under the picture.
const CAPTION_LINES: usize = 7;

pub(super) fn play(mut controller: MazeController, out: &mut Output) -> io::Result<()> {
    let screen = FullScreen::enter()?;
    // Changes of size are heard only from the first look for events.
    event::poll(Duration::ZERO)?;
    let mut notice = String::new();
    while !controller.game().is_over() {
        let mut lines = frame(&controller.game().game, out)?;
        lines.extend([notice, help().to_owned()]);
        queue!(out, cursor::MoveTo(0, 0), Clear(ClearType::All))?;
        write!(out, "{}", lines.join("\r\n"))?;
        out.flush()?;
        notice = String::new();
        let command = match KeyCommand::read()? {
            Some(KeyCommand::Step(way)) => Command::Key(PlayKey::Arrow(way)),
            Some(KeyCommand::Undo) => CoreCommand::Undo.into(),
            Some(KeyCommand::Redo) => CoreCommand::Redo.into(),
            Some(KeyCommand::Restart) => Command::Restart,
            Some(KeyCommand::Quit) => break,
            None => continue,
        };
        let is_step = matches!(command, Command::Key(_));
        // A terminal has no use for the effects, which are sounds, records and the par.
        controller.update(MazeInput::Command(command));
        if is_step && let Some(refusal) = controller.refusal() {
            notice = refusal.to_owned();
        }
    }
    drop(screen);
    // The full screen vanishes, so leave the last picture behind.
    let lines = frame(&controller.game().game, out)?;
    writeln!(out, "{}", lines.join("\n"))
}

fn help() -> &'static str {
    tr!("Arrows or n e s w: move   u: undo   y: redo   r: restart   q: quit")
}

/// As much of the maze around the player as the terminal holds, and the caption.
fn frame(game: &MazeGame, out: &Output) -> io::Result<Vec<String>> {
    let (width, height) = match terminal::size()? {
        (0, _) | (_, 0) => (80, 24),
        (width, height) => (usize::from(width), usize::from(height)),
    };
    let rows = height.saturating_sub(CAPTION_LINES + 1) / 2;
    let room = Size::new(rows.max(1), ((width - 1) / 4).max(1));
    let region = Region::around(game.player().position(), room, game.maze().size());
    let picture = picture::lines(game, region, out.palette);
    let messages = abridged(game.messages(), game.message_count());
    let caption = picture::caption(game, messages, out.palette);
    Ok(picture.chain(caption).collect())
}

enum KeyCommand {
    Step(Direction),
    Undo,
    Redo,
    Restart,
    Quit,
}

impl KeyCommand {
    /// Waits for an event. Any other, such as a resize, just redraws.
    fn read() -> io::Result<Option<Self>> {
        let Event::Key(KeyEvent {
            code, modifiers, ..
        }) = event::read()?
        else {
            return Ok(None);
        };
        Ok(match code {
            KeyCode::Up => Some(Self::Step(Direction::North)),
            KeyCode::Right => Some(Self::Step(Direction::East)),
            KeyCode::Down => Some(Self::Step(Direction::South)),
            KeyCode::Left => Some(Self::Step(Direction::West)),
            KeyCode::Char('c' | 'd') if modifiers == KeyModifiers::CONTROL => Some(Self::Quit),
            // Ctrl+E is a habit from the shell, and no step east.
            KeyCode::Char(_) if !(modifiers - KeyModifiers::SHIFT).is_empty() => None,
            KeyCode::Esc | KeyCode::Char('q' | 'Q') => Some(Self::Quit),
            KeyCode::Char('u' | 'U') => Some(Self::Undo),
            KeyCode::Char('y' | 'Y') => Some(Self::Redo),
            KeyCode::Char('r' | 'R') => Some(Self::Restart),
            KeyCode::Char(letter) => Direction::from_letter(letter).map(Self::Step),
            _ => None,
        })
    }
}
