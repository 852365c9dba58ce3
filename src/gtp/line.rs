//! A line of input, read as GTP's preprocessing rules say.

use nom::branch::alt;
use nom::character::complete::{digit1, space1};
use nom::combinator::{eof, opt, rest};
use nom::sequence::terminated;

use crate::grammar::{whole, word};
use crate::view::{Failure, FailureKind};

/// What a line of input holds.
///
/// ```
/// use railroad_engine::gtp::Line;
///
/// assert_eq!(Line::from("play\tpass # forced\r\n"), Line::Command("play pass".into()));
/// assert_eq!(Line::from("# interrupt"), Line::Interrupt);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// A command without its comment and control characters; never blank.
    Command(String),
    /// The start of a command that is over the limit.
    TooLong(String),
    /// The comment `# interrupt`, with which GoGui stops a search.
    Interrupt,
    /// Empty, or another comment. It gets no reply, but it ends an analysis.
    Blank,
    /// The input has ended.
    End,
}

impl Line {
    /// The longest command: twenty times a position string of the largest game.
    pub const MAX_BYTES: usize = 64 << 10;

    /// The answer to [`Line::TooLong`].
    pub fn too_long() -> Failure {
        let limit = Line::MAX_BYTES;
        FailureKind::SyntaxError.because(format_args!("the line is longer than {limit} bytes"))
    }
}

impl From<&str> for Line {
    fn from(text: &str) -> Line {
        let (written, comment) = text.split_once('#').unwrap_or((text, ""));
        match clean(written) {
            command if command.is_empty() && comment.trim() == "interrupt" => Line::Interrupt,
            command if command.is_empty() => Line::Blank,
            command if written.len() > Line::MAX_BYTES => Line::TooLong(command),
            command => Line::Command(command),
        }
    }
}

/// Without control characters, and with spaces for tabs.
fn clean(command: &str) -> String {
    let kept = command.chars().filter(|&c| c == '\t' || !(c.is_ascii_control() || c == '\u{feff}'));
    kept.map(|c| if c == '\t' { ' ' } else { c }).collect::<String>().trim().to_owned()
}

/// A command cut into its id, its name and the rest.
///
/// ```
/// assert_eq!(railroad_engine::gtp::split_line("7 play pass"), ("7", "play", " pass"));
/// ```
pub fn split_line(line: &str) -> (&str, &str, &str) {
    let id = opt(terminated(digit1, alt((space1, eof))));
    let parts = whole((id, opt(word), rest), line);
    parts.map_or(("", "", ""), |(id, name, rest)| (id.unwrap_or(""), name.unwrap_or(""), rest))
}
