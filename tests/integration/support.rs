//! Running the program, and talking to it.

#![allow(dead_code, reason = "which helpers are used depends on the features")]

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

pub const RAILROAD: &str = env!("CARGO_BIN_EXE_railroad");
/// Only there to turn a hang into a failure; no test depends on being quick.
const PATIENCE: Duration = Duration::from_secs(120);

/// The example of the rules: rail captures two tiles.
pub const EXAMPLE: [&str; 5] = ["a3w-b3e", "a1n-b1e", "c2s-c3w", "a2s-b2n", "c1ns-d1e"];
/// Road has no tile left and must pass; rail can end the game with `c1w-d1e`.
pub const FORCED_PASS: &str =
    "rr1 size=4x3 turn=road rail_board=a1w-b1e rail_hand=36 road_hand= road_lost=12";

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A command line for `-e` that starts this program.
pub fn own_engine(flags: &str) -> String {
    // Under Wine the path lacks its drive.
    format!("'{}' {flags}", std::path::absolute(RAILROAD).unwrap().display())
}

pub struct Finished {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Finished {
    #[track_caller]
    pub fn expect(self, status: i32) -> Finished {
        assert_eq!(self.status, status, "stdout:\n{}\nstderr:\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

pub fn railroad(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(RAILROAD);
    command.args(arguments).current_dir(folder).env_remove("RUST_LOG");
    command
}

pub fn finish(mut command: Command, input: impl AsRef<[u8]>) -> Finished {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_owned());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).expect("output in UTF-8");
    Finished {
        status: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn run_in(folder: &Path, arguments: &[&str]) -> Finished {
    finish(railroad(folder, arguments), "")
}

/// All that the engine prints for this input. It must end well, and in silence.
#[track_caller]
pub fn transcript(flags: &[&str], input: impl AsRef<[u8]>) -> String {
    let folder = tempfile::tempdir().unwrap();
    let finished = finish(railroad(folder.path(), flags), input).expect(0);
    assert_eq!(finished.err, "");
    finished.out
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// A running copy of the program, killed when dropped.
pub struct Engine {
    pub child: Child,
    input: Option<ChildStdin>,
    lines: Receiver<String>,
}

impl Engine {
    pub fn start(flags: &[&str]) -> Engine {
        Engine::of(railroad(Path::new("."), flags))
    }

    pub fn of(mut command: Command) -> Engine {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Engine { input: child.stdin.take(), child, lines }
    }

    /// An engine in which the example game has been played.
    pub fn after_example(flags: &[&str]) -> Engine {
        let mut engine = Engine::start(flags);
        EXAMPLE.iter().for_each(|text| drop(engine.ok(&format!("play {text}"))));
        engine
    }

    pub fn send(&mut self, line: &str) {
        writeln!(self.input.as_mut().unwrap(), "{line}").unwrap();
    }

    #[track_caller]
    pub fn line(&mut self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("another line")
    }

    /// The next line that starts with `prefix`.
    #[track_caller]
    pub fn line_starting(&mut self, prefix: &str) -> String {
        std::iter::repeat_with(|| self.line()).find(|line| line.starts_with(prefix)).unwrap()
    }

    /// The lines up to the next empty one.
    #[track_caller]
    pub fn reply(&mut self) -> String {
        std::iter::repeat_with(|| self.line())
            .take_while(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    #[track_caller]
    fn answer(&mut self, command: &str, mark: &str) -> String {
        self.send(command);
        let reply = self.reply();
        let Some(text) = reply.strip_prefix(mark) else { panic!("{command}: {reply}") };
        text.to_owned()
    }

    #[track_caller]
    pub fn ok(&mut self, command: &str) -> String {
        self.answer(command, "= ")
    }

    /// The reason for a command's failure, which must change nothing.
    #[track_caller]
    pub fn refusal(&mut self, command: &str) -> String {
        let before = self.state();
        let reason = self.answer(command, "? ");
        assert_eq!(self.state(), before, "{command} changed the game");
        reason
    }

    pub fn state(&mut self) -> [String; 2] {
        [self.ok("position"), self.ok("history")]
    }

    /// Lets the bot play to the end, and gives its moves.
    pub fn play_out(&mut self) -> Vec<String> {
        std::iter::from_fn(|| self.ok("status").starts_with("turn").then(|| self.ok("genmove")))
            .collect()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// Seeded random numbers for the tests: Knuth's MMIX generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

/// The same text as other systems and editors save it.
pub fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "  \t\n\n").into(),
        text.trim_end().into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}

/// A scratch folder that holds these files.
pub fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }
    folder
}

#[track_caller]
pub fn text_of(folder: impl AsRef<Path>, name: &str) -> String {
    std::fs::read_to_string(folder.as_ref().join(name)).unwrap()
}

/// A record with a date, an event, a mark and a variation.
pub const CLUB_GAME: &str =
    "(;GM[Rail/Road]DT[2026-03-01]EV[Club];B[a3w-b3e]BM[1](;W[a1n-b1e])(;W[e5w-f5e]))";

#[track_caller]
pub fn assert_is_club_game(record: &str) {
    for part in ["DT[2026-03-01]EV[Club]", ";B[a3w-b3e]BM[1](;W[a1n-b1e])", "(;W[e5w-f5e]))"] {
        assert_contains(record, part);
    }
}

pub fn percent_encoded(text: impl AsRef<[u8]>) -> String {
    text.as_ref().iter().map(|byte| format!("%{byte:02x}")).collect()
}
