//! Even openings in bulk.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use railroad_engine::notation::GameOptions;
use railroad_engine::rng::Rng;

use crate::batch::MOST_GAMES;
use crate::convert::{error, parse};
use crate::cores::Cores;
use crate::game::Game;

/// Games that have each had `even_opening`, for a batch's `starts`. They are found on all cores.
#[pyfunction]
#[pyo3(signature = (count, rules = "", seed = None))]
pub fn even_openings(
    py: Python,
    count: usize,
    rules: &str,
    seed: Option<u64>,
) -> PyResult<Vec<Game>> {
    if count > MOST_GAMES {
        return Err(PyValueError::new_err(format!("ask for at most {MOST_GAMES} openings")));
    }
    let options: GameOptions = parse(rules)?;
    let mut rng = Rng::seeded_or_fresh(seed.or(options.seed));
    let mut found = vec![None; count];
    let seeded = found.iter_mut().map(|place| (place, rng.next_u64())).collect();
    let has_failed = std::sync::OnceLock::new();
    Cores::new(&Default::default()).for_each(py, seeded, |session, (place, seed), _| {
        // Under rules without such an opening, each try takes long.
        if has_failed.get().is_none() {
            let mut options = options.clone();
            options.seed = Some(seed);
            session.start(&options);
            match session.even_opening() {
                Ok(_) => *place = Some(session.record().clone()),
                Err(why) => drop(has_failed.set(why)),
            }
        }
    })?;
    has_failed.into_inner().map_or(Ok(()), |why| Err(error(why)))?;
    Ok(found.into_iter().flatten().map(Game::of_record).collect())
}
