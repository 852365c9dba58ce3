//! Commands that report what the bot thinks.

use std::time::Duration;

use super::search_words::SearchWords;
use super::{Command, Controller, Failure, FailureKind, Gtp, Reply, commands, joined, json};
use crate::notation::{ParseError, PlayerMove};
use crate::session::{Analysis, Limits, MoveAnalysis, Search, SearchRequest};

const DEFAULT_CENTISECONDS: u32 = 100;

pub(super) const COMMANDS: &[Command] = commands! {
    "evaluate [PLAYOUTS] [FOCUS...]" => evaluate, "The best moves after a search, one a line. FOCUS is minmoves N, maxmoves N, and allow or avoid PLAYER MOVE,... UNTIL.";
    "analyze [PLAYER] [[interval] CENTISECONDS] [FOCUS...]" => analyze, "Streams the best moves until the next line.";
    "lz-analyze [PLAYER] [[interval] CENTISECONDS] [FOCUS...]" => analyze, "The same as analyze.";
    "lz-genmove_analyze [PLAYER] [[interval] CENTISECONDS] [FOCUS...]" => generate_and_analyze, "As genmove, streaming the best moves; its last line is play MOVE.";
    "last_evaluation" => last_evaluation, "What the bot thought of its last move, as one info entry; empty without a search.";
    "evaluate_position [PLAYOUTS] [FOCUS...] [include NAMES]" => evaluate_position, "The value of the position and of its best moves, and whether they are proved, as JSON. NAMES are ownership, policy and value, split by commas.";
    "raw_evaluation" => raw_evaluation, "The network's policy and value before any search, as JSON.";
    "explain MOVE" => explain, "What is wrong with a move, as JSON, or null; it is not played.";
};

/// Moves as `lz-analyze` reports them, shares in ten-thousandths, with the margin added.
fn infos(moves: &[MoveAnalysis], separator: &str) -> String {
    let info = |(order, analysis): (usize, &MoveAnalysis)| {
        let MoveAnalysis { played, evaluation, visits, prior, line, .. } = analysis;
        let line: Vec<_> = line.iter().map(ToString::to_string).collect();
        format!(
            "info move {played} visits {visits} winrate {:.0} margin {:.1} prior {:.0} order {order} pv {}",
            evaluation.win_rate * 1e4,
            evaluation.margin,
            prior * 1e4,
            line.join(" ")
        )
    };
    moves.iter().enumerate().map(info).collect::<Vec<_>>().join(separator)
}

/// Searches for as many playouts as the words name, or else with a move's usual effort.
pub(super) fn search(gtp: &mut Gtp, words: &SearchWords) -> Result<Analysis, Failure> {
    if words.interval.is_some() {
        return Err(ParseError::new("only a streamed analysis has an interval").into());
    }
    let limits = words.number.map(|playouts| Limits::playouts(playouts.into()));
    let request = SearchRequest::from(limits.unwrap_or_default())
        .side(gtp.side_or_turn(words.side))
        .focus(words.focus(gtp.session.position().size())?)
        .include(words.extras.clone());
    Ok(gtp.session.search(request.watcher(|_| !gtp.controller.is_interrupted()))?)
}

fn evaluate(gtp: &mut Gtp, words: SearchWords) -> Reply {
    require_no_extras(&words)?;
    Ok(infos(&search(gtp, &words)?.moves, "\n"))
}

fn evaluate_position(gtp: &mut Gtp, words: SearchWords) -> Reply {
    Ok(json(search(gtp, &words)?))
}

fn require_no_extras(words: &SearchWords) -> Result<(), ParseError> {
    if words.extras.is_empty() {
        Ok(())
    } else {
        Err(ParseError::new("only evaluate_position takes include"))
    }
}

fn raw_evaluation(gtp: &mut Gtp, (): ()) -> Reply {
    Ok(json(gtp.session.raw_evaluation(&gtp.session.position().clone())))
}

fn explain(gtp: &mut Gtp, typed: PlayerMove) -> Reply {
    let played = typed.of_side_to_move(gtp.session.game())?;
    let mut is_interrupted = false;
    let request = SearchRequest::for_analysis().watcher(|_| {
        is_interrupted = gtp.controller.is_interrupted();
        !is_interrupted
    });
    let mistake = gtp.session.explain(played, request)?;
    if is_interrupted {
        Err(FailureKind::Interrupted.because("the search was stopped"))
    } else {
        Ok(json(mistake))
    }
}

fn last_evaluation(gtp: &mut Gtp, (): ()) -> Reply {
    Ok(infos(gtp.session.last_reasons().cloned().as_slice(), ""))
}

fn analyze(gtp: &mut Gtp, words: SearchWords) -> Reply {
    let position = gtp.session.game().position_for(gtp.side_or_turn(words.side))?;
    let focus = words.focus(position.size())?;
    let mut stream = Stream::begin(gtp, &words)?;
    let request = SearchRequest::from(Limits::infinite()).side(position.turn()).focus(focus);
    let analysis = gtp.session.search(request.watcher(|search| {
        stream.report(search, &mut gtp.controller) && gtp.controller.is_quiet()
    }))?;
    stream.send(&analysis.moves, &mut gtp.controller);
    if stream.is_open {
        gtp.controller.wait_for_line();
    }
    Ok(String::new())
}

fn generate_and_analyze(gtp: &mut Gtp, words: SearchWords) -> Reply {
    let side = gtp.side_or_turn(words.side);
    let game = gtp.session.game();
    let focus = words.focus(game.position().size())?;
    // Once the reply has begun it cannot fail.
    if !game.position().is_over() && focus.permitted_moves(&game.position_for(side)?).is_empty() {
        return Err(ParseError::new("allow and avoid leave no legal move").into());
    }
    let mut stream = Stream::begin(gtp, &words)?;
    let decision =
        gtp.session.generate_move(SearchRequest::from(side).focus(focus).watcher(|search| {
            stream.report(search, &mut gtp.controller) && !gtp.controller.is_interrupted()
        }))?;
    let reasons = infos(gtp.session.last_reasons().cloned().as_slice(), "");
    joined([reasons, format!("play {decision}")], "\n")
}

/// A reply that gets a line of `info` entries at each interval.
struct Stream {
    interval: Duration,
    next_line: Duration,
    /// Whether the output still takes lines.
    is_open: bool,
}

impl Stream {
    fn begin(gtp: &mut Gtp, words: &SearchWords) -> Result<Stream, ParseError> {
        require_no_extras(words)?;
        let centiseconds = match (words.number, words.interval) {
            (Some(_), Some(_)) => return Err(ParseError::new("the interval is given twice")),
            (bare, named) => bare.or(named).unwrap_or(DEFAULT_CENTISECONDS),
        };
        let interval = Duration::from_millis(10 * u64::from(centiseconds.max(1)));
        let is_open = gtp.begin_streaming();
        Ok(Stream { interval, next_line: interval, is_open })
    }

    /// Sends a line if one is due, and says whether anybody still reads.
    fn report(&mut self, search: &Search, controller: &mut dyn Controller) -> bool {
        if search.elapsed() >= self.next_line
            && let Some(analysis) = search.analysis()
        {
            self.next_line = search.elapsed() + self.interval;
            self.send(&analysis.moves, controller);
        }
        self.is_open
    }

    fn send(&mut self, moves: &[MoveAnalysis], controller: &mut dyn Controller) {
        if self.is_open && !moves.is_empty() {
            self.is_open = controller.send(&(infos(moves, " ") + "\n"));
        }
    }
}
