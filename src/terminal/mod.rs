//! A game in the terminal: a prompt in front of the engine's own commands.

mod completion;

use std::io::{self, Write};
use std::path::PathBuf;

use completion::Completion;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};

use crate::game::{Move, Side};
use crate::protocol::{Failure, Gtp, Session};
use crate::text::printable;

const COMMANDS: &[&str] = &["board", "help", "hint", "history", "quit", "save", "undo"];

const HELP: &str = "\
Type a move as two cells, each with the directions of its points: c3w-d3ne covers
c3 with a point to the west, and d3 with points to the north and east. Tab completes.
Your first tile goes anywhere; each later one must meet a point of a tile with a point.
Close a loop of your own track (the rim helps) to win its inside and capture tiles there.
Tiles left in hand or captured count against you, a penalty for each point.
  hint         suggest a move          undo      take back your last move
  board        draw the board again    history   list the moves
  save [FILE]  save the game           quit      save and leave (also Ctrl-D)";

/// How a game is played and shown.
pub struct Table {
    pub bot_side: Option<Side>,
    /// Whether a coin chose who starts.
    pub tossed: bool,
    pub ascii: bool,
    pub colour: bool,
    /// Saved after every move, so that closing the terminal loses nothing.
    pub file: PathBuf,
}

impl Table {
    pub fn play(mut self, session: Session) -> anyhow::Result<()> {
        let config =
            Config::builder().completion_type(CompletionType::List).auto_add_history(true).build();
        let mut editor: Editor<Completion, DefaultHistory> = Editor::with_config(config)?;
        let mut engine = Gtp::detached(session, self.colour);
        let mut news = vec!["Type help for the rules and commands.".to_owned()];
        news.extend(self.bot_side.map(|side| format!("You play {}.", !side)));
        news.extend(
            self.tossed.then(|| {
                format!("The coin says that {} starts.", engine.session.position().turn())
            }),
        );
        let mut shown = None;
        loop {
            self.play_automatic_moves(&mut engine, &mut news)?;
            if shown.replace(engine.session.revision()) != shown {
                news.insert(0, self.board(&mut engine)?);
                news.extend(
                    self.save_if_begun(&engine.session).err().map(|failure| complaint(&failure)),
                );
            }
            news.drain(..).try_for_each(|line| writeln!(io::stdout(), "{line}"))?;
            let position = *engine.session.position();
            editor.set_helper(Some(Completion { commands: COMMANDS, position }));
            let prompt = if position.is_over() {
                "game over> ".to_owned()
            } else {
                format!("{}> ", position.turn())
            };
            let line = match editor.readline(&prompt) {
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => break,
                line => line?,
            };
            match self.obey(&mut engine, line.trim()) {
                Ok(Some(reply)) => news.extend((!reply.is_empty()).then_some(reply)),
                Ok(None) => break,
                Err(failure) => news.push(complaint(&failure)),
            }
        }
        if self.save_if_begun(&engine.session)? {
            writeln!(io::stdout(), "{}", self.saved_message())?;
        }
        Ok(())
    }

    /// The bot's moves, and passes that a person would be forced to make.
    fn play_automatic_moves(
        &self,
        engine: &mut Gtp,
        news: &mut Vec<String>,
    ) -> Result<(), Failure> {
        loop {
            let position = *engine.session.position();
            let side = position.turn();
            if position.must_pass() {
                engine.session.play(side, Move::Pass)?;
                news.push(format!("{side} has no placement, and passes."));
            } else if Some(side) == self.bot_side && !position.is_over() {
                news.push(format!("{side} plays {}.", engine.execute("genmove")?));
            } else {
                return Ok(());
            }
        }
    }

    /// The text to show, or `None` to leave.
    fn obey(&mut self, engine: &mut Gtp, line: &str) -> Result<Option<String>, Failure> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        Ok(Some(match word.to_ascii_lowercase().as_str() {
            "" => String::new(),
            "quit" | "exit" => return Ok(None),
            "help" | "?" => HELP.to_owned(),
            "board" | "showboard" => self.board(engine)?,
            "hint" => format!("Try {}.", engine.execute("hint")?),
            "history" | "score" => engine.execute(word)?,
            "undo" => self.take_back(&mut engine.session).map(|()| String::new())?,
            "save" => {
                let file = if rest.is_empty() { self.file.clone() } else { rest.trim().into() };
                engine.session.save(&file)?;
                self.file = file;
                self.saved_message()
            }
            "play" => engine.execute(line)?,
            _ => engine.execute(&format!("play {line}"))?,
        }))
    }

    /// Undoes all back to and with a person's last placement.
    fn take_back(&self, session: &mut Session) -> Result<(), Failure> {
        let turns: Vec<_> = session.game().turns().collect();
        let last = turns
            .iter()
            .rposition(|turn| turn.played != Move::Pass && Some(turn.side) != self.bot_side);
        let last = last.ok_or_else(|| Failure::new("cannot undo", "you have not placed a tile"))?;
        while session.game().turns().len() > last {
            session.undo()?;
        }
        Ok(())
    }

    fn board(&self, engine: &mut Gtp) -> Result<String, Failure> {
        engine.execute(if self.ascii { "showboard ascii" } else { "showboard" })
    }

    fn save_if_begun(&self, session: &Session) -> Result<bool, Failure> {
        let begun = session.game().turns().len() > 0;
        if begun { session.save(&self.file).map(|()| true) } else { Ok(false) }
    }

    fn saved_message(&self) -> String {
        format!(
            "The game is saved in {}; --load takes it up again.",
            printable(&self.file.to_string_lossy())
        )
    }
}

fn complaint(failure: &Failure) -> String {
    printable(&failure.to_string()).into_owned()
}
