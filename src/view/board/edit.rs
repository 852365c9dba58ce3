//! Changing a record. The page keeps its text, and sends that with each edit.

use schemars::JsonSchema;
use serde::Deserialize;
use web_time::SystemTime;

use super::{Seat, check_size, clock};
use crate::game::{Game, Side};
use crate::notation::BySide;
use crate::record::{GameResult, NavigationError, Record, WinBy};
use crate::session::{Analysis, Session};
use crate::view::{Failure, FailureKind};

/// Counted for each player, so that a weak opponent's mistakes do not hide one's own.
const MISTAKES_PER_SIDE: usize = 5;

#[derive(Deserialize, JsonSchema)]
pub(super) struct Players(BySide<Player>);

#[derive(Deserialize, JsonSchema)]
struct Player {
    name: String,
    seat: Seat,
}

/// The game's id, and the name of the library's copy of it.
#[derive(Deserialize, JsonSchema)]
pub(super) struct Author {
    game: String,
    copy: String,
}

/// What is done at the end of a line, which the record gains if it lacks it.
#[derive(Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Edit {
    /// No more than that, but for the seconds that the last move leaves its player.
    Play {
        left: Option<f64>,
    },
    Promote,
    Delete,
    /// Drops the variations' illegal moves. So do the two above, if those are in their way.
    Prune,
    /// Goes back to an earlier state.
    Restore {
        sgf: String,
    },
    OutOfTime {
        side: Side,
    },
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
        side: Option<Side>,
    },
}

impl Edit {
    pub fn make(
        &self,
        session: &mut Session,
        record: &Record,
        line: &Game,
        taken_back: Option<&Game>,
    ) -> Result<Record, Failure> {
        let mut edit = |record: Record| {
            session.open(record);
            self.go_to(session, line, taken_back)?;
            self.make_here(session, line)
        };
        match (self, edit(record.clone())) {
            (Edit::Promote | Edit::Delete, Err(_)) | (Edit::Prune, _) => {
                let mut record = record.clone();
                record.drop_illegal_moves();
                edit(record)
            }
            (_, edited) => edited,
        }
    }

    fn go_to(
        &self,
        session: &mut Session,
        line: &Game,
        taken_back: Option<&Game>,
    ) -> Result<(), Failure> {
        session.go_to(0).map_err(cannot)?;
        let Some(taken_back) = taken_back else { return follow(session, line) };
        follow(session, taken_back)?;
        let kept = line.turns().zip(taken_back.turns()).take_while(|(one, other)| one == other);
        for _ in kept.count()..taken_back.move_count() {
            session.take_back().map_err(cannot)?;
        }
        follow(session, line)?;
        if matches!(self, Edit::Resign { .. } | Edit::OutOfTime { .. }) {
            session.end_line().map_err(cannot)?;
        }
        Ok(())
    }

    fn make_here(&self, session: &mut Session, line: &Game) -> Result<Record, Failure> {
        match self {
            Edit::Play { .. } | Edit::Prune | Edit::Seat { .. } | Edit::OutOfTime { .. } => {}
            Edit::Promote => session.promote().map_err(cannot)?,
            Edit::Delete => session.delete_variation().map_err(cannot)?,
            Edit::Restore { sgf } => return Ok(sgf.parse()?),
            Edit::Comment { text } => session.set_own_comment(text),
            Edit::Resign { side } => session.resign(*side)?,
            Edit::Reopen => {
                session.promote().map_err(cannot)?;
                session.reopen();
            }
            &Edit::Review { ref analyses, side } => {
                for each in
                    Side::ALL.into_iter().filter(|&each| side.is_none_or(|side| side == each))
                {
                    session.mark_mistakes(analyses, Some(each), MISTAKES_PER_SIDE);
                }
            }
        }
        let mut record = session.record().clone();
        let is_main_line = record.game().turns().eq(line.turns());
        match (self, line.turns().next_back()) {
            (Edit::Seat { players }, _) => players.seat_in(&mut record),
            (Edit::Play { left: Some(seconds) }, Some(last)) if is_main_line => {
                clock::note_time_left(&mut record, line.move_count(), last.side, *seconds);
            }
            (Edit::OutOfTime { side }, _)
                if is_main_line && record.result() == GameResult::Open =>
            {
                record.set_result(GameResult::Win(!*side, WinBy::Time));
            }
            _ => {}
        }
        Ok(record)
    }
}

impl Author {
    pub fn sign(&self, mut record: Record, before: &Record) -> Result<Record, Failure> {
        record.note_changes(before, &self.copy, SystemTime::now());
        record.set_id(&self.game);
        // It is read back, or the page could keep a text that it can never open again.
        let text = record.to_string();
        check_size(&text)?;
        Ok(text.parse()?)
    }
}

impl Players {
    pub fn seat_in(&self, record: &mut Record) {
        for (side, player) in self.0.each() {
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

fn cannot(why: NavigationError) -> Failure {
    FailureKind::CannotChangeRecord.because(why)
}
