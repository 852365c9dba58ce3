//! From any bytes to command lines, as GTP's preprocessing rules say, in bounded memory.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytes;

use crate::gtp::Line;

type Source = Box<dyn BufRead + Send>;

pub struct LineReader {
    source: Source,
    most_bytes: usize,
    has_begun: bool,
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

/// A line, or as much of it as the limit allows.
pub struct Piece {
    pub text: String,
    /// Whether the line goes on past the limit.
    pub is_cut: bool,
}

impl LineReader {
    pub fn new(source: impl Read + Send + 'static, most_bytes: usize) -> LineReader {
        LineReader {
            source: Box::new(BufReader::new(source)),
            most_bytes,
            has_begun: false,
            line_end: LineEnd::Unknown,
            skipping: false,
        }
    }

    /// Waits for the next line, and reads it as GTP's preprocessing rules say.
    pub fn read(&mut self) -> Line {
        loop {
            let Piece { text, is_cut } = match self.next_piece() {
                Ok(Some(piece)) => piece,
                Ok(None) => return Line::End,
                Err(error) => {
                    log::error!("cannot read commands: {error}");
                    return Line::End;
                }
            };
            match Line::from(text.as_str()) {
                // After so much white space, a command may still come.
                Line::Blank if is_cut && !text.contains('#') => self.skipping = false,
                line => return line,
            }
        }
    }

    /// Waits for the next line as it is. The rest of one that was cut is passed over.
    pub fn next_piece(&mut self) -> io::Result<Option<Piece>> {
        // Other input bypasses the decoder. That waits for three bytes, which a first line may not
        // have, and would take noise that only starts like a byte-order mark for UTF-16.
        if !std::mem::replace(&mut self.has_begun, true)
            && let [0xff, 0xfe] | [0xfe, 0xff] | [0xff, 0xfe, _, 0, ..] | [0xfe, 0xff, 0, ..] =
                self.source.fill_buf()?
        {
            self.wrap_source(DecodeReaderBytes::new);
        }
        loop {
            let (bytes, ended) = self.read_piece()?;
            if !ended && bytes.is_empty() {
                return Ok(None);
            }
            if self.line_end == LineEnd::Unknown && !ended && bytes.contains(&b'\r') {
                self.line_end = LineEnd::Cr;
                // An LF may still come, and must end a line as well.
                self.wrap_source(|rest| LfAsCr(Cursor::new(bytes).chain(rest)));
                continue;
            }
            let is_cut = !ended && bytes.len() > self.most_bytes;
            if !std::mem::replace(&mut self.skipping, is_cut) {
                let text = String::from_utf8_lossy(&bytes).into_owned();
                return Ok(Some(Piece { text, is_cut }));
            }
        }
    }

    /// Reads to the end of the line or just past the limit, and says if the line ended.
    fn read_piece(&mut self) -> io::Result<(Vec<u8>, bool)> {
        let end = if self.line_end == LineEnd::Cr { b'\r' } else { b'\n' };
        let mut bytes = Vec::new();
        self.source.by_ref().take(self.most_bytes as u64 + 1).read_until(end, &mut bytes)?;
        let ended = bytes.pop_if(|last| *last == end).is_some();
        if ended && self.line_end == LineEnd::Unknown {
            self.line_end = LineEnd::Lf;
        }
        Ok((bytes, ended))
    }

    fn wrap_source<R: Read + Send + 'static>(&mut self, wrap: impl FnOnce(Source) -> R) {
        let source = std::mem::replace(&mut self.source, Box::new(io::empty()));
        self.source = Box::new(BufReader::new(wrap(source)));
    }
}

struct LfAsCr<R>(R);

impl<R: Read> Read for LfAsCr<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        buffer[..count].iter_mut().filter(|byte| **byte == b'\n').for_each(|byte| *byte = b'\r');
        Ok(count)
    }
}
