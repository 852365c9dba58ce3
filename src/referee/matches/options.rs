//! How a match is run this time. Unlike its settings, all this may change when it resumes.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use crate::referee::client::TrafficLog;

pub struct RunOptions {
    pub concurrency: usize,
    pub out: Option<PathBuf>,
    pub log: TrafficLog,
    pub startup_timeout: Option<Duration>,
    /// As it was asked for. The settings have 0 for none.
    pub time_margin: Option<Duration>,
    /// Whether an option or a limit that is not in force is an error, and not only a warning.
    pub strict: bool,
    /// Whether the others play when some entries cannot.
    pub skip_broken: bool,
    /// By engine: the absolute folder of the configuration file that entered it.
    pub engine_bases: HashMap<usize, PathBuf>,
    /// By engine: what is wrong with its entry in that file.
    pub flaws: HashMap<usize, String>,
}
