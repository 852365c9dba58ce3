//! A child's input and output, with time-outs by a thread for each: Windows cannot poll a pipe.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::thread;
use std::time::Duration;

pub struct Pipes {
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
}

impl Pipes {
    pub fn new(mut input: ChildStdin, mut output: ChildStdout) -> io::Result<Pipes> {
        let (to_writer, commands) = channel::<Vec<u8>>();
        thread::Builder::new()
            .spawn(move || commands.iter().try_for_each(|bytes| input.write_all(&bytes)))?;
        // Bounded, so that a flood waits in the pipe and not in our memory.
        let (from_reader, replies) = sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(count @ 1..) = output.read(&mut buffer) {
                if from_reader.send(buffer[..count].to_vec()).is_err() {
                    break;
                }
            }
        })?;
        Ok(Pipes { input: Some(to_writer), output: replies })
    }

    /// Queues all of the bytes.
    pub fn write(&mut self, bytes: &[u8], _patience: Duration) -> io::Result<usize> {
        let input = self.input.as_ref().ok_or(ErrorKind::BrokenPipe)?;
        input.send(bytes.to_vec()).map_err(|_| ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    /// Appends what has come, and gives its length: 0 at the end of the output. Fails with
    /// `WouldBlock` if nothing came within `patience`.
    pub fn read(&mut self, into: &mut Vec<u8>, patience: Duration) -> io::Result<usize> {
        match self.output.recv_timeout(patience) {
            Ok(bytes) => {
                into.extend_from_slice(&bytes);
                Ok(bytes.len())
            }
            Err(RecvTimeoutError::Timeout) => Err(ErrorKind::WouldBlock.into()),
            Err(RecvTimeoutError::Disconnected) => Ok(0),
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn silence_bytes_and_the_end_are_told_apart() {
        let mut command = Command::new("cat");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut pipes =
            Pipes::new(child.stdin.take().unwrap(), child.stdout.take().unwrap()).unwrap();
        let long = Duration::from_secs(120);
        let mut heard = Vec::new();

        let silence = pipes.read(&mut heard, Duration::from_millis(1));
        assert_eq!(silence.unwrap_err().kind(), ErrorKind::WouldBlock);
        pipes.write(b"name\n", long).unwrap();
        pipes.close_input();
        while pipes.read(&mut heard, long).unwrap() > 0 {}
        assert_eq!(heard, b"name\n");
        assert_eq!(pipes.write(b"more", long).unwrap_err().kind(), ErrorKind::BrokenPipe);
        child.wait().unwrap();
    }
}
