//! The bot's part: its options, and `go`, a search that keeps listening.

use std::io;
use std::time::Duration;

use super::Ugi;
use super::command::{Command, GoWord, parse};
use crate::game::{Move, TimeControl};
use crate::gtp::Line;
use crate::session::{
    Analysis, Focus, Limits, Restriction, RestrictionKind, Search, SearchRequest, Session, Setting,
    Strength,
};
use crate::streams::Console;
use crate::view::Failure;

const INFO_INTERVAL: Duration = Duration::from_millis(250);
/// A tree search has no depth to speak of, so each step of `depth` doubles this effort.
const PLAYOUTS_AT_DEPTH_0: u64 = 32;

impl Ugi {
    pub(super) fn bot_options(&self) -> impl Iterator<Item = String> {
        self.session.options().settings().map(|Setting { name, value, range, .. }| {
            match range.map(|range| range.into_inner()) {
                Some((least, most)) => {
                    format!("option name {name} type spin default {value} min {least} max {most}")
                }
                None => format!("option name {name} type check default {value}"),
            }
        })
    }

    pub(super) fn set_bot_option(&mut self, name: &str, value: &str) -> Result<(), Failure> {
        Ok(self.session.set_option(name, value)?)
    }

    /// A move of `searchmoves` that is not legal is passed over, as in Stockfish.
    fn focus(&mut self, words: &[GoWord]) -> io::Result<Focus> {
        let (side, mut moves) = (self.session.position().turn(), Vec::new());
        for word in words {
            let GoWord::SearchMoves(named) = word else { continue };
            for written in named {
                match written.judge(self.session.game(), side) {
                    Ok(legal) => moves.push(legal),
                    Err(why) => self.inform(Failure::from(why))?,
                }
            }
        }
        let only = (!moves.is_empty()).then_some(Restriction {
            kind: RestrictionKind::Allow,
            side,
            moves,
            plies: 1,
        });
        let min_moves = if self.multi_pv > 1 { self.multi_pv } else { 0 };
        Ok(Focus { restrictions: Vec::from_iter(only), min_moves, max_moves: Some(self.multi_pv) })
    }

    pub(super) fn go(&mut self, words: &[GoWord]) -> io::Result<()> {
        let limits = set_limits(words, &mut self.session);
        let is_infinite = limits == Limits::infinite();
        let focus = self.focus(words)?;
        let mut listener = Listener::new(&mut self.console, is_infinite, self.multi_pv > 1);
        // The search for a move reports no others, but a level's strength must hold.
        let wants_lines = self.multi_pv > 1 && self.session.options().strength() == Strength::Full;
        let is_timed = self.session.clock(self.session.position().turn()).left().is_some();
        let is_analysis = is_infinite || wants_lines && !is_timed;
        let request =
            if is_analysis { SearchRequest::for_analysis() } else { SearchRequest::for_move() };
        let request = request.limits(limits).focus(focus);
        let analysis = self.session.search(request.watcher(|search| listener.watch(search)));
        let analysis = analysis.map_err(io::Error::other)?;
        // `go infinite` gives no move before `stop`, even with nothing left to search.
        while is_infinite && listener.listen() {
            std::thread::sleep(Duration::from_millis(1));
        }
        listener.inform(&analysis);
        listener.sent?;
        // UGI has no way to resign, so this only lets the bot ponder.
        self.session.decide(&analysis);
        self.console.write(&format!("bestmove {}\n", analysis.chosen.unwrap_or(Move::Pass)))
    }
}

/// Sets the clock that a `go` gives, and returns its other limits.
fn set_limits(words: &[GoWord], session: &mut Session) -> Limits {
    let turn = session.position().turn();
    let mut limits = Limits::default();
    limits.time = session.options().move_time;
    limits.playouts = session.options().playouts;
    let mut main = None;
    let mut increment = Duration::ZERO;
    let mut moves_to_go = 0;
    for word in words {
        match *word {
            GoWord::Clock(side, time) if side == turn => main = Some(time),
            GoWord::Increment(side, time) if side == turn => increment = time,
            GoWord::Clock(..)
            | GoWord::Increment(..)
            | GoWord::SearchMoves(_)
            | GoWord::Unknown(_) => {}
            GoWord::MovesToGo(moves) => moves_to_go = u32::try_from(moves).unwrap_or(u32::MAX),
            GoWord::MoveTime(time) => limits.time = Some(time),
            GoWord::Depth(depth) => limits.playouts = Some(PLAYOUTS_AT_DEPTH_0 << depth.min(24)),
            GoWord::Nodes(nodes) => limits.playouts = Some(nodes),
            GoWord::Infinite => return Limits::infinite(),
        }
    }
    session.set_time_control(main.map(|main| TimeControl::fischer(main, increment)));
    if let Some(main) = main {
        session.correct_clock(turn, main, moves_to_go);
    }
    limits
}

/// Keeps up the conversation during a search.
struct Listener<'a> {
    console: &'a mut Console,
    is_open_ended: bool,
    numbers_lines: bool,
    is_stopped: bool,
    next_info: Duration,
    /// The first failure to write, if any.
    sent: io::Result<()>,
}

impl Listener<'_> {
    fn new(console: &mut Console, is_open_ended: bool, numbers_lines: bool) -> Listener<'_> {
        let is_stopped = must_stop(console, is_open_ended);
        Listener {
            console,
            is_open_ended,
            numbers_lines,
            is_stopped,
            next_info: INFO_INTERVAL,
            sent: Ok(()),
        }
    }

    /// Reports on the search now and then, and says whether it may go on.
    fn watch(&mut self, search: &Search) -> bool {
        if search.elapsed() >= self.next_info
            && let Some(analysis) = search.analysis()
        {
            self.next_info = search.elapsed() + INFO_INTERVAL;
            self.inform(&analysis);
        }
        self.listen()
    }

    fn inform(&mut self, Analysis { moves, playouts, elapsed, .. }: &Analysis) {
        for (rank, best) in (1..).zip(moves) {
            let number =
                if self.numbers_lines { format!(" multipv {rank}") } else { String::new() };
            let line: Vec<_> = best.line.iter().map(Move::to_string).collect();
            self.send(&format!(
            "info depth {}{number} score cp {} winrate {:.3} time {} nodes {playouts} nps {:.0} pv {}\n",
            line.len(),
            (best.evaluation.margin * 100.0).round() as i32,
            best.evaluation.win_rate,
            elapsed.as_millis(),
            *playouts as f64 / elapsed.as_secs_f64().max(1e-6),
            line.join(" ")
        ));
        }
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
            self.sent = self.console.write(text);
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
    use crate::game::Side;

    #[test]
    fn the_clock_is_that_of_the_side_to_move_and_lasts_for_one_search() {
        let mut session = Session::new(None);
        for (line, left, moves_due) in
            [("go p1time 60000 p2time 10 movestogo 5", Some(60), 5), ("go", None, 0)]
        {
            let Ok(Some(Command::Go(words))) = parse(line) else { panic!("{line}") };
            set_limits(&words, &mut session);
            let clock = session.clock(Side::Rail);
            assert_eq!(
                (clock.left(), clock.moves_due()),
                (left.map(Duration::from_secs), moves_due)
            );
        }
    }
}
