//! Commands that start, change, save and load the game.

use super::arguments::{Decimal, File, FileBeforeMove, PlayerMove, Text};
use super::{Command, Gtp, Reply, commands, done};
use crate::game::{Side, Size};
use crate::notation::{GameOptions, Record, game_from_position_string, position_string};
use crate::text::printable;

pub(super) const COMMANDS: &[Command] = commands! {
    "newgame [KEY=VALUE...]" => new_game, "Starts a game, and names the side to move. Keys: size, connect, edges, tiles, rail_tiles, road_tiles, first, seed.";
    "clear_board" => clear_board, "Starts a new game under the same rules.";
    "boardsize SIZE" => board_size, "Starts a new game on a board of N or WxH cells.";
    "komi NUMBER" => |_, Decimal(_)| done(), "Has no effect.";
    "play [PLAYER] MOVE" => play, "Plays a move, such as c3w-d3ne or pass.";
    "undo" => |gtp, ()| gtp.session.undo().and(done()), "Takes back the last move.";
    "position [STRING]" => position, "Gives the position and its rules on one line, or sets them.";
    "player_name PLAYER [NAME]" => player_name, "Gives or sets a player's name in the record.";
    "savesgf FILE" => |gtp, File(path)| gtp.session.save(&path).and(done()), "Saves the game as SGF.";
    "loadsgf FILE [N]" => load_sgf, "Loads an SGF record, or its position before move N.";
};

fn new_game(gtp: &mut Gtp, options: GameOptions) -> Reply {
    gtp.session.new_game(&options);
    Ok(gtp.session.position().turn().to_string())
}

fn clear_board(gtp: &mut Gtp, (): ()) -> Reply {
    board_size(gtp, gtp.session.position().size())
}

fn board_size(gtp: &mut Gtp, size: Size) -> Reply {
    let mut rules = gtp.session.position().rules();
    rules.size = size;
    gtp.session.restart(&rules);
    done()
}

fn play(gtp: &mut Gtp, PlayerMove(side, written): PlayerMove) -> Reply {
    let position = gtp.session.position();
    gtp.session.play(side.unwrap_or(position.turn()), written.on_board(position.size())?)?;
    done()
}

fn position(gtp: &mut Gtp, text: Option<Text>) -> Reply {
    let Some(Text(text)) = text else { return Ok(position_string(gtp.session.game())) };
    gtp.session.begin(Record::new(game_from_position_string(&text)?));
    done()
}

fn player_name(gtp: &mut Gtp, (side, name): (Side, Option<Text>)) -> Reply {
    let record = &mut gtp.session.cursor;
    let Some(Text(name)) = name else {
        return Ok(printable(record.record().player(side).unwrap_or_default()).into_owned());
    };
    record.set_player(side, &name);
    done()
}

fn load_sgf(gtp: &mut Gtp, FileBeforeMove(File(path), before): FileBeforeMove) -> Reply {
    gtp.session.load(&path, before.map_or(usize::MAX, |number| number as usize - 1))?;
    done()
}
