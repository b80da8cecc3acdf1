//! Rough treatment. These are short by default; `FERIA_SOAK=1` makes them long.

use std::thread::sleep;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rustix::process::Signal;

use crate::harness::{App, Desktop};

fn rounds(short: usize, long: usize) -> usize {
    if std::env::var_os("FERIA_SOAK").is_some() {
        long
    } else {
        short
    }
}

fn moves_made(app: &App) -> usize {
    let names = app.widgets().into_iter().map(|widget| widget.name());
    let mut counts =
        names.filter_map(|name| name.strip_prefix("Move ")?.split(' ').next()?.parse().ok());
    counts.next().expect("the move counter is on show")
}

#[test]
fn after_a_kill_a_valid_and_recent_game_opens() {
    let (desktop, mut dice) = (Desktop::new(), Pcg32::seed_from_u64(1));
    let mut app = desktop.launch(&[&desktop.write("room.maze", "2 2\nS 0 0\nE 1 1")]);
    app.expect_on(2, 2, "exit");
    for _ in 0..rounds(4, 200) {
        let kept = moves_made(&app) + 2;
        app.play("EW");
        // Once these are in the file, no kill may lose them. How soon that is, is not timed here.
        crate::harness::eventually(|| match desktop.read(".local/share/feria/maze.json") {
            saved if saved.contains(&format!("\"played\":{kept},")) => Ok(()),
            saved => Err(saved),
        });
        let burst = 2 * dice.random_range(1..5);
        app.play(&"EW".repeat(burst / 2));
        sleep(Duration::from_millis(dice.random_range(0..200)));
        app.signal(Signal::KILL);
        drop(app);

        app = desktop.launch(&[]);
        assert_eq!(desktop.read("stderr"), "");
        let resumed = moves_made(&app);
        assert!(
            (kept..=kept + burst).contains(&resumed),
            "{resumed} is not near {kept}"
        );
        if resumed % 2 == 1 {
            app.play("W");
            app.expect_on(1, 1, "runner");
        }
    }
}

#[rustfmt::skip]
const KEYS: &[&str] = &[
    "Up", "Down", "Left", "Right", "Right", "Right", "Down", "shift+Up", "shift+Right", "Return", "space", "period", "Tab",
    "1", "2", "3", "4", "5", "6", "7", "w", "a", "s", "d", "c", "Escape", "Escape", "Escape", "Escape",
    "alt+1", "alt+2", "alt+3", "alt+3", "ctrl+z", "ctrl+z", "ctrl+shift+z", "ctrl+h", "ctrl+r", "ctrl+n", "ctrl+e", "ctrl+l", "ctrl+p",
    "ctrl+c", "ctrl+v", "ctrl+d", "ctrl+t", "ctrl+i", "ctrl+comma", "ctrl+plus", "ctrl+minus", "F1", "F10",
];

#[test]
fn random_keys_and_clicks_bring_no_complaint() {
    let (desktop, mut dice) = (Desktop::new(), Pcg32::seed_from_u64(2));
    let mut app = desktop.launch(&[]);
    for _ in 0..rounds(300, 10_000) / 10 {
        let mut words = Vec::new();
        let [left, top, width, height] = app.try_geometry().unwrap_or([0, 0, 400, 400]);
        for _ in 0..10 {
            // Half of the clicks are on the buttons at the bottom. None is on the title bar.
            let lowest = if dice.random() { 60 } else { height - 70 };
            let mut point = || {
                format!(
                    "mousemove {} {}",
                    left + dice.random_range(12..width - 12),
                    top + dice.random_range(lowest..height - 12)
                )
            };
            let (from, to) = (point(), point());
            words.push(match dice.random_range(0..10) {
                0..=1 => format!("{from} click 1"),
                2 => format!("{from} mousedown 1 {to} mouseup 1"),
                _ => format!("key {}", KEYS[dice.random_range(0..KEYS.len())]),
            });
        }
        let script = words.join(" sleep 0.02 ");
        desktop.xdotool(&script.split(' ').collect::<Vec<_>>());
        // Asking for the widgets waits for the app, and fails if it is frozen.
        crate::harness::eventually(|| {
            if app.widgets().len() > 1 || !app.is_running() {
                Ok(())
            } else {
                Err("no answer".to_owned())
            }
        });
        let stderr = desktop.read("stderr");
        assert!(!stderr.contains("-CRITICAL"), "after {script}");
        // Tab and Enter can reach the button that closes the window.
        if !app.is_running() {
            assert_eq!(app.exit_status(), Some(0), "{script}");
            drop(app);
            app = desktop.launch(&[]);
        }
    }
}
