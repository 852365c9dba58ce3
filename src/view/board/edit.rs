//! Changing a record. The page keeps its text, and sends that with each edit.

use serde::Deserialize;

use super::reply::BySide;
use super::{Request, Seat, too_large};
use crate::game::{Game, Side};
use crate::record::{NavigationError, Record};
use crate::session::{Analysis, Session};
use crate::view::{Failure, FailureKind};

/// Leaves the largest file room to grow.
const MAX_EDITED_BYTES: usize = 2 * Request::MAX_FILE_BYTES;
/// Counted for each player, so that a weak opponent's mistakes do not hide one's own.
const MISTAKES_PER_SIDE: usize = 5;

#[derive(Deserialize)]
pub(super) struct Players(BySide<Player>);

#[derive(Deserialize)]
struct Player {
    name: String,
    seat: Seat,
}

/// What is done at the end of a line, which the record gains if it lacks it.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Edit {
    /// No more than that.
    Play,
    Promote,
    Delete,
    Comment {
        text: String,
    },
    Resign {
        side: Side,
    },
    /// Makes it the main line, with no result but the board's.
    Reopen,
    Seat {
        players: Players,
    },
    /// The page asks for one position at a time, so that it can show progress and stop.
    Review {
        analyses: Vec<Analysis>,
    },
}

impl Edit {
    /// Makes it in the session's record, and gives that.
    pub fn make(
        self,
        session: &mut Session,
        line: &Game,
        taken_back: Option<Game>,
    ) -> Result<Record, Failure> {
        session.go_to(0).map_err(cannot)?;
        if let Some(taken_back) = taken_back {
            follow(session, &taken_back)?;
            let kept = line.turns().zip(taken_back.turns()).take_while(|(one, other)| one == other);
            // What was taken back stays as a variation, unless the game is to end before it.
            let resigns = matches!(self, Edit::Resign { .. });
            for _ in kept.count()..taken_back.move_count() {
                if resigns { session.undo() } else { session.take_back() }.map_err(cannot)?;
            }
        }
        follow(session, line)?;
        match &self {
            Edit::Play | Edit::Seat { .. } => {}
            Edit::Promote => session.promote().map_err(cannot)?,
            Edit::Delete => session.delete_variation().map_err(cannot)?,
            Edit::Comment { text } => set_comment(session, text),
            Edit::Resign { side } => session.resign(*side)?,
            Edit::Reopen => {
                session.promote().map_err(cannot)?;
                session.reopen();
            }
            Edit::Review { analyses } => {
                for side in Side::ALL {
                    session.mark_mistakes(analyses, Some(side), MISTAKES_PER_SIDE);
                }
            }
        }
        let mut record = session.record().clone();
        if let Edit::Seat { players } = self {
            players.seat_in(&mut record);
        }
        // It is read back, or the page could keep a text that it can never open again.
        let text = record.to_string();
        if text.len() > MAX_EDITED_BYTES {
            return Err(too_large(FailureKind::CannotChangeRecord, MAX_EDITED_BYTES));
        }
        Ok(text.parse()?)
    }
}

impl Players {
    pub fn seat_in(&self, record: &mut Record) {
        for (side, player) in Side::ALL.into_iter().zip([&self.0.rail, &self.0.road]) {
            record.set_player(side, &player.name);
            player.seat.note_in(record, side);
        }
    }
}

/// Plays the rest of a line that the session is on.
fn follow(session: &mut Session, line: &Game) -> Result<(), Failure> {
    let mut rest = line.turns().skip(session.game().move_count());
    Ok(rest.try_for_each(|turn| session.play(turn.side, turn.played))?)
}

/// The page shows a review's remark apart, so its sentence stays.
fn set_comment(session: &mut Session, text: &str) {
    let remark = session.remark().map(|remark| remark.to_string());
    let parts = [Some(text).filter(|text| !text.is_empty()), remark.as_deref()];
    session.set_comment(&Vec::from_iter(parts.into_iter().flatten()).join("\n"));
}

fn cannot(why: NavigationError) -> Failure {
    FailureKind::CannotChangeRecord.because(why)
}
