//! Taking in another state of the same game, as a link brings it.

use super::edit::{cannot, follow};
use crate::game::{Position, Side};
use crate::record::{GameResult, Record, WinBy};
use crate::session::Session;
use crate::view::{Failure, FailureKind};

/// The session's record with the lines and comments of both. The other's main line is the main
/// line, unless the session's goes on from it.
pub fn merge(session: &mut Session, other: &Record) -> Result<Record, Failure> {
    let is_alike = |one: Position, other: Position| {
        one == other || one.is_start() && one.rules() == other.rules()
    };
    if !is_alike(session.record().game().start(), other.game().start()) {
        return Err(FailureKind::CannotChangeRecord.because("the games start differently"));
    }
    let own = Vec::from_iter(session.record().game().turns());
    let theirs = Vec::from_iter(other.game().turns());
    let is_newer = !own.starts_with(&theirs);

    let mut depths: Vec<usize> = Vec::new();
    for node in other.tree() {
        // A node comes after its parent, so that is on the present line.
        let before = node.parent.map(|parent| depths[parent]);
        session.go_to(before.unwrap_or(0)).map_err(cannot)?;
        depths.push(before.map_or(0, |depth| depth + 1));
        if let Some((side, played)) = node.side.zip(node.played) {
            session.play(side, played)?;
        }
        add_comment(session, &node.comment);
        if let GameResult::Win(winner, WinBy::Resignation) = node.result {
            // It is refused where the own line has gone on, or has a result.
            let _ = session.resign(!winner);
        }
    }
    if is_newer {
        session.go_to(0).map_err(cannot)?;
        follow(session, other.game())?;
        session.promote().map_err(cannot)?;
    }

    let mut record = session.record().clone();
    if record.result() == GameResult::Open && record.game().turns().eq(theirs) {
        record.set_result(other.result());
    }
    for side in Side::ALL {
        let is_wanted = is_newer || record.player(side).is_none();
        if let Some(name) = other.player(side).filter(|_| is_wanted) {
            record.set_player(side, name);
        }
    }
    Ok(record)
}

fn add_comment(session: &mut Session, theirs: &str) {
    match session.comment().unwrap_or_default() {
        own if own.contains(theirs) => {}
        own if theirs.contains(&own) => session.set_comment(theirs),
        own => session.set_comment(&format!("{own}\n{theirs}")),
    }
}
