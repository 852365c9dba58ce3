//! A game in UGI. Rail is player 1.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::process::{EXIT_PATIENCE, Process};
use super::traffic::Stream;
use super::{
    Clock, Decision, Dialect, Effect, EngineSetup, Evaluation, Fault, FaultKind, RejectedOption,
    StartCause, figure_after, read_decision,
};
use crate::game::{Move, Position, Rules, Side};
use crate::text::quoted;

/// UGI has no failures. A line with one of these words may be meant as one, so people get to see it,
/// but free text decides nothing.
const COMPLAINTS: [&str; 6] = ["error", "unknown", "invalid", "illegal", "unacceptable", "no such"];
/// Far more than any engine has, so that a flood of them takes bounded memory.
const MOST_OPTIONS: usize = 1000;

pub(super) struct Ugi {
    process: Process,
    options: Vec<DeclaredOption>,
    /// The `position` command of the game's start, and the moves since.
    start: String,
    moves: Vec<Move>,
    evaluation: Evaluation,
}

struct DeclaredOption {
    name: String,
    values: Values,
}

enum Values {
    Any,
    Numbers(RangeInclusive<f64>),
    Words(Vec<String>),
}

impl DeclaredOption {
    /// Reads `option name NAME type TYPE ...`.
    fn parse(line: &str) -> Option<DeclaredOption> {
        let (name, rest) = line.strip_prefix("option name ")?.split_once(" type ")?;
        let values = match rest.split_whitespace().next()? {
            "spin" => {
                let least = figure_after("min", rest).unwrap_or(f64::MIN);
                Values::Numbers(least..=figure_after("max", rest).unwrap_or(f64::MAX))
            }
            "check" => Values::Words(vec!["true".to_owned(), "false".to_owned()]),
            "combo" => {
                Values::Words(rest.split(" var ").skip(1).map(|word| word.trim().into()).collect())
            }
            _ => Values::Any,
        };
        Some(DeclaredOption { name: name.trim().to_owned(), values })
    }

    fn allows(&self, value: &str) -> bool {
        match &self.values {
            Values::Any => true,
            Values::Numbers(range) => value.parse().is_ok_and(|number| range.contains(&number)),
            Values::Words(words) => words.iter().any(|word| word.eq_ignore_ascii_case(value)),
        }
    }
}

/// The next line, trimmed and logged.
fn read_line(process: &mut Process) -> Result<String, FaultKind> {
    let line = process.read_line()?.trim().to_owned();
    process.log.note(Stream::Output, &line);
    Ok(line)
}

/// Whether a process that has been sent `ugi` ends its answer as UGI demands.
pub(super) fn says_ugiok(process: &mut Process) -> bool {
    std::iter::from_fn(|| read_line(process).ok()).any(|line| line == "ugiok")
}

impl Ugi {
    pub fn greet(mut process: Process, timeout: Duration) -> Result<Ugi, StartCause> {
        process.send("ugi", timeout)?;
        let mut options = Vec::new();
        loop {
            match read_line(&mut process)?.as_str() {
                "ugiok" => break,
                line if line.starts_with("? ") => return Err(StartCause::SpeaksGtp),
                _ if options.len() > MOST_OPTIONS => return Err(FaultKind::Flood.into()),
                line => options.extend(DeclaredOption::parse(line)),
            }
        }
        let evaluation = Evaluation::default();
        Ok(Ugi { process, options, start: String::new(), moves: Vec::new(), evaluation })
    }

    /// Sends a command that has no reply, and waits until it is done. Gives any complaint.
    fn order(&mut self, command: &str, timeout: Duration) -> Result<Option<String>, Fault> {
        let fault = |kind: FaultKind| kind.during(command);
        self.process.send(&format!("{command}\nisready"), timeout).map_err(fault)?;
        let mut complaint = None;
        loop {
            let line = read_line(&mut self.process).map_err(fault)?;
            if line == "readyok" {
                return Ok(complaint);
            }
            if COMPLAINTS.iter().any(|word| line.to_ascii_lowercase().contains(word)) {
                complaint = Some(line);
            }
        }
    }

    fn set_option(
        &mut self,
        name: &str,
        value: &str,
        timeout: Duration,
    ) -> Result<Option<RejectedOption>, Fault> {
        let request = format!("{name} {value}");
        let reason = match self.options.iter().find(|known| known.name.eq_ignore_ascii_case(name)) {
            None => "it does not declare that option",
            Some(option) if !option.allows(value) => "it does not declare that value",
            Some(option) => {
                let command = format!("setoption name {} value {value}", option.name);
                return Ok(self.order(&command, timeout)?.map(|line| doubt(&request, &line)));
            }
        };
        Ok(Some(RejectedOption::new(request, Effect::NotInForce, reason)))
    }

