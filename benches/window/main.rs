//! The app's cost, from outside, beside an empty libadwaita window: `cargo bench --bench window`.
//! Name some of `start`, `rest`, `moves`, `uncached`, `saving`, `stalls`, `shelf`, `past-games`,
//! `memory` and `dialogs` after `--` to run only those.
//!
//! `docs/performance.md` has the figures. This is where their time goes.
//!
//! | A start, beyond the empty window, on the main thread | About |
//! | ---------------------------------------------------- | ----- |
//! | Building the window, its pane and its labels         | 20 ms |
//! | Styling and laying them out                          | 12 ms |
//! | Decoding the art, and drawing each distinct square   | 17 ms |
//! | Parsing the theme                                    | 4 ms  |
//!
//! Four things keep other work out of a start:
//!
//! - The build turns the built-in art into PNG.
//! - With no saved run, the streets come from one of the 32 seeds in `bulls/deal/first.rs`, which
//!   need no search. *New Game* takes any seed.
//! - The icon theme is read once, on another thread. The empty window reads it twice, as GTK does
//!   by default, which costs it about 20 ms.
//! - The solver's work, such as the par and the next deal, begins after the first frame.
//!
//! | A move on Classic streets, by `perf`                                    | About |
//! | ----------------------------------------------------------------------- | ----- |
//! | Painting in software                                                    | 21%   |
//! | Moving the focus, which restyles the window, and telling screen readers | 21%   |
//! | GTK's own events, and its three questions to X about the monitor        | 19%   |
//! | Layout of the footer's text and of the layers that changed              | 12%   |
//! | Swapping classes, and styling the labels that changed                   | 12%   |
//! | Finding the squares' finished pictures                                  | 10%   |
//! | The rules and the view                                                  | 5%    |
//!
//! A large board has only as many labels as fill the window, and scrolls them.

#[allow(dead_code, unused_imports)]
#[path = "../../tests/window/harness/mod.rs"]
mod harness;
mod large;
mod measuring;
mod past_games;
mod running;

use std::cell::Cell;
use std::sync::LazyLock;
use std::thread::sleep;
use std::time::Duration;

use adw::prelude::*;
use harness::Desktop;
use measuring::{median, still_desktop};
use running::Running;

/// `FERIA_UNDER_TEST` names another build, so that two can be measured in turn.
static FERIA: LazyLock<String> = LazyLock::new(|| {
    std::env::var("FERIA_UNDER_TEST").unwrap_or_else(|_| env!("CARGO_BIN_EXE_feria").into())
});
const BE_EMPTY: &str = "--empty-window";
const BE_LEAST_GAME: &str = "--least-game";

fn main() {
    let (flags, arguments): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word == "--bench");
    if arguments == [BE_EMPTY] || arguments == [BE_LEAST_GAME] {
        return empty_window();
    }
    // `cargo test --all-targets` runs this too, but only `cargo bench` passes the flag.
    if flags.is_empty() {
        return;
    }
    let parts: [(_, fn()); 10] = [
        ("start", start_up),
        ("rest", rest),
        ("moves", || moves(&still_desktop())),
        ("uncached", uncached_moves),
        ("saving", large::saving),
        ("stalls", large::stalls),
        ("shelf", large::shelf),
        ("past-games", past_games::measure),
        ("memory", memory),
        ("dialogs", dialogs),
    ];
    for (name, run) in parts {
        if arguments.is_empty() || arguments.iter().any(|wanted| wanted == name) {
            run();
        }
    }
}

fn empty_window() {
    let app = adw::Application::builder()
        .application_id("io.github.feria.Empty")
        .build();
    app.connect_activate(|app| {
        let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
        content.append(&adw::HeaderBar::new());

        let window = adw::ApplicationWindow::builder()
            .application(app)
            .content(&content);
        let window = window.default_width(1140).default_height(800).build();
        if std::env::args().any(|argument| argument == BE_LEAST_GAME) {
            let (row, keys) = least_game();
            content.append(&row);
            window.add_controller(keys);
        }
        window.present();
    });
    app.run_with_args::<&str>(&[]);
}

/// What any move needs of GTK: a key moves the focus to another label, and changes that one's text.
fn least_game() -> (gtk::Box, gtk::EventControllerKey) {
    let row = gtk::Box::builder()
        .homogeneous(true)
        .vexpand(true)
        .css_classes(["view"])
        .build();
    let labels = [(); 2].map(|()| {
        gtk::Label::builder()
            .focusable(true)
            .valign(gtk::Align::Center)
            .build()
    });
    for label in &labels {
        row.append(label);
    }
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    let moves = Cell::new(0);
    keys.connect_key_pressed(move |_, _, _, _| {
        moves.set(moves.get() + 1);
        let label = &labels[moves.get() % 2];
        label.set_text(&format!("Move {}", moves.get()));
        label.root().unwrap().set_focus(Some(label));
        glib::Propagation::Stop
    });
    (row, keys)
}

/// What one start cost.
#[derive(Clone, Copy)]
struct StartCost {
    milliseconds: f64,
    mebibytes: f64,
}

