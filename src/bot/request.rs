//! The one way to ask for a search.

use std::str::FromStr;
use std::time::Duration;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Focus, Search, Strength};
use crate::game::Side;
use crate::notation::ParseError;

/// A search ends at the first of these. The default stands for those of the bot's options, and
/// without any of those for a second.
///
/// ```
/// # use railroad_engine::session::*;
/// assert_eq!(Session::new(None).analyze(Limits::playouts(10)).playouts, 10);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most time.
    pub time: Option<Duration>,
    /// The most playouts.
    pub playouts: Option<u64>,
}

impl Limits {
    /// A fixed effort.
    pub fn playouts(playouts: u64) -> Limits {
        Limits { playouts: Some(playouts), time: None }
    }

    /// A fixed time.
    pub fn time(time: Duration) -> Limits {
        Limits { time: Some(time), playouts: None }
    }

    /// Until the watcher says no, or nothing is left to search.
    pub fn infinite() -> Limits {
        Limits::time(Duration::MAX)
    }
}

/// What an [`Analysis`](super::Analysis) has only on request, in the field of the same name.
///
/// ```
/// # use railroad_engine::session::*;
/// let request = SearchRequest::from(Limits::playouts(10)).include([Extra::Ownership]);
/// assert_eq!(Session::new(None).search(request).unwrap().ownership.unwrap().len(), 100);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each is its field")]
#[non_exhaustive]
pub enum Extra {
    Ownership,
    Policy,
    Value,
}

impl FromStr for Extra {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Extra, ParseError> {
        serde_json::from_value(text.into())
            .map_err(|_| ParseError::not(text, "ownership, policy or value"))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Move,
    Analysis,
    Proof,
}

/// What [`Session::search`](crate::session::Session::search) is to find, and how. A [`Side`]
/// converts to the request for its move, and [`Limits`] to that for an analysis.
///
/// ```
/// use railroad_engine::session::{Limits, SearchRequest, Session, Strength};
///
/// let mut session = Session::new(None);
/// let request = SearchRequest::for_move().strength(Strength::Elo(2200));
/// assert_eq!(session.search(request)?.playouts, 5);
///
/// let request = SearchRequest::for_analysis().limits(Limits::infinite());
/// let analysis = session.search(request.watcher(|search| search.playouts() < 100))?;
/// assert!(analysis.playouts >= 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct SearchRequest<'a> {
    pub(super) goal: Goal,
    pub(crate) side: Option<Side>,
    pub(crate) limits: Limits,
    pub(super) focus: Focus,
    pub(super) extras: Vec<Extra>,
    pub(super) strength: Option<Strength>,
    pub(crate) watcher: Box<dyn FnMut(&Search) -> bool + 'a>,
}

impl<'a> SearchRequest<'a> {
    fn new(goal: Goal) -> Self {
        let (limits, focus, watcher) =
            (Limits::default(), Focus::default(), Box::new(|_: &Search| true));
        SearchRequest {
            goal,
            side: None,
            limits,
            focus,
            extras: Vec::new(),
            strength: None,
            watcher,
        }
    }

    /// The bot's move, at its strength and within its clock. It ends early once that is clear.
    pub fn for_move() -> Self {
        SearchRequest::new(Goal::Move)
    }

    /// The value of the position and of its moves, by a search whatever the strength.
    pub fn for_analysis() -> Self {
        SearchRequest::new(Goal::Analysis)
    }

    /// The result of perfect play and a whole line to it, from the solver alone. If that does not
    /// finish, nothing is proved and no move is given.
    pub fn for_proof() -> Self {
        SearchRequest::new(Goal::Proof)
    }

    /// Who moves, if not the side on turn: it may open the game, or follow a forced pass.
    pub fn side(self, side: Side) -> Self {
        SearchRequest { side: Some(side), ..self }
    }

    /// In place of those of the options.
    pub fn limits(self, limits: Limits) -> Self {
        SearchRequest { limits, ..self }
    }

    /// The moves to search and to report. A proof ignores it.
    pub fn focus(self, focus: Focus) -> Self {
        SearchRequest { focus, ..self }
    }

    /// What an analysis is to report besides. A request for a move or a proof ignores it.
    pub fn include(self, extras: impl IntoIterator<Item = Extra>) -> Self {
        SearchRequest { extras: extras.into_iter().collect(), ..self }
    }

    /// In place of that of the options.
    pub fn strength(self, strength: Strength) -> Self {
        SearchRequest { strength: Some(strength), ..self }
    }

    /// It sees the search about once a millisecond, and ends it by returning `false`.
    pub fn watcher(self, watcher: impl FnMut(&Search) -> bool + 'a) -> Self {
        SearchRequest { watcher: Box::new(watcher), ..self }
    }
}

impl From<Side> for SearchRequest<'_> {
    fn from(side: Side) -> Self {
        SearchRequest::for_move().side(side)
    }
}

impl From<Limits> for SearchRequest<'_> {
    fn from(limits: Limits) -> Self {
        SearchRequest::for_analysis().limits(limits)
    }
}
