//! `go`: a search that keeps listening.

use std::io;
use std::time::Duration;

use super::Ugi;
use super::command::{Command, Limit, parse};
use crate::game::{Clock, Move, Position, TimeControl};
use crate::protocol::Console;
use crate::protocol::lines::Line;
use crate::session::{Limits, MoveAnalysis, Options, Search};

const INFO_INTERVAL: Duration = Duration::from_millis(250);

/// The limits of a `go`; `None` for `go infinite`.
fn limits(given: &[Limit], mut settings: Options, position: &Position) -> Option<Limits> {
    let (mut main, mut increment) = (None, Duration::ZERO);
    for &limit in given {
        match limit {
            Limit::Clock(side, time) if side == position.turn() => main = Some(time),
            Limit::Increment(side, time) if side == position.turn() => increment = time,
            Limit::Clock(..) | Limit::Increment(..) => {}
            Limit::MoveTime(time) => settings.move_time = Some(time),
            // A tree search has no depth to speak of, so each step doubles the effort.
            Limit::Depth(depth) => settings.playouts = Some(32 << depth.min(24)),
            Limit::Nodes(nodes) => settings.playouts = Some(nodes),
            Limit::Infinite => return None,
        }
    }
    let clock = Clock::new(main.map(|main| TimeControl { main, increment, ..Default::default() }));
    Some(settings.limits(position, &clock))
}

fn info(best: &MoveAnalysis, nodes: u64, elapsed: Duration) -> String {
    let (depth, score, win_rate) =
        (best.line.len(), best.evaluation.margin * 100.0, best.evaluation.win_rate);
    let (time, speed) = (elapsed.as_millis(), nodes as f64 / elapsed.as_secs_f64().max(1e-6));
    let line: Vec<_> = best.line.iter().map(Move::to_string).collect();
    format!(
        "info depth {depth} score cp {} winrate {win_rate:.3} time {time} nodes {nodes} nps {speed:.0} pv {}\n",
        score.round() as i32,
        line.join(" ")
    )
}

/// Whether a waiting line ends this search. A `stop` behind another `go` is that search's.
fn must_stop(console: &Console, open_ended: bool) -> bool {
    for line in &console.waiting {
        let command = match line {
            Line::Command(text) => parse(text).ok().flatten(),
            Line::End => return open_ended,
            Line::TooLong(_) | Line::Interrupt => None,
        };
        match command {
            Some(Command::Stop | Command::Quit) => return true,
            Some(Command::Go(_)) => return open_ended,
            _ => {}
        }
    }
    open_ended && console.is_backlogged()
}

impl Ugi {
    pub(super) fn go(&mut self, given: &[Limit]) -> io::Result<()> {
        let (Ugi { session, console, .. }, started) = (self, std::time::Instant::now());
        let position = *session.position();
        let limits = limits(given, session.options().clone(), &position);
        let (mut due, mut sent, mut stopped) =
            (INFO_INTERVAL, Ok(()), must_stop(console, limits.is_none()));
        let mut watch = |progress: Option<&Search>| {
            let mut text = String::new();
            match console.poll() {
                Some(Line::Command(line)) if line.eq_ignore_ascii_case("isready") => {
                    text += "readyok\n"
                }
                Some(line) => {
                    console.waiting.push_back(line);
                    stopped = must_stop(console, limits.is_none());
                }
                None => {}
            }
            if let Some(progress) = progress.filter(|progress| progress.elapsed() >= due) {
                due = progress.elapsed() + INFO_INTERVAL;
                text.extend(
                    progress
                        .best_moves(1)
                        .iter()
                        .map(|best| info(best, progress.playouts(), progress.elapsed())),
                );
            }
            if sent.is_ok() && !text.is_empty() {
                sent = console.send(&text);
            }
            sent.is_ok() && !stopped
        };
        let watcher = |progress: &Search| watch(Some(progress));
        let thought = match limits {
            Some(limits) => session.think(limits, watcher),
            None => session.best_move(Limits::default(), watcher),
        };
        // `go infinite` gives no move before `stop`, even with nothing left to search.
        while limits.is_none() && watch(None) {
            std::thread::sleep(Duration::from_millis(1));
        }
        sent?;
        let played = thought.played;
        let last = thought
            .reasons
            .map(|best| info(&best, thought.playouts, started.elapsed()))
            .unwrap_or_default();
        session.expect_reply(position.after(played));
        console.send(&format!("{last}bestmove {played}\n"))
    }
}
