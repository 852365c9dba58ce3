//! A review, as the packages return it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::session::Review;

/// Both players, their worst moves, and the record with those marked.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Review")]
pub struct Reviewed {
    /// What it found.
    #[serde(flatten)]
    pub review: Review,
    /// The record, with its marks.
    pub sgf: String,
}
