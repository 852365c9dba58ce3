//! A place in a record, and the edits that are made from there.

use std::fmt;

use super::moves::{self, MoveNode};
use super::sgf::NodeId;
use super::{GameResult, Record, RecordError};
use crate::game::{Game, IllegalMove, Move, Side, Turn};

/// Keeps the stated result of a line, on its last move, while another is the main line.
pub(super) const LINE_RESULT: &str = "LR";

/// Why a step through a record, or a change to its lines, cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NavigationError {
    /// No move has been played.
    AtStart,
    /// The present line has only this many moves.
    LineTooShort(usize),
    /// A variation would become the main line, but it breaks the rules.
    BrokenLine(RecordError),
}

impl fmt::Display for NavigationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NavigationError::AtStart => write!(f, "no move has been played"),
            NavigationError::LineTooShort(moves) => write!(f, "the line ends at move {moves}"),
            NavigationError::BrokenLine(why) => {
                write!(f, "the main line would then break the rules: {why}")
            }
        }
    }
}

impl std::error::Error for NavigationError {}

/// A record, the line through it that is being looked at, and a place on that line.
#[derive(Clone, Debug)]
pub struct Cursor {
    record: Record,
    /// To the line's end, which may lie beyond the place.
    line: Vec<MoveNode>,
    /// Up to the place.
    game: Game,
    /// Whether the result was decided here, and so lasts only until the next move.
    decided_here: bool,
}

