//! A log of all that is said to and by engines.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering};
use std::time::Instant;

use crate::text::printable;

/// The default writes nothing. Clones share the file.
#[derive(Clone, Default)]
pub struct TrafficLog {
    file: Option<Arc<LogFile>>,
    label: String,
    /// The game that the process plays; 0 before its first.
    game: Arc<AtomicU64>,
}

struct LogFile {
    file: File,
    opened: Instant,
    processes: AtomicU32,
    failed: AtomicBool,
}

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Input,
    Output,
    Errors,
}

impl TrafficLog {
    pub fn append_to(path: &Path) -> io::Result<TrafficLog> {
        let file = LogFile {
            file: File::options().create(true).append(true).open(path)?,
            opened: Instant::now(),
            processes: AtomicU32::new(0),
            failed: AtomicBool::new(false),
        };
        Ok(TrafficLog { file: Some(Arc::new(file)), ..TrafficLog::default() })
    }

    /// The log of one engine.
    pub fn named(&self, name: &str) -> TrafficLog {
        TrafficLog { label: printable(name).into_owned(), ..self.clone() }
    }

    /// The log of one more process, numbered apart from the others.
    pub(super) fn for_process(&self) -> TrafficLog {
        let Some(file) = &self.file else { return TrafficLog::default() };
        let number = file.processes.fetch_add(1, Ordering::Relaxed) + 1;
        TrafficLog {
            file: Some(Arc::clone(file)),
            label: format!("{} [{number}]", self.label),
            game: Arc::default(),
        }
    }

    pub(super) fn set_game(&self, number: u64) {
        self.game.store(number, Ordering::Relaxed);
    }

    pub(super) fn note(&self, stream: Stream, text: &str) {
        let Some(log) = &self.file else { return };
        let seconds = log.opened.elapsed().as_secs_f64();
        let game = match self.game.load(Ordering::Relaxed) {
            0 => "start".to_owned(),
            number => format!("game {number}"),
        };
        let mark = match stream {
            Stream::Input => '<',
            Stream::Output => '>',
            Stream::Errors => '!',
        };
        let stamped =
            |line| format!("{seconds:.3} {game}: {} {mark} {}\n", self.label, printable(line));
        let lines: String = text.lines().map(stamped).collect();
        if let Err(error) = (&log.file).write_all(lines.as_bytes())
            && !log.failed.swap(true, Ordering::Relaxed)
        {
            log::error!("cannot write the traffic log: {error}");
        }
    }
}
