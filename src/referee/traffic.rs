//! A log of all that is said to and by engines.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Instant;

use crate::text::printable;

/// The default writes nothing. Clones share the file.
#[derive(Clone, Default)]
pub struct TrafficLog {
    shared: Option<Arc<Shared>>,
    label: String,
}

struct Shared {
    file: File,
    opened: Instant,
    processes: AtomicU32,
    failed: AtomicBool,
}

impl TrafficLog {
    pub fn append_to(path: &Path) -> io::Result<TrafficLog> {
        let (file, opened) =
            (File::options().create(true).append(true).open(path)?, Instant::now());
        let shared =
            Shared { file, opened, processes: AtomicU32::new(0), failed: AtomicBool::new(false) };
        Ok(TrafficLog { shared: Some(Arc::new(shared)), label: String::new() })
    }

    /// The log of one more process, numbered apart from others of its name.
    pub fn for_process(&self, name: &str) -> TrafficLog {
        let number = self
            .shared
            .as_ref()
            .map_or(0, |shared| shared.processes.fetch_add(1, Ordering::Relaxed));
        TrafficLog {
            shared: self.shared.clone(),
            label: format!("{} [{}]", printable(name), number + 1),
        }
    }

    /// `mark` is `<` for a command, `>` for a reply and `!` for standard error.
    pub fn note(&self, mark: char, text: &str) {
        let Some(shared) = &self.shared else { return };
        let seconds = shared.opened.elapsed().as_secs_f64();
        let stamp = |line| format!("{seconds:.3} {} {mark} {}\n", self.label, printable(line));
        let lines: String = text.lines().map(stamp).collect();
        if let Err(error) = (&shared.file).write_all(lines.as_bytes())
            && !shared.failed.swap(true, Ordering::Relaxed)
        {
            log::error!("cannot write the traffic log: {error}");
        }
    }
}
