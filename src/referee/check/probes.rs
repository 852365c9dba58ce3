//! What the check tries.

use anyhow::{Context, Result, ensure};

use super::trial::Trial;
use crate::game::{Move, Side};
use crate::text::quoted;

pub struct Probe {
    pub name: &'static str,
    pub needed_for_matches: bool,
    /// The optional command that it tries; it is skipped if the engine does not list that.
    pub command: Option<&'static str>,
    pub run: fn(&mut Trial) -> Result<()>,
}

const fn needed(name: &'static str, run: fn(&mut Trial) -> Result<()>) -> Probe {
    Probe { name, needed_for_matches: true, command: None, run }
}

const fn optional(name: &'static str, run: fn(&mut Trial) -> Result<()>) -> Probe {
    Probe { name, needed_for_matches: false, command: None, run }
}

const fn if_listed(name: &'static str, run: fn(&mut Trial) -> Result<()>) -> Probe {
    Probe { name, needed_for_matches: false, command: Some(name), run }
}

pub const PROBES: &[Probe] = &[
    needed("framing: replies start with = or ? and end in an empty line", framing),
    needed("play accepts known games, with captures and passes", |trial| {
        trial.replay("first=rail", |_| Ok(()))
    }),
    needed("newgame starts afresh, with either side first", |trial| {
        trial.replay("first=road", |_| Ok(()))
    }),
    needed("genmove plays legal moves, and keeps them on its board", whole_game),
    needed("genmove passes when it must", forced_pass),
    needed("quit ends the engine", quit),
    optional("framing: nothing between replies, and a space after the mark", exact_framing),
    optional("ids come back in replies", ids),
    optional("comments, blank lines, tabs and CR are passed over", preprocessing),
    optional("unknown commands and bad syntax are refused", bad_commands),
    optional("letter case and the order within a move do not matter", spellings),
    optional("illegal moves are refused, and change nothing", refusals),
    optional("a forced pass may be left out", omitted_pass),
    optional("the end of the game: only passes, and genmove passes", after_the_end),
    optional("newgame names the side to move", |trial| {
        trial.same("newgame first=road").and_then(|()| trial.same("newgame"))
    }),
    optional("genmove gives the canonical form", canonical_moves),
    optional("the rule options of newgame", rule_options),
    optional("the end of the input ends the engine", end_of_input),
    if_listed("score", |trial| query(trial, "score")),
    if_listed("final_score", |trial| query(trial, "final_score")),
    if_listed("status", |trial| query(trial, "status")),
    if_listed("legal_moves", |trial| query(trial, "legal_moves")),
    if_listed("history", |trial| query(trial, "history")),
    if_listed("perft", |trial| query(trial, "perft 1")),
    if_listed("territory", |trial| query_each_side(trial, "territory")),
    if_listed("hand", |trial| query_each_side(trial, "hand")),
    if_listed("captured", |trial| query_each_side(trial, "captured")),
    if_listed("is_legal", is_legal),
    if_listed("undo", undo),
    if_listed("showboard", showboard),
    if_listed("protocol_version", |trial| trial.same("protocol_version")),
];

/// Rail captures two tiles, and has the territory a1 b1 a2 b2; road is to move.
const EXAMPLE: [&str; 6] = [
    "newgame first=rail",
    "play rail a3w-b3e",
    "play road a1n-b1e",
    "play rail c2s-c3w",
    "play road a2s-b2n",
    "play rail c1ns-d1e",
];

/// One for each rule, after [`EXAMPLE`].
const ILLEGAL: [&str; 9] = [
    "rail e1w-f1e",
    "road d1w-d2n",
    "road b1n-b2n",
    "road g7w-h7e",
    "road e1nw-f1",
    "road e1w-g1e",
    "road e1ew-f1n",
    "road k1w-l1e",
    "road pass",
];

fn run_all(trial: &mut Trial, commands: &[&str]) -> Result<()> {
    commands.iter().try_for_each(|command| trial.both(command).map(drop))
}

fn framing(trial: &mut Trial) -> Result<()> {
    run_all(trial, &EXAMPLE[..3])
}

fn whole_game(trial: &mut Trial) -> Result<()> {
    for side in Side::ALL {
        trial.both("newgame first=rail")?;
        let mut rng = crate::rng::Rng::new(side as u64);
        while !trial.position().is_over() {
            match trial.position().turn() == side {
                true => drop(trial.generate()?),
                false => trial.play(
                    trial.position().random_placement(&mut rng).map_or(Move::Pass, Move::Place),
                )?,
            }
        }
    }
    Ok(())
}

