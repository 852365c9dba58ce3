//! UGI, the game-independent form of UCI. Rail is player 1.

mod command;
#[cfg(feature = "bot")]
mod go;

use std::fmt::Display;
use std::io;

use command::{Command, GoWord, Question};

use super::lines::Line;
#[cfg(feature = "bot")]
use super::options::{EngineOption, OPTIONS};
use super::{Console, Failure};
use crate::game::{Game, Outcome, Rules, Side};
use crate::notation::{ParseError, WrittenMove, game_from_position_string, number};
use crate::session::Session;
use crate::text::{printable, quoted};

/// How UCI writes a string option that has no value.
const EMPTY: &str = "<empty>";

/// The largest value that every controller can hold in a spin option.
const MOST_SEED: u64 = i32::MAX as u64;

pub struct Ugi {
    session: Session,
    console: Console,
    /// What `startpos` stands for.
    rules: Rules,
}

impl Ugi {
    pub fn new(session: Session, console: Console) -> Ugi {
        Ugi { rules: session.position().rules(), session, console }
    }

    pub fn serve(mut self) -> io::Result<()> {
        loop {
            match self.console.next_line() {
                Line::Command(line) => match command::parse(&line) {
                    Ok(Some(Command::Quit)) => return Ok(()),
                    Ok(Some(command)) => self.execute(command)?,
                    Ok(None) => self.inform(Failure::UnknownCommand(line))?,
                    Err(why) => {
                        let why = ParseError::new(format_args!("{}: {why}", quoted(&line)));
                        self.inform(Failure::Syntax(why))?;
                    }
                },
                Line::TooLong(start) => {
                    self.inform(Failure::LineTooLong)?;
                    // Whoever sent a `go` waits for its move.
                    if let Ok(Some(go @ Command::Go(_))) = command::parse(&start) {
                        self.execute(go)?;
                    }
                }
                Line::Interrupt | Line::Blank => {}
                Line::End => return Ok(()),
            }
            super::ponder(&mut self.session, &mut self.console);
        }
    }

    fn execute(&mut self, command: Command) -> io::Result<()> {
        let done = match command {
            Command::Ugi => return self.say(&self.introduction()),
            Command::IsReady => return self.say("readyok"),
            Command::Query(question) => {
                return self.say(&format!("response {}", self.answer(question)));
            }
            Command::Go(words) => {
                self.mention_unknown(&words)?;
                return self.go(&words);
            }
            Command::SetOption { name, value } => self.set_option(name, value),
            Command::Position(start, moves) => self.set_position(start, &moves),
            Command::NewGame => {
                self.session.new_game(Game::new(&self.rules, Some(Side::Rail)));
                Ok(())
            }
            Command::Stop | Command::Quit => Ok(()),
        };
        done.or_else(|failure| self.inform(failure))
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        self.console.send(&format!("{text}\n"))
    }

    fn inform(&mut self, message: impl Display) -> io::Result<()> {
        self.say(&format!("info string {}", printable(&message.to_string())))
    }

    fn mention_unknown(&mut self, words: &[GoWord]) -> io::Result<()> {
        let mut unknown = Vec::new();
        for word in words {
            if let GoWord::Unknown(text) = word {
                unknown.push(*text);
            }
        }
        if unknown.is_empty() {
            return Ok(());
        }
        let why = format!("go: {} is passed over", quoted(&unknown.join(" ")));
        self.inform(Failure::Syntax(ParseError::new(why)))
    }

    #[cfg(not(feature = "bot"))]
    fn go(&mut self, _words: &[GoWord]) -> io::Result<()> {
        self.inform(Failure::NoBot)
    }

    fn introduction(&self) -> String {
        let rules =
            if self.rules == Rules::default() { EMPTY.to_owned() } else { self.rules.to_string() };
        let mut lines = vec![
            format!("id name railroad {}", env!("CARGO_PKG_VERSION")),
            "id author the railroad project".to_owned(),
            format!("option name rules type string default {rules}"),
        ];
        #[cfg(feature = "bot")]
        lines.extend(OPTIONS.iter().map(|option| {
            let name = option.name;
            let value = option.value(self.session.options());
            match &option.range {
                Some(range) => format!(
                    "option name {name} type spin default {value} min {} max {}",
                    range.start(),
                    range.end()
                ),
                None => format!("option name {name} type check default {value}"),
            }
        }));
        lines.push(format!("option name seed type spin default 0 min 0 max {MOST_SEED}"));
        lines.push("ugiok".to_owned());
        lines.join("\n")
    }

    fn answer(&self, question: Question) -> String {
        let position = self.session.position();
        match (question, position.outcome()) {
            (Question::FirstPlayersTurn, _) => (position.turn() == Side::Rail).to_string(),
            (Question::GameOver, outcome) => outcome.is_some().to_string(),
            (Question::Result, Some(Outcome::Win(side))) => ["p1win", "p2win"][side].to_owned(),
            (Question::Result, Some(Outcome::Draw)) => "draw".to_owned(),
            (Question::Result, None) => "none".to_owned(),
        }
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), Failure> {
        if name.eq_ignore_ascii_case("rules") {
            self.rules = if value == EMPTY { "" } else { value }.parse()?;
            return Ok(());
        }
        if name.eq_ignore_ascii_case("seed") {
            self.session.reseed(number(value, 0..=MOST_SEED)?);
            return Ok(());
        }
        self.set_bot_option(name, value)
    }

    #[cfg(feature = "bot")]
    fn set_bot_option(&mut self, name: &str, value: &str) -> Result<(), Failure> {
        let mut options = self.session.options().clone();
        EngineOption::named(name)?.set(&mut options, value)?;
        self.session.set_options(options).map_err(Failure::BadOption)
    }

    #[cfg(not(feature = "bot"))]
    fn set_bot_option(&mut self, _name: &str, _value: &str) -> Result<(), Failure> {
        Err(Failure::NoBot)
    }

    fn set_position(&mut self, start: Option<&str>, moves: &[WrittenMove]) -> Result<(), Failure> {
        let mut game = match start {
            Some(text) => Game::from_position(*game_from_position_string(text)?.position()),
            None => Game::new(&self.rules, Some(Side::Rail)),
        };
        game.play_line(moves).map_err(Failure::IllegalLine)?;
        self.session.go_on_with(game);
        Ok(())
    }
}
