//! Text as people really save it, and text that is safe to show.

mod decode;
mod utf16;

use std::borrow::Cow;

pub(crate) use decode::{CharsetError, decode, decode_legacy, decode_with, plain_lines};
pub(crate) use utf16::{ByteOrder, Utf16Reader};

/// The text with control characters spelt out, so that it cannot steer a
/// terminal or break a line.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::new();
    for c in text.chars() {
        if c.is_control() { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    Cow::Owned(shown)
}

/// A path, safe to print.
#[cfg(any(feature = "bot", feature = "terminal"))]
pub(crate) fn shown(path: &std::path::Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// Someone's input for use in a message: printable, in quotes, and cut short.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("'{}...'", printable(&text[..end])),
        None => format!("'{}'", printable(text)),
    }
}

/// Text for an XML element or attribute. Line breaks stay; other control
/// characters, which XML forbids, are spelt out.
pub(crate) fn xml_escaped(text: &str) -> String {
    let lines: Vec<_> = text.split('\n').map(printable).collect();
    let text = lines.join("\n").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
