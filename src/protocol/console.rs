//! The engine's two streams.

use std::io::{self, Read, Write};

use super::lines::{Line, LineReader};

pub struct Console {
    reader: LineReader,
    output: Box<dyn Write>,
    /// Whether replies may hold colour codes.
    pub colour: bool,
}

impl Console {
    pub fn new(
        input: impl Read + Send + 'static,
        output: impl Write + 'static,
        colour: bool,
    ) -> Console {
        Console { reader: LineReader::new(input), output: Box::new(output), colour }
    }

    pub fn next_line(&mut self) -> Line {
        self.reader.read()
    }

    /// Writes and flushes.
    pub fn send(&mut self, text: &str) -> io::Result<()> {
        log::debug!("> {}", text.trim_end());
        self.output.write_all(text.as_bytes())?;
        self.output.flush()
    }
}
