//! Optional commands about the record.

use anyhow::{Context, Result, ensure};

use super::examples::EXAMPLE;
use crate::record::Record;
use crate::referee::check::trial::Trial;

/// Asks all that the engine can tell of its place in the record.
fn same_place(trial: &mut Trial) -> Result<()> {
    ["history", "score", "variations"].iter().try_for_each(|query| trial.same_if_listed(query))
}

/// Runs commands that move through the record, as far as the engine lists them.
fn walk(trial: &mut Trial, commands: &[&str]) -> Result<()> {
    trial.run_all(&EXAMPLE)?;
    for command in commands {
        if !trial.engine.lists(command.split(' ').next().unwrap_or_default()) {
            break;
        }
        trial.both(command)?;
        same_place(trial)?;
    }
    Ok(())
}

pub fn go_to(trial: &mut Trial) -> Result<()> {
    walk(trial, &["goto 6", "goto 2", "play rail c2s-c3w", "goto 5", "goto 0", "play rail a3w-b3e"])
}

pub fn redo(trial: &mut Trial) -> Result<()> {
    walk(trial, &["redo", "goto 3", "redo", "redo", "redo", "play road e1w-f1e"])
}

pub fn variations(trial: &mut Trial) -> Result<()> {
    walk(trial, &["variations", "goto 1", "play road e5w-f5e", "goto 1"])
}

pub fn promote(trial: &mut Trial) -> Result<()> {
    walk(trial, &["promote", "goto 1", "play road e5w-f5e", "promote", "goto 1"])
}

pub fn delete_variation(trial: &mut Trial) -> Result<()> {
    let again = "play rail c1ns-d1e";
    walk(trial, &["delete_variation", again, "goto 1", "play road e5w-f5e", "delete_variation"])
}

pub fn comment(trial: &mut Trial) -> Result<()> {
    trial.run_all(&["newgame first=rail", "comment The Start, [sic]"])?;
    trial.same("comment")?;
    trial.both("play rail a3w-b3e")?;
    trial.same("comment")
}

pub fn resign(trial: &mut Trial) -> Result<()> {
    trial.run_all(&EXAMPLE)?;
    for command in ["resign", "play road e1w-f1e", "resign road"] {
        trial.both(command)?;
        trial.same_if_listed("result")?;
        trial.same_if_listed("status")?;
    }
    Ok(())
}

pub fn print_sgf(trial: &mut Trial) -> Result<()> {
    for next in trial.known_game("size=7x6 first=road", 0)? {
        trial.play(next)?;
    }
    let (text, _) = trial.both("printsgf")?;
    let record: Record = text.parse().context("'printsgf' gave no record that can be loaded")?;
    let same_start = record.game().start() == trial.game().start();
    ensure!(
        same_start && record.game().turns().eq(trial.game().turns()),
        "'printsgf' gave another game"
    );
    Ok(())
}

pub fn put_sgf(trial: &mut Trial) -> Result<()> {
    trial.both("putsgf (;GM[Rail/Road]%0A;B[a3w-b3e]C[100%25%20%23];W[a1n-b1e])")?;
    same_place(trial)?;
    trial.run_all(&["putsgf nonsense", "play rail a3w-b3e", "play rail c2s-c3w"])
}
