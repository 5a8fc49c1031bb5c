//! A display of the test's own, and the game running on it.

use std::{
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

use minefield::{Cell, Record};
use tempfile::TempDir;

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub fn until(what: &str, is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "waited in vain until {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

pub struct Desktop {
    server: Child,
    display: String,
    data: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1400x900x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is needed; scripts/test installs it");
        let number = BufReader::new(server.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            server,
            display: format!(":{number}"),
            data: TempDir::new().unwrap(),
        }
    }

    pub fn run(&self, program: &str, arguments: &str) -> Vec<u8> {
        let output = Command::new(program)
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{program}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output.stdout
    }

    /// The game, from a folder with no assets in it, after the shell command `prelude`.
    pub fn command(&self, prelude: &str) -> Command {
        let mut command = Command::new("sh");
        (command.args([
            "-c",
            &format!("{prelude}\nexec \"$@\""),
            "sh",
            env!("CARGO_BIN_EXE_minesweeper"),
            "--data-dir",
        ]))
        .arg(self.data.path())
        .current_dir(self.data.path())
        .env_clear()
        .envs([
            ("DISPLAY", self.display.as_str()),
            ("RUST_LOG", "minesweeper=debug"),
            ("NO_COLOR", "1"),
        ]);
        command
    }

    pub fn start(&self, arguments: &[&str]) -> Running<'_> {
        self.start_under("", arguments)
    }

    pub fn start_under(&self, prelude: &str, arguments: &[&str]) -> Running<'_> {
        let mut process = self
            .command(prelude)
            .args(arguments)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let ((sender, log), stderr) = (channel(), BufReader::new(process.stderr.take().unwrap()));
        std::thread::spawn(move || {
            stderr
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Running {
            desktop: self,
            class: "minesweeper",
            process,
            log,
            controls: String::new(),
            board: [0; 3],
        }
    }

    /// A compositor that fills a window of this display with the game, and hands it the display's input.
    pub fn wayland(&self) -> Service {
        let arguments = "--backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --width=1280 --height=720 --no-config --socket=wayland-test";
        let process = (Command::new("weston").args(arguments.split(' ')))
            .env("DISPLAY", &self.display)
            .env("XDG_RUNTIME_DIR", self.data.path())
            .stderr(Stdio::null())
            .spawn()
            .expect("Weston is needed; scripts/test installs it");
        until("Weston listens", || {
            self.data.path().join("wayland-test").exists()
        });
        Service(process)
    }

    /// A D-Bus session of its own, at the file `bus`.
    pub fn session_bus(&self) -> Service {
        let address = format!("--address=unix:path={}", self.file("bus").display());
        let process = (Command::new("dbus-daemon").args(["--session", &address]))
            .spawn()
            .expect("D-Bus is needed; scripts/test installs it");
        until("D-Bus listens", || self.file("bus").exists());
        Service(process)
    }

    /// A file in the folder that the game runs in.
    pub fn file(&self, name: &str) -> PathBuf {
        self.data.path().join(name)
    }

    pub fn saved_games(&self) -> Vec<Record> {
        let files = std::fs::read_dir(self.data.path().join("games"))
            .into_iter()
            .flatten()
            .flatten();
        (files
            .map(|file| file.path())
            .filter(|path| path.extension().is_some_and(|it| it == "msgame")))
        .map(|path| Record::from_bytes(&std::fs::read(path).unwrap()).unwrap())
        .collect()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Asked politely, it removes its lock file.
        let _ = Command::new("sh")
            .args(["-c", &format!("kill {}", self.server.id())])
            .status();
        let _ = self.server.wait();
    }
}

/// A program that runs for as long as this is kept.
pub struct Service(Child);

impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Running<'a> {
    /// Of the X window that takes its input.
    pub class: &'static str,
    desktop: &'a Desktop,
    pub process: Child,
    log: Receiver<String>,
    controls: String,
    board: [i32; 3],
}

fn numbers(text: &str) -> Vec<i32> {
    text.split([' ', '='])
        .filter_map(|word| word.parse().ok())
        .collect()
}

impl Running<'_> {
    /// What follows `mark` in the next line of the log that has it.
    pub fn await_line(&mut self, mark: &str) -> String {
        loop {
            let line = self
                .log
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|_| panic!("no “{mark}” in the log"));
            println!("{line}");
            if line.contains("controls [") {
                self.controls.clone_from(&line);
            }
            if let Some((_, rest)) = line.split_once(mark) {
                return rest.into();
            }
        }
    }

    pub fn await_board(&mut self) {
        self.board = numbers(&self.await_line("board left=")).try_into().unwrap();
    }

    /// The middle of the last control whose name starts so.
    pub fn await_control(&mut self, name: &str) -> Vec<i32> {
        loop {
            if let Some((_, rest)) = self.controls.rsplit_once(&format!("[{name}")) {
                return numbers(rest.split_once('@').unwrap().1)[..2].into();
            }
            self.await_line("controls ");
        }
    }

    pub fn window(&self) -> String {
        String::from_utf8(
            self.desktop
                .run("xdotool", &format!("search --sync --class {}", self.class)),
        )
        .unwrap()
        .trim()
        .into()
    }

    fn click(&self, points: impl Iterator<Item = [i32; 2]>) {
        let window = self.window();
        let script: String = points
            .map(|[x, y]| format!("mousemove --window {window} {x} {y} mousedown 1 mouseup 1 "))
            .collect();
        self.desktop.run("xdotool", &script);
    }

    pub fn press(&mut self, name: &str) {
        let middle = self.await_control(name);
        // Any sooner, and it could be the rest of a double click.
        std::thread::sleep(Duration::from_millis(700));
        self.click([[middle[0], middle[1]]].into_iter());
    }

    fn place(&self, cell: Cell) -> [i32; 2] {
        let [left, top, side] = self.board;
        [(left, cell.x), (top, cell.y)].map(|(edge, n)| edge + i32::from(n) * side + side / 2)
    }

    pub fn click_cells(&self, cells: &[Cell]) {
        self.click(cells.iter().map(|&cell| self.place(cell)));
    }

    /// Clicks a cell as `how` says, in xdotool's words.
    pub fn on_cell(&self, cell: Cell, how: &str) {
        let ([x, y], window) = (self.place(cell), self.window());
        let script =
            format!("windowfocus --sync {window} mousemove --window {window} {x} {y} {how}");
        self.desktop.run("xdotool", &script);
    }

    pub fn key(&self, name: &str) {
        self.desktop.run(
            "xdotool",
            &format!("windowfocus --sync {} key {name}", self.window()),
        );
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
