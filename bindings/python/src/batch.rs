//! Many games that step in one call. `learning.py` makes arrays of what they give.

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use railroad_engine::game::{self, Position, Side};
use railroad_engine::learning::Encoding;
use railroad_engine::notation::GameOptions;
use railroad_engine::rng::Rng;

use crate::chance::Unseeded;
use crate::convert::{error, parse, texts};
use crate::encoding::{Bytes, move_of, rows};
use crate::game::Game;

/// Their masks and observations take 1.4 GB on the largest board.
const MOST_GAMES: usize = 1 << 16;

#[pyclass(module = "railroad_engine._native")]
pub struct Batch {
    /// As they were given, for `pickle`.
    rules: String,
    options: GameOptions,
    encoding: Encoding,
    rng: Rng,
    unseeded: Option<Unseeded>,
    positions: Vec<Position>,
}

fn start(options: &GameOptions, coin: &mut Rng) -> Position {
    Position::new(&options.rules, options.first.decide(coin).unwrap_or(Side::Rail))
}

impl Batch {
    fn leave_parent(&mut self) {
        if let Some(seed) = self.unseeded.as_ref().and_then(Unseeded::seed_after_fork) {
            self.rng = Rng::new(seed);
        }
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(count: usize, rules: &str, seed: Option<u64>) -> PyResult<Batch> {
        if !(1..=MOST_GAMES).contains(&count) {
            return Err(PyValueError::new_err(format!("a batch has 1 to {MOST_GAMES} games")));
        }
        let options: GameOptions = parse(rules)?;
        let mut rng = Rng::seeded_or_fresh(seed.or(options.seed));
        let positions = (0..count).map(|_| start(&options, &mut rng)).collect();
        let (encoding, unseeded) =
            (Encoding::new(options.rules.size), Unseeded::unless(seed.or(options.seed)));
        Ok(Batch { rules: rules.into(), options, encoding, rng, unseeded, positions })
    }

    fn __getnewargs__(&self) -> (usize, &str, Option<u64>) {
        (self.positions.len(), &self.rules, self.unseeded.is_none().then_some(0))
    }

    /// The positions, and the state of chance if that follows from a seed.
    fn __getstate__(&self) -> (Vec<String>, Option<u64>) {
        (texts(self.positions.iter()), self.unseeded.is_none().then(|| self.rng.state()))
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&mut self, state: (Vec<String>, Option<u64>)) -> PyResult<()> {
        let positions: Vec<Position> =
            state.0.iter().map(|text| parse(text)).collect::<PyResult<_>>()?;
        if positions.iter().any(|position| position.size() != self.encoding.size()) {
            return Err(PyValueError::new_err("the positions are of another board"));
        }
        self.positions = positions;
        self.rng = state.1.map_or_else(|| Rng::seeded_or_fresh(None), Rng::from_state);
        Ok(())
    }

    /// For each game that it ends, the final lead of the side that moved.
    fn step(&mut self, actions: Vec<i64>) -> PyResult<Vec<(usize, i32)>> {
        self.leave_parent();
        let mut next = self.positions.clone();
        if actions.len() != next.len() {
            let counts = format!("{} actions for {} games", actions.len(), next.len());
            return Err(PyValueError::new_err(format!("there are {counts}")));
        }
        for (index, (position, action)) in next.iter_mut().zip(actions).enumerate() {
            let played = move_of(self.encoding, action)
                .map_err(|why| PyValueError::new_err(format!("game {index}: {why}")))?;
            position.play(played).map_err(|why| {
                error(railroad_engine::view::Failure::from(why).at(format_args!("game {index}")))
            })?;
        }
        let mut ended = Vec::new();
        for (index, position) in next.iter_mut().enumerate().filter(|(_, each)| each.is_over()) {
            ended.push((index, position.lead(!position.turn())));
            *position = start(&self.options, &mut self.rng);
        }
        self.positions = next;
        Ok(ended)
    }

    fn random_actions(&mut self) -> Vec<Option<usize>> {
        self.leave_parent();
        let draw = |position: &Position| self.encoding.action(position.random_move(&mut self.rng));
        self.positions.iter().map(draw).collect()
    }

    fn turns<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        rows(py, &self.positions, 1, |position, row| row[0] = position.turn() as u8)
    }

    fn masks<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        rows(py, &self.positions, self.encoding.action_count(), |position, row| {
            self.encoding.write_mask(position, row);
        })
    }

    fn observations<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        rows(py, &self.positions, self.encoding.observation_len(), |position, row| {
            self.encoding.write_observation(position, position.turn(), row);
        })
    }

    fn game(&self, index: usize) -> PyResult<Game> {
        let missing = || PyIndexError::new_err(format!("the batch has no game {index}"));
        Ok(Game::of(game::Game::from_position(*self.positions.get(index).ok_or_else(missing)?)))
    }
}