    fn position_command(&self) -> String {
        if self.moves.is_empty() {
            return self.start.clone();
        }
        let moves: Vec<_> = self.moves.iter().map(Move::to_string).collect();
        format!("{} moves {}", self.start, moves.join(" "))
    }

    /// Reads the search's lines up to its move.
    fn read_best_move(&mut self) -> Result<String, FaultKind> {
        self.evaluation = Evaluation::default();
        loop {
            let line = read_line(&mut self.process)?;
            let mut words = line.split_whitespace();
            match words.next() {
                Some("bestmove") => return Ok(words.next().unwrap_or_default().to_owned()),
                Some("info") => {
                    // The rest of the line after this word is free text.
                    let fields: Vec<_> = words.take_while(|&word| word != "string").collect();
                    self.take_note(&fields.join(" "));
                }
                _ => {}
            }
        }
    }

    fn take_note(&mut self, info: &str) {
        let evaluation = Evaluation {
            margin: figure_after("cp", info).map(|hundredths| hundredths / 100.0),
            win_rate: figure_after("winrate", info),
        };
        let is_best_line = figure_after("multipv", info).is_none_or(|rank| rank == 1.0);
        if is_best_line && evaluation != Evaluation::default() {
            self.evaluation = evaluation;
        }
    }
}

fn doubt(request: &str, complaint: &str) -> RejectedOption {
    RejectedOption::new(request, Effect::InDoubt, format_args!("it said {}", quoted(complaint)))
}

fn go_command(clocks: [Option<Clock>; 2], setup: &EngineSetup) -> String {
    let mut command = "go".to_owned();
    for (player, clock) in ["p1", "p2"].into_iter().zip(clocks) {
        if let Some(Clock { left, increment }) = clock {
            command += &format!(" {player}time {}", left.as_millis());
            command += &format!(" {player}inc {}", increment.as_millis());
        }
    }
    if let Some(ms) = setup.limits.movetime_ms {
        command += &format!(" movetime {ms}");
    }
    if let Some(playouts) = setup.limits.playouts {
        command += &format!(" nodes {playouts}");
    }
    command
}

impl Dialect for Ugi {
    fn process(&mut self) -> &mut Process {
        &mut self.process
    }

    fn new_game(
        &mut self,
        start: &Position,
        seed: Option<u64>,
        setup: &EngineSetup,
        timeout: Duration,
    ) -> Result<Vec<RejectedOption>, Fault> {
        if let Some(seed) = seed {
            // As in GTP, an engine need not take a seed.
            self.set_option("seed", &seed.to_string(), timeout)?;
        }
        let mut rejected = Vec::new();
        for (name, value) in &setup.options {
            rejected.extend(self.set_option(name, value, timeout)?);
        }
        self.order("uginewgame", timeout)?;
        self.moves.clear();
        let is_standard = *start == Position::new(&Rules::default(), Side::Rail);
        self.start = if is_standard {
            "position startpos".to_owned()
        } else {
            format!("position fen {start}")
        };
        let complaint = self.order(&self.position_command(), timeout)?.filter(|_| !is_standard);
        rejected.extend(complaint.map(|line| doubt("position fen", &line)));
        Ok(rejected)
    }

    fn tell(&mut self, _side: Side, played: Move, _timeout: Duration) -> Result<(), Fault> {
        self.moves.push(played);
        Ok(())
    }

    fn choose(
        &mut self,
        position: &Position,
        clocks: [Option<Clock>; 2],
        setup: &EngineSetup,
        limit: Duration,
    ) -> Result<Decision, Fault> {
        // Replaying the game is not thinking, so it is over before the clock runs.
        self.order(&self.position_command(), setup.timeout)?;
        let fault = |kind: FaultKind| kind.during("go");
        self.process.send(&go_command(clocks, setup), limit).map_err(fault)?;
        let text = self.read_best_move().map_err(fault)?;
        let decision = read_decision(&text, position).map_err(fault)?;
        if let Decision::Play(played) = decision {
            self.moves.push(played);
        }
        Ok(decision)
    }

    fn evaluation(&mut self, _timeout: Duration) -> Result<Evaluation, Fault> {
        Ok(self.evaluation)
    }

    fn quit(&mut self) {
        if self.process.send("quit", EXIT_PATIENCE).is_ok() {
            self.process.close_input();
            self.process.wait(EXIT_PATIENCE);
        }
    }
}
