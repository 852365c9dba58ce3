//! Commands that start and change the game.

use super::arguments::{Decimal, Text};
use super::{Command, FailureKind, Gtp, Reply, commands, done, joined};
use crate::game::{Game, Size};
use crate::notation::{GameOptions, PlayerMove, game_from_position_string, position_string};

pub(super) const COMMANDS: &[Command] = commands! {
    "newgame [KEY=VALUE...]" => new_game, "Starts a game, and names the side to move. Keys: size, connect, edges, tiles, rail_tiles, road_tiles, rail_penalty, road_penalty, first, seed.";
    "clear_board" => clear_board, "Starts a new game under the same rules.";
    "boardsize SIZE" => board_size, "Starts a new game on a board of N or WxH cells.";
    "komi NUMBER" => |_, Decimal(_)| done(), "Has no effect.";
    "even_opening" => |gtp, ()| joined(gtp.session.even_opening()?.iter(), " "), "On an empty board, plays two moves that leave the game even, and gives them.";
    "play [PLAYER] MOVE" => play, "Plays a move, such as c3w-d3ne or pass.";
    "undo" => undo, "Takes back the last move, and drops it if the record has nothing after it.";
    "position [STRING]" => position, "Gives the position and its rules on one line, or sets them.";
};

fn new_game(gtp: &mut Gtp, options: GameOptions) -> Reply {
    gtp.session.start(&options);
    Ok(gtp.session.position().turn().to_string())
}

fn clear_board(gtp: &mut Gtp, (): ()) -> Reply {
    let size = gtp.session.position().size();
    board_size(gtp, size)
}

fn board_size(gtp: &mut Gtp, size: Size) -> Reply {
    let mut rules = gtp.session.position().rules();
    rules.size = size;
    let game = gtp.session.game();
    let first = game.first().filter(|_| game.start().is_start());
    gtp.session.new_game(Game::new(&rules, first));
    done()
}

fn play(gtp: &mut Gtp, typed: PlayerMove) -> Reply {
    let (side, played) = typed.resolve(gtp.session.game())?;
    gtp.session.play(side, played)?;
    done()
}

fn position(gtp: &mut Gtp, text: Option<Text>) -> Reply {
    let Some(Text(text)) = text else { return Ok(position_string(gtp.session.game())) };
    gtp.session.new_game(game_from_position_string(&text)?);
    done()
}

fn undo(gtp: &mut Gtp, (): ()) -> Reply {
    gtp.session.undo().map_err(|why| FailureKind::CannotUndo.because(why))?;
    done()
}
