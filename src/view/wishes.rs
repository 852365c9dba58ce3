//! What a request in JSON may ask of an analysis. `railroad analyze` and both packages take the same.

use serde::Deserialize;

use super::Failure;
use crate::game::{Move, Position, Side};
use crate::notation::{ParseError, WrittenMove};
use crate::session::{Extra, Focus, Restriction, RestrictionKind};

/// The keys that `protocol.md` has for a request. One whose value is `null` counts as left out.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wishes {
    pub min_moves: Option<OrAll<Count>>,
    pub max_moves: Option<OrAll<Count>>,
    pub allow_moves: Option<Vec<String>>,
    pub avoid_moves: Option<Vec<String>>,
    pub include: Option<Vec<Extra>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "it takes \"all\" or whole numbers from 0")]
pub enum OrAll<T> {
    All(All),
    Only(T),
}

#[derive(Clone, Copy, Deserialize)]
pub enum All {
    #[serde(rename = "all")]
    All,
}

/// Data frames write whole numbers as 100.0.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub struct Count(pub usize);

impl TryFrom<f64> for Count {
    type Error = ParseError;

    fn try_from(number: f64) -> Result<Count, ParseError> {
        crate::grammar::number(&number.to_string(), 0..=u32::MAX as usize).map(Count)
    }
}

impl OrAll<Count> {
    fn get(self) -> usize {
        if let OrAll::Only(Count(count)) = self { count } else { usize::MAX }
    }
}

impl Wishes {
    /// The usual focus with these wishes, for some positions of one game.
    pub fn focus(&self, mut focus: Focus, positions: &[Position]) -> Result<Focus, Failure> {
        for (written, kind) in [
            (&self.allow_moves, RestrictionKind::Allow),
            (&self.avoid_moves, RestrictionKind::Avoid),
        ] {
            let Some(written) = written else { continue };
            let read =
                |text: &String| Ok(text.parse::<WrittenMove>()?.on_board(positions[0].size())?);
            let moves = written.iter().map(read).collect::<Result<Vec<_>, Failure>>()?;
            if kind == RestrictionKind::Allow {
                require_legal(positions, &moves)?;
                focus.min_moves = moves.len();
            }
            // Whichever side is to move in each position.
            let restriction = |side| Restriction { kind, side, moves: moves.clone(), plies: 1 };
            focus.restrictions.extend(Side::ALL.map(restriction));
        }
        focus.min_moves = self.min_moves.map_or(focus.min_moves, OrAll::get);
        let usual_most = focus.max_moves.map(|most| most.max(focus.min_moves));
        focus.max_moves = self.max_moves.map(OrAll::get).or(usual_most);
        Ok(focus)
    }

    /// For a package's `analyze`, which reports ten moves unless more are asked for.
    pub fn request<'a>(
        self,
        position: &Position,
    ) -> Result<crate::session::SearchRequest<'a>, Failure> {
        let mut focus =
            self.focus(Focus { max_moves: Some(10), ..Focus::default() }, &[*position])?;
        focus.max_moves = focus.max_moves.map(|most| most.max(focus.min_moves));
        Ok(crate::session::SearchRequest::for_analysis()
            .focus(focus)
            .include(self.include.unwrap_or_default()))
    }
}

/// A move that is named to get its value must have one.
fn require_legal(positions: &[Position], moves: &[Move]) -> Result<(), Failure> {
    if moves.is_empty() {
        return Err(ParseError::new("allow_moves names no move").into());
    }
    for position in positions {
        moves.iter().try_for_each(|&named| position.check(named))?;
    }
    Ok(())
}
