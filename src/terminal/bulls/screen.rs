//! Running on the whole terminal, a key at a time.

use std::io::{self, Write};

use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossterm::event;

use super::picture;
use crate::controller::bulls::{BullsController, BullsInput};
use crate::controller::view::View;
use crate::controller::{Command, GameLoop, JobId};
use crate::geometry::Size;
use crate::terminal::Output;
use crate::terminal::full_screen::FullScreen;
use crate::terminal::game::take_jobs;
use crate::terminal::keys::Key;
use crate::text::tr;

/// The lines kept free under the picture.
const CAPTION_LINES: usize = 9;
/// How often the answer of a job is looked for, while there is one.
const JOB_POLL: Duration = Duration::from_millis(30);

type RunningJob = JoinHandle<Option<JobId>>;

pub(super) fn play(mut game: GameLoop<BullsController>, out: &mut Output) -> io::Result<()> {
    let screen = FullScreen::enter()?;
    let mut jobs = Vec::new();
    loop {
        let (width, height) = FullScreen::size()?;
        let room = Size::new(
            height.saturating_sub(CAPTION_LINES),
            width / picture::COLUMNS_A_SQUARE,
        );
        game.handle(BullsInput::SetRoom(room.into()).into());
        for job in take_jobs(&mut game) {
            jobs.push(thread::spawn(|| job.run()));
        }
        let view = game.view();
        let mut lines = frame(&view, out);
        lines.extend(advice(&view));
        screen.draw(&lines, out)?;
        if let Some(id) = wait_for_job(&mut jobs)? {
            game.finish_job(id);
            continue;
        }
        match Key::read()? {
            Some(Key::Command(command)) => game.handle(command),
            Some(Key::Other('.' | ' ')) => game.handle(Command::Wait),
            Some(Key::Other('h')) => game.handle(Command::Hint),
            Some(Key::Other('g')) => game.handle(Command::NewGame),
            Some(Key::Quit) => break,
            Some(Key::Other(_)) | None => {}
        }
    }
    drop(screen);
    // The full screen vanishes, so leave the last picture behind.
    writeln!(out, "{}", frame(&game.view(), out).join("\n"))
}

/// Gives up as soon as there is a key to read, or no job left.
fn wait_for_job(jobs: &mut Vec<RunningJob>) -> io::Result<Option<JobId>> {
    while !jobs.is_empty() && !event::poll(JOB_POLL)? {
        if let Some(done) = jobs.iter().position(JoinHandle::is_finished)
            && let Ok(Some(id)) = jobs.swap_remove(done).join()
        {
            return Ok(Some(id));
        }
    }
    Ok(None)
}

fn frame(view: &View, out: &Output) -> Vec<String> {
    let mut lines = picture::lines(&view.scene, out.palette);
    let stars = view.card.as_ref().and_then(|card| card.stars);
    let detail = stars.map_or(view.status.detail.clone(), |stars| stars.to_string());
    lines.extend([
        format!("{} {detail}", view.status.headline),
        view.progress.to_string(),
    ]);
    lines
}

fn advice(view: &View) -> Vec<String> {
    // A note with no button is a tip, which speaks of the mouse.
    let note = view.note.as_ref().filter(|note| note.offer.is_some());
    let card = view.card.as_ref().and_then(|card| card.lines.first());
    let news = note.map(|note| &note.text).or(card).cloned();
    let keys = [
        tr!("Arrows or n e s w: move   .: wait   h: hint   g: new streets"),
        tr!("u: undo   y: redo   r: restart   q: quit"),
    ];
    let help = picture::legend().into_iter().chain(keys).map(String::from);
    [news.unwrap_or_default()].into_iter().chain(help).collect()
}
