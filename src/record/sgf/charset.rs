//! From a file's bytes to its text. This must come before parsing: in Shift_JIS
//! and others, the last byte of a character may be a backslash or a bracket.

use nom::bytes::complete::{tag, take_while_m_n};
use nom::character::complete::multispace0;
use nom::sequence::delimited;
use nom::{IResult, Parser};

use crate::text::{self, CharsetError};

/// The longest name in the IANA's list of character sets has 45 characters.
const LONGEST_LABEL: usize = 45;

/// Unicode if it reads as such, and else each game as its `CA` says.
pub fn decode(bytes: &[u8]) -> Result<String, CharsetError> {
    text::decode_with(bytes, decode_games)
}

/// A file may be several files joined. A game without `CA` is read like the one before it.
fn decode_games(bytes: &[u8]) -> Result<String, CharsetError> {
    let mut text = String::new();
    let mut label = None;
    let mut decoded = 0;
    let mut tree_start = 0;
    for at in 0..bytes.len() {
        // No character set in use has these two bytes inside a character.
        if bytes[at] == b'(' && bytes[at + 1..].trim_ascii_start().starts_with(b";") {
            tree_start = at;
        }
        let starts_word = at == 0 || !bytes[at - 1].is_ascii_uppercase();
        if starts_word && let Ok((_, next_label)) = charset_property(&bytes[at..]) {
            if label.is_some() {
                text += &decode_part(&bytes[decoded..tree_start], label)?;
                decoded = tree_start;
            }
            label = Some(next_label);
        }
    }
    Ok(text + &decode_part(&bytes[decoded..], label)?)
}

fn decode_part(bytes: &[u8], label: Option<&str>) -> Result<String, CharsetError> {
    match str::from_utf8(bytes) {
        Ok(text) => Ok(text.to_owned()),
        Err(_) => text::decode_legacy(bytes, label),
    }
}

fn charset_property(input: &[u8]) -> IResult<&[u8], &str> {
    let in_label = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.:".contains(&byte);
    let label = take_while_m_n(1, LONGEST_LABEL, in_label).map_res(str::from_utf8);
    let opening = (tag("CA"), multispace0, tag("["), multispace0);
    delimited(opening, label, (multispace0, tag("]"))).parse(input)
}
