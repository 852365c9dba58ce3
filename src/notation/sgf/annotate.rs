//! Adding remarks to a record while keeping every other byte of it.

use super::syntax::escape;
use super::{Record, RecordError};

/// A remark on a bad move.
pub struct Remark {
    /// The move's number in the game, from 1, forced passes counted.
    pub number: usize,
    pub text: String,
    pub very_bad: bool,
}

/// The file with each remark as a comment on its move, and that move marked `BM`.
pub fn annotate(file: &str, remarks: &[Remark]) -> Result<String, RecordError> {
    let mut edits = Vec::new();
    let mut latest = 0;
    Record::read_with(file, usize::MAX, |node, record| {
        // The copy is saved as UTF-8, whatever the original was.
        edits.extend(node.get("CA").map(|charset| (charset.span.clone(), "UTF-8".to_owned())));
        let number = record.game.turns().len();
        let is_new_move = std::mem::replace(&mut latest, number) != number;
        let Some(remark) = remarks.iter().find(|remark| is_new_move && remark.number == number)
        else {
            return;
        };
        let text = escape(&remark.text);
        edits.push(match node.get("C") {
            Some(comment) => (comment.span.end..comment.span.end, format!("\n{text}")),
            None => (node.end..node.end, format!("C[{text}]")),
        });
        // SGF allows one judgement of a move.
        if ["BM", "TE", "DO", "IT"].into_iter().all(|name| node.get(name).is_none()) {
            edits.push((node.end..node.end, format!("BM[{}]", 1 + u8::from(remark.very_bad))));
        }
    })?;
    edits.sort_by_key(|(span, _)| span.start);
    let (mut copy, mut done) = (String::new(), 0);
    for (span, text) in edits {
        copy.extend([&file[done..span.start], &text]);
        done = span.end;
    }
    Ok(copy + &file[done..])
}
