//! A desktop of its own for each test: a display, a window manager, a bus and a home.

use std::collections::HashMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use glib::prelude::*;
use rustix::process::{Pid, Signal, kill_process};

use super::{call, eventually};

/// A bus that starts only the services in the test's home, so that nothing outlives the test.
const BUS_CONFIG: &str = r#"<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=/tmp</listen>
  <servicedir>.local/share/dbus-1/services</servicedir>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"#;

const NO_ANIMATIONS: &str = "gtk-enable-animations=false";

pub const SCREEN_WIDTH: usize = 1400;
const SCREEN_HEIGHT: usize = 1000;

const REGISTRY: [&str; 2] = [
    "/usr/libexec/at-spi2-registryd",
    "/usr/lib/at-spi2-registryd",
];

/// A child process that ends when it is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let spawned = command.stdin(Stdio::null()).spawn();
        Self(spawned.unwrap_or_else(|error| panic!("{command:?}: {error}; try ./dev test")))
    }

    fn first_line(&mut self) -> String {
        let stdout = BufReader::new(self.0.stdout.as_mut().unwrap());
        stdout.lines().next().unwrap().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Unlike `Child::kill`, this lets Xvfb and the bus remove their sockets.
        if let Ok(None) = self.0.try_wait() {
            let _ = kill_process(Pid::from_child(&self.0), Signal::TERM);
            let _ = self.0.wait();
        }
    }
}

pub struct Desktop {
    services: Vec<Process>,
    environment: Vec<(String, String)>,
    pub(super) bus: gio::DBusConnection,
    pub(super) has_gl: bool,
    home: tempfile::TempDir,
}

impl Desktop {
    /// One that draws with cairo and Feria's picture cache, and animates.
    pub fn new() -> Self {
        Self::with_screen(&[])
    }

    /// The same with no animations, and no GL to load. It is the quickest.
    pub fn still() -> Self {
        let mut desktop = Self::with_screen(&["-extension", "GLX"]);
        desktop.set_variable("__EGL_VENDOR_LIBRARY_FILENAMES", "none");
        desktop.set_gtk_settings(NO_ANIMATIONS);
        desktop
    }

    /// One that draws with GL, as most real desktops do. Mesa stands in for the graphics card, and
    /// is too slow to animate in every test.
    pub fn with_gl() -> Self {
        let mut desktop = Self::new();
        desktop.has_gl = true;
        desktop.set_gtk_settings(NO_ANIMATIONS);
        desktop.set_variable("GSK_RENDERER", "opengl");
        desktop.set_variable("LIBGL_ALWAYS_SOFTWARE", "1");
        // Otherwise each test would compile GTK's shaders again.
        let shaders = concat!(env!("CARGO_TARGET_TMPDIR"), "/shaders");
        desktop.set_variable("MESA_SHADER_CACHE_DIR", shaders);
        // The window logs its renderer.
        desktop.set_variable("RUST_LOG", "warn,feria::ui::window=debug");
        desktop
    }

