//! What a host tells the page besides the board's answers.

use schemars::JsonSchema;
use serde::Serialize;

use super::Summary;
use crate::game::Rules;
use crate::view::Failure;

/// How the host was started.
#[derive(Serialize, JsonSchema)]
pub struct Launch {
    /// Differs each time, so that a tab follows each command line once.
    pub launch: String,
    /// The share of the usual searches that it can afford.
    pub effort: f32,
    /// Those of `railroad gui`.
    pub ports: Option<Ports>,
    /// The name of another engine that can be seated.
    pub guest: Option<String>,
    /// The record or the folder that it was given.
    pub files: Option<Files>,
    /// What a new game starts with.
    pub defaults: Option<Defaults>,
}

/// Ports on 127.0.0.1.
#[derive(Serialize, JsonSchema)]
pub struct Ports {
    /// Where the page is shown.
    pub home: u16,
    /// Where this host answers.
    pub own: u16,
    /// Where games may lie that belong at home.
    pub spare: Option<u16>,
}

/// A record, or a folder of them.
#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Files {
    /// As the user wrote it.
    pub name: String,
    /// Else it is a record.
    pub is_folder: bool,
}

/// The options that the command line gave.
#[derive(Serialize, JsonSchema)]
pub struct Defaults {
    /// The rules.
    pub rules: Rules,
    /// A side, or `toss`.
    pub first: String,
    /// As text, since it may be too long for a JSON number.
    pub seed: Option<String>,
}

/// One file of a folder.
#[derive(Serialize, JsonSchema)]
pub struct ListedFile {
    /// Its path below the folder.
    pub name: String,
    /// Of its first game that can be read.
    pub summary: Option<Summary>,
    /// How many it holds.
    pub games: usize,
    /// Those of that game, for a search.
    pub comments: Vec<String>,
    /// Why it has no summary.
    pub failure: Option<Failure>,
}
