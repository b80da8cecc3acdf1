//! The ways of measuring that the parts of the benchmark share.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::FERIA;
use crate::harness::{Desktop, Process};
use crate::running::Running;

/// Longer than the writer rests between two saves.
pub const QUIET: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(16);
const NAME: &str = "io.github.feria.Feria";
const PATH: &str = "/io/github/feria/Feria";

/// Unlike `Desktop::still`, it leaves GL to be loaded, as on a real desktop.
pub fn still_desktop() -> Desktop {
    let desktop = Desktop::new();
    desktop.set_gtk_settings("gtk-enable-animations=false");
    desktop
}

pub fn median<T: PartialOrd + Copy>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<_> = values.collect();
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    values[values.len() / 2]
}

pub fn time_to_resume_four(desktop: &Desktop) -> Duration {
    let start = || Running::resume(desktop, &FERIA, &["--game", "four"]).on_screen_after;
    median((0..9).map(|_| start()))
}

/// The longest that the main loop takes to answer the bus, until it has been quick for a while.
pub fn longest_stall(desktop: &Desktop, input: &str) -> Duration {
    let mut press = Process::spawn(desktop.command("xdotool").args(input.split(' ')));
    let (mut longest, mut last_slow) = (Duration::ZERO, Instant::now());
    while last_slow.elapsed() < QUIET || press.0.try_wait().unwrap().is_none() {
        let asked = Instant::now();
        desktop.call(NAME, PATH, "org.gtk.Actions.List", ());
        longest = longest.max(asked.elapsed());
        if asked.elapsed() > FRAME {
            last_slow = Instant::now();
        }
        sleep(Duration::from_millis(2));
    }
    longest
}

/// The input that clicks a point of the window.
pub fn click(x: i32, y: i32) -> String {
    format!("getactivewindow mousemove --window %1 {x} {y} click 1")
}

/// Each input has a name, and must change more than `least_share` of the picture.
pub fn stalls_of(
    desktop: &Desktop,
    running: &Running,
    steps: &[(&str, &str)],
    least_share: f64,
) -> String {
    let times = steps.iter().map(|(name, input)| {
        let before = desktop.screenshot();
        let time = longest_stall(desktop, input);
        running.settle();
        let pixels = before.iter().zip(desktop.screenshot());
        let changed = pixels.filter(|(old, new)| *old != new).count();
        let share = changed as f64 / before.len() as f64;
        assert!(share > least_share, "nothing came of “{name}”");
        format!("{name} {}", time.as_millis())
    });
    Vec::from_iter(times).join(", ")
}
