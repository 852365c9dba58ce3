//! What a person can type at the prompt.

use std::path::PathBuf;

use crate::grammar::{file_name, whole};
use crate::notation::{ParseError, PlayerMove};

/// The words that Tab completes.
pub const NAMES: &[&str] = &[
    "board",
    "even_opening",
    "help",
    "hint",
    "history",
    "quit",
    "resign",
    "save",
    "threats",
    "undo",
    "why",
];

pub enum Command {
    Nothing,
    Quit,
    Help,
    Board,
    EvenOpening,
    Hint,
    Threats,
    Why,
    History,
    Score,
    Undo,
    Resign,
    Save(Option<PathBuf>),
    Play(PlayerMove),
}

/// A line that starts with no command's name is a move.
pub fn parse(line: &str) -> Result<Command, ParseError> {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    Ok(match word.to_ascii_lowercase().as_str() {
        "" => Command::Nothing,
        "quit" | "exit" => Command::Quit,
        "help" | "?" => Command::Help,
        "board" | "showboard" => Command::Board,
        "even_opening" => Command::EvenOpening,
        "hint" => Command::Hint,
        "threats" => Command::Threats,
        "why" => Command::Why,
        "history" => Command::History,
        "score" => Command::Score,
        "undo" => Command::Undo,
        "resign" => Command::Resign,
        "save" if rest.is_empty() => Command::Save(None),
        "save" => Command::Save(Some(whole(file_name, rest)?)),
        "play" => Command::Play(rest.parse()?),
        _ => Command::Play(line.parse()?),
    })
}
