//! From the bytes of a file to its text.

use std::fmt;
use std::io::Read;

use super::quoted;
use super::utf16::{ByteOrder, Utf16Reader};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Why bytes are no text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CharsetError {
    Unknown(String),
    Malformed(String),
}

/// The text of a file in UTF-8, UTF-16 or else Windows-1252, with LF for each line end.
pub fn decode(bytes: &[u8]) -> Result<String, CharsetError> {
    decode_with(bytes, |legacy| decode_legacy(legacy, None))
}

/// As [`decode`], with `legacy` for bytes that are not Unicode.
pub fn decode_with(
    bytes: &[u8],
    legacy: impl FnOnce(&[u8]) -> Result<String, CharsetError>,
) -> Result<String, CharsetError> {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..0x80, 0, _, 0, ..] => decode_utf16(bytes, ByteOrder::Little),
        [0xfe, 0xff, ..] | [0, 1..0x80, 0, ..] => decode_utf16(bytes, ByteOrder::Big),
        _ => {
            let bytes = bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(bytes);
            match str::from_utf8(bytes) {
                Ok(text) => text.to_owned(),
                Err(_) => legacy(bytes)?,
            }
        }
    };
    Ok(plain_lines(&text))
}

/// The text without a byte-order mark, and with LF for CR LF and for CR.
pub fn plain_lines(text: &str) -> String {
    text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n").replace('\r', "\n")
}

fn decode_utf16(bytes: &[u8], order: ByteOrder) -> String {
    let mut text = String::new();
    Utf16Reader::new(bytes, order)
        .read_to_string(&mut text)
        .expect("the reader gives UTF-8 whatever it is given");
    text
}

/// Bytes that are not Unicode, in the character set that they claim. Without a
/// claim they are Windows-1252, and so they are if they claim to be Unicode:
/// editors convert a file without changing what it says of itself.
pub fn decode_legacy(bytes: &[u8], claimed: Option<&str>) -> Result<String, CharsetError> {
    let is_unicode = |label: &&str| label.to_ascii_lowercase().starts_with("utf");
    decode_as(bytes, claimed.filter(|label| !is_unicode(label)).unwrap_or("windows-1252"))
}

fn decode_as(bytes: &[u8], label: &str) -> Result<String, CharsetError> {
    // Names that Windows and Java use, and the Encoding Standard lacks.
    let standard_label = match label.to_ascii_lowercase().as_str() {
        "cp932" | "shiftjis" => "shift_jis",
        "cp936" | "euc-cn" => "gbk",
        "cp949" | "euckr" => "euc-kr",
        "cp950" => "big5",
        "latin-1" | "ansi" => "windows-1252",
        _ => label,
    };
    let encoding = encoding_rs::Encoding::for_label_no_replacement(standard_label.as_bytes())
        .ok_or_else(|| CharsetError::Unknown(label.to_owned()))?;
    match encoding.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) => Ok(text.into_owned()),
        None => Err(CharsetError::Malformed(label.to_owned())),
    }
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

impl std::error::Error for CharsetError {}
