//! `railroad anchor`: gives new weights the efforts at which the levels keep their strength.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use rayon::prelude::*;

use super::flags::{Threads, check_folder_of};
use crate::cli::write_file;
use crate::game::Side;
use crate::openings::StandardBook;
use crate::session::{Level, Options, Strength, Weights};
use crate::storage::read_weights;
use crate::training::{player, read_network};
use railroad_engine::train::{Anchors, MOST_EFFORT, Network, play_pair, weights_of};

/// Anchored beside the levels, where those lie far apart.
const OTHER_RATINGS: [u32; 3] = [250, 900, 1600];
/// Each rating's games are played in so many matches. After each the effort moves, by ever less.
const STEPS: u32 = 8;
/// Below this rating a game is quick and its result says less, so there are four times as many.
const WEAK: u32 = 1800;

/// Set the efforts of the levels for new weights, by matches against the levels of old ones
#[derive(clap::Args)]
pub struct Arguments {
    /// The new weights
    weights: PathBuf,
    /// Where they go, with their anchors
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The weights whose levels are right [default: the embedded ones]
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// The games for each of ten ratings; the weaker five get four times as many
    #[arg(long, value_name = "N", default_value_t = 4000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let mut network = read_network(&arguments.weights)?;
    let against = arguments.against.map(|path| read_weights(&path, Weights::from_bytes));
    let against = against.transpose()?.unwrap_or_default();
    check_folder_of(&arguments.out)?;
    arguments.threads.start()?;
    // Levels 1 and 2 use no weights.
    let levels = (3..).map_while(Level::new).map(Level::elo);
    let mut ratings: Vec<_> = levels.chain(OTHER_RATINGS).collect();
    ratings.sort_unstable();
    let mut anchors = vec![(0, 0)];
    for elo in ratings {
        let mut old = player(against.clone());
        old.elo = Some(elo);
        let (lower_elo, lower_effort) = anchors[anchors.len() - 1];
        let guess = lower_effort + elo - lower_elo;
        let games = arguments.games.saturating_mul(if elo < WEAK { 4 } else { 1 });
        let effort = even_effort(&mut network, &old, guess, games).max(lower_effort);
        // A closed output is no reason to lose the work.
        let _ = writeln!(io::stdout(), "elo {elo} effort {effort}");
        anchors.push((elo, effort));
    }
    network.anchors = Anchors(anchors);
    write_file(&arguments.out, network.to_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// Robbins and Monro's search for the effort that scores half. A unit of effort is about one Elo.
fn even_effort(network: &mut Network, old: &Options, guess: u32, games: u32) -> u32 {
    /// What the whole score is worth near an even one.
    const ELO_PER_SCORE: f64 = 1600.0 / std::f64::consts::LN_10;
    /// More than 1, since a step that is too short slows the search more than one that is too long.
    const GAIN: f64 = 1.5;
    let seed = u64::from(old.elo.unwrap_or(0));
    let book = StandardBook::shuffled(seed);
    let pairs = u64::from(games.div_ceil(2 * STEPS));
    let mut effort = guess.min(MOST_EFFORT);
    for step in 0..u64::from(STEPS) {
        network.anchors = Anchors(vec![(0, 0), (Strength::HIGHEST_ELO, effort)]);
        let mut new = player(weights_of(network));
        new.elo = Some(Strength::HIGHEST_ELO);
        let play = |pair| {
            play_pair([&new, old], book.opening(pair, Side::Rail).position(), seed << 32 | pair)
        };
        let half_points: u32 = (step * pairs..(step + 1) * pairs).into_par_iter().map(play).sum();
        let surplus = f64::from(half_points) / (4 * pairs) as f64 - 0.5;
        let moved = f64::from(effort) - GAIN * ELO_PER_SCORE * surplus / (step + 1) as f64;
        effort = (moved.round() as u32).min(MOST_EFFORT);
    }
    effort
}
