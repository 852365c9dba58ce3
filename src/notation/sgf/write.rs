//! From a game to SGF.

use std::fmt;

use super::syntax::escape;
use super::{FORMAT_VERSION, GAME_NAME, Record};
use crate::game::{Move, Side};
use crate::notation::lead_text;

/// The property of each side's moves.
const COLOURS: [&str; 2] = ["B", "W"];

pub(super) fn move_property(side: Side, played: Move) -> String {
    let value = played.placement().map(|tile| tile.to_string()).unwrap_or_default();
    format!("{}[{value}]", COLOURS[side])
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start, end) = (self.game.start(), self.game.position());
        let version = env!("CARGO_PKG_VERSION");
        write!(f, "(;FF[4]CA[UTF-8]GM[{GAME_NAME}]RV[{FORMAT_VERSION}]AP[railroad:{version}]")?;
        match (start.size().width(), start.size().height()) {
            (width, height) if width == height => writeln!(f, "SZ[{width}]")?,
            (width, height) => writeln!(f, "SZ[{width}:{height}]")?,
        }
        writeln!(f, "RU[{}]", start.rules())?;
        if !start.is_start() {
            writeln!(f, "RP[{start}]")?;
        } else if let Some(first) = self.game.first() {
            write!(f, "PL[{}]", COLOURS[first])?;
        }
        for side in Side::ALL {
            write!(f, "P{}[{}]", COLOURS[side], escape(self.player(side).unwrap_or_default()))?;
        }
        let by_points =
            if end.is_over() { lead_text(end.lead(Side::Rail)) } else { "Void".to_owned() };
        write!(f, "RE[{}]", escape(self.result.as_ref().unwrap_or(&by_points)))?;
        let moves =
            self.game.turns().map(|turn| format!(";{}", move_property(turn.side, turn.played)));
        for (number, node) in std::iter::once(String::new()).chain(moves).enumerate() {
            f.write_str(&node)?;
            if let Some(comment) = self.comment(number) {
                write!(f, "C[{}]", escape(comment))?;
            }
            writeln!(f)?;
        }
        writeln!(f, ")")
    }
}
