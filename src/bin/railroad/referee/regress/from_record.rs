//! A game record as a regression file.

use super::expectation::expecting;
use crate::game::{Game, Side};
use crate::referee::client::{play_command, start_command};
use crate::streams::{self, Reference};

/// A file that replays each game, and checks the moves and the score after each move and everything
/// at the end. The expected replies are this engine's.
pub fn script_of(games: &[Game]) -> String {
    let mut script = Script { engine: streams::reference(), text: String::new(), tests: 0 };
    games.iter().for_each(|game| script.replay(game));
    script.text
}

struct Script {
    engine: Reference,
    text: String,
    tests: usize,
}

impl Script {
    fn replay(&mut self, game: &Game) {
        self.set_up(&start_command(&game.start()));
        for turn in game.turns() {
            self.test("perft 1");
            self.set_up(&play_command(turn.side, turn.played));
            self.test("score");
        }
        for query in ["territory", "hand", "captured"] {
            for side in Side::ALL {
                self.test(&format!("{query} {side}"));
            }
        }
        self.test("status");
    }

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
