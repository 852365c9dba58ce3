//! Many games that step in one call. `learning.py` makes arrays of what they give.

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use railroad_engine::game::{self, Position, Side};
use railroad_engine::learning::Encoding;
use railroad_engine::notation::GameOptions;
use railroad_engine::rng::Rng;

use crate::convert::{error, parse};
use crate::encoding::{Bytes, move_of, rows};
use crate::game::Game;

/// Their masks and observations take 1.4 GB on the largest board.
const MOST_GAMES: usize = 1 << 16;

#[pyclass(module = "railroad_engine._native")]
pub struct Batch {
    options: GameOptions,
    encoding: Encoding,
    rng: Rng,
    positions: Vec<Position>,
}

fn start(options: &GameOptions, coin: &mut Rng) -> Position {
    Position::new(&options.rules, options.first.decide(coin).unwrap_or(Side::Rail))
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
        Ok(Batch { encoding: Encoding::new(options.rules.size), options, rng, positions })
    }

    /// For each game that it ends, the final lead of the side that moved.
    fn step(&mut self, actions: Vec<i64>) -> PyResult<Vec<(usize, i32)>> {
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
