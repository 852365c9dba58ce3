//! An engine that misbehaves as a script tells it to, on any system. It is this test program, started
//! with the script's file, so it is always built and needs no shell.
//!
//! A script's first line is the flags of the real engine that gets all other commands, or `none`.
//! Each further line is a rule, and the first that fits a command applies:
//!
//! ```text
//! genmove rail, game 4, once: say out of cheese; exit 3
//! ```
//!
//! A rule names how the command starts, or `*` for any, or `start` for the moment before the first.
//! `game N` demands that this process has had N `newgame`s, and `once` that the rule has not applied
//! before in this folder. [`Puppet::act`] has the actions.

pub mod processes;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio, exit};
use std::thread;
use std::time::Duration;

use crate::support::{RAILROAD, wait_until};

/// The command that runs the script in this file, whose name must end in `.puppet`.
pub fn puppet_command(script: &str) -> String {
    format!("'{}' {script}", std::env::current_exe().unwrap().display())
}

/// Before the test harness, which would write to the standard output.
#[ctor::ctor(unsafe)]
fn take_over() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.first().map(String::as_str) {
        Some(path) if path.ends_with(".puppet") => perform(Path::new(path)),
        Some(processes::CHILD_FLAG) => processes::be_child(&arguments[1..]),
        _ => return,
    }
    exit(0);
}

#[derive(Default)]
struct Puppet {
    engine: Option<Child>,
    games: usize,
    /// What the engine gets, if anything.
    line: Option<String>,
}

/// It works in the script's folder.
fn perform(path: &Path) {
    let script = fs::read_to_string(path).unwrap();
    std::env::set_current_dir(std::path::absolute(path).unwrap().parent().unwrap()).unwrap();
    let _sign = processes::sign_of_life();
    let (flags, rules) = script.split_once('\n').unwrap();
    let mut puppet = Puppet::default();
    puppet.obey(rules, "start");
    puppet.engine = (flags != "none").then(|| start_engine(flags));
    for line in io::stdin().lines().map_while(Result::ok) {
        puppet.games += usize::from(line.starts_with("newgame"));
        puppet.line = Some(line.clone());
        puppet.obey(rules, &line);
        if let (Some(line), Some(engine)) = (&puppet.line, &mut puppet.engine) {
            writeln!(engine.stdin.as_ref().unwrap(), "{line}").unwrap();
            if line == "quit" {
                break;
            }
        }
    }
    puppet.engine.iter_mut().for_each(|engine| drop(engine.wait()));
}

/// With the flag `lenient`, each of its failures becomes a success.
fn start_engine(flags: &str) -> Child {
    let mut command = Command::new(RAILROAD);
    command.args(flags.split_whitespace().filter(|&flag| flag != "lenient")).stdin(Stdio::piped());
    if flags.contains("lenient") {
        command.stdout(Stdio::piped());
    }
    let mut engine = command.spawn().unwrap();
    if let Some(replies) = engine.stdout.take() {
        let lines = BufReader::new(replies).lines().map_while(Result::ok);
        thread::spawn(|| {
            lines.for_each(|line| print(if line.starts_with('?') { "=" } else { &line }))
        });
    }
    engine
}

fn print(line: &str) {
    if writeln!(io::stdout(), "{line}").is_err() {
        exit(1);
    }
}

fn append(file: &str, text: &str) {
    writeln!(File::options().create(true).append(true).open(file).unwrap(), "{text}").unwrap();
}

impl Puppet {
    fn obey(&mut self, rules: &str, command: &str) {
        for (head, actions) in rules.split('\n').filter_map(|rule| rule.split_once(':')) {
            let mut conditions = head.trim().split(", ");
            let start = conditions.next().unwrap();
            let holds = |condition: &str| match condition.strip_prefix("game ") {
                Some(number) => number.parse() == Ok(self.games),
                None => File::create_new("done").is_ok(),
            };
            let fits = if start == "*" { command != "start" } else { command.starts_with(start) };
            if fits && conditions.all(holds) {
                return actions.split(';').for_each(|action| self.act(action.trim_matches(' ')));
            }
        }
    }

    fn act(&mut self, action: &str) {
        let (verb, text) = action.split_once(' ').unwrap_or((action, ""));
        let (first, rest) = text.split_once(' ').unwrap_or((text, ""));
        let number = || text.parse::<usize>().unwrap();
        match verb {
            "" => {}
            // With the command.
            "reply" => {
                print(&format!("{text}\n"));
                self.line = None;
            }
            "drop" => self.line = None,
            "replace" => self.line = Some(text.to_owned()),
            "rename" => self.line = self.line.take().map(|line| line.replacen(first, rest, 1)),
            "log" => append(text, self.line.as_deref().unwrap_or_default()),
            // With its streams.
            "print" => print(text),
            "flood" => loop {
                print(&[text; 1000].join("\n"));
            },
            "say" => eprintln!("{text}"),
            "count" => {
                eprint!("{}", (1..=number()).map(|line| format!("{line}\n")).collect::<String>())
            }
            // With time and memory.
            "exit" => exit(number() as i32),
            "sleep" => thread::sleep(Duration::from_millis(number() as u64)),
            "hang" => processes::hang(),
            "await" => wait_until("a file is there", || Path::new(text).exists()),
            "allocate" => std::mem::forget(std::hint::black_box(vec![1u8; number() << 20])),
            // With files.
            "append" => append(first, rest),
            "move" => fs::rename(first, rest).unwrap(),
            "copy" => fs::write(rest, fs::read(first).unwrap()).unwrap(),
            "empty" => fs::write(text, "").unwrap(),
            "remove" => fs::remove_file(text).unwrap(),
            // With processes.
            "spawn" => (0..number()).for_each(|index| _ = processes::spawn_child("hang", index)),
            "spin" => (0..number()).for_each(|index| {
                append("pids", &processes::spawn_child("spin", index).to_string())
            }),
            "count-paused" => append(text, &processes::count_paused("pids").to_string()),
            #[cfg(unix)]
            "signal" => processes::signal(first, rest),
            _ => panic!("a puppet cannot {verb}"),
        }
    }
}
