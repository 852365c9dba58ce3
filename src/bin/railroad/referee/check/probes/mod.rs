//! What the check tries.

mod basics;
mod examples;
mod json;
mod queries;
mod record;

use anyhow::Result;
pub use basics::variant;

use super::trial::Trial;

pub struct Probe {
    pub name: &'static str,
    pub needed_for_matches: bool,
    /// The optional command that it tries; it is skipped if the engine does not list that.
    pub command: Option<&'static str>,
    pub run: fn(&mut Trial) -> Result<()>,
}

const fn needed(name: &'static str, run: fn(&mut Trial) -> Result<()>) -> Probe {
    Probe { name, needed_for_matches: true, command: None, run }
}

const fn optional(name: &'static str, run: fn(&mut Trial) -> Result<()>) -> Probe {
    Probe { name, needed_for_matches: false, command: None, run }
}

const fn if_listed(name: &'static str, run: fn(&mut Trial) -> Result<()>) -> Probe {
    Probe { name, needed_for_matches: false, command: Some(name), run }
}

pub const PROBES: &[Probe] = &[
    needed("framing: replies start with = or ? and end in an empty line", basics::framing),
    needed("play accepts known games, with captures and passes", |trial| {
        trial.replay("first=rail", |_| Ok(()))
    }),
    needed("newgame starts afresh, with either side first", |trial| {
        trial.replay("first=road", |_| Ok(()))
    }),
    needed("genmove plays legal moves, and keeps them on its board", basics::whole_game),
    needed("genmove passes when it must", basics::forced_pass),
    needed("quit ends the engine", basics::quit),
    optional("framing: nothing between replies, and a space after the mark", basics::exact_framing),
    optional("ids come back in replies", basics::ids),
    optional("comments, blank lines, tabs and CR are passed over", basics::preprocessing),
    optional("unknown commands and bad syntax are refused", basics::bad_commands),
    optional("letter case and the order within a move do not matter", basics::spellings),
    optional("illegal moves are refused, and change nothing", basics::refusals),
    optional("a forced pass may be left out", basics::omitted_pass),
    optional("the end of the game: only passes, and genmove passes", basics::after_the_end),
    optional("newgame names the side to move", |trial| {
        trial.same("newgame first=road").and_then(|()| trial.same("newgame"))
    }),
    optional("genmove gives the canonical form", basics::canonical_moves),
    optional("the rule options of newgame", basics::rule_options),
    optional("the end of the input ends the engine", basics::end_of_input),
    if_listed("score", |trial| queries::query(trial, "score")),
    if_listed("final_score", |trial| queries::query(trial, "final_score")),
    if_listed("status", |trial| queries::query(trial, "status")),
    if_listed("legal_moves", |trial| queries::query(trial, "legal_moves")),
    if_listed("history", |trial| queries::query(trial, "history")),
    if_listed("perft", |trial| queries::query(trial, "perft 1")),
    if_listed("territory", |trial| queries::query_each_side(trial, "territory")),
    if_listed("hand", |trial| queries::query_each_side(trial, "hand")),
    if_listed("captured", |trial| queries::query_each_side(trial, "captured")),
    if_listed("is_legal", queries::is_legal),
    if_listed("undo", queries::undo),
    if_listed("showboard", queries::showboard),
    if_listed("protocol_version", |trial| trial.same("protocol_version")),
    if_listed("clock", queries::clock),
    if_listed("state", json::state),
    // An engine need take a tile there only if it has the commands for GUIs.
    Probe { command: Some("state"), ..optional("legal_moves TILE", queries::moves_of_a_tile) },
    if_listed("preview", json::preview),
    if_listed("tile_shapes", json::tile_shapes),
    if_listed("last_error", json::last_error),
    if_listed("goto", record::go_to),
    if_listed("redo", record::redo),
    if_listed("variations", record::variations),
    if_listed("promote", record::promote),
    if_listed("delete_variation", record::delete_variation),
    if_listed("comment", record::comment),
    if_listed("resign", record::resign),
    if_listed("result", |trial| queries::query(trial, "result")),
    if_listed("printsgf", record::print_sgf),
    if_listed("putsgf", record::put_sgf),
];