fn forced_pass(trial: &mut Trial) -> Result<()> {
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

fn quit(trial: &mut Trial) -> Result<()> {
    trial.both("quit")?;
    ends_with_success(trial)
}

fn end_of_input(trial: &mut Trial) -> Result<()> {
    trial.both("newgame")?;
    trial.engine.hang_up();
    ends_with_success(trial)
}

fn exact_framing(trial: &mut Trial) -> Result<()> {
    for command in ["newgame", "play rail a3w-b3e", "genmove road", "no_such_command", "newgame"] {
        ensure!(
            trial.ask(command)?.well_framed,
            "the reply to '{command}' came after a spare empty line, or lacks the space"
        );
    }
    Ok(())
}

fn ids(trial: &mut Trial) -> Result<()> {
    for (id, command, success) in
        [("7", "newgame", true), ("1234", "no_such_command", false), ("", "newgame", true)]
    {
        let answer = trial.ask(format!("{id} {command}").trim_start())?;
        ensure!(answer.id == id, "the reply to '{id} {command}' has the id '{}'", answer.id);
        ensure!(answer.success == success, "'{id} {command}' gave {}", quoted(&answer.text));
    }
    Ok(())
}

fn preprocessing(trial: &mut Trial) -> Result<()> {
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

fn bad_commands(trial: &mut Trial) -> Result<()> {
    trial.both("newgame")?;
    let commands =
        ["no_such_command", "play", "play rail nonsense", "play river a3w-b3e", "newgame size=99"];
    commands.into_iter().try_for_each(|command| trial.refused(command))
}

fn spellings(trial: &mut Trial) -> Result<()> {
    run_all(
        trial,
        &[
            "NewGame First=Rail",
            "PLAY B B3E-A3W",
            "play white a1n-b1e",
            "play c3w-c2s",
            "play W a2s-b2n",
            "play black c1sn-d1e",
        ],
    )
}

fn refusals(trial: &mut Trial) -> Result<()> {
    for illegal in ILLEGAL {
        run_all(trial, &EXAMPLE)?;
        trial.refused(&format!("play {illegal}"))?;
        let unchanged = run_all(trial, &["play road e1w-f1e", "play rail g1w-h1n"]);
        unchanged.with_context(|| format!("the refused 'play {illegal}' changed the game"))?;
    }
    Ok(())
}

fn omitted_pass(trial: &mut Trial) -> Result<()> {
    let next = trial.reach_forced_pass()?[1];
    trial.both(&format!("play {} {next}", !trial.position().turn())).map(drop)
}

fn after_the_end(trial: &mut Trial) -> Result<()> {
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

fn canonical_moves(trial: &mut Trial) -> Result<()> {
    trial.both("newgame first=rail")?;
    for _ in 0..6 {
        let (played, text) = trial.generate()?;
        ensure!(played.to_string() == text, "{} must be written {played}", quoted(&text));
    }
    Ok(())
}

fn rule_options(trial: &mut Trial) -> Result<()> {
    let rules = [
        "size=6",
        "size=9x5",
        "connect=own",
        "edges=adjacent size=7",
        "size=7 tiles=36,63,1,156,26,13,13,123456 road_tiles=14,14,25,25,1346,123456",
    ];
    for rules in rules {
        let score = |trial: &mut Trial| {
            if trial.engine.lists("score") { trial.same("score") } else { Ok(()) }
        };
        trial
            .replay(&format!("{rules} first=rail"), score)
            .with_context(|| format!("with {rules}"))?;
    }
    Ok(())
}

fn query(trial: &mut Trial, command: &str) -> Result<()> {
    trial.replay("first=rail", |trial| trial.same(command))
}

fn query_each_side(trial: &mut Trial, command: &str) -> Result<()> {
    trial.replay("first=rail", |trial| {
        Side::ALL.iter().try_for_each(|side| trial.same(&format!("{command} {side}")))
    })
}

fn is_legal(trial: &mut Trial) -> Result<()> {
    run_all(trial, &EXAMPLE)?;
    ILLEGAL
        .iter()
        .chain(&["road e1w-f1e"])
        .try_for_each(|text| trial.same(&format!("is_legal {text}")))
}

fn undo(trial: &mut Trial) -> Result<()> {
    let moves = trial.known_game("first=rail", 0)?;
    trial.refused("undo")?;
    for _ in 0..2 {
        moves.iter().try_for_each(|&next| trial.play(next))?;
        moves.iter().try_for_each(|_| trial.both("undo").map(drop))?;
    }
    Ok(())
}

/// An empty line in the drawing shows as a bad reply to the next command.
fn showboard(trial: &mut Trial) -> Result<()> {
    run_all(trial, &["newgame", "showboard", "play rail a3w-b3e"])
        .context("showboard must hold no empty line")
}
