//! GoGui's dialect, in which a move is a single point. Its commands hide the
//! ordinary ones of the same name.

#[cfg(feature = "bot")]
mod bot;
mod clicks;
mod graphics;
mod prompt;

use clicks::Stage;
use graphics::{Graphics, point};

use super::arguments::Name;
use super::{Command, Failure, FailureKind, Gtp, Reply, commands, done, joined};
use crate::game::{Cell, IllegalMove, Move, Outcome, Side};

pub(super) const TABLES: &[&[Command]] = &[
    COMMANDS,
    #[cfg(feature = "bot")]
    bot::COMMANDS,
];

const COMMANDS: &[Command] = commands! {
    "play PLAYER POINT" => play, "One click of a placement, or a forced pass.";
    "undo" => undo, "Takes back one click.";
    "gogui-rules_game_id" => |_, ()| Ok("Rail/Road".into()), "The game's name.";
    "gogui-rules_board_size" => board_size, "The board's side, or its width and height.";
    "gogui-rules_side_to_move" => |gtp, ()| Ok(["black", "white"][gtp.session.position().turn()].into()), "Who clicks next.";
    "gogui-rules_legal_moves" => legal_clicks, "The points that may be clicked; none after the end.";
    "gogui-rules_board" => |gtp, ()| Ok(graphics::stones(gtp.session.position(), &stage(gtp))), "The covered cells as stones.";
    "gogui-rules_board_gfx" => |gtp, ()| Ok(Graphics::of_stage(gtp.session.game(), &stage(gtp)).into_text()), "Tracks, territories, legal cells and the tile menu.";
    "gogui-rules_captured_count" => captured_count, "The tiles that rail has taken, and that road has.";
    "gogui-rules_final_result" => final_result, "The result in words.";
    "gogui-threats" => |gtp, ()| Ok(Graphics::of_threats(gtp.session.game()).into_text()), "Draws each player's largest threat.";
    "gogui-analyze_commands" => analyze_commands, "The entries of the Analyze menu.";
};

/// The clicks behind the game's moves.
#[derive(Default)]
pub(super) struct Clicks {
    /// Those of the move being made.
    pending: Vec<Cell>,
    /// For each finished move, all but its last.
    earlier: Vec<Vec<Cell>>,
    /// The bot's move while it is clicking it in, and the position that it is for.
    #[cfg_attr(not(feature = "bot"), expect(dead_code, reason = "the bot's commands read it"))]
    plan: Option<(crate::game::Position, crate::game::Placement)>,
    /// The session's count of changes when these were last right.
    revision: u64,
}

impl Clicks {
    /// Forgets everything if a command outside this dialect has changed the game.
    pub fn keep_up_with(&mut self, revision: u64) {
        if self.revision != revision {
            *self = Clicks { revision, ..Clicks::default() };
        }
    }
}

fn stage(gtp: &Gtp) -> Stage {
    Stage::after(gtp.session.position(), &gtp.clicks.pending)
}

fn click_text(click: Option<Cell>) -> String {
    click.map_or("pass".to_owned(), point)
}

fn require_turn(gtp: &Gtp, side: Side) -> Result<(), IllegalMove> {
    let position = gtp.session.position();
    if side == position.turn() || position.is_over() {
        Ok(())
    } else {
        Err(IllegalMove::OutOfTurn(position.turn()))
    }
}

fn play(gtp: &mut Gtp, (side, Name(text)): (Side, Name)) -> Reply {
    click(gtp, side, (text != "pass").then(|| text.parse()).transpose()?)?;
    done()
}

fn click(gtp: &mut Gtp, side: Side, click: Option<Cell>) -> Result<(), Failure> {
    require_turn(gtp, side)?;
    let stage = stage(gtp);
    let position = gtp.session.position();
    let finished = match click {
        None if position.is_over() => return Ok(()),
        None => Some(Move::Pass),
        Some(cell) if stage.legal_clicks(position).contains(&cell) => {
            stage.completed_by(cell).map(Move::Place)
        }
        Some(_) if position.is_over() => return Err(IllegalMove::GameOver.into()),
        Some(cell) => {
            let why = format_args!("{cell} is not one of the marked points");
            return Err(FailureKind::IllegalMove.because(why).breaking("unmarked_point", &[cell]));
        }
    };
    match finished {
        Some(finished) => {
            gtp.session.play(side, finished)?;
            gtp.clicks.earlier.push(std::mem::take(&mut gtp.clicks.pending));
            gtp.clicks.revision = gtp.session.revision();
        }
        None => gtp.clicks.pending.extend(click),
    }
    Ok(())
}

fn undo(gtp: &mut Gtp, (): ()) -> Reply {
    if gtp.clicks.pending.pop().is_none() {
        gtp.session.undo().map_err(|why| FailureKind::CannotUndo.because(why))?;
        gtp.clicks.pending = gtp.clicks.earlier.pop().unwrap_or_default();
        gtp.clicks.revision = gtp.session.revision();
    }
    done()
}

fn board_size(gtp: &mut Gtp, (): ()) -> Reply {
    let size = gtp.session.position().size();
    if size.width() == size.height() {
        Ok(size.width().to_string())
    } else {
        Ok(format!("{} {}", size.width(), size.height()))
    }
}

fn legal_clicks(gtp: &mut Gtp, (): ()) -> Reply {
    let position = gtp.session.position();
    if position.must_pass() {
        return Ok(click_text(None));
    }
    joined(stage(gtp).legal_clicks(position).into_iter().map(point), " ")
}

fn captured_count(gtp: &mut Gtp, (): ()) -> Reply {
    joined(Side::ALL.map(|side| gtp.session.position().captured(!side).len()), " ")
}

fn final_result(gtp: &mut Gtp, (): ()) -> Reply {
    let position = gtp.session.position();
    let verdict = match position.outcome() {
        None => "The game is not over".to_owned(),
        Some(Outcome::Draw) => "A draw".to_owned(),
        Some(Outcome::Win(side)) => {
            format!("{} wins by {}", ["Rail (black)", "Road (white)"][side], position.lead(side))
        }
    };
    let [rail, road] = Side::ALL.map(|side| position.penalty(side));
    Ok(format!("{verdict}. Penalties: rail {rail}, road {road}."))
}

fn analyze_commands(_: &mut Gtp, (): ()) -> Reply {
    let menus = [
        "string/Board and Hands/showboard\nstring/Penalties/score\nstring/Moves/history",
        "gfx/Threats/gogui-threats",
        #[cfg(feature = "bot")]
        bot::MENU,
    ];
    joined(menus, "\n")
}
