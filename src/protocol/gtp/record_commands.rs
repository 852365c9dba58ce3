//! Commands about the record: its names, and its files.

use std::path::PathBuf;

use super::arguments::{FileBeforeMove, Text};
use super::{Command, Failure, Gtp, Reply, commands, done};
use crate::game::Side;
use crate::text::printable;

pub(super) const COMMANDS: &[Command] = commands! {
    "player_name PLAYER [NAME]" => player_name, "Gives or sets a player's name in the record.";
    "savesgf FILE" => save_sgf, "Saves the game as SGF.";
    "loadsgf FILE [N]" => load_sgf, "Loads an SGF record, or its position before move N.";
};

fn player_name(gtp: &mut Gtp, (side, name): (Side, Option<Text>)) -> Reply {
    let Some(Text(name)) = name else {
        return Ok(printable(gtp.session.record().player(side).unwrap_or_default()).into_owned());
    };
    gtp.session.set_player(side, &name);
    done()
}

fn save_sgf(gtp: &mut Gtp, path: PathBuf) -> Reply {
    gtp.files.save(gtp.session.record(), &path).map_err(Failure::CannotSave)?;
    done()
}

fn load_sgf(gtp: &mut Gtp, argument: FileBeforeMove) -> Reply {
    let (path, before) = argument.resolve(|whole| gtp.files.exists(whole))?;
    let most_moves = before.map_or(usize::MAX, |number| number as usize - 1);
    gtp.session.open(gtp.files.load(&path, most_moves).map_err(Failure::CannotLoad)?);
    done()
}
