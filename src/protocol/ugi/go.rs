//! `go`: a search that keeps listening.

use std::io;
use std::time::{Duration, Instant};

use super::Ugi;
use super::command::{Command, GoWord, parse};
use crate::game::{Clock, Move, Position, TimeControl};
use crate::protocol::Console;
use crate::protocol::lines::Line;
use crate::session::{Limits, MoveAnalysis, Options, Search};

const INFO_INTERVAL: Duration = Duration::from_millis(250);
/// A tree search has no depth to speak of, so each step of `depth` doubles this effort.
const PLAYOUTS_AT_DEPTH_0: u64 = 32;

impl Ugi {
    pub(super) fn go(&mut self, words: &[GoWord]) -> io::Result<()> {
        let started = Instant::now();
        let position = *self.session.position();
        let limits = limits(words, self.session.options().clone(), &position);
        let mut listener = Listener::new(&mut self.console, limits.is_none());
        let thought = match limits {
            Some(limits) => self.session.think(limits, |search| listener.watch(search)),
            None => self.session.best_move(Limits::default(), |search| listener.watch(search)),
        };
        // `go infinite` gives no move before `stop`, even with nothing left to search.
        while limits.is_none() && listener.listen() {
            std::thread::sleep(Duration::from_millis(1));
        }
        listener.sent?;
        if let Some(best) = &thought.reasons {
            self.console.send(&info(best, thought.playouts, started.elapsed()))?;
        }
        self.session.expect_reply(position.after(thought.played));
        self.console.send(&format!("bestmove {}\n", thought.played))
    }
}

/// The limits of a `go`; `None` for `go infinite`.
fn limits(words: &[GoWord], mut options: Options, position: &Position) -> Option<Limits> {
    let mut main = None;
    let mut increment = Duration::ZERO;
    let mut moves_to_go = 0;
    for word in words {
        match *word {
            GoWord::Clock(side, time) if side == position.turn() => main = Some(time),
            GoWord::Increment(side, time) if side == position.turn() => increment = time,
            GoWord::Clock(..) | GoWord::Increment(..) | GoWord::Unknown(_) => {}
            GoWord::MovesToGo(moves) => moves_to_go = u32::try_from(moves).unwrap_or(u32::MAX),
            GoWord::MoveTime(time) => options.move_time = Some(time),
            GoWord::Depth(depth) => options.playouts = Some(PLAYOUTS_AT_DEPTH_0 << depth.min(24)),
            GoWord::Nodes(nodes) => options.playouts = Some(nodes),
            GoWord::Infinite => return None,
        }
    }
    let mut clock = Clock::default();
    if let Some(main) = main {
        clock = Clock::new(Some(TimeControl::fischer(main, increment)));
        clock.correct(main, moves_to_go);
    }
    Some(options.limits(position, &clock))
}

fn info(best: &MoveAnalysis, nodes: u64, elapsed: Duration) -> String {
    let line: Vec<_> = best.line.iter().map(Move::to_string).collect();
    format!(
        "info depth {} score cp {} winrate {:.3} time {} nodes {nodes} nps {:.0} pv {}\n",
        line.len(),
        (best.evaluation.margin * 100.0).round() as i32,
        best.evaluation.win_rate,
        elapsed.as_millis(),
        nodes as f64 / elapsed.as_secs_f64().max(1e-6),
        line.join(" ")
    )
}

/// Keeps up the conversation during a search.
struct Listener<'a> {
    console: &'a mut Console,
    is_open_ended: bool,
    is_stopped: bool,
    next_info: Duration,
    /// The first failure to write, if any.
    sent: io::Result<()>,
}

impl Listener<'_> {
    fn new(console: &mut Console, is_open_ended: bool) -> Listener<'_> {
        let is_stopped = must_stop(console, is_open_ended);
        Listener { console, is_open_ended, is_stopped, next_info: INFO_INTERVAL, sent: Ok(()) }
    }

    /// Reports on the search now and then, and says whether it may go on.
    fn watch(&mut self, search: &Search) -> bool {
        if search.elapsed() >= self.next_info {
            self.next_info = search.elapsed() + INFO_INTERVAL;
            for best in search.best_moves(1) {
                self.send(&info(&best, search.playouts(), search.elapsed()));
            }
        }
        self.listen()
    }

    /// Answers `isready`, lets other lines wait, and says whether the search may go on.
    fn listen(&mut self) -> bool {
        match self.console.poll() {
            Some(Line::Command(line)) if line.eq_ignore_ascii_case("isready") => {
                self.send("readyok\n");
            }
            None | Some(Line::Blank) => {}
            Some(line) => {
                self.console.waiting.push_back(line);
                self.is_stopped = must_stop(self.console, self.is_open_ended);
            }
        }
        self.sent.is_ok() && !self.is_stopped
    }

    fn send(&mut self, text: &str) {
        if self.sent.is_ok() {
            self.sent = self.console.send(text);
        }
    }
}

/// Whether a waiting line ends this search. A `stop` behind another `go` is that
/// search's, but `# interrupt` ends them all, as it does in GTP.
fn must_stop(console: &Console, is_open_ended: bool) -> bool {
    if console.waiting.contains(&Line::Interrupt) {
        return true;
    }
    for line in &console.waiting {
        let command = match line {
            Line::Command(text) => parse(text).ok().flatten(),
            Line::End => return is_open_ended,
            Line::TooLong(_) | Line::Interrupt | Line::Blank => None,
        };
        match command {
            Some(Command::Stop | Command::Quit) => return true,
            Some(Command::Go(_)) => return is_open_ended,
            _ => {}
        }
    }
    is_open_ended && console.is_backlogged()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rules, Side};

    fn time_for(line: &str) -> Duration {
        let Ok(Some(Command::Go(words))) = parse(line) else { panic!("{line}") };
        let start = Position::new(&Rules::default(), Side::Rail);
        let limits = limits(&words, Options::default(), &start).unwrap();
        limits.usual_time.or(limits.time).unwrap()
    }

    #[test]
    fn the_time_is_shared_among_the_moves_to_go() {
        let [one, five, game] = ["movestogo 1", "movestogo 5", ""]
            .map(|words| time_for(&format!("go p1time 60000 p2time 10 {words}")).as_secs_f64());
        assert!(60.0 > one && one > 2.0 * five && five > 2.0 * game, "{one} {five} {game}");
    }
}
