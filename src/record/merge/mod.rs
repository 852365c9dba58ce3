//! Bringing two copies of a game together.
//!
//! [`Record::note_changes`] stamps each edit, and [`Record::merge`] reads from the stamps which of
//! two states is the later. A stamp has a checksum of what it is for, so an edit by a program that
//! knows no stamps counts as later than the state that it was made to.

mod comment;
mod fields;
mod ranks;

use std::collections::HashMap;
use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;
use web_time::SystemTime;

use super::header::COLOURS;
use super::line_result::LINE_RESULT;
use super::sgf::{Collection, Node, NodeId};
use super::{GameResult, Record, WinBy};
use crate::game::{Move, Side};
use crate::rng::mix;
use comment::Comment;

const ID: &str = "RI";
const LONGEST_ID: usize = 64;

/// What a [merge](Record::merge), which has an example, has taken from the other record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Merged {
    /// The moves that are new.
    pub moves: usize,
    /// The comments that are new or changed.
    pub comments: usize,
    /// The moves whose mark or review is new or changed.
    pub marks: usize,
    /// Other properties that are new or changed, such as a name or a result.
    pub details: usize,
    /// Whether moves of the main line have become a variation.
    pub replaces_main_line: bool,
}

/// Why two records cannot be [merged](Record::merge) without loss.
///
/// ```
/// use railroad_engine::record::{MergeError, Record};
///
/// let mut record: Record = "(;GM[Rail/Road]EV[Cup])".parse()?;
/// let other = "(;GM[Rail/Road]EV[League])".parse()?;
/// assert_eq!(record.merge(&other), Err(MergeError::Undecided("EV".into())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MergeError {
    /// They differ in their rules or their starts, or their lines do not fit into one tree.
    OtherGame,
    /// They differ in this property, and nothing says which is the later.
    Undecided(String),
}

impl fmt::Display for MergeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            MergeError::OtherGame => write!(f, "the records are not of one game"),
            MergeError::Undecided(name) => {
                write!(f, "the records differ in {name}, and neither is known to be later")
            }
        }
    }
}

impl std::error::Error for MergeError {}

impl Record {
    /// What all copies of a game share: up to 64 letters, digits, `-` and `_`.
    pub fn id(&self) -> Option<String> {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        self.property(0, ID)
            .filter(|id| (1..=LONGEST_ID).contains(&id.len()) && id.chars().all(is_plain))
    }

    /// See [`Record::id`].
    pub fn set_id(&mut self, id: &str) {
        self.set_property(0, ID, id);
    }

    /// Stamps all that differs from an earlier state, for [`Record::merge`]. `author` names the
    /// copy that is being edited, in letters and digits, and no other copy may have that name. After
    /// deleting a line it needs a new one, or its next comments there would count as corrections.
    pub fn note_changes(&mut self, before: &Record, author: &str, moment: SystemTime) {
        let since_1970 = moment.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let now = since_1970.as_millis() as i64;
        let mut pending = vec![(before.sgf.root(), self.sgf.root())];
        while let Some((old, new)) = pending.pop() {
            let ends_main_line = old == before.main_line.end() || new == self.main_line.end();
            if ends_main_line || before.sgf[old].text() != self.sgf[new].text() {
                let (was, is) = (before.with_result(old), self.with_result(new));
                fields::stamp(&was, &is, now, self.edit(new));
                Comment::stamp(&was, author, now, self.edit(new));
            }
            let children = pair_children(&before.sgf, old, &self.sgf, new);
            ranks::stamp(&before.sgf, old, &mut self.sgf, &children, now);
            pending.extend(children.into_iter().filter_map(|(old, new)| Some((old?, new))));
        }
    }

