//! From any bytes to command lines, as GTP's preprocessing rules say, in bounded memory.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use crate::text::{ByteOrder, Utf16Reader};

/// The longest command: twenty times a position string of the largest game.
pub const MAX_LINE_BYTES: usize = 64 << 10;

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
    End,
}

type Source = Box<dyn BufRead + Send>;

pub struct LineReader {
    source: Source,
    encoding_known: bool,
    line_end: LineEnd,
    /// Set after an overlong line has been answered, until its end.
    skipping: bool,
}

#[derive(PartialEq)]
enum LineEnd {
    Unknown,
    /// A CR is dropped, as GTP says.
    Lf,
    /// The input began with CRs and no LF, so it is a script with CR line ends.
    Cr,
}

impl LineReader {
    pub fn new(source: impl Read + Send + 'static) -> LineReader {
        let source = Box::new(BufReader::new(source));
        LineReader { source, encoding_known: false, line_end: LineEnd::Unknown, skipping: false }
    }

    /// Waits for the next line.
    pub fn read(&mut self) -> Line {
        self.try_read().unwrap_or_else(|error| {
            log::error!("cannot read commands: {error}");
            Line::End
        })
    }

    fn try_read(&mut self) -> io::Result<Line> {
        if !std::mem::replace(&mut self.encoding_known, true) {
            self.detect_encoding()?;
        }
        loop {
            let (bytes, ended) = self.read_piece()?;
            if !ended && bytes.is_empty() {
                return Ok(Line::End);
            }
            let cut = !ended && bytes.len() > MAX_LINE_BYTES;
            if self.line_end == LineEnd::Unknown && !ended && bytes.contains(&b'\r') {
                self.line_end = LineEnd::Cr;
                self.push_back(bytes);
                continue;
            }
            if self.skipping {
                self.skipping = cut;
                continue;
            }
            let text = String::from_utf8_lossy(&bytes);
            let (command, comment) =
                text.split_once('#').map_or((&*text, None), |(a, b)| (a, Some(b)));
            let command = clean(command);
            self.skipping = cut && (comment.is_some() || !command.is_empty());
            match comment {
                None if self.skipping => return Ok(Line::TooLong(command)),
                _ if !command.is_empty() => return Ok(Line::Command(command)),
                Some(comment) if comment.trim() == "interrupt" => return Ok(Line::Interrupt),
                // The rest of a line of white space is still to come.
                None if cut => {}
                _ => return Ok(Line::Blank),
            }
        }
    }

    /// Reads to the end of the line or just past the limit, and says if the line ended.
    fn read_piece(&mut self) -> io::Result<(Vec<u8>, bool)> {
        let end = if self.line_end == LineEnd::Cr { b'\r' } else { b'\n' };
        let mut bytes = Vec::new();
        self.source.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(end, &mut bytes)?;
        let ended = bytes.pop_if(|last| *last == end).is_some();
        if ended && self.line_end == LineEnd::Unknown {
            self.line_end = LineEnd::Lf;
        }
        Ok((bytes, ended))
    }

    fn push_back(&mut self, bytes: Vec<u8>) {
        let rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
        self.source = if self.line_end == LineEnd::Cr {
            // An LF may still come, and must end a line as well.
            Box::new(BufReader::new(LfAsCr(Cursor::new(bytes).chain(rest))))
        } else {
            Box::new(Cursor::new(bytes).chain(rest))
        };
    }

    /// UTF-16 is a byte-order mark and then an ASCII character; the mark alone may be noise.
    fn detect_encoding(&mut self) -> io::Result<()> {
        let mut start = Vec::new();
        // Waiting past a line's end could wait for ever on a controller that awaits a reply.
        while start.len() < 4 && !start.contains(&b'\n') {
            let ready = self.source.fill_buf()?;
            let count = ready.len();
            if count == 0 {
                break;
            }
            start.extend_from_slice(ready);
            self.source.consume(count);
        }
        let utf16 = match start[..] {
            [0xff, 0xfe, 1..0x80, 0, ..] => Some(ByteOrder::Little),
            [0xfe, 0xff, 0, 1..0x80, ..] => Some(ByteOrder::Big),
            _ => None,
        };
        self.push_back(start);
        if let Some(order) = utf16 {
            let source = std::mem::replace(&mut self.source, Box::new(io::empty()));
            self.source = Box::new(BufReader::new(Utf16Reader::new(source, order)));
        }
        Ok(())
    }
}

/// A command without control characters, and with spaces for tabs.
pub fn clean(command: &str) -> String {
    let kept = command.chars().filter(|&c| c == '\t' || !(c.is_ascii_control() || c == '\u{feff}'));
    kept.map(|c| if c == '\t' { ' ' } else { c }).collect::<String>().trim().to_owned()
}

struct LfAsCr<R>(R);

impl<R: Read> Read for LfAsCr<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        buffer[..count].iter_mut().filter(|byte| **byte == b'\n').for_each(|byte| *byte = b'\r');
        Ok(count)
    }
}
