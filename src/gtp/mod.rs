//! GTP version 2, as `protocol.md` has it: a line, a parsed command, the session, a reply.
//!
//! An [`Engine`] has no streams. Its [`Controller`] takes the replies, and can end a search.
//!
//! ```
//! use railroad_engine::gtp::Engine;
//! use railroad_engine::session::Session;
//!
//! let mut engine = Engine::new(Session::new(None), String::new());
//! engine.answer("play rail a3w-b3e  # from the rim");
//! engine.answer("7 score");
//! assert_eq!(engine.controller, "= \n\n=7 rail 82 road 84\n\n");
//! assert_eq!(engine.execute("final_score")?, "B+2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "bot")]
mod analysis_commands;
mod arguments;
#[cfg(feature = "bot")]
mod bot_commands;
mod clock_commands;
mod controller;
mod engine_commands;
mod file_commands;
mod game_commands;
mod gogui;
mod json_commands;
mod line;
#[cfg(feature = "bot")]
mod player;
#[cfg(feature = "bot")]
mod player_commands;
mod query_commands;
mod record_commands;
#[cfg(feature = "bot")]
mod search_words;
mod table;

pub use controller::Controller;
pub use file_commands::Files;
pub use line::{Line, split_line};
#[cfg(feature = "bot")]
pub use player::{Choice, Question, Tunable};
use table::{Command, commands};

use crate::game::Side;
use crate::session::Session;
use crate::text::{printable, quoted};
use crate::view::{Failure, FailureKind};

type Reply = Result<String, Failure>;

/// An engine as a command sees it, whatever its controller.
type Gtp = Engine<dyn Controller>;

/// Answers commands about one session. The [module](self) has an example.
pub struct Engine<C: ?Sized> {
    /// What the commands work on.
    pub session: Session,
    name: String,
    /// Of two rows with one name the first counts.
    tables: Vec<&'static [Command]>,
    files: Option<Box<dyn Files>>,
    /// What moves in place of the bot.
    #[cfg(feature = "bot")]
    player: Option<player::Player>,
    clicks: gogui::Clicks,
    /// The start of a record that is being sent in parts.
    record_parts: Vec<u8>,
    /// Why the last command failed, if it did.
    last_failure: Option<Failure>,
    /// The id of the command being answered.
    id: String,
    /// Whether its reply has been begun already.
    streaming: bool,
    has_quit: bool,
    /// Whoever sends the commands.
    pub controller: C,
}

impl<C: Controller + 'static> Engine<C> {
    /// An engine with the bot, and without files.
    pub fn new(session: Session, controller: C) -> Engine<C> {
        Engine {
            session,
            name: "railroad".into(),
            tables: table::with_player(table::BOT),
            files: None,
            #[cfg(feature = "bot")]
            player: None,
            clicks: gogui::Clicks::default(),
            record_parts: Vec::new(),
            last_failure: None,
            id: String::new(),
            streaming: false,
            has_quit: false,
            controller,
        }
    }

    /// Adds `loadsgf` and `savesgf`.
    pub fn with_files(mut self, files: impl Files + 'static) -> Engine<C> {
        self.files = Some(Box::new(files));
        self.tables.insert(2, file_commands::COMMANDS);
        self
    }

    /// Speaks GoGui's dialect, in which a placement is three clicks.
    pub fn for_gogui(mut self) -> Engine<C> {
        self.tables = [gogui::TABLES, &self.tables].concat();
        self
    }

    /// Sends the controller the whole reply to a line, if that has a command.
    pub fn answer(&mut self, line: impl Into<Line>) {
        let reply = match line.into() {
            Line::Command(command) => self.execute(&command),
            Line::TooLong(start) => {
                let (id, name, _) = split_line(&start);
                self.id = if name.is_empty() { "" } else { id }.to_owned();
                Err(Line::too_long())
            }
            Line::Interrupt | Line::Blank => return,
            Line::End => return self.has_quit = true,
        };
        Gtp::send_reply(self, &reply);
        self.last_failure = reply.err();
    }

    /// Runs a command, and gives its reply without the frame.
    pub fn execute(&mut self, command: &str) -> Result<String, Failure> {
        let (id, name, arguments) = split_line(command);
        id.clone_into(&mut self.id);
        self.clicks.keep_up_with(self.session.revision());
        (Gtp::find(self, name)?.run)(self, arguments)
    }

    /// Lets the bot think on the opponent's time until the next line, if its options say so.
    pub fn ponder(&mut self) {
        #[cfg(feature = "bot")]
        self.session.ponder(|| self.controller.is_quiet());
    }

    /// Whether `quit` or the end of the input has come, or nobody takes replies any more.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }
}

impl Gtp {
    fn rows(&self) -> impl Iterator<Item = &'static Command> {
        self.tables.iter().copied().flatten()
    }

    /// The rows that no earlier row hides.
    fn commands(&self) -> impl Iterator<Item = &'static Command> {
        let mut seen = std::collections::HashSet::new();
        self.rows().filter(move |row| seen.insert(row.name()))
    }

    fn find(&self, name: &str) -> Result<&'static Command, Failure> {
        let found = self.rows().find(|command| command.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| FailureKind::UnknownCommand.because(quoted(name)))
    }

    /// A player who was left out of a command is the side to move.
    fn side_or_turn(&self, side: Option<Side>) -> Side {
        side.unwrap_or(self.session.position().turn())
    }

    /// Sends the first line of a successful reply, whose other lines will follow as they come.
    #[cfg(feature = "bot")]
    fn begin_streaming(&mut self) -> bool {
        self.streaming = true;
        self.controller.send(&format!("={} \n", self.id))
    }

    /// The one place where replies end, so none can hold an empty line.
    fn send_reply(&mut self, reply: &Reply) {
        let text = match reply {
            Ok(text) if std::mem::take(&mut self.streaming) => text.clone(),
            Ok(text) => format!("={} {text}", self.id),
            Err(failure) => format!("?{} {}", self.id, printable(&failure.to_string())),
        };
        let lines = text.split('\n').filter(|line| !line.trim().is_empty());
        let framed: String = lines.flat_map(|line| [line, "\n"]).chain(["\n"]).collect();
        self.has_quit |= !self.controller.send(&framed);
    }
}

fn done() -> Reply {
    Ok(String::new())
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> Reply {
    Ok(items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator))
}

/// On one line, with its keys in alphabetical order.
fn json(value: impl serde::Serialize) -> String {
    // Through text, since `json!` would widen 5.4 to 5.400000095367432.
    let read = serde_json::to_string(&value).and_then(|text| text.parse::<serde_json::Value>());
    read.expect("every reply is JSON").to_string()
}
