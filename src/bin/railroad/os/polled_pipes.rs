//! A child's input and output, with time-outs by `poll`. A command costs no thread switch.

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::process::{ChildStdin, ChildStdout};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// How long a read may spin before it sleeps. A quick engine answers within that, and
/// waking a core that has gone to sleep can take several times as long as the answer.
const SPIN: Duration = Duration::from_micros(80);
const MOST_SPINS_SKIPPED: u32 = 255;

/// Spinning only wastes time on an engine that thinks, or on a busy machine. So each spin in
/// vain doubles the number of reads that go without.
#[derive(Default)]
struct Backoff {
    length: u32,
    left: u32,
}

impl Backoff {
    fn allows_spin(&mut self) -> bool {
        let is_over = self.left == 0;
        self.left = self.left.saturating_sub(1);
        is_over
    }

    fn note_spin(&mut self, was_answered: bool) {
        self.length = if was_answered { 0 } else { (2 * self.length + 1).min(MOST_SPINS_SKIPPED) };
        self.left = self.length;
    }
}

pub struct Pipes {
    input: Option<ChildStdin>,
    output: ChildStdout,
    buffer: Box<[u8]>,
    backoff: Backoff,
}

impl Pipes {
    pub fn new(input: ChildStdin, output: ChildStdout) -> io::Result<Pipes> {
        rustix::io::ioctl_fionbio(&input, true)?;
        rustix::io::ioctl_fionbio(&output, true)?;
        let buffer = vec![0; 1 << 14].into();
        Ok(Pipes { input: Some(input), output, buffer, backoff: Backoff::default() })
    }

    /// Writes some of the bytes. Fails with `WouldBlock` if there was no room within `patience`.
    pub fn write(&mut self, bytes: &[u8], patience: Duration) -> io::Result<usize> {
        let input = self.input.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        let mut result = input.write(bytes);
        if would_block(&result) {
            wait_for(input, PollFlags::OUT, patience)?;
            result = input.write(bytes);
        }
        result
    }

    /// Appends what has come, and gives its length: 0 at the end of the output. Fails with
    /// `WouldBlock` if nothing came within `patience`.
    pub fn read(&mut self, into: &mut Vec<u8>, patience: Duration) -> io::Result<usize> {
        // A quick engine on our own core has answered already, which spares the poll.
        let mut result = self.output.read(&mut self.buffer);
        if would_block(&result) && self.backoff.allows_spin() {
            result = self.read_spinning();
        }
        if would_block(&result) {
            wait_for(&self.output, PollFlags::IN, patience)?;
            result = self.output.read(&mut self.buffer);
        }
        let count = result?;
        into.extend_from_slice(&self.buffer[..count]);
        Ok(count)
    }

    fn read_spinning(&mut self) -> io::Result<usize> {
        let started = Instant::now();
        loop {
            // The engine may be waiting for our core.
            thread::yield_now();
            let result = self.output.read(&mut self.buffer);
            let is_in_time = started.elapsed() < SPIN;
            if !is_in_time || !would_block(&result) {
                self.backoff.note_spin(is_in_time);
                return result;
            }
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }
}

fn would_block(result: &io::Result<usize>) -> bool {
    result.as_ref().is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

fn wait_for(pipe: &impl AsFd, event: PollFlags, patience: Duration) -> io::Result<()> {
    let patience = Timespec::try_from(patience).map_err(io::Error::other)?;
    match poll(&mut [PollFd::new(pipe, event)], Some(&patience)) {
        Ok(0) | Err(rustix::io::Errno::INTR) => Err(ErrorKind::WouldBlock.into()),
        Ok(_) => Ok(()),
        Err(error) => Err(error.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spins_grow_rare_while_they_are_in_vain() {
        let mut backoff = Backoff::default();
        let mut count_spins = |was_answered| {
            let mut spins = 0;
            for _ in 0..1000 {
                if backoff.allows_spin() {
                    backoff.note_spin(was_answered);
                    spins += 1;
                }
            }
            spins
        };
        assert_eq!(count_spins(false), 10);
        assert!(count_spins(true) >= 1000 - MOST_SPINS_SKIPPED);
    }
}
