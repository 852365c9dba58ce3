//! From a file's bytes to its text. This must come before parsing: in Shift_JIS
//! and others, the last byte of a character may be a backslash or a bracket.

use std::fmt;

use encoding_rs::{Encoding, UTF_8};
use nom::bytes::complete::{tag, take_while, take_while_m_n};
use nom::sequence::delimited;
use nom::{IResult, Parser};

use crate::text::{self, plain_lines, quoted};

/// Why bytes are no text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CharsetError {
    Unknown(String),
    Malformed(String),
}

/// The longest name in the IANA's list of character sets has 45 characters.
const LONGEST_LABEL: usize = 45;

/// Unicode if it reads as such, and else each game as its `CA` says.
pub fn decode(bytes: &[u8]) -> Result<String, CharsetError> {
    let is_utf16 = Encoding::for_bom(bytes).is_some_and(|(encoding, _)| encoding != UTF_8);
    if is_utf16 || str::from_utf8(bytes).is_ok() {
        return Ok(text::decode(bytes));
    }
    Ok(plain_lines(&decode_games(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))?))
}

/// A file may be several files joined. A game without `CA` is read like the one before it.
fn decode_games(bytes: &[u8]) -> Result<String, CharsetError> {
    let mut text = String::new();
    let mut label = None;
    let mut decoded = 0;
    let mut tree_start = 0;
    for at in 0..bytes.len() {
        // No character set in use has these two bytes inside a character.
        if (tag("("), white_space, tag(";")).parse(&bytes[at..]).is_ok() {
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

/// Editors convert a file without changing what it says of itself. So UTF-8 is taken whatever
/// the label, and other bytes that claim to be Unicode are read like those without a label.
fn decode_part(bytes: &[u8], label: Option<&str>) -> Result<String, CharsetError> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Ok(text.to_owned());
    }
    let label = label.unwrap_or("windows-1252");
    // Names that Windows and Java use, and the Encoding Standard lacks.
    let standard_label = match label.to_ascii_lowercase().as_str() {
        "cp932" | "shiftjis" => "shift_jis",
        "cp936" | "euc-cn" => "gbk",
        "cp949" | "euckr" => "euc-kr",
        "cp950" => "big5",
        "latin-1" | "ansi" => "windows-1252",
        unicode if unicode.starts_with("utf") => "windows-1252",
        _ => label,
    };
    let encoding = Encoding::for_label_no_replacement(standard_label.as_bytes())
        .ok_or_else(|| CharsetError::Unknown(label.to_owned()))?;
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    text.map(String::from).ok_or_else(|| CharsetError::Malformed(label.to_owned()))
}

fn charset_property(input: &[u8]) -> IResult<&[u8], &str> {
    let in_label = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.:".contains(&byte);
    let label = take_while_m_n(1, LONGEST_LABEL, in_label).map_res(str::from_utf8);
    let opening = (tag("CA"), white_space, tag("["), white_space);
    delimited(opening, label, (white_space, tag("]"))).parse(input)
}

fn white_space(input: &[u8]) -> IResult<&[u8], &[u8]> {
    take_while(|byte: u8| byte.is_ascii() && char::from(byte).is_whitespace()).parse(input)
}

impl fmt::Display for CharsetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            CharsetError::Unknown(label) => {
                write!(f, "it is not UTF-8, and {} is no known character set", quoted(label))
            }
            CharsetError::Malformed(label) => {
                write!(f, "it is neither UTF-8 nor {}, which it claims to be", quoted(label))
            }
        }
    }
}
