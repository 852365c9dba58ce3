//! A progress bar on standard error, if that is a terminal.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Clones share the bar, which goes when the last of them does.
#[derive(Clone)]
pub struct Progress {
    bar: ProgressBar,
}

impl Progress {
    /// A bar for so many steps, or with no total a count. `unit` names the steps.
    pub fn new(total: Option<usize>, unit: &str) -> Progress {
        let (bar, template) = match total {
            Some(total) => {
                (ProgressBar::new(total as u64), "{bar:30} {pos}/{len} {msg} (about {eta} left)")
            }
            None => (ProgressBar::no_length(), "{pos} {msg}"),
        };
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        let bar = bar.with_style(style).with_message(unit.to_owned());
        Progress { bar: bar.with_finish(ProgressFinish::AndClear) }
    }

    pub fn step(&self) {
        self.bar.inc(1);
    }

    pub fn lengthen(&self, steps: u64) {
        self.bar.inc_length(steps);
    }

    /// Takes the bar off the screen while something else is printed.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    /// Writes to standard output.
    pub fn print(&self, text: &str) -> io::Result<()> {
        self.suspend(|| io::stdout().write_all(text.as_bytes()))
    }
}
