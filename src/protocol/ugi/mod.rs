//! UGI, the game-independent form of UCI. Rail is player 1.

mod command;
#[cfg(feature = "bot")]
mod go;

use std::io;

use command::{Command, Question};

use super::lines::Line;
#[cfg(feature = "bot")]
use super::options::{EngineOption, OPTIONS};
use super::{Console, Failure};
use crate::game::{Game, Outcome, Rules, Side};
use crate::notation::{ParseError, WrittenMove, game_from_position_string};
use crate::session::Session;
use crate::text::{printable, quoted};

/// How UCI writes a string option that has no value.
const EMPTY: &str = "<empty>";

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
            let reply = match self.console.next_line() {
                Line::Command(line) => match command::parse(&line) {
                    Ok(Some(Command::Quit)) => return Ok(()),
                    Ok(Some(command)) => self.execute(command)?,
                    Ok(None) => Err(Failure::UnknownCommand(line.clone())),
                    Err(why) => {
                        Err(ParseError::new(format_args!("{}: {why}", quoted(&line))).into())
                    }
                },
                Line::TooLong(_) => Err(Failure::LineTooLong),
                Line::Interrupt => continue,
                Line::End => return Ok(()),
            };
            match reply {
                Ok(None) => {}
                Ok(Some(text)) => self.console.send(&(text + "\n"))?,
                Err(failure) => self
                    .console
                    .send(&format!("info string {}\n", printable(&failure.to_string())))?,
            }
            super::ponder(&mut self.session, &mut self.console);
        }
    }

    /// The outer error is the output's, the inner one the command's.
    fn execute(&mut self, command: Command) -> io::Result<Result<Option<String>, Failure>> {
        Ok(match command {
            Command::Ugi => Ok(Some(self.introduction())),
            Command::IsReady => Ok(Some("readyok".into())),
            Command::Query(question) => Ok(Some(format!("response {}", self.answer(question)))),
            Command::SetOption { name, value } => self.set_option(name, value).map(|()| None),
            Command::Position(start, moves) => self.set_position(start, &moves).map(|()| None),
            Command::NewGame => {
                self.session.new_game(Game::new(&self.rules, Some(Side::Rail)));
                Ok(None)
            }
            #[cfg(feature = "bot")]
            Command::Go(limits) => Ok(self.go(&limits).map(|()| None)?),
            #[cfg(not(feature = "bot"))]
            Command::Go(_limits) => Err(Failure::NoBot),
            Command::Stop | Command::Quit => Ok(None),
        })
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
            let (name, value) = (option.name, option.value(self.session.options()));
            match &option.range {
                Some(range) => format!(
                    "option name {name} type spin default {value} min {} max {}",
                    range.start(),
                    range.end()
                ),
                None => format!("option name {name} type check default {value}"),
            }
        }));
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
