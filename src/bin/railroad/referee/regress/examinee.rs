//! The engine under test, and how a file's commands are fitted to what it knows.

use std::path::Path;

use anyhow::Context;

use super::script::Step;
use crate::game::Move;
use crate::notation::WrittenMove;
use crate::referee::client::{FaultKind, GtpConnection, Reply, play_command, start_command};
use crate::streams::{self, Reference};

/// What every engine knows. All other commands of the protocol are optional.
const BASIC: [&str; 4] = ["newgame", "play", "genmove", "quit"];
/// Beside `genmove` and those that start a game: the commands after which the game is another.
const MOVING: [&str; 10] = [
    "play",
    "undo",
    "goto",
    "redo",
    "promote",
    "delete_variation",
    "resign",
    "clear_board",
    "boardsize",
    "lz-genmove_analyze",
];
const SEED: &str = "seed=1";

pub enum Answer {
    Reply(Reply),
    /// The engine lacks this optional command: the step's own, or one that its position needs.
    Lacks(String),
    Fault(FaultKind),
}

pub struct Examinee {
    engine: GtpConnection,
    /// Our own engine. It knows the protocol's commands, reads records, and judges moves.
    reference: Reference,
    /// Whether that is in the same position as the engine.
    is_in_step: bool,
    /// The command for want of which the engine is not in the file's position.
    lost_at: Option<String>,
    has_skipped_saving: bool,
    seeds_each_game: bool,
}

fn starts_game(step: &Step) -> bool {
    match step.name().as_str() {
        "newgame" | "loadsgf" | "putsgf" => true,
        "position" => !step.arguments().is_empty(),
        _ => false,
    }
}

impl Examinee {
    pub fn new(engine: GtpConnection) -> Examinee {
        Examinee {
            engine,
            reference: streams::reference(),
            // An engine may have been started with other rules.
            is_in_step: false,
            lost_at: None,
            has_skipped_saving: false,
            seeds_each_game: false,
        }
    }

    /// Makes an engine that takes seeds answer these steps the same each time.
    pub fn seed(&mut self, steps: &[Step]) -> Result<(), FaultKind> {
        // With the same seed, each toss of a file would fall alike.
        let tosses = |step: &Step| step.arguments().to_ascii_lowercase().contains("first=toss");
        self.seeds_each_game = !steps.iter().any(tosses);
        let before = self.ask_if_listed("position")?;
        self.engine.ask(&format!("newgame {SEED}"))?;
        if let Some(before) = before
            && self.ask_if_listed("position")?.is_some_and(|after| after.text != before.text)
        {
            self.engine.ask(&format!("position {}", before.text))?;
        }
        Ok(())
    }

    /// The successful reply to an optional command.
    fn ask_if_listed(&mut self, command: &str) -> Result<Option<Reply>, FaultKind> {
        if !self.engine.lists(command) {
            return Ok(None);
        }
        Ok(Some(self.engine.ask(command)?).filter(|reply| reply.success))
    }

    /// Runs a step of the file at `path`.
    pub fn run(&mut self, step: &Step, path: &Path) -> anyhow::Result<Answer> {
        if starts_game(step) {
            self.lost_at = None;
        }
        if let Some(command) = &self.lost_at {
            return Ok(Answer::Lacks(command.clone()));
        }
        let name = step.name();
        let answer = match name.as_str() {
            "newgame" => self.new_game(step),
            "loadsgf" => self.load(step, path)?,
            _ => self.ask(&name, &step.command),
        };
        match &answer {
            Answer::Lacks(command) if starts_game(step) || MOVING.contains(&name.as_str()) => {
                self.lost_at = Some(command.clone());
            }
            Answer::Lacks(_) => self.has_skipped_saving |= name == "savesgf",
            Answer::Fault(FaultKind::System(why)) => anyhow::bail!("{why}"),
            _ => {}
        }
        Ok(answer)
    }

    /// An engine that gives no list may know a command all the same, so it is asked.
    fn ask(&mut self, name: &str, command: &str) -> Answer {
        if self.engine.lists(name) || !self.is_optional(name) {
            return self.engine.ask(command).map_or_else(Answer::Fault, Answer::Reply);
        }
        if !self.engine.may_be_asked_unlisted() {
            return Answer::Lacks(name.to_owned());
        }
        match self.engine.ask(command) {
            Ok(reply) if reply.is_unknown_command() => Answer::Lacks(name.to_owned()),
            answer => answer.map_or_else(Answer::Fault, Answer::Reply),
        }
    }

    /// Whether the step's command is one of the protocol's, or one that the engine lists.
    pub fn knows(&mut self, step: &Step) -> bool {
        let name = step.name();
        BASIC.contains(&name.as_str()) || self.engine.lists(&name) || self.is_optional(&name)
    }

    fn is_optional(&mut self, name: &str) -> bool {
        let is_known = self.reference.execute(&format!("known_command {name}"));
        !BASIC.contains(&name) && is_known.is_ok_and(|answer| answer == "true")
    }

    fn new_game(&mut self, step: &Step) -> Answer {
        if self.seeds_each_game && !step.arguments().to_ascii_lowercase().contains("seed=") {
            match self.ask("newgame", &format!("{} {SEED}", step.command)) {
                Answer::Reply(reply) if !reply.success => {}
                answer => return answer,
            }
        }
        self.ask("newgame", &step.command)
    }

