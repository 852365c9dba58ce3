//! UGI, the game-independent form of UCI. Rail is player 1.

#[cfg_attr(
    not(feature = "bot"),
    allow(dead_code, reason = "only the bot reads the limits of `go`")
)]
mod command;
#[cfg(feature = "bot")]
mod go;

use std::fmt::Display;
use std::io;

use command::{Command, GoWord, Question};

use super::Console;
use crate::game::{Game, Outcome, Rules, Side};
use crate::grammar::number;
use crate::gtp::Line;
use crate::notation::{WrittenMove, game_from_position_string};
use crate::session::Session;
use crate::text::{printable, quoted};
use crate::view::{Failure, FailureKind};

/// How UCI writes a string option that has no value.
const EMPTY: &str = "<empty>";

/// The largest value that every controller can hold in a spin option.
const MOST_SEED: u64 = i32::MAX as u64;

/// As in Stockfish.
const MOST_LINES: usize = 256;

pub struct Ugi {
    session: Session,
    console: Console,
    /// What `startpos` stands for.
    rules: Rules,
    /// How many of the best moves a search reports.
    multi_pv: usize,
}

impl Ugi {
    pub fn new(session: Session, console: Console) -> Ugi {
        Ugi { rules: session.position().rules(), multi_pv: 1, session, console }
    }

    pub fn serve(mut self) -> io::Result<()> {
        loop {
            match self.console.next_line() {
                Line::Command(line) => match command::parse(&line) {
                    Ok(Some(Command::Quit)) => return Ok(()),
                    Ok(Some(command)) => self.execute(command)?,
                    Ok(None) => self.inform(FailureKind::UnknownCommand.because(quoted(&line)))?,
                    Err(why) => {
                        self.inform(
                            FailureKind::SyntaxError.because(format!("{}: {why}", quoted(&line))),
                        )?;
                    }
                },
                Line::TooLong(start) => {
                    self.inform(Line::too_long())?;
                    // Whoever sent a `go` waits for its move.
                    if let Ok(Some(go @ Command::Go(_))) = command::parse(&start) {
                        self.execute(go)?;
                    }
                }
                Line::Interrupt | Line::Blank => {}
                Line::End => return Ok(()),
            }
            #[cfg(feature = "bot")]
            self.session.ponder(|| crate::gtp::Controller::is_quiet(&mut self.console));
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
        self.console.write(&format!("{text}\n"))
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
        self.inform(FailureKind::SyntaxError.because(why))
    }

    fn introduction(&self) -> String {
        let rules =
            if self.rules == Rules::default() { EMPTY.to_owned() } else { self.rules.to_string() };
        let mut lines = vec![
            format!("id name railroad {}", env!("CARGO_PKG_VERSION")),
            "id author the railroad project".to_owned(),
            format!("option name rules type string default {rules}"),
        ];
        lines.extend(self.bot_options());
        lines.push(format!("option name seed type spin default 0 min 0 max {MOST_SEED}"));
        lines.push(format!("option name MultiPV type spin default 1 min 1 max {MOST_LINES}"));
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
        if name.eq_ignore_ascii_case("multipv") {
            self.multi_pv = number(value, 1..=MOST_LINES)?;
            return Ok(());
        }
        self.set_bot_option(name, value)
    }

    fn set_position(&mut self, start: Option<&str>, moves: &[WrittenMove]) -> Result<(), Failure> {
        let mut game = match start {
            Some(text) => Game::from_position(*game_from_position_string(text)?.position()),
            None => Game::new(&self.rules, Some(Side::Rail)),
        };
        game.play_line(moves)?;
        self.session.resume(game);
        Ok(())
    }
}

#[cfg(not(feature = "bot"))]
impl Ugi {
    fn go(&mut self, _words: &[GoWord]) -> io::Result<()> {
        self.inform(Failure::no_bot())
    }

    fn bot_options(&self) -> Option<String> {
        None
    }

    fn set_bot_option(&mut self, _name: &str, _value: &str) -> Result<(), Failure> {
        Err(Failure::no_bot())
    }
}