fn start_up() {
    let desktop = Desktop::new();
    let this = std::env::current_exe().unwrap();
    let measure = |running: Running| {
        let cost = StartCost {
            milliseconds: running.on_screen_after.as_secs_f64() * 1000.0,
            mebibytes: running.mebibytes(),
        };
        // This leaves a game under way for the next start.
        desktop.xdotool(&["key", "Right"]);
        running.settle_for(Duration::from_millis(40));
        cost
    };
    let round = |_| {
        [
            measure(Running::start(
                &desktop,
                this.to_str().unwrap(),
                &[BE_EMPTY],
            )),
            measure(Running::start(&desktop, &FERIA, &[])),
            measure(Running::resume(&desktop, &FERIA, &[])),
        ]
    };
    let rounds = Vec::from_iter((0..15).map(round));
    let [empty, first, resumed] = [0, 1, 2].map(|which| StartCost {
        milliseconds: median(rounds.iter().map(|round| round[which].milliseconds)),
        mebibytes: median(rounds.iter().map(|round| round[which].mebibytes)),
    });
    println!(
        "an empty window: {:.0} ms, {:.1} MiB",
        empty.milliseconds, empty.mebibytes
    );
    for (name, cost) in [("a first start", first), ("a resumed start", resumed)] {
        println!(
            "{name}: {:.0} ms, {:.2}×, {:+.1} MiB",
            cost.milliseconds,
            cost.milliseconds / empty.milliseconds,
            cost.mebibytes - empty.mebibytes
        );
    }
}

fn rest() {
    let desktop = Desktop::new();
    let running = Running::start(&desktop, &FERIA, &[]);
    desktop.xdotool(&["key", "Right", "Right"]);
    // GLib retires idle threads after 15 s.
    sleep(Duration::from_secs(20));
    let before = running.wake_ups();
    sleep(Duration::from_secs(10));
    println!(
        "at rest: {} wake-ups in 10 s",
        running.wake_ups().saturating_sub(before)
    );
}

/// With animations off a move is one frame, so this is the time from the key to the picture.
fn moves(desktop: &Desktop) {
    // The runner survives these. After a goring a key is refused, which costs next to nothing.
    let run = "ctrl+r Right Right Right Right Right Up Up Right Up Up Right Up Up Up Right";
    let long_run = "ctrl+r Right Right Right Down Right Right Right Right Down Right Down Down";
    let festival =
        "ctrl+r Right Right Right Up Up Up Right Right Down Right Right Right Right Right Right";
    let largest_maze = desktop.write("largest.maze", large::largest_maze());
    for (name, arguments, keys) in [
        ("Classic streets", "--seed 3", run),
        (
            "a Festival",
            "--mode festival --level expert --seed 3",
            festival,
        ),
        ("largest streets", "--seed 3 --rows 50 --cols 80", long_run),
        ("Four in a Row", "--game four", "ctrl+r 4 4 3 5 5 2 3 3 6 1"),
        (
            "Key Maze",
            "--game maze",
            "ctrl+r Right Left Right Left Right Left",
        ),
        (
            "the largest maze",
            &largest_maze,
            "ctrl+r Up Up Up Right Up Left Up Up Right Right Right",
        ),
    ] {
        let running = Running::start(desktop, &FERIA, &arguments.split(' ').collect::<Vec<_>>());
        println!(
            "a move, {name}: {:.1?}",
            time_of_move(desktop, &running, keys)
        );
    }
    let this = std::env::current_exe().unwrap();
    let running = Running::start(desktop, this.to_str().unwrap(), &[BE_LEAST_GAME]);
    println!(
        "a move, the least game: {:.1?}",
        time_of_move(desktop, &running, "Right")
    );
}

fn uncached_moves() {
    let mut desktop = still_desktop();
    desktop.set_variable("FERIA_NO_PICTURE_CACHE", "1");
    println!("without the picture cache:");
    moves(&desktop);
}

fn time_of_move(desktop: &Desktop, running: &Running, keys: &str) -> Duration {
    median(keys.split(' ').cycle().take(60).filter_map(|key| {
        let before = running.processor_time();
        desktop.xdotool(&["key", key]);
        running.settle_for(Duration::from_millis(40));
        (key != "ctrl+r").then(|| running.processor_time() - before)
    }))
}

fn dialogs() {
    let desktop = still_desktop();
    let running = Running::start(&desktop, &FERIA, &[]);
    for keys in ["ctrl+t", "ctrl+l", "F1", "ctrl+question"] {
        let open = |times| {
            for key in [keys, "Escape"].repeat(times) {
                desktop.xdotool(&["key", key]);
                running.settle();
            }
            running.mebibytes()
        };
        let sizes = [open(5), open(50)];
        println!("MiB before and after 50 more openings with {keys}: {sizes:.1?}");
    }
}

fn memory() {
    let desktop = Desktop::new();
    let rule = |number: usize| {
        format!(
            "@import 'theme:day'; .cell.exit {{ background: url('exit.svg') center / contain rgb({}, 0, 0); }}",
            number % 256
        )
    };
    desktop.write(
        "exit.svg",
        include_str!("../../resources/themes/day/art/maze-exit.svg"),
    );
    let theme = desktop.write("theme.css", rule(0));
    let running = Running::start(&desktop, &FERIA, &["--theme", &theme]);
    let repeat = |what: &str, once: &dyn Fn(usize)| {
        let mut sizes = Vec::new();
        for number in 1..=1000 {
            once(number);
            if [100, 500, 1000].contains(&number) {
                sizes.push(running.mebibytes());
            }
        }
        println!("MiB after 100, 500 and 1,000 {what}: {sizes:.1?}");
    };
    repeat("theme reloads", &|number| {
        desktop.write("theme.css", rule(number));
        running.settle_for(Duration::from_millis(70));
    });
    repeat("new games", &|_| {
        desktop.xdotool(&["key", "ctrl+n"]);
        running.settle_for(Duration::from_millis(20));
    });
}
