//! The running app.

use std::fs::File;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

use rustix::process::{Pid, Signal, kill_process};

use super::accessible::Accessible;
use super::{Desktop, Process, eventually};

/// Dropping it fails the test if GTK had anything to complain of.
pub struct App<'a> {
    desktop: &'a Desktop,
    process: Process,
}

impl Desktop {
    /// `feria`. Another copy, such as an installed one, can be put through the same tests.
    pub fn feria(&self, arguments: &[&str]) -> Command {
        let program = std::env::var("FERIA_UNDER_TEST");
        let mut command = self.command(program.as_deref().unwrap_or(env!("CARGO_BIN_EXE_feria")));
        command.args(arguments);
        command
    }

    pub fn launch(&self, arguments: &[&str]) -> App<'_> {
        let app = self.start(self.feria(arguments));
        app.expect_board();
        if self.has_gl {
            // GTK would go back to cairo if it found no GL.
            let log = self.read("stderr").to_lowercase();
            assert!(log.contains("glrenderer\n"), "{log}");
        }
        app
    }

    /// Runs a command that leads to the app, and does not wait for its window.
    pub fn start(&self, mut command: Command) -> App<'_> {
        command.stdout(File::create(self.path("stdout")).unwrap());
        command.stderr(File::create(self.path("stderr")).unwrap());
        // The tests inherit an ignored SIGINT in the background, and SIGHUP under `nohup`.
        let heed_signals = || {
            for signal in [libc::SIGINT, libc::SIGHUP] {
                // SAFETY: the default action runs none of our code.
                unsafe { libc::signal(signal, libc::SIG_DFL) };
            }
            Ok(())
        };
        // SAFETY: `signal` may be called between fork and exec.
        unsafe { command.pre_exec(heed_signals) };
        App {
            desktop: self,
            process: Process::spawn(&mut command),
        }
    }
}

