//! A game as the commands that any engine knows.

use crate::game::{Move, Position, Rules, Side};

/// The command that starts a game here. From the empty board it names only the rules that differ
/// from the standard ones, which is all that a simple engine knows.
pub fn start_command(start: &Position) -> String {
    if !start.is_start() {
        return format!("position {start}");
    }
    let rules = start.rules();
    if rules == Rules::default() {
        return format!("newgame first={}", start.turn());
    }
    format!("newgame {} first={}", changed_rules_text(&rules), start.turn())
}

pub fn play_command(side: Side, played: Move) -> String {
    format!("play {side} {played}")
}

/// Only the options that differ from the standard game, which is all that a simple engine knows.
fn changed_rules_text(rules: &Rules) -> String {
    let text = rules.to_string();
    let standard = Rules::default().to_string();
    let changed = text.split(' ').filter(|option| !standard.split(' ').any(|same| same == *option));
    changed.collect::<Vec<_>>().join(" ")
}