    /// Takes in all that another copy of the game has. No move, comment or mark is removed: what
    /// one copy has deleted comes back if the other has it. Of two states of a comment, a mark, a
    /// name or the main line the later stays, and comments that were written side by side both do.
    /// Only the first game of each record counts. A failure changes nothing.
    ///
    /// ```
    /// use std::time::SystemTime;
    ///
    /// use railroad_engine::record::{Cursor, Record};
    ///
    /// let saved: Record = "(;GM[Rail/Road];B[a3w-b3e]C[Goood])".parse()?;
    /// let mut cursor = Cursor::new(saved.clone());
    /// cursor.set_comment("Good");
    /// let mut record = cursor.record().clone();
    /// record.note_changes(&saved, "ann", SystemTime::now());
    ///
    /// let merged = record.merge(&"(;GM[Rail/Road];B[a3w-b3e]C[Goood];W[a1n-b1e])".parse()?)?;
    /// assert_eq!((merged.moves, record.comment(1)), (1, Some("Good")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn merge(&mut self, other: &Record) -> Result<Merged, MergeError> {
        let [own_start, other_start] = [&*self, other].map(|record| record.start.start());
        let are_empty = own_start.is_start() && other_start.is_start();
        if own_start != other_start && !(are_empty && own_start.rules() == other_start.rules()) {
            return Err(MergeError::OtherGame);
        }
        let mut record = self.clone();
        let mut outcome = Ok(Merged::default());
        let arranged = record.rearrange(|sgf| outcome = merge_trees(sgf, other));
        let merged = outcome?;
        let hidden = |record: &Record| {
            let survey = record.survey();
            survey.illegal + survey.repeated
        };
        if arranged.is_err() || hidden(&record) > hidden(self) + hidden(other) {
            return Err(MergeError::OtherGame);
        }
        record.carry_resignation();
        let replaces_main_line = !record.main_line.nodes.starts_with(&self.main_line.nodes);
        *self = record;
        Ok(Merged { replaces_main_line, ..merged })
    }

    /// A node, with the main line's result on it if that ends there.
    fn with_result(&self, id: NodeId) -> Node {
        let mut node = self.sgf[id].clone();
        if id == self.main_line.end() {
            match self.result_beyond_board() {
                Some(result) => node.set(LINE_RESULT, &result),
                None => node.remove(LINE_RESULT),
            }
        }
        node
    }

    /// A resignation that has crossed the opponent's move still ends the game.
    fn carry_resignation(&mut self) {
        let Some(last) = self.game().turns().next_back() else { return };
        let resigned = GameResult::Win(last.side, WinBy::Resignation);
        let before = self.property(self.game().move_count() - 1, LINE_RESULT);
        if self.result() == GameResult::Open && before.is_some_and(|it| it.parse() == Ok(resigned))
        {
            self.set_result(resigned);
        }
    }
}

fn merge_trees(sgf: &mut Collection, other: &Record) -> Result<Merged, MergeError> {
    let mut merged = Merged::default();
    let mut pending = vec![(sgf.root(), other.sgf.root())];
    while let Some((own, theirs)) = pending.pop() {
        let their_node = other.with_result(theirs);
        if sgf[own].text() != their_node.text() {
            merge_nodes(&mut sgf[own], &their_node, &mut merged)?;
        }
        let mut children = Vec::new();
        let known = Vec::from_iter(sgf.children(own));
        for (held, child) in pair_children(sgf, own, &other.sgf, theirs) {
            let held = held.unwrap_or_else(|| {
                let node = other.with_result(child);
                merged.moves += usize::from(move_of(&node).is_some());
                merged.comments += usize::from(!Comment::of(&node).is_empty());
                merged.marks += usize::from(fields::is_marked(&node));
                sgf.add(Some(own), node)
            });
            children.push((held, child));
        }
        ranks::merge(sgf, own, &known, &other.sgf, &children);
        pending.extend(children);
    }
    Ok(merged)
}

fn merge_nodes(own: &mut Node, theirs: &Node, merged: &mut Merged) -> Result<(), MergeError> {
    let before = Comment::of(own);
    let after = before.merged(&Comment::of(theirs));
    let taken = fields::merge(own, theirs)?;
    let marks = taken.iter().filter(|field| fields::is_mark(field)).count();
    merged.comments += usize::from(after.text() != before.text());
    merged.marks += marks.min(1);
    merged.details += taken.len() - marks;
    // The comment also holds a review's sentences.
    if after != before || marks > 0 {
        after.write(own);
    }
    Ok(())
}

/// Each child in the second tree, after the child in the first that has the same move.
fn pair_children(
    first: &Collection,
    first_parent: NodeId,
    second: &Collection,
    second_parent: NodeId,
) -> Vec<(Option<NodeId>, NodeId)> {
    let [ones, others] = [(first, first_parent), (second, second_parent)]
        .map(|(sgf, parent)| Vec::from_iter(sgf.children(parent)));
    let is_same = |(&one, &other): (&NodeId, &NodeId)| first[one].text() == second[other].text();
    if ones.len() == others.len() && ones.iter().zip(&others).all(is_same) {
        return ones.into_iter().map(Some).zip(others).collect();
    }
    let mut by_move = HashMap::<_, Vec<_>>::new();
    for &one in ones.iter().rev() {
        by_move.entry(move_of(&first[one])).or_default().push(one);
    }
    let mut partner = |other: NodeId| by_move.get_mut(&move_of(&second[other]))?.pop();
    others.into_iter().map(|other| (partner(other), other)).collect()
}

/// Whether it is legal or not. A text that is no move stays as it is written.
fn move_of(node: &Node) -> Option<(Side, Result<Move, String>)> {
    Side::ALL.into_iter().find_map(|side| {
        let text = node.value(COLOURS[side])?.replace(' ', "");
        Some((side, if text.is_empty() { Ok(Move::Pass) } else { text.parse().map_err(|_| text) }))
    })
}

/// Records store it, so it must stay the same.
fn checksum(text: &str) -> String {
    format!("{:08x}", text.bytes().map(u64::from).fold(0, mix) as u32)
}