    /// A record is looked for beside the file first, as `gogui-regress` does.
    fn load(&mut self, step: &Step, path: &Path) -> anyhow::Result<Answer> {
        let arguments = step.arguments();
        let readings = [(arguments, "")].into_iter().chain(arguments.rsplit_once(' '));
        let found = readings
            .map(|(file, number)| (file.trim().trim_matches('"'), number))
            .flat_map(|(file, number)| [(path.with_file_name(file), number), (file.into(), number)])
            .find(|(record, _)| record.is_file());
        let Some((mut record, number)) = found else {
            return Ok(self.load_by(step, &step.command));
        };

        let mut scratch = None;
        if !is_one_word(&record) {
            let folder =
                scratch.insert(tempfile::tempdir().context("cannot make a temporary folder")?);
            let copy = folder.path().join("record.sgf");
            std::fs::copy(&record, &copy)
                .with_context(|| format!("cannot copy {}", record.display()))?;
            record = copy;
        }
        let command = format!("loadsgf {} {number}", record.display());
        if !is_one_word(&record) && self.reference.execute(&command).is_ok() {
            // Even the temporary folder's name has a space.
            self.is_in_step = true;
            return Ok(self.spell_out());
        }
        Ok(self.load_by(step, command.trim_end()))
    }

    fn load_by(&mut self, step: &Step, command: &str) -> Answer {
        let loaded = self.reference.execute(command);
        self.is_in_step |= loaded.is_ok();
        match (self.ask("loadsgf", command), loaded) {
            (Answer::Lacks(_), Ok(_)) => self.spell_out(),
            // The file may be missing on purpose, or for want of `savesgf`; else it is a mistake.
            (Answer::Lacks(_), Err(failure))
                if step.number.is_none() && !self.has_skipped_saving =>
            {
                Answer::Reply(Reply::new(false, &failure.to_string()))
            }
            (answer, _) => answer,
        }
    }

    /// Plays the reference's game into the engine.
    fn spell_out(&mut self) -> Answer {
        let game = self.reference.session.game();
        let mut commands = vec![start_command(&game.start())];
        commands.extend(game.turns().map(|turn| play_command(turn.side, turn.played)));
        for command in commands {
            let step = Step { line: 0, number: None, command, expectation: None };
            let answer = match step.name().as_str() {
                "newgame" => self.new_game(&step),
                name => self.ask(name, &step.command),
            };
            match answer {
                Answer::Reply(reply) if reply.success => {}
                Answer::Reply(reply) => {
                    let text = format!("{}: {}", step.command, reply.text);
                    return Answer::Reply(Reply::new(false, &text));
                }
                answer => return answer,
            }
        }
        Answer::Reply(Reply::new(true, ""))
    }

    /// Keeps the reference in step, after a step that the engine accepted.
    pub fn follow(&mut self, step: &Step, reply: &Reply) {
        let name = step.name();
        let command = match name.as_str() {
            // It has been loaded already.
            "loadsgf" => return,
            "genmove" => format!("play {} {}", step.arguments(), reply.text),
            // Its reply ends in the line `play MOVE`.
            "lz-genmove_analyze" => reply.text.lines().last().unwrap_or_default().to_owned(),
            "newgame" => {
                let first = format!("first={}", reply.text);
                step.command.to_ascii_lowercase().replace("first=toss", &first)
            }
            _ if starts_game(step) || MOVING.contains(&name.as_str()) => step.command.clone(),
            _ => return,
        };
        let has_followed = self.reference.execute(&command).is_ok();
        self.is_in_step = has_followed && (self.is_in_step || starts_game(step));
    }

    /// Whether a move is known to be illegal as the answer to this step.
    pub fn is_illegal(&mut self, step: &Step, played: Move) -> bool {
        let verdict = self.reference.execute(&format!("is_legal {} {played}", step.arguments()));
        self.is_in_step && verdict.is_ok_and(|is_legal| is_legal == "false")
    }

    /// Whether the step asks for a move, and the reply is known to be an illegal one.
    pub fn has_moved_illegally(&mut self, step: &Step, reply: &Reply) -> bool {
        let asks_for_move = matches!(step.name().as_str(), "genmove" | "reg_genmove");
        (asks_for_move || step.is_test_of_play())
            && reply.success
            && reply.text.parse().is_ok_and(|written: WrittenMove| {
                let size = self.reference.session.game().position().size();
                written
                    .on_board(size)
                    .map_or(self.is_in_step, |played| self.is_illegal(step, played))
            })
    }

    /// The engine's drawing of its board, if it has one.
    pub fn board(&mut self) -> String {
        let drawing = self.ask_if_listed("showboard").ok().flatten();
        drawing.map(|reply| reply.indent + &reply.text).unwrap_or_default()
    }

    pub fn quit(&mut self) {
        self.engine.quit();
    }
}

/// GTP splits a line at spaces, cuts it at `#`, and drops control characters.
fn is_one_word(path: &Path) -> bool {
    let breaks = |c: char| c == '#' || c.is_whitespace() || c.is_control();
    path.to_str().is_some_and(|text| !text.contains(breaks))
}
