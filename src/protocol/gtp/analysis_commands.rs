//! Commands that report what the bot thinks.

use std::time::Duration;

use super::arguments::OptionalPlayer;
use super::{Command, Gtp, Reply, commands, joined};
use crate::session::{Analysis, Limits, MoveAnalysis};

/// The moves that `analyze` and `evaluate` report.
const REPORTED_MOVES: usize = 10;

pub(super) const COMMANDS: &[Command] = commands! {
    "evaluate [PLAYOUTS]" => evaluate, "The best moves after a search, one a line.";
    "analyze [PLAYER] [CENTISECONDS]" => analyze, "Streams the best moves until the next command.";
    "lz-analyze [PLAYER] [CENTISECONDS]" => analyze, "The same as analyze.";
    "last_evaluation" => last_evaluation, "What the bot thought of its last move, as one info entry; empty without a search.";
};

/// Moves as `lz-analyze` reports them, shares in ten-thousandths, with the margin added.
fn infos(moves: &[MoveAnalysis]) -> Vec<String> {
    let info = |(order, analysis): (usize, &MoveAnalysis)| {
        let MoveAnalysis { played, evaluation, visits, prior, line } = analysis;
        let line: Vec<_> = line.iter().map(ToString::to_string).collect();
        format!(
            "info move {played} visits {visits} winrate {:.0} margin {:.1} prior {:.0} order {order} pv {}",
            evaluation.win_rate * 1e4,
            evaluation.margin,
            prior * 1e4,
            line.join(" ")
        )
    };
    moves.iter().take(REPORTED_MOVES).enumerate().map(info).collect()
}

/// The present position after `playouts`, or else a move's usual effort.
pub(super) fn search(gtp: &mut Gtp, playouts: Option<u32>) -> Analysis {
    let limits = match playouts {
        Some(playouts) => Limits::playouts(playouts.into()),
        None => gtp.session.usual_limits(),
    };
    let position = *gtp.session.position();
    gtp.session.analyze_position(&position, limits, |_| !gtp.console.is_interrupted())
}

fn evaluate(gtp: &mut Gtp, playouts: Option<u32>) -> Reply {
    joined(infos(&search(gtp, playouts).moves), "\n")
}

fn last_evaluation(gtp: &mut Gtp, (): ()) -> Reply {
    joined(infos(gtp.session.last_reasons().cloned().as_slice()), "")
}

fn analyze(
    gtp: &mut Gtp,
    (OptionalPlayer(side), interval): (OptionalPlayer, Option<u32>),
) -> Reply {
    let position = gtp.session.game().position_for(gtp.side_or_turn(side))?;
    let interval = Duration::from_millis(10 * u64::from(interval.unwrap_or(100).max(1)));
    let mut open = gtp.begin_streaming().is_ok();
    let mut due = interval;
    let analysis = gtp.session.analyze_position(&position, Limits::default(), |search| {
        if search.elapsed() >= due {
            due = search.elapsed() + interval;
            let line = infos(&search.best_moves(REPORTED_MOVES)).join(" ");
            open &= line.is_empty() || gtp.console.send(&(line + "\n")).is_ok();
        }
        open && gtp.console.is_quiet()
    });
    joined(infos(&analysis.moves), " ")
}