impl Cursor {
    /// At the end of the main line.
    pub fn new(record: Record) -> Cursor {
        let game = record.game().clone();
        let nodes = record.main_line().nodes.iter().skip(1);
        let line = nodes.zip(game.turns()).map(|(&node, turn)| MoveNode { node, turn }).collect();
        Cursor { record, line, game, decided_here: false }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn set_player(&mut self, side: Side, name: &str) {
        self.record.set_player(side, name);
    }

    /// The moves of the present line, those after the place too.
    pub fn line(&self) -> impl ExactSizeIterator<Item = Turn> {
        self.line.iter().map(|step| step.turn)
    }

    /// The moves that the record has from here, each once, the main line's first.
    pub fn variations(&self) -> Vec<Turn> {
        let mut seen = std::collections::HashSet::new();
        let continuations = moves::continuations(&self.record.sgf, self.node(), &self.game);
        let turns = continuations.into_iter().map(|next| next.turn);
        turns.filter(|turn| seen.insert((turn.side, turn.played))).collect()
    }

    /// Follows the record if it has this move, and else starts a variation.
    pub fn play(&mut self, side: Side, played: Move) -> Result<(), IllegalMove> {
        let mut walker = self.game.clone();
        self.game.play(side, played)?;
        self.withdraw_decision();
        let turns: Vec<_> = self.game.turns().skip(walker.move_count()).collect();
        for turn in turns {
            self.enter(turn, &mut walker);
        }
        Ok(())
    }

    /// Makes `turn` the present line's move after `game`, and plays it there.
    fn enter(&mut self, turn: Turn, game: &mut Game) {
        let moves = game.move_count();
        if self.line.get(moves).is_some_and(|next| next.turn == turn) {
            return moves::replay(game, turn);
        }
        let from = self.node_after(moves);
        let sgf = &mut self.record.sgf;
        let known =
            moves::continuations(sgf, from, game).into_iter().find(|next| next.turn == turn);
        let node = match known {
            Some(next) => next.node,
            None => {
                let parent = moves::nodes_of_position(sgf, from, game).pop();
                sgf.add(parent, moves::node_of(turn))
            }
        };
        moves::replay(game, turn);
        self.line.truncate(moves);
        self.line.push(MoveNode { node, turn });
        if known.is_some() {
            self.line.extend(moves::follow(sgf, node, &mut game.clone()).0);
        } else if sgf.is_on_main_line(node) {
            self.record.note_new_main_line(game);
        }
    }

    /// Goes to the position after this many moves of the present line.
    pub fn go_to(&mut self, moves: usize) -> Result<(), NavigationError> {
        let steps = self.line.get(..moves).ok_or(NavigationError::LineTooShort(self.line.len()))?;
        self.game.truncate(moves);
        for step in &steps[self.game.move_count()..] {
            moves::replay(&mut self.game, step.turn);
        }
        Ok(())
    }

    /// Takes back the last move, and drops all that follows the position before it.
    pub fn undo(&mut self) -> Result<(), NavigationError> {
        if self.game.undo().is_none() {
            // A game can be resigned before its first move, and that can be taken back.
            let was_decided = self.decided_here;
            self.withdraw_decision();
            return if was_decided { Ok(()) } else { Err(NavigationError::AtStart) };
        }
        self.withdraw_decision();
        self.line.truncate(self.game.move_count());
        let node = self.node();
        moves::drop_continuations(&mut self.record.sgf, node, &self.game);
        if self.record.sgf.is_on_main_line(node) {
            self.record.note_new_main_line(&self.game);
        }
        Ok(())
    }

    /// Takes back the last move, and drops it with all that follows it. Other variations stay.
    pub fn delete_variation(&mut self) -> Result<(), NavigationError> {
        let moves = self.game.move_count().checked_sub(1).ok_or(NavigationError::AtStart)?;
        let from = self.node_after(moves);
        let deleted = self.node();
        let mut record = self.record.clone();
        let was_main = record.sgf.is_on_main_line(deleted);
        moves::drop_variation(&mut record.sgf, from, deleted);
        if was_main {
            adopt_main_line(&mut record)?;
        }
        self.record = record;
        self.game.truncate(moves);
        self.line.truncate(moves);
        self.line.extend(moves::follow(&self.record.sgf, from, &mut self.game.clone()).0);
        self.decided_here &= !was_main;
        Ok(())
    }

    /// Makes the present line the main line.
    pub fn promote(&mut self) -> Result<(), NavigationError> {
        let end = self.node_after(self.line.len());
        if self.record.sgf.is_on_main_line(end) {
            return Ok(());
        }
        let mut record = self.record.clone();
        let result = record.result();
        if result != GameResult::of_board(record.game().position())
            && let Some(old_end) = record.node_mut(record.game().move_count())
        {
            old_end.set(LINE_RESULT, &result.to_string());
        }
        record.sgf.promote(end);
        adopt_main_line(&mut record)?;
        self.record = record;
        self.decided_here = false;
        Ok(())
    }

    pub fn comment(&self) -> Option<String> {
        let sgf = &self.record.sgf;
        moves::comment_of(sgf, moves::nodes_of_position(sgf, self.node(), &self.game))
    }

    /// An empty text removes the comment.
    pub fn set_comment(&mut self, text: &str) {
        for node in moves::nodes_of_position(&self.record.sgf, self.node(), &self.game) {
            if node == self.node() && !text.is_empty() {
                self.record.edit(node).set("C", text);
            } else {
                self.record.edit(node).remove("C");
            }
        }
    }

    /// Sets a result that holds until the next move or undo.
    pub fn decide(&mut self, result: GameResult) {
        self.record.set_result(result);
        self.decided_here = true;
    }

    fn withdraw_decision(&mut self) {
        if std::mem::take(&mut self.decided_here) {
            self.record.reset_result();
        }
    }

    fn node(&self) -> NodeId {
        self.node_after(self.game.move_count())
    }

    fn node_after(&self, moves: usize) -> NodeId {
        self.line[..moves].last().map_or(self.record.sgf.root(), |step| step.node)
    }
}

/// Checks a main line that was a variation, and gives the record that line's result.
fn adopt_main_line(record: &mut Record) -> Result<(), NavigationError> {
    let mut game = record.start.clone();
    let (line, fault) = moves::follow(&record.sgf, record.sgf.root(), &mut game);
    if let Some(fault) = fault {
        return Err(NavigationError::BrokenLine(RecordError::of_whole(fault.cause)));
    }
    record.note_new_main_line(&game);
    let end = record.edit(line.last().map_or(record.sgf.root(), |step| step.node));
    let kept = end.get(LINE_RESULT).and_then(|result| GameResult::read(&result.line()));
    if let Some(result) = kept {
        end.remove(LINE_RESULT);
        if !result.is_contradicted_by(GameResult::of_board(game.position())) {
            record.set_result(result);
        }
    }
    Ok(())
}
