//! Tab completion of commands and legal moves.

use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use crate::game::Position;

pub struct Completion {
    pub commands: &'static [&'static str],
    pub position: Position,
}

impl Completion {
    /// A move is completed one half at a time, so that the lists stay short.
    fn candidates(&self, typed: &str) -> Vec<String> {
        let mut found: Vec<_> = self.commands.iter().map(|&command| command.to_owned()).collect();
        for [one, other] in
            self.position.legal_moves().filter_map(|next| Some(next.placement()?.halves()))
        {
            for (first, second) in [(one, other), (other, one)] {
                let cell = first.cell().to_string();
                if typed.contains('-') {
                    found.push(format!("{first}-{second}"));
                } else if typed.len() < cell.len() {
                    found.push(cell);
                } else {
                    found.push(format!("{first}-"));
                }
            }
        }
        found.retain(|candidate| candidate.starts_with(typed));
        found.sort();
        found.dedup();
        found
    }
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        end: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok((0, self.candidates(&line[..end].trim_start().to_ascii_lowercase())))
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}
impl Validator for Completion {}
impl Helper for Completion {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Side;

    #[test]
    fn completes_a_cell_then_a_half_then_a_move() {
        let position = Position::new(&"size=3 tiles=36".parse().unwrap(), Side::Rail);
        let completion = Completion { commands: &["hint", "help"], position };
        assert_eq!(completion.candidates("hi"), ["hint"]);
        assert_eq!(completion.candidates("a"), ["a1", "a2", "a3"]);
        assert_eq!(completion.candidates("a1"), ["a1s-", "a1w-"]);
        assert_eq!(completion.candidates("b1e-"), ["b1e-a1w"]);
    }
}
