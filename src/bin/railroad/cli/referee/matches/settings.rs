//! From flags and entries to the settings of a match.

use anyhow::{Context, bail, ensure};

use super::conditions::Conditions;
use super::entrant::Entrant;
use super::flags::Flags;
use crate::game::{Rules, Side};
use crate::notation::First;
use crate::referee::client::Limits;
use crate::referee::matches::openings::Book;
use crate::referee::matches::{Build, Draw, Entry, Settings, Sprt, give_names};

/// The time for any reply, on top of what the limits allow for a move.
const DEFAULT_TIMEOUT_MS: u64 = 60_000;
/// No game has more moves, so no clock gains more increments.
const MOST_MOVES: u64 = 100;

pub fn settings(flags: &Flags, entrants: &[Entrant]) -> anyhow::Result<Settings> {
    ensure!(
        entrants.len() >= 2,
        "a match needs two or more engines: give -e for each, or --config"
    );
    let games = flags.games.context("give the number of games for each pairing with --games")?;
    let plain = plain_settings(&flags.conditions, entrants, games)?;
    Ok(Settings { gauntlet: flags.gauntlet, sprt: sprt(flags)?, shard: flags.shard, ..plain })
}

/// Those of a whole round robin with no test.
pub fn plain_settings(
    flags: &Conditions,
    entrants: &[Entrant],
    games: u32,
) -> anyhow::Result<Settings> {
    let options = flags.rules.clone().unwrap_or_default();
    let first = match options.first {
        First::Either => First::Named(Side::Rail),
        first => first,
    };
    let seed = flags.seed.or(options.seed).unwrap_or(1);
    let engines = entries(flags, entrants)?;
    let time_margin_ms = flags.time_margin.unwrap_or(0);
    let longest_move = engines.iter().map(|entry| longest_move_ms(entry.limits)).max().unwrap_or(0);
    Ok(Settings {
        engines,
        games,
        earlier_stages: Vec::new(),
        gauntlet: false,
        rules: options.rules.to_string(),
        first: if let First::Named(side) = first { side.to_string() } else { "toss".to_owned() },
        seed,
        draw: if flags.opening_moves.is_none() && flags.openings.is_none() {
            Draw::Even
        } else {
            Draw::Asymmetric
        },
        opening_moves: flags.opening_moves.unwrap_or(2),
        openings: openings(flags, first, seed)?,
        timeout_ms: flags.timeout.unwrap_or(DEFAULT_TIMEOUT_MS + longest_move + time_margin_ms),
        time_margin_ms,
        sprt: None,
        shard: None,
    })
}

fn longest_move_ms(limits: Limits) -> u64 {
    let on_clock = limits.clock.map(|clock| {
        clock.main.as_millis() as u64 + MOST_MOVES * clock.increment.as_millis() as u64
    });
    on_clock.or(limits.movetime_ms).unwrap_or(0)
}

fn entries(flags: &Conditions, entrants: &[Entrant]) -> anyhow::Result<Vec<Entry>> {
    let count = entrants.len();
    let clocks = super::clocks::read(&flags.tc, count)?;
    let mut entries = Vec::new();
    for (index, entrant) in entrants.iter().enumerate() {
        let mut entry = entrant.entry.clone();
        entry.limits = entrant.limits(Limits {
            movetime_ms: value_for(index, count, "--movetime", &flags.movetime)?,
            playouts: value_for(index, count, "--playouts", &flags.playouts)?,
            clock: value_for(index, count, "--tc", &clocks)?,
        });
        entry.is_unnamed = entry.name.is_empty();
        if let Ok(command) = entrant.command() {
            entry.build = Build::of(&command);
            #[cfg(feature = "bot")]
            if let Some(options) = super::known_rating::own_options(&command, &entry) {
                entry.elo = super::known_rating::known_rating(&options, &entry);
                if options.copy_percent > 0
                    && flags.opening_moves.is_none_or(|moves| moves > 1)
                    && flags.openings.is_none()
                {
                    crate::referee::matches::warn(
                        "a copier has nothing to copy after an opening: give --opening-moves 0",
                    );
                }
            }
        }
        entries.push(entry);
    }
    give_names(&mut entries, 0);
    Ok(entries)
}

/// One engine's value of a flag that has one for all, or one for each.
fn value_for<T: Copy>(
    index: usize,
    count: usize,
    flag: &str,
    values: &[T],
) -> anyhow::Result<Option<T>> {
    match values.len() {
        0 | 1 => Ok(values.first().copied()),
        given if given == count => Ok(Some(values[index])),
        given => bail!("{flag} has {given} values for {count} engines: give one, or one for each"),
    }
}

fn openings(flags: &Conditions, first: First, seed: u64) -> anyhow::Result<Vec<String>> {
    let Some(path) = &flags.openings else {
        let needs_book = flags.shuffle || flags.opening_depth.is_some();
        ensure!(!needs_book, "--shuffle and --opening-depth need --openings");
        return Ok(Vec::new());
    };
    // With only `first=` or `seed=`, no rule was given.
    let rules = flags.rules.clone().map(|options| options.rules);
    let rules = rules.filter(|rules| *rules != Rules::default());
    let mut openings = Book { rules, first, depth: flags.opening_depth }.read(path)?;
    if flags.shuffle {
        crate::openings::shuffle(&mut openings, seed);
    }
    Ok(openings)
}

fn sprt(flags: &Flags) -> anyhow::Result<Option<Sprt>> {
    let has_rates = flags.alpha.is_some() || flags.beta.is_some();
    ensure!(flags.sprt.is_some() || !has_rates, "--alpha and --beta need --sprt");
    Ok(flags.sprt.map(|test| Sprt {
        alpha: flags.alpha.unwrap_or(test.alpha),
        beta: flags.beta.unwrap_or(test.beta),
        ..test
    }))
}
