//! What is kept of an engine's input and standard error, in case it goes wrong.

/// Past this, the earlier games are dropped: there are about two hundred in GTP.
const MOST_COMMAND_BYTES: usize = 1 << 18;
const KEPT_ERROR_LINES: usize = 100;
const KEPT_ERROR_BYTES: usize = 1 << 17;

pub struct Traces {
    /// As it was sent them.
    pub commands: Vec<u8>,
    /// The last lines of its standard error.
    pub errors: Vec<u8>,
}

/// The commands since an engine was started, since a fault may come of an earlier game.
#[derive(Default)]
pub struct Transcript {
    pub commands: Vec<u8>,
    /// Where the first game starts.
    greeting: Option<usize>,
}

impl Transcript {
    pub fn begin_game(&mut self) {
        let greeting = *self.greeting.get_or_insert(self.commands.len());
        if self.commands.len() > MOST_COMMAND_BYTES {
            self.commands.truncate(greeting);
        }
    }
}

/// The end of a stream, in bounded memory.
#[derive(Default)]
pub struct Tail(Vec<u8>);

impl Tail {
    pub fn push(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
        if self.0.len() > 2 * KEPT_ERROR_BYTES {
            self.0.drain(..self.0.len() - KEPT_ERROR_BYTES);
        }
    }

    pub fn last_lines(&self) -> Vec<u8> {
        let bytes = &self.0[self.0.len().saturating_sub(KEPT_ERROR_BYTES)..];
        let lines = bytes.split_inclusive(|&byte| byte == b'\n').rev().take(KEPT_ERROR_LINES);
        bytes[bytes.len() - lines.map(<[u8]>::len).sum::<usize>()..].to_vec()
    }
}
