//! Tuning an engine's options by games against itself. Any number of processes may share the folder.

mod folder;
mod report;
mod spsa;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;

use anyhow::Context;
use folder::{PairResult, pairs_of};
pub use folder::{Tuning, holds_tuning};
pub use report::TuningReport;
pub use spsa::Parameter;
use spsa::Trial;

use super::RunOptions;
use super::crew::{Crew, TICK};
use super::game::Arena;
use super::jobs::{self, Jobs, Turn};
use super::progress::{Progress, say};
use super::schedule::Fixture;
use crate::game::Side;
use crate::referee::lock;
use crate::rng::{Rng, mix};

/// What the threads of a tuning share.
struct State<'a> {
    jobs: Jobs<'a>,
    /// By the pairs in the order in which this process has heard of them.
    path: spsa::Path,
    progress: Progress,
}

/// Plays the pairs that the folder lacks. Says too whether Ctrl-C stopped it.
pub fn run(
    wanted: &Tuning,
    folder: Option<&Path>,
    options: &RunOptions,
) -> anyhow::Result<(TuningReport, bool)> {
    wanted.settings.validate()?;
    let is_kept = folder.is_some();
    let scratch;
    let folder = match folder {
        Some(folder) => folder,
        None => {
            scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
            scratch.path()
        }
    };
    let tuning = &wanted.as_in(folder)?;
    let concurrency = tuning.pairs().min(options.concurrency as u64) as usize;
    let (arena, _) = Arena::open(&tuning.settings, options, concurrency, &[[0, 1]])?;
    let store = |builds: &[_]| {
        let mut known = tuning.clone();
        known.settings.learn_builds(builds);
        known.store(folder)
    };
    store(&arena.lookout.builds())?;

    let done = jobs::results::<PairResult>(&pairs_of(folder))?.count() as u64;
    let state = Mutex::new(State {
        jobs: Jobs::new(pairs_of(folder), 1..=tuning.pairs())?,
        path: spsa::Path::new(&tuning.parameters),
        progress: Progress::new(2 * done, 2 * tuning.pairs()),
    });
    let standing = |path: &spsa::Path| {
        let values = tuning.parameters.iter().zip(path.present());
        let values = values
            .map(|(parameter, value)| format!("{} {}", parameter.name, parameter.rounded(value)));
        (2 * path.pairs() as u64, values.collect::<Vec<_>>().join(", "))
    };
    let crew = Crew::new()?;
    let outcome = crew.run(
        concurrency,
        || play_pairs(tuning, &arena, &state, &crew, &store),
        |is_interrupted| {
            let State { progress, path, .. } = &mut *lock(&state);
            if is_interrupted {
                progress.freeze();
            }
            let (games, values) = standing(path);
            progress.update(games, || values.clone(), || values.clone());
        },
    );
    let State { progress, path, .. } =
        state.into_inner().unwrap_or_else(std::sync::PoisonError::into_inner);
    let (games, values) = standing(&path);
    progress.finish(games, values);
    let outcome = outcome.and(store(&arena.close()));
    if outcome.is_err() && is_kept {
        say("stopped: the finished games are kept, and the same call plays the rest");
    }
    outcome?;
    Ok((TuningReport::of_folder(folder)?, crew.is_interrupted()))
}

fn play_pairs(
    tuning: &Tuning,
    arena: &Arena,
    state: &Mutex<State>,
    crew: &Crew,
    store: &dyn Fn(&[super::Build]) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let parameters = &tuning.parameters;
    let mut builds = arena.lookout.builds();
    while !crew.has_failed() && !crew.is_interrupted() {
        let mut shared = lock(state);
        let claim = match shared.jobs.next::<PairResult>()? {
            Turn::Count(result) => {
                shared.path.add(parameters, &result.steps, result.lead);
                continue;
            }
            Turn::Work(claim) => claim,
            Turn::Wait => {
                drop(shared);
                std::thread::sleep(TICK);
                continue;
            }
            Turn::End => break,
        };
        let mut rng = Rng::new(mix(mix(tuning.settings.scrambled_seed(), claim.number), 0));
        let trial = spsa::trial(
            parameters,
            &shared.path.present(),
            [claim.number, tuning.pairs()],
            &mut rng,
        );
        drop(shared);

        let tell = |line| lock(state).progress.say(line);
        let result = play_pair(arena, parameters, claim.number, trial, tell)?;
        // What stopped the tuning may also have caused a fault.
        if !result.faults.is_empty() && crew.has_failed() {
            break;
        }
        result.faults.iter().cloned().for_each(tell);
        if [0, 1].map(|engine| arena.lookout.after_game(engine)).contains(&true)
            && builds != arena.lookout.builds()
        {
            builds = arena.lookout.builds();
            store(&builds)?;
        }
        claim.finish(&result)?;
        lock(state).path.add(parameters, &result.steps, result.lead);
    }
    Ok(())
}

/// A fault counts as a loss, since values that make the engine crash or overstep its time are bad ones.
fn play_pair(
    arena: &Arena,
    parameters: &[Parameter],
    number: u64,
    Trial { values, steps }: Trial,
    tell: impl Fn(String) + Copy,
) -> anyhow::Result<PairResult> {
    let options = values.each_ref().map(|values| {
        let named = parameters
            .iter()
            .zip(values)
            .map(|(parameter, value)| (parameter.name.clone(), value.to_string()));
        named.collect::<BTreeMap<_, _>>()
    });
    let mut result = PairResult { values, steps, lead: 0, faults: Vec::new() };
    for (game, seats, side) in
        [(2 * number - 1, [0, 1], Side::Rail), (2 * number, [1, 0], Side::Road)]
    {
        let fixture = Fixture { number: game, seats, round: number - 1 };
        let summary = arena.play(fixture, &options, tell)?.summary(&arena.openings);
        result.lead += summary.half_points(side) as i32 - 1;
        if let Some((loser, forfeit)) = summary.forfeiter().filter(|_| summary.has_fault()) {
            let values = Vec::from_iter(
                options[seats[loser]].iter().map(|(name, value)| format!("{name} {value}")),
            );
            result.faults.push(format!(
                "game {game}: with {} the engine forfeits: {forfeit}",
                values.join(", ")
            ));
        }
    }
    Ok(result)
}
