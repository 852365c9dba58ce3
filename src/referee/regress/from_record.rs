//! A game record as a regression file.

use super::script::expecting;
use crate::game::Side;
use crate::notation::Record;
use crate::protocol::Gtp;
use crate::referee::client::{play_command, start_command};
use crate::session::Session;

/// A file that replays the game, and checks the moves and the score after each
/// move and everything at the end. The expected replies are this engine's.
pub fn script_of(record: &Record) -> String {
    let mut engine = Gtp::detached(Session::new(None), false);
    let (mut script, mut tests) = (String::new(), 0);
    let mut add = |command: &str, is_test: bool| {
        let reply = engine.execute(command);
        if is_test {
            tests += 1;
            let expected =
                expecting(reply.is_ok(), &reply.unwrap_or_else(|failure| failure.to_string()));
            script += &format!("{tests} {command}\n{expected}\n");
        } else {
            script += &format!("{command}\n");
        }
    };
    add(&start_command(&record.game().start()), false);
    for turn in record.game().turns() {
        add("perft 1", true);
        add(&play_command(turn.side, turn.played), false);
        add("score", true);
    }
    for query in ["territory", "hand", "captured"] {
        Side::ALL.iter().for_each(|side| add(&format!("{query} {side}"), true));
    }
    add("status", true);
    script
}