    fn with_screen(options: &[&str]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().to_str().unwrap();
        let mut screen = service(Command::new("Xvfb").args(options).args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            &format!("{SCREEN_WIDTH}x{SCREEN_HEIGHT}x24"),
            "-nolisten",
            "tcp",
            "-noreset",
            "-fbdir",
            folder,
        ]));
        fs::write(home.path().join("bus.conf"), BUS_CONFIG).unwrap();
        let mut bus = service(
            Command::new("dbus-daemon")
                .env_clear()
                .envs(search_path())
                .args([
                    "--nofork",
                    "--print-address",
                    &format!("--config-file={folder}/bus.conf"),
                ]),
        );
        let (display, address) = (format!(":{}", screen.first_line()), bus.first_line());
        let environment = [
            ("DISPLAY", display.as_str()),
            ("DBUS_SESSION_BUS_ADDRESS", &address),
            ("AT_SPI_BUS_ADDRESS", &address),
            ("HOME", folder),
            ("XDG_RUNTIME_DIR", folder),
            ("LANG", "C.UTF-8"),
            ("GSK_RENDERER", "cairo"),
            // GStreamer would scan its plug-ins anew for each home folder.
            ("GTK_MEDIA", "none"),
            ("GSETTINGS_BACKEND", "memory"),
            ("ADW_DISABLE_PORTAL", "1"),
            ("GIO_USE_VFS", "local"),
        ];
        let flags = gio::DBusConnectionFlags::AUTHENTICATION_CLIENT
            | gio::DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
        let mut desktop = Self {
            services: vec![screen, bus],
            environment: environment.map(|(k, v)| (k.into(), v.into())).into(),
            bus: gio::DBusConnection::for_address_sync(
                &address,
                flags,
                None,
                gio::Cancellable::NONE,
            )
            .unwrap(),
            has_gl: false,
            home,
        };
        desktop.start_services();
        let variables: HashMap<_, _> = desktop.environment.iter().cloned().collect();
        let method = "org.freedesktop.DBus.UpdateActivationEnvironment";
        desktop.call(
            "org.freedesktop.DBus",
            "/org/freedesktop/DBus",
            method,
            (variables,),
        );
        desktop.set_gtk_settings("");
        // Out of the window's way, where it hovers over nothing.
        desktop.xdotool(&["mousemove", "1399", "999"]);
        desktop
    }

    fn start_services(&mut self) {
        let registry = REGISTRY.into_iter().find(|path| Path::new(path).exists());
        for program in ["openbox", registry.expect("at-spi2-core is installed")] {
            let process = service(&mut self.command(program));
            self.services.push(process);
        }
        eventually(|| {
            self.applications()
                .ok_or("no accessibility registry".into())
        });
        eventually(|| {
            self.try_xdotool(&["get_num_desktops"])
                .ok_or("no window manager".into())
        });
    }

    /// A command that sees this desktop and nothing of the real one.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(search_path())
            .envs(self.environment.clone());
        command.current_dir(self.home.path());
        command
    }

    pub fn set_variable(&mut self, name: &str, value: &str) {
        self.environment.push((name.into(), value.into()));
    }

    /// By its XKB name, such as `fr` or `us,ru`.
    pub fn set_keyboard_layout(&self, layout: &str) {
        let status = self.command("setxkbmap").arg(layout).status();
        assert!(status.unwrap().success(), "no layout {layout}");
    }

    /// A call on the session bus that must succeed.
    #[track_caller]
    pub fn call(&self, name: &str, path: &str, method: &str, arguments: impl ToVariant) {
        let (interface, method) = method.rsplit_once('.').unwrap();
        call(&self.bus, name, path, interface, method, arguments).unwrap();
    }

    /// They take the place of those that were set before.
    pub fn set_gtk_settings(&self, lines: &str) {
        let usual = "[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n";
        self.write(".config/gtk-4.0/settings.ini", format!("{usual}{lines}"));
    }

    pub fn skip_tips(&self) {
        let tips = r#"{"tips-done": ["arrows", "fatal", "beam", "strays", "forecast"]}"#;
        self.write(".local/share/feria/window.json", tips);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Writes a file in the home folder, and gives its whole path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path.display().to_string()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn try_xdotool(&self, arguments: &[&str]) -> Option<String> {
        let output = self.command("xdotool").args(arguments).output().unwrap();
        let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
        output.status.success().then_some(text)
    }

    #[track_caller]
    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = self.try_xdotool(arguments);
        output.unwrap_or_else(|| panic!("xdotool {arguments:?} failed"))
    }

    /// Waits until a file in the home folder holds `text`.
    #[track_caller]
    pub fn expect_in_file(&self, name: &str, text: &str) {
        eventually(|| match self.read(name) {
            content if content.contains(text) => Ok(()),
            content => Err(format!("no “{text}” in {name}: {content}")),
        });
    }

    /// Waits until the saved start of the round that a game is in holds `text`.
    #[track_caller]
    pub fn expect_in_start(&self, game: &str, text: &str) {
        eventually(|| {
            let index = self.read(&format!(".local/share/feria/{game}.json"));
            let index: serde_json::Value = serde_json::from_str(&index).unwrap_or_default();
            let number = &index["round"]["start"];
            match self.read(&format!(".local/share/feria/{game}/{number}.start.json")) {
                start if start.contains(text) => Ok(()),
                start => Err(format!("no “{text}” in {start}")),
            }
        });
    }

    /// The colour of a point of the screen.
    pub fn pixel(&self, point: (i32, i32)) -> [u8; 3] {
        self.pixels(point, 1)[0]
    }

    /// The colours of a point and of those to its right.
    pub fn pixels(&self, (x, y): (i32, i32), count: usize) -> Vec<[u8; 3]> {
        let mut bytes = vec![0; 4 * count];
        self.read_screen(y as usize * SCREEN_WIDTH + x as usize, &mut bytes);
        let (pixels, _) = bytes.as_chunks();
        let colour = |&[blue, green, red, _]: &[u8; 4]| [red, green, blue];
        pixels.iter().map(colour).collect()
    }

    /// Every pixel, row by row, as blue, green, red and an unused byte.
    pub fn screenshot(&self) -> Vec<u8> {
        let mut bytes = vec![0; 4 * SCREEN_WIDTH * SCREEN_HEIGHT];
        self.read_screen(0, &mut bytes);
        bytes
    }

    /// From the XWD file that Xvfb draws in.
    fn read_screen(&self, first_pixel: usize, bytes: &mut [u8]) {
        let dump = fs::File::open(self.path("Xvfb_screen0")).unwrap();
        let field = |n: u64| {
            let mut word = [0; 4];
            dump.read_exact_at(&mut word, 4 * n).unwrap();
            u64::from(u32::from_be_bytes(word))
        };
        let (header, palette) = (field(0), 12 * field(19));
        let start = header + palette + 4 * first_pixel as u64;
        dump.read_exact_at(bytes, start).unwrap();
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Clients before their servers.
        while self.services.pop().is_some() {}
    }
}

fn service(command: &mut Command) -> Process {
    Process::spawn(command.stdout(Stdio::piped()).stderr(Stdio::null()))
}

fn search_path() -> impl Iterator<Item = (String, String)> {
    std::env::vars().filter(|(name, _)| name == "PATH")
}
