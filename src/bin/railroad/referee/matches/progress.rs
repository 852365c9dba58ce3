//! Progress on standard error: live standings on a terminal, plain lines elsewhere.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::text::printable;

const TERMINAL_INTERVAL: Duration = Duration::from_millis(200);
const LOG_INTERVAL: Duration = Duration::from_secs(5);
/// Standings take at most one part in this many of the time, however many engines there are.
const PAUSE_PER_EFFORT: u32 = 50;

pub fn say(line: impl Display) {
    // A match does not end because nobody watches it.
    let _ = writeln!(io::stderr(), "{}", printable(&line.to_string()));
}

pub fn warn(message: impl Display) {
    say(format_args!("warning: {message}"));
}

pub struct Progress {
    bar: Option<ProgressBar>,
    total: u64,
    shown_games: u64,
    next_update: Instant,
}

impl Progress {
    pub fn new(done: u64, total: u64) -> Progress {
        if done > 0 {
            say(format_args!("resuming: {done} of {total} games are in the folder"));
        }
        let style = ProgressStyle::with_template("{msg}\n{bar:30} {pos}/{len} (about {eta} left)");
        let bar = style.ok().filter(|_| io::stderr().is_terminal()).map(|style| {
            let bar = ProgressBar::new(total).with_style(style).with_position(done);
            bar.reset_eta();
            bar
        });
        Progress { bar, total, shown_games: done, next_update: Instant::now() }
    }

    /// As [`say`], above the standings.
    pub fn say(&self, line: impl Display) {
        match &self.bar {
            Some(bar) => bar.suspend(|| say(line)),
            None => say(line),
        }
    }

    /// Shows a table on a terminal, or else a line, if there are more games and it is time.
    pub fn update(
        &mut self,
        games: u64,
        table: impl FnOnce() -> String,
        line: impl FnOnce() -> String,
    ) {
        let started = Instant::now();
        if games == self.shown_games || started < self.next_update {
            return;
        }
        self.shown_games = games;
        let interval = match &self.bar {
            Some(bar) => {
                bar.set_position(games);
                bar.set_message(table());
                TERMINAL_INTERVAL
            }
            None => {
                self.log(games, &line());
                LOG_INTERVAL
            }
        };
        self.next_update = Instant::now() + interval.max(started.elapsed() * PAUSE_PER_EFFORT);
    }

    /// Leaves the standings as they are. The terminal has echoed a Ctrl-C, which moved the cursor,
    /// so they could not be drawn over cleanly.
    pub fn freeze(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.set_draw_target(ProgressDrawTarget::hidden());
            say("");
        }
    }

    pub fn finish(self, games: u64, line: String) {
        match &self.bar {
            Some(bar) => bar.finish_and_clear(),
            None if games > self.shown_games => self.log(games, &line),
            None => {}
        }
    }

    fn log(&self, games: u64, line: &str) {
        say(format_args!("{games} of {} games: {line}", self.total));
    }
}
