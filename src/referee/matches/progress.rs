//! Progress on standard error: a bar on a terminal, plain lines elsewhere.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::result::GameResult;
use crate::text::printable;

pub struct Progress {
    bar: Option<ProgressBar>,
    total: u64,
    last_shown: Option<Instant>,
}

impl Progress {
    pub fn new(done: u64, total: u64) -> Progress {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg} (about {eta} left)");
        let bar = style.ok().filter(|_| io::stderr().is_terminal());
        let bar = bar.map(|style| ProgressBar::new(total).with_style(style).with_position(done));
        bar.iter().for_each(ProgressBar::reset_eta);
        let progress = Progress { bar, total, last_shown: None };
        if done > 0 {
            progress.say(&format!("resuming: {done} of {total} games are in the folder"));
        }
        progress
    }

    fn say(&self, line: &str) {
        match &self.bar {
            Some(bar) => bar.println(line),
            // A match does not end because nobody watches it.
            None => drop(writeln!(io::stderr(), "{line}")),
        }
    }

    pub fn game_ended(
        &mut self,
        result: &GameResult,
        done: u64,
        headline: impl FnOnce() -> String,
    ) {
        if let Some((side, forfeit)) = result.offender().zip(result.forfeit.as_ref()) {
            let name = [&result.rail, &result.road][side];
            self.say(&printable(&format!("game {}: {name} forfeits: {forfeit}", result.game)));
        }
        self.bar.iter().for_each(|bar| bar.set_position(done));
        let interval = Duration::from_millis(if self.bar.is_some() { 100 } else { 5000 });
        if done == self.total || self.last_shown.is_none_or(|shown| shown.elapsed() >= interval) {
            self.last_shown = Some(Instant::now());
            match &self.bar {
                Some(bar) => bar.set_message(headline()),
                None => self.say(&format!("{done} of {} games: {}", self.total, headline())),
            }
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