impl App<'_> {
    #[track_caller]
    pub fn expect_board(&self) {
        self.expect_window("Feria");
        self.square_containing("Row ");
    }

    /// Waits for a line on standard error.
    #[track_caller]
    pub fn expect_log(&self, text: &str) {
        eventually(|| match self.desktop.read("stderr") {
            log if log.contains(text) => Ok(()),
            log => Err(format!("no “{text}” in {log}")),
        });
    }

    /// Presses keys by their X names or key codes, such as `ctrl+z Right 25`.
    pub fn press(&self, keys: &str) {
        let keys: Vec<_> = keys.split_whitespace().collect();
        self.desktop
            .xdotool(&[&["key", "--delay", "20"], &keys[..]].concat());
    }

    /// Presses the keys for moves as the command line writes them.
    pub fn play(&self, moves: &str) {
        let key = |symbol| match symbol {
            'N' => "Up".to_owned(),
            'E' => "Right".to_owned(),
            'S' => "Down".to_owned(),
            'W' => "Left".to_owned(),
            '.' => "period".to_owned(),
            digit => digit.to_string(),
        };
        self.press(&moves.chars().map(key).collect::<Vec<_>>().join(" "));
    }

    pub fn type_text(&self, text: &str) {
        self.desktop.xdotool(&["type", text]);
    }

    /// Opens a file chooser with `keys`, and types a path into it.
    pub fn choose_file(&self, keys: &str, title: &str, path: &str) {
        self.press(keys);
        self.enter_path(title, path);
    }

    /// Answers a file chooser that is open, or about to be.
    pub fn enter_path(&self, title: &str, path: &str) {
        self.expect_window(title);
        self.press("ctrl+l ctrl+a");
        self.type_text(path);
        // The chooser ignores Enter until it has looked the path up.
        eventually(|| {
            // One too many would go to the board.
            if self.is_active(title).is_ok() {
                self.press("Return");
            }
            std::thread::sleep(std::time::Duration::from_millis(500));
            self.is_active("Feria")
        });
    }

    pub fn resize(&self, width: i32, height: i32) {
        let (width, height) = (width.to_string(), height.to_string());
        self.desktop
            .xdotool(&["getactivewindow", "windowsize", &width, &height]);
    }

    /// The active window's position and size on the screen.
    pub fn geometry(&self) -> [i32; 4] {
        self.try_geometry().expect("a window is active")
    }

    pub fn try_geometry(&self) -> Option<[i32; 4]> {
        let shell =
            self.desktop
                .try_xdotool(&["getactivewindow", "getwindowgeometry", "--shell"])?;
        let number = |line: &str| line.split_once('=').unwrap().1.parse().unwrap();
        let numbers: Vec<i32> = shell.lines().map(number).collect();
        numbers.get(1..5)?.try_into().ok()
    }

    pub fn centre_of(&self, widget: &Accessible) -> (i32, i32) {
        let extents = eventually(|| match widget.extents() {
            extents if extents.width > 0 => Ok(extents),
            _ => Err(format!("“{}” has no size", widget.name())),
        });
        let [x, y, ..] = self.geometry();
        // GTK measures from inside the window's own frame.
        const FRAME: i32 = 5;
        (
            x + FRAME + extents.x + extents.width / 2,
            y + FRAME + extents.y + extents.height / 2,
        )
    }

    pub fn point_at(&self, widget: &Accessible) {
        let (x, y) = self.centre_of(widget);
        self.desktop
            .xdotool(&["mousemove", &x.to_string(), &y.to_string()]);
    }

    pub fn click(&self, widget: &Accessible) {
        self.point_at(widget);
        self.desktop.xdotool(&["click", "1"]);
    }

    #[track_caller]
    pub fn click_button(&self, name: &str) {
        self.click(&self.named(name));
    }

    /// Turns the wheel over the active window, and waits until what is in it lies still.
    pub fn scroll_to_the_end(&self) {
        let [x, y, width, height] = self.geometry();
        let [x, y] = [x + width / 2, y + height / 2].map(|n| n.to_string());
        let wheel = [
            "mousemove",
            &x,
            &y,
            "click",
            "--repeat",
            "12",
            "--delay",
            "5",
            "5",
        ];
        self.desktop.xdotool(&wheel);
        eventually(|| {
            let before = self.desktop.screenshot();
            std::thread::sleep(std::time::Duration::from_millis(300));
            let is_still = before == self.desktop.screenshot();
            is_still.then_some(()).ok_or("it still scrolls".into())
        });
    }

    /// Presses a button as a screen reader does, which works wherever it is scrolled to.
    #[track_caller]
    pub fn activate(&self, name: &str) {
        eventually(|| {
            let mut named = self.each_widget().filter(|widget| widget.name() == name);
            let is_done = named.any(|widget| widget.role() != "label" && widget.activate());
            is_done.then_some(()).ok_or(format!("no “{name}” to press"))
        });
    }

    /// Opens the menu of a button, and chooses one of its items.
    #[track_caller]
    pub fn choose(&self, button: &str, item: &str) {
        self.activate(button);
        self.choose_item(item);
        eventually(|| match self.menu_items().len() {
            0 => Ok(()),
            _ => Err(format!("the menu is still open after “{item}”")),
        });
    }

    /// Chooses from the menu that is open.
    #[track_caller]
    pub fn choose_item(&self, item: &str) {
        let found = find(|| self.menu_items(), |name| name == item, item);
        assert!(found.activate(), "“{item}” cannot be chosen");
    }

    pub fn menu_items(&self) -> Vec<Accessible> {
        let mut items = self.widgets();
        items.retain(|widget| widget.role().contains("menu item"));
        items
    }

    #[track_caller]
    pub fn click_square(&self, row: usize, column: usize) {
        self.click(&self.square(row, column));
    }

    /// From one square to another, each as a row and a column.
    pub fn drag(&self, from: (usize, usize), to: (usize, usize)) {
        let end = self.square(to.0, to.1);
        self.point_at(&self.square(from.0, from.1));
        self.desktop.xdotool(&["mousedown", "1"]);
        self.point_at(&end);
        self.desktop.xdotool(&["mouseup", "1"]);
    }

    pub fn widgets(&self) -> Vec<Accessible> {
        self.each_widget().collect()
    }

    /// Asking about a widget is slow, so a search should stop at the one that it wants.
    pub(super) fn each_widget(&self) -> impl Iterator<Item = Accessible> + use<> {
        let applications = self.desktop.applications().unwrap_or_default();
        applications.into_iter().flat_map(Accessible::widgets)
    }

    /// The squares of the board on show.
    pub fn squares(&self) -> Vec<Accessible> {
        let board = self.each_widget().find(Accessible::is_board);
        // A large board is out of sight until it is whole.
        let board = board.filter(|board| !board.is_busy());
        board.map(|board| board.children()).unwrap_or_default()
    }

    /// Counting from 1, as a player does.
    #[track_caller]
    pub fn square(&self, row: usize, column: usize) -> Accessible {
        self.square_containing(&format!("Row {row}, column {column}: "))
    }

    #[track_caller]
    pub fn square_containing(&self, text: &str) -> Accessible {
        find(|| self.squares(), |name| name.contains(text), text)
    }

    #[track_caller]
    pub fn named(&self, wanted: &str) -> Accessible {
        find(|| self.each_widget(), |name| name == wanted, wanted)
    }

    pub fn shows(&self, text: &str) -> Result<(), String> {
        first_named(self.each_widget(), |name| name.contains(text), text).map(drop)
    }

    #[track_caller]
    pub fn expect_text(&self, text: &str) {
        eventually(|| self.shows(text));
    }

    #[track_caller]
    pub fn expect_no_text(&self, text: &str) {
        eventually(|| {
            if self.each_widget().any(|each| each.name().contains(text)) {
                Err(format!("“{text}” is still there"))
            } else {
                Ok(())
            }
        });
    }

    /// Waits until a square's list of things holds `thing`.
    #[track_caller]
    pub fn expect_on(&self, row: usize, column: usize, thing: &str) {
        let place = format!("Row {row}, column {column}: ");
        let holds = |name: &str| {
            let things = name.strip_prefix(&place);
            things.is_some_and(|things| things.split(", ").any(|has| has == thing))
        };
        find(|| self.squares(), holds, &format!("{place}{thing}"));
    }

    #[track_caller]
    pub fn expect_window(&self, title: &str) {
        eventually(|| self.is_active(title));
    }

    pub fn is_active(&self, title: &str) -> Result<(), String> {
        match self
            .desktop
            .try_xdotool(&["getactivewindow", "getwindowname"])
        {
            Some(active) if active == title => Ok(()),
            other => Err(format!("{other:?} is active, not “{title}”")),
        }
    }

    #[track_caller]
    pub fn expect_colour(&self, widget: &Accessible, wanted: [u8; 3]) {
        eventually(|| match self.desktop.pixel(self.centre_of(widget)) {
            colour if colour == wanted => Ok(()),
            colour => Err(format!("“{}” is {colour:?}, not {wanted:?}", widget.name())),
        });
    }

    /// Works also for an app that is no child of the test's.
    pub fn quit(&self) {
        self.press("ctrl+q");
        eventually(|| match self.widgets().len() {
            0 => Ok(()),
            left => Err(format!("{left} widgets are left")),
        });
    }

    pub fn working_folder(&self) -> PathBuf {
        std::fs::read_link(format!("/proc/{}/cwd", self.process.0.id())).unwrap()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process.0), signal).unwrap();
    }

    /// Holds the app still, as a busy machine would.
    pub fn while_stopped(&self, meanwhile: impl FnOnce()) {
        self.signal(Signal::STOP);
        meanwhile();
        self.signal(Signal::CONT);
    }

    /// Waits for the end, and names the signal that brought it.
    pub fn ending_signal(&mut self) -> Option<Signal> {
        Signal::from_named_raw(self.wait().signal()?)
    }

    pub fn is_running(&mut self) -> bool {
        self.process.0.try_wait().unwrap().is_none()
    }

    pub fn exit_status(&mut self) -> Option<i32> {
        self.wait().code()
    }

    fn wait(&mut self) -> ExitStatus {
        let child = &mut self.process.0;
        eventually(|| child.try_wait().unwrap().ok_or("still running".into()))
    }
}

#[track_caller]
pub(super) fn find<Among: IntoIterator<Item = Accessible>>(
    among: impl Fn() -> Among,
    matches: impl Fn(&str) -> bool,
    what: &str,
) -> Accessible {
    eventually(|| first_named(among(), &matches, what))
}

fn first_named(
    among: impl IntoIterator<Item = Accessible>,
    matches: impl Fn(&str) -> bool,
    what: &str,
) -> Result<Accessible, String> {
    let mut names = Vec::new();
    for candidate in among {
        match candidate.name() {
            name if matches(&name) => return Ok(candidate),
            name => names.push(name),
        }
    }
    names.retain(|name| !name.is_empty() && !name.starts_with("Gtk"));
    Err(format!("no “{what}” among {names:?}"))
}

impl Drop for App<'_> {
    fn drop(&mut self) {
        let stderr = self.desktop.read("stderr");
        if std::thread::panicking() {
            return eprintln!("{stderr}");
        }
        let complaints = ["-WARNING", "-CRITICAL", "-ERROR", "panicked"];
        assert!(
            !complaints.iter().any(|word| stderr.contains(word)),
            "{stderr}"
        );
    }
}
