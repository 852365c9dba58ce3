//! A child's input and output, with time-outs by `poll`. A command costs no thread switch.

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::process::{ChildStdin, ChildStdout};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

pub struct Pipes {
    input: Option<ChildStdin>,
    output: ChildStdout,
    buffer: Box<[u8]>,
}

impl Pipes {
    pub fn new(input: ChildStdin, output: ChildStdout) -> io::Result<Pipes> {
        rustix::io::ioctl_fionbio(&input, true)?;
        rustix::io::ioctl_fionbio(&output, true)?;
        Ok(Pipes { input: Some(input), output, buffer: vec![0; 1 << 14].into() })
    }

    /// Writes some of the bytes. Fails with `WouldBlock` if there was no room within `patience`.
    pub fn write(&mut self, bytes: &[u8], patience: Duration) -> io::Result<usize> {
        let input = self.input.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        match input.write(bytes) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                wait_for(input, PollFlags::OUT, patience)?;
                input.write(bytes)
            }
            written => written,
        }
    }

    /// Appends what has come, and gives its length: 0 at the end of the output. Fails with
    /// `WouldBlock` if nothing came within `patience`.
    pub fn read(&mut self, into: &mut Vec<u8>, patience: Duration) -> io::Result<usize> {
        // A quick engine on our own core has answered already, which spares the poll.
        let count = match self.output.read(&mut self.buffer) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                wait_for(&self.output, PollFlags::IN, patience)?;
                self.output.read(&mut self.buffer)?
            }
            count => count?,
        };
        into.extend_from_slice(&self.buffer[..count]);
        Ok(count)
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }
}

fn wait_for(pipe: &impl AsFd, event: PollFlags, patience: Duration) -> io::Result<()> {
    let patience = Timespec::try_from(patience).map_err(io::Error::other)?;
    match poll(&mut [PollFd::new(pipe, event)], Some(&patience)) {
        Ok(0) | Err(rustix::io::Errno::INTR) => Err(ErrorKind::WouldBlock.into()),
        Ok(_) => Ok(()),
        Err(error) => Err(error.into()),
    }
}
