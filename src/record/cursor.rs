//! A place in a record, and the edits that are made from there.

use std::fmt;

use super::moves::{self, MoveNode};
use super::sgf::{Journal, NodeId};
use super::{GameResult, Node, Record, RecordError, Remark, WinBy};
use crate::game::{Game, IllegalMove, Move, Side, Turn};

/// Why a step through a record, or a change to its lines, cannot be made.
///
/// ```
/// use railroad_engine::{record::NavigationError, session::Session};
///
/// assert_eq!(Session::new(None).go_to(3), Err(NavigationError::LineTooShort(0)));
/// ```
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
///
/// It is a [`Session`](crate::session::Session) without the clocks and the bot, so it can be cloned.
/// The session's methods of the same names have the details.
///
/// ```
/// use railroad_engine::game::Side;
/// use railroad_engine::record::Cursor;
///
/// let mut cursor = Cursor::new("(;GM[Rail/Road];B[a3w-b3e])".parse()?);
/// cursor.go_to(0)?;
/// cursor.play(Side::Rail, "e5w-f5e".parse()?)?;
/// assert_eq!(cursor.record().tree().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cursor {
    record: Record,
    /// To the line's end, which may lie beyond the place.
    line: Vec<MoveNode>,
    /// Up to the place.
    pub(super) game: Game,
    taken_back: TakenBack,
    /// The ends of the lines that were resigned here. The next move or take-back there withdraws
    /// that, whereas a result that came with the record stays with its move.
    resigned: Vec<NodeId>,
    /// The calls of `play` that led to the place, the latest last.
    trials: Vec<Trial>,
}

/// What `undo` needs to leave the record as one call of `play` found it.
#[derive(Clone, Debug)]
struct Trial {
    /// The numbers of moves before and after it.
    moves: [usize; 2],
    /// How many of its moves were new to the record.
    added: usize,
    journal: Journal,
    main_line_end: NodeId,
    withdrew_resignation: bool,
}

/// What gives the next moves their ranks among the variations.
#[derive(Clone, Debug, Default)]
struct TakenBack {
    /// Each move with its rank, the latest take-back last.
    moves: Vec<(Turn, usize)>,
    /// Whether another move has taken the place of one, so that all from there on rank first.
    is_replaced: bool,
}

impl TakenBack {
    /// `None` for a move that only starts a variation.
    fn rank_for(&mut self, turn: Turn) -> Option<usize> {
        let Some((taken_back, rank)) = self.moves.pop() else {
            return self.is_replaced.then_some(0);
        };
        if taken_back != turn {
            *self = TakenBack { moves: Vec::new(), is_replaced: true };
        }
        Some(rank)
    }
}

impl Cursor {
    /// At the end of the main line.
    pub fn new(record: Record) -> Cursor {
        let game = record.game().clone();
        let nodes = record.main_line.nodes.iter().skip(1);
        let line = nodes.zip(game.turns()).map(|(&node, turn)| MoveNode { node, turn }).collect();
        let (taken_back, resigned, trials) = Default::default();
        Cursor { record, line, game, taken_back, resigned, trials }
    }

    /// With all its variations.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The moves up to the place.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Names who plays a side.
    pub fn set_player(&mut self, side: Side, name: &str) {
        self.record.set_player(side, name);
    }

    /// The moves of the present line, those after the place too.
    pub fn line(&self) -> impl ExactSizeIterator<Item = Turn> {
        self.line.iter().map(|step| step.turn)
    }

    /// The moves that the record has from here, each once, the main line's first.
    pub fn variations(&self) -> Vec<Turn> {
        let continuations = moves::continuations(&self.record.sgf, self.node(), &self.game);
        continuations.into_iter().map(|next| next.turn).collect()
    }

    /// The moves at the start of the present line that belong to a line of higher rank too.
    #[cfg(feature = "bot")]
    pub(crate) fn shared_moves(&self) -> usize {
        let sgf = &self.record.sgf;
        let leaves_better_line = |&moves: &usize| {
            !sgf.main_line(self.node_after(moves)).any(|node| node == self.line[moves].node)
        };
        (0..self.line.len()).rev().find(leaves_better_line).unwrap_or(0)
    }

    /// The node of a move of the present line, from 1. The move itself must be left alone.
    pub(crate) fn node_mut(&mut self, number: usize) -> &mut Node {
        self.record.edit(self.node_after(number))
    }

    /// Follows the record if that has the move, and else adds it.
    pub fn play(&mut self, side: Side, played: Move) -> Result<(), IllegalMove> {
        let mut after = self.game.clone();
        after.play(side, played)?;
        let (journal, main_line_end) =
            (self.record.sgf.open_journal(), self.record.main_line.end());
        let moves = [self.game.move_count(), after.move_count()];
        let withdrew_resignation = self.withdraw_resignation();
        let added = after.turns().skip(moves[0]).filter(|&turn| self.enter(turn)).count();
        let journal = self.record.sgf.close_journal(journal);
        self.trials.push(Trial { moves, added, journal, main_line_end, withdrew_resignation });
        // This one knows whether a pass was left out.
        self.game = after;
        Ok(())
    }

