//! Text as people really save it, and text that is safe to show.

use std::borrow::Cow;

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    plain_lines(&encoding_rs::UTF_8.decode(bytes).0)
}

/// The text without a byte-order mark, and with LF for each line break: LF, CR, CR LF or LF CR.
pub fn plain_lines(text: &str) -> String {
    let mut rest = text.trim_start_matches('\u{feff}');
    let mut plain = String::with_capacity(rest.len());
    while let Some(end) = rest.find(['\n', '\r']) {
        plain.extend([&rest[..end], "\n"]);
        let is_pair = ["\r\n", "\n\r"].iter().any(|pair| rest[end..].starts_with(pair));
        rest = &rest[end + 1 + usize::from(is_pair)..];
    }
    plain + rest
}

/// The text with control characters spelt out, so that it cannot steer a
/// terminal or break a line.
pub fn printable(text: &str) -> Cow<'_, str> {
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
pub fn shown(path: &std::path::Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// Someone's input for use in a message: printable, in quotes, and cut short.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("'{}...'", printable(&text[..end])),
        None => format!("'{}'", printable(text)),
    }
}

/// Text for an XML element or attribute. Line breaks stay; other control
/// characters, which XML forbids, are spelt out.
pub fn xml_escaped(text: &str) -> String {
    let lines: Vec<_> = text.split('\n').map(printable).collect();
    let text = lines.join("\n").replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
