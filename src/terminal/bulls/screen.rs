//! Running on the whole terminal, a key at a time.

use std::io::{self, Write};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossterm::event;

use super::picture;
use crate::controller::view::{Choice, View};
use crate::controller::{
    BullsController, BullsInput, Command, Controller, CoreCommand, Effect, PlayKey,
};
use crate::geometry::Size;
use crate::store::Records;
use crate::terminal::Output;
use crate::terminal::full_screen::FullScreen;
use crate::terminal::keys::Key;
use crate::text::tr;

/// The lines kept free under the picture.
const CAPTION_LINES: usize = 9;
/// How often the answer of a job is looked for, while there is one.
const JOB_POLL: Duration = Duration::from_millis(30);

/// A controller, and the jobs that it has asked for.
struct Game {
    controller: BullsController,
    /// They remember that a hint was given, and last only as long as the game.
    records: Arc<Records>,
    jobs: Vec<JoinHandle<Option<BullsInput>>>,
}

pub(super) fn play(
    controller: BullsController,
    effects: Vec<Effect<BullsInput>>,
    out: &mut Output,
) -> io::Result<()> {
    let screen = FullScreen::enter()?;
    let mut game = Game {
        controller,
        records: Arc::default(),
        jobs: Vec::new(),
    };
    game.carry_out(effects);
    game.command(CoreCommand::Show);
    loop {
        let (width, height) = FullScreen::size()?;
        let room = Size::new(
            height.saturating_sub(CAPTION_LINES),
            width / picture::COLUMNS_A_SQUARE,
        );
        game.command(CoreCommand::Resize(room.into()));
        let view = game.controller.view();
        let mut lines = frame(&view, out);
        lines.extend(advice(&view));
        screen.draw(&lines, out)?;
        match game.wait()? {
            Some(Key::Command(command)) => game.command(command),
            Some(Key::Other('.' | ' ')) => game.command(Command::Key(PlayKey::Wait)),
            Some(Key::Other('h')) => game.command(Command::Hint),
            Some(Key::Other('g')) => game.command(Command::NewGame),
            Some(Key::Quit) => break,
            Some(Key::Other(_)) | None => {}
        }
    }
    drop(screen);
    // The full screen vanishes, so leave the last picture behind.
    writeln!(out, "{}", frame(&game.controller.view(), out).join("\n"))
}

impl Game {
    fn command(&mut self, command: impl Into<Command>) {
        self.send(BullsInput::Command(command.into()));
    }

    fn send(&mut self, input: BullsInput) {
        let effects = self.controller.update(input);
        self.carry_out(effects);
    }

    /// A terminal has no use for the others, which are sounds, saves and results.
    fn carry_out(&mut self, effects: Vec<Effect<BullsInput>>) {
        for effect in effects {
            match effect {
                Effect::Run(job) => self.jobs.push(thread::spawn(|| job.run())),
                Effect::Helped(deal) => {
                    Arc::make_mut(&mut self.records).mark_helped(deal);
                    self.command(Command::Records(self.records.clone()));
                }
                _ => {}
            }
        }
    }

    /// For a key, or for anything else that changes the picture.
    fn wait(&mut self) -> io::Result<Option<Key>> {
        while !self.jobs.is_empty() && !event::poll(JOB_POLL)? {
            if let Some(done) = self.jobs.iter().position(JoinHandle::is_finished)
                && let Ok(Some(answer)) = self.jobs.swap_remove(done).join()
            {
                self.send(answer);
                return Ok(None);
            }
        }
        Key::read()
    }
}

fn frame(view: &View<()>, out: &Output) -> Vec<String> {
    let mut lines = picture::lines(&view.scene, out.palette);
    let stars = view.card.as_ref().and_then(|card| card.stars);
    let detail = stars.map_or(view.status.detail.clone(), |stars| stars.to_string());
    lines.extend([
        format!("{} {detail}", view.status.headline),
        view.progress.to_string(),
    ]);
    lines
}

fn advice(view: &View<()>) -> Vec<String> {
    let note = view
        .note
        .as_ref()
        .map(|note| match note.offer.as_ref().map(|offer| offer.choice) {
            Some(Choice::Hint) => {
                tr!("A hint leaves one star at most. Press h again to see it.").into()
            }
            Some(_) => note.text.clone(),
            // The others speak of the mouse.
            None => String::new(),
        });
    let card = view.card.as_ref().and_then(|card| card.lines.first());
    let news = note.or(card.map(|line| line.replace('\n', " ")));
    let keys = [
        tr!("Arrows or n e s w: move   .: wait   h: hint   g: new streets"),
        tr!("u: undo   y: redo   r: restart   q: quit"),
    ];
    let help = picture::legend().into_iter().chain(keys).map(String::from);
    [news.unwrap_or_default()].into_iter().chain(help).collect()
}
