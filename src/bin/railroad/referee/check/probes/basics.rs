//! The framing, and the four commands that every engine has.

use anyhow::{Context, Result, ensure};

use super::examples::{EXAMPLE, ILLEGAL};
use crate::game::{Position, Rules, Side};
use crate::referee::check::trial::Trial;
use crate::referee::client::start_command;
use crate::rng::Rng;
use crate::text::quoted;

pub fn framing(trial: &mut Trial) -> Result<()> {
    trial.run_all(&EXAMPLE[..3])
}

pub fn whole_game(trial: &mut Trial) -> Result<()> {
    Side::ALL.into_iter().try_for_each(|side| {
        trial.both("newgame first=rail")?;
        play_at_random(trial, Some(side), side as u64)
    })
}

/// Plays to the end, with the engine's own moves for one side or for none.
fn play_at_random(trial: &mut Trial, engine: Option<Side>, seed: u64) -> Result<()> {
    let mut rng = Rng::new(seed);
    while !trial.position().is_over() {
        if Some(trial.position().turn()) == engine {
            trial.generate()?;
        } else {
            trial.play(trial.position().random_move(&mut rng))?;
        }
    }
    Ok(())
}

/// An engine that passes over a rule shows that only in some games. Most of them need no thinking.
pub fn variant(trial: &mut Trial, rules: &Rules) -> Result<()> {
    for seed in 0..40 {
        trial.both(&start_command(&Position::new(rules, Side::ALL[seed % 2])))?;
        play_at_random(trial, Side::ALL.get(seed / 2).copied(), seed as u64)?;
        trial.same_if_listed("score")?;
    }
    Ok(())
}

pub fn forced_pass(trial: &mut Trial) -> Result<()> {
    let rest = trial.reach_forced_pass()?;
    trial.generate()?;
    rest[1..].iter().try_for_each(|&next| trial.play(next))
}

fn ends_with_success(trial: &mut Trial) -> Result<()> {
    let status =
        trial.engine.exit_status().context("the engine was still running a second later")?;
    ensure!(status.success(), "the engine ended with {status}");
    Ok(())
}

pub fn quit(trial: &mut Trial) -> Result<()> {
    trial.both("quit")?;
    ends_with_success(trial)
}

pub fn end_of_input(trial: &mut Trial) -> Result<()> {
    trial.both("newgame")?;
    trial.engine.hang_up();
    ends_with_success(trial)
}

pub fn exact_framing(trial: &mut Trial) -> Result<()> {
    for command in ["newgame", "play rail a3w-b3e", "genmove road", "no_such_command", "newgame"] {
        ensure!(
            trial.ask(command)?.well_framed,
            "the reply to '{command}' came after a spare empty line, or lacks the space"
        );
    }
    Ok(())
}

pub fn ids(trial: &mut Trial) -> Result<()> {
    for (id, command, success) in
        [("7", "newgame", true), ("1234", "no_such_command", false), ("", "newgame", true)]
    {
        let answer = trial.ask(format!("{id} {command}").trim_start())?;
        ensure!(answer.id == id, "the reply to '{id} {command}' has the id '{}'", answer.id);
        ensure!(answer.success == success, "'{id} {command}' gave {}", quoted(&answer.text));
    }
    Ok(())
}

pub fn preprocessing(trial: &mut Trial) -> Result<()> {
    let lines = [
        "\n  \n# a comment\nnewgame first=rail # another",
        "play\trail \t a3w-b3e\r",
        "no_such_command",
    ];
    for (text, success) in lines.into_iter().zip([true, true, false]) {
        let answer = trial.ask(text)?;
        ensure!(
            answer.success == success,
            "{} was answered out of step: {}",
            quoted(text),
            quoted(&answer.text)
        );
    }
    Ok(())
}

pub fn bad_commands(trial: &mut Trial) -> Result<()> {
    trial.both("newgame")?;
    let commands =
        ["no_such_command", "play", "play rail nonsense", "play river a3w-b3e", "newgame size=99"];
    commands.into_iter().try_for_each(|command| trial.refused(command))
}

pub fn spellings(trial: &mut Trial) -> Result<()> {
    trial.run_all(&[
        "NewGame First=Rail",
        "PLAY B B3E-A3W",
        "play white a1n-b1e",
        "play c3w-c2s",
        "play W a2s-b2n",
        "play black c1sn-d1e",
    ])
}

pub fn refusals(trial: &mut Trial) -> Result<()> {
    for illegal in ILLEGAL {
        trial.run_all(&EXAMPLE)?;
        trial.refused(&format!("play {illegal}"))?;
        let unchanged = trial.run_all(&["play road e1w-f1e", "play rail g1w-h1n"]);
        unchanged.with_context(|| format!("the refused 'play {illegal}' changed the game"))?;
    }
    Ok(())
}

pub fn omitted_pass(trial: &mut Trial) -> Result<()> {
    let next = trial.reach_forced_pass()?[1];
    trial.both(&format!("play {} {next}", !trial.position().turn())).map(drop)
}

pub fn after_the_end(trial: &mut Trial) -> Result<()> {
    trial.reach_forced_pass()?.into_iter().try_for_each(|next| trial.play(next))?;
    for side in Side::ALL {
        let answer = trial.ask(&format!("genmove {side}"))?;
        ensure!(
            answer.success && answer.text.eq_ignore_ascii_case("pass"),
            "'genmove {side}' after the end gave {}",
            quoted(&answer.text)
        );
        trial.both(&format!("play {side} pass"))?;
        trial.refused(&format!("play {side} a1n-b1e"))?;
    }
    Ok(())
}

pub fn canonical_moves(trial: &mut Trial) -> Result<()> {
    trial.both("newgame first=rail")?;
    for _ in 0..6 {
        let (played, text) = trial.generate()?;
        ensure!(played.to_string() == text, "{} must be written {played}", quoted(&text));
    }
    Ok(())
}

pub fn rule_options(trial: &mut Trial) -> Result<()> {
    let rules = [
        "size=6",
        "size=9x5",
        "connect=own",
        "edges=adjacent size=7",
        "size=7 tiles=36,63,1,156,26,13,13,123456 road_tiles=14,14,25,25,1346,123456",
    ];
    for rules in rules {
        trial
            .replay(&format!("{rules} first=rail"), |trial| trial.same_if_listed("score"))
            .with_context(|| format!("with {rules}"))?;
    }
    Ok(())
}
