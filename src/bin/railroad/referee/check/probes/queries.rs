//! Optional commands about the game.

use anyhow::{Context, Result};

use super::examples::{EXAMPLE, ILLEGAL};
use crate::game::Side;
use crate::referee::check::trial::Trial;

pub fn query(trial: &mut Trial, command: &str) -> Result<()> {
    trial.replay("first=rail", |trial| trial.same(command))
}

pub fn query_each_side(trial: &mut Trial, command: &str) -> Result<()> {
    trial.replay("first=rail", |trial| {
        Side::ALL.iter().try_for_each(|side| trial.same(&format!("{command} {side}")))
    })
}

pub fn is_legal(trial: &mut Trial) -> Result<()> {
    trial.run_all(&EXAMPLE)?;
    ILLEGAL
        .iter()
        .chain(&["road e1w-f1e"])
        .try_for_each(|text| trial.same(&format!("is_legal {text}")))
}

pub fn undo(trial: &mut Trial) -> Result<()> {
    let moves = trial.known_game("first=rail", 0)?;
    trial.refused("undo")?;
    for _ in 0..2 {
        moves.iter().try_for_each(|&next| trial.play(next))?;
        moves.iter().try_for_each(|_| trial.both("undo").map(drop))?;
    }
    Ok(())
}

/// An empty line in the drawing shows as a bad reply to the next command.
pub fn showboard(trial: &mut Trial) -> Result<()> {
    trial
        .run_all(&["newgame", "showboard", "play rail a3w-b3e"])
        .context("showboard must hold no empty line")
}

pub fn moves_of_a_tile(trial: &mut Trial) -> Result<()> {
    trial.run_all(&EXAMPLE)?;
    ["36", "46", "123456", "1"]
        .iter()
        .try_for_each(|tile| trial.same(&format!("legal_moves {tile}")))
}

pub fn clock(trial: &mut Trial) -> Result<()> {
    trial.both("newgame")?;
    trial.same("clock rail")?;
    if trial.engine.lists("time_increment") && trial.engine.lists("time_left") {
        trial.run_all(&["time_increment 10 1", "time_left rail 2.5 0"])?;
        trial.same("clock rail")?;
        trial.same("clock road")?;
    }
    Ok(())
}