    /// Makes a legal move the present line's next, and steps to it. Says whether it is new.
    fn enter(&mut self, turn: Turn) -> bool {
        let moves = self.game.move_count();
        let rivals = moves::continuations(&self.record.sgf, self.node(), &self.game);
        let own_rank = rivals.iter().position(|next| next.turn == turn);
        let node = own_rank.map_or_else(|| self.add(turn), |rank| rivals[rank].node);
        if let Some(rank) = self.taken_back.rank_for(turn)
            && rank < own_rank.unwrap_or(rivals.len())
        {
            // A variation that goes on to break the rules keeps its rank.
            let _ = self.record.rearrange(|sgf| sgf.put_before(node, rivals[rank].node));
        }
        moves::replay(&mut self.game, turn);
        if self.line.get(moves).is_none_or(|next| next.node != node) {
            self.line.truncate(moves);
            self.line.push(MoveNode { node, turn });
            self.follow_first_variation();
        }
        own_rank.is_none()
    }

    /// Gives a move from the present position a node, of the lowest rank.
    fn add(&mut self, turn: Turn) -> NodeId {
        let parent = moves::nodes_of_position(&self.record.sgf, self.node(), &self.game).pop();
        let node = self.record.sgf.add(parent, moves::node_of(turn));
        if self.record.sgf.is_on_main_line(node) {
            self.record.extend_main_line(MoveNode { node, turn });
        }
        node
    }

    /// Lets the present line go on from the place as the record does first.
    fn follow_first_variation(&mut self) {
        self.line.truncate(self.game.move_count());
        self.line.extend(moves::follow(&self.record.sgf, self.node(), &mut self.game.clone()).0);
    }

    /// Goes to the position after this many moves of the present line.
    pub fn go_to(&mut self, moves: usize) -> Result<(), NavigationError> {
        let steps = self.line.get(..moves).ok_or(NavigationError::LineTooShort(self.line.len()))?;
        self.game.truncate(moves);
        for step in &steps[self.game.move_count()..] {
            moves::replay(&mut self.game, step.turn);
        }
        self.taken_back = TakenBack::default();
        self.drop_later_trials();
        Ok(())
    }

    fn drop_later_trials(&mut self) {
        while self.trials.pop_if(|trial| trial.moves[1] > self.game.move_count()).is_some() {}
    }

    /// Steps back over the last move, whose rank the next one gets.
    pub fn take_back(&mut self) -> Result<(), NavigationError> {
        let was_resigned = self.withdraw_resignation();
        // A game can be resigned before its first move, and that can be taken back.
        if self.game.move_count() == 0 && !was_resigned {
            return Err(NavigationError::AtStart);
        }
        self.step_back();
        Ok(())
    }

    fn step_back(&mut self) {
        let mut walker = self.game.clone();
        self.game.undo();
        for moves in (self.game.move_count()..walker.move_count()).rev() {
            walker.truncate(moves);
            let turn = self.line[moves].turn;
            let rivals = moves::continuations(&self.record.sgf, self.node_after(moves), &walker);
            let rank = rivals.iter().position(|next| next.turn == turn).unwrap_or(0);
            self.taken_back.moves.push((turn, rank));
        }
        self.drop_later_trials();
    }

    /// Takes back the last move. Straight after `play` that leaves the record as it was. Otherwise it
    /// drops the move, unless that is annotated, has anything after it, or was only followed.
    pub fn undo(&mut self) -> Result<(), NavigationError> {
        let moves = self.game.move_count();
        let trial = self.trials.pop_if(|trial| trial.moves[1] == moves);
        if trial.as_ref().is_some_and(|trial| self.record.sgf.can_revert(&trial.journal)) {
            // Any resignation here is older than the move.
            self.step_back();
        } else {
            self.take_back()?;
        }
        let droppable = trial.as_ref().map_or(moves, |trial| trial.added);
        if let Some(trial) = trial.filter(|trial| trial.moves[0] == self.game.move_count())
            && self.record.revert(trial.journal, trial.main_line_end)
        {
            self.resigned.extend(trial.withdrew_resignation.then(|| self.node()));
            if trial.added > 0 {
                self.follow_first_variation();
            }
            return Ok(());
        }
        // The move, and then a pass that was left out before it.
        let undone = self.line[self.game.move_count()..moves].to_vec();
        for MoveNode { node, .. } in undone.into_iter().rev().take(droppable) {
            // The move also stays if a variation that breaks the rules would take its place.
            if self.record.sgf.first_child(node).is_some()
                || moves::is_annotated(&self.record.sgf[node])
                || self.record.rearrange(|sgf| sgf.remove(node)).is_err()
            {
                break;
            }
            self.follow_first_variation();
        }
        Ok(())
    }

