//! UTF-16, as Windows writes it, read as UTF-8.

use std::io::{self, Read};

#[derive(Clone, Copy)]
pub enum ByteOrder {
    Little,
    Big,
}

/// It never waits for more than the next character, so it also serves a controller's pipe.
pub struct Utf16Reader<R> {
    source: R,
    order: ByteOrder,
    /// The part of a character that did not fit into the last buffer.
    pending: Vec<u8>,
}

impl<R: Read> Utf16Reader<R> {
    pub fn new(source: R, order: ByteOrder) -> Utf16Reader<R> {
        Utf16Reader { source, order, pending: Vec::new() }
    }

    fn next_unit(&mut self) -> Option<u16> {
        let mut pair = [0; 2];
        self.source.read_exact(&mut pair).ok()?;
        Some(match self.order {
            ByteOrder::Little => u16::from_le_bytes(pair),
            ByteOrder::Big => u16::from_be_bytes(pair),
        })
    }

    fn decode_next(&mut self) {
        let mut units = Vec::from_iter(self.next_unit());
        // A leading surrogate is half of a character.
        if units.last().is_some_and(|unit| (0xd800..0xdc00).contains(unit))
            && let Some(unit) = self.next_unit()
        {
            units.push(unit);
        }
        self.pending = String::from_utf16_lossy(&units).into_bytes();
    }
}

impl<R: Read> Read for Utf16Reader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.pending.is_empty() {
            self.decode_next();
        }
        let count = self.pending.as_slice().read(buffer)?;
        self.pending.drain(..count);
        Ok(count)
    }
}
