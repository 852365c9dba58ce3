//! A game record as a regression file.

use super::expectation::expecting;
use crate::game::Side;
use crate::protocol::Gtp;
use crate::record::Record;
use crate::referee::client::{play_command, start_command};
use crate::session::Session;

/// A file that replays the game, and checks the moves and the score after each move and everything
/// at the end. The expected replies are this engine's.
pub fn script_of(record: &Record) -> String {
    let mut script =
        Script { engine: Gtp::detached(Session::new(None)), text: String::new(), tests: 0 };
    script.set_up(&start_command(&record.game().start()));
    for turn in record.game().turns() {
        script.test("perft 1");
        script.set_up(&play_command(turn.side, turn.played));
        script.test("score");
    }
    for query in ["territory", "hand", "captured"] {
        for side in Side::ALL {
            script.test(&format!("{query} {side}"));
        }
    }
    script.test("status");
    script.text
}

struct Script {
    engine: Gtp,
    text: String,
    tests: usize,
}

impl Script {
    fn set_up(&mut self, command: &str) {
        // A record's moves are legal, and a failure would show when the file is run.
        let _ = self.engine.execute(command);
        self.text += &format!("{command}\n");
    }

    fn test(&mut self, command: &str) {
        let expected = match self.engine.execute(command) {
            Ok(reply) => expecting(true, &reply),
            Err(failure) => expecting(false, &failure.to_string()),
        };
        self.tests += 1;
        self.text += &format!("{} {command}\n{expected}\n", self.tests);
    }
}
