//! The engine's two streams. Input can be looked at during a search.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Duration;

use super::lines::LineReader;
use crate::gtp::{Controller, Line};
use crate::text::printable;

pub struct Console {
    reader: Arc<Mutex<LineReader>>,
    /// A thread that waits for one line while a search runs. Between searches
    /// the loop reads for itself, which saves a thread switch on every command.
    listener: Option<JoinHandle<Line>>,
    /// Lines that came during a search and wait for their turn.
    pub(super) waiting: VecDeque<Line>,
    output: Box<dyn Write>,
    /// Why the output took no more of GTP's replies.
    pub(super) failure: Option<io::Error>,
    colour: bool,
}

fn read(reader: &Mutex<LineReader>) -> Line {
    let line = reader.lock().unwrap_or_else(PoisonError::into_inner).read();
    if let Line::Command(command) = &line {
        log::debug!("< {}", printable(command));
    }
    line
}

impl Console {
    pub fn new(
        input: impl Read + Send + 'static,
        output: impl Write + 'static,
        colour: bool,
    ) -> Console {
        let reader = Arc::new(Mutex::new(LineReader::new(input, Line::MAX_BYTES)));
        Console {
            reader,
            listener: None,
            waiting: VecDeque::new(),
            output: Box::new(output),
            failure: None,
            colour,
        }
    }

    /// Waits for the next line.
    pub(super) fn next_line(&mut self) -> Line {
        self.waiting.pop_front().unwrap_or_else(|| match self.listener.take() {
            Some(listener) => listener.join().unwrap_or(Line::End),
            None => read(&self.reader),
        })
    }

    /// A line that has come in since the last call, if there is one.
    pub(super) fn poll(&mut self) -> Option<Line> {
        if self.is_backlogged() || self.waiting.back() == Some(&Line::End) {
            return None;
        }
        if self.listener.is_none() {
            let reader = Arc::clone(&self.reader);
            self.listener = std::thread::Builder::new().spawn(move || read(&reader)).ok();
        }
        let finished = self.listener.take_if(|listener| listener.is_finished())?;
        Some(finished.join().unwrap_or(Line::End))
    }

    /// Whether so many lines wait that no more are read, which bounds their memory.
    pub(super) fn is_backlogged(&self) -> bool {
        self.waiting.len() >= 256
    }

    /// Writes and flushes.
    pub(super) fn write(&mut self, text: &str) -> io::Result<()> {
        log::debug!("> {}", text.trim_end());
        self.output.write_all(text.as_bytes())?;
        self.output.flush()
    }
}

impl Controller for Console {
    fn send(&mut self, text: &str) -> bool {
        self.failure = self.write(text).err();
        self.failure.is_none()
    }

    /// The end of the input counts as a line.
    fn is_quiet(&mut self) -> bool {
        let line = self.poll();
        self.waiting.extend(line);
        self.waiting.is_empty()
    }

    /// Also from behind other lines, it ends every search that was asked for before it.
    fn is_interrupted(&mut self) -> bool {
        let line = self.poll().filter(|line| *line != Line::Blank);
        self.waiting.extend(line);
        self.waiting.contains(&Line::Interrupt)
    }

    fn wait_for_line(&mut self) {
        while self.is_quiet() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn takes_colour(&self) -> bool {
        self.colour
    }

    fn note(&mut self, text: &str) {
        crate::storage::note(text);
    }
}