    /// Takes back the last move, and drops it with all that follows it.
    pub fn delete_variation(&mut self) -> Result<(), NavigationError> {
        let moves = self.game.move_count().checked_sub(1).ok_or(NavigationError::AtStart)?;
        let (from, deleted) = (self.node_after(moves), self.node());
        self.record
            .rearrange(|sgf| moves::drop_variation(sgf, from, deleted))
            .map_err(NavigationError::BrokenLine)?;
        self.go_to(moves)?;
        self.follow_first_variation();
        Ok(())
    }

    /// Makes the present line the main line.
    pub fn promote(&mut self) -> Result<(), NavigationError> {
        let end = self.node_after(self.line.len());
        self.record.rearrange(|sgf| sgf.promote(end)).map_err(NavigationError::BrokenLine)
    }

    /// The comment on the present position.
    pub fn comment(&self) -> Option<String> {
        let sgf = &self.record.sgf;
        moves::comment_of(sgf, moves::nodes_of_position(sgf, self.node(), &self.game))
    }

    /// What a review says of the last move.
    pub fn remark(&self) -> Option<Remark> {
        Remark::of(&self.record.sgf[self.node()], self.game.turns().next_back()?.played)
    }

    /// Sets what people have written, and keeps a review's sentences.
    #[cfg(feature = "bot")]
    pub(crate) fn set_own_comment(&mut self, text: &str) {
        let mut lines = Vec::from_iter((!text.is_empty()).then(|| text.to_owned()));
        if let Some(last) = self.game.turns().next_back() {
            lines.extend(super::remark::sentences(&self.record.sgf[self.node()], last.played));
        }
        self.set_comment(&lines.join("\n"));
    }

    /// An empty text removes the comment.
    pub fn set_comment(&mut self, text: &str) {
        let text = &crate::text::plain_lines(text);
        for node in moves::nodes_of_position(&self.record.sgf, self.node(), &self.game) {
            if node == self.node() && !text.is_empty() {
                self.record.edit(node).set("C", text);
            } else {
                self.record.edit(node).remove("C");
            }
        }
    }

    /// Whether the record has nothing after the place.
    pub(super) fn is_at_leaf(&self) -> bool {
        self.record.sgf.first_child(self.node()).is_none()
    }

    pub(crate) fn has_later_moves(&self) -> bool {
        self.line.len() > self.game.move_count()
    }

    /// Lets the present line end here, if it goes on with the record's first move. That stays as a
    /// variation, beside a node without a move.
    #[cfg(feature = "bot")]
    pub(crate) fn end_line(&mut self) -> Result<(), NavigationError> {
        let sgf = &self.record.sgf;
        let parent = moves::nodes_of_position(sgf, self.node(), &self.game).pop();
        let first = parent.and_then(|parent| sgf.first_child(parent));
        if let Some(next) =
            self.line.get(self.game.move_count()).filter(|it| Some(it.node) == first)
        {
            let add_end = |sgf: &mut super::sgf::Collection| {
                let end = sgf.add(parent, Node::new(&[]));
                sgf.put_before(end, next.node);
            };
            self.record.rearrange(add_end).map_err(NavigationError::BrokenLine)?;
            self.follow_first_variation();
        }
        Ok(())
    }

    /// The result of the present line if that ends here, and else open.
    pub fn result(&self) -> GameResult {
        if self.has_later_moves() {
            return GameResult::Open;
        }
        self.record.result_at(self.node(), self.game.position())
    }

    /// Gives the present line, which must end here, to the opponent.
    pub fn resign(&mut self, side: Side) -> Result<(), IllegalMove> {
        if self.has_later_moves() {
            return Err(IllegalMove::LaterMoves);
        }
        if self.result() != GameResult::Open || self.game.position().is_over() {
            return Err(IllegalMove::GameOver);
        }
        let result = GameResult::Win(!side, WinBy::Resignation);
        self.record.set_result_at(self.node(), self.game.position(), result);
        self.resigned.push(self.node());
        Ok(())
    }

    pub(crate) fn reopen(&mut self) {
        if !self.has_later_moves() {
            let position = self.game.position();
            self.record.set_result_at(self.node(), position, GameResult::of_board(position));
        }
    }

    /// Says whether there was one.
    fn withdraw_resignation(&mut self) -> bool {
        let node = self.node();
        let was_resigned = self.resigned.contains(&node);
        if was_resigned {
            self.resigned.retain(|&other| other != node);
            self.reopen();
        }
        was_resigned
    }

    fn node(&self) -> NodeId {
        self.node_after(self.game.move_count())
    }

    fn node_after(&self, moves: usize) -> NodeId {
        self.line[..moves].last().map_or(self.record.sgf.root(), |step| step.node)
    }
}
