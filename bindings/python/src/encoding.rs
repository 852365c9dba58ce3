//! The library's numbers for learning, as bytes. `learning.py` gives them their shapes.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use railroad_engine::game::{IllegalMove, Move, Position};
use railroad_engine::learning;
use railroad_engine::notation::{GameOptions, WrittenMove};

use crate::bot::Bot;
use crate::convert::{error, move_object, parse};
use crate::cores::Cores;
use crate::game::Game;

#[pyclass(frozen, module = "railroad_engine._native")]
pub struct Encoding(learning::Encoding);

pub type Bytes<'py> = PyResult<Bound<'py, PyByteArray>>;

/// A row of bytes for each item.
pub fn rows<'py, T>(
    py: Python<'py>,
    items: &[T],
    length: usize,
    write: impl Fn(&T, &mut [u8]),
) -> Bytes<'py> {
    PyByteArray::new_with(py, items.len() * length, |bytes| {
        items.iter().zip(bytes.chunks_mut(length)).for_each(|(each, row)| write(each, row));
        Ok(())
    })
}

pub fn move_of(encoding: learning::Encoding, action: i64) -> Result<Move, String> {
    let found = action.try_into().ok().and_then(|action| encoding.move_of(action));
    found.ok_or_else(|| format!("action {action} is no move on a {} board", encoding.size()))
}

impl Encoding {
    fn position_of(&self, game: &Game) -> PyResult<[Position; 1]> {
        match (game.now().size(), self.0.size()) {
            (own, wanted) if own == wanted => Ok([*game.now()]),
            (own, wanted) => {
                Err(PyValueError::new_err(format!("the board is {own}, not {wanted}")))
            }
        }
    }
}

#[pymethods]
impl Encoding {
    #[new]
    fn new(rules: &str) -> PyResult<Encoding> {
        Ok(Encoding(learning::Encoding::new(parse::<GameOptions>(rules)?.rules.size)))
    }

    fn action_count(&self) -> usize {
        self.0.action_count()
    }

    fn shape(&self) -> (usize, u8, u8) {
        (learning::Encoding::PLANES, self.0.size().height(), self.0.size().width())
    }

    fn action(&self, text: &str) -> PyResult<Option<usize>> {
        let played: Result<_, IllegalMove> = parse::<WrittenMove>(text)?.on_board(self.0.size());
        Ok(self.0.action(played.map_err(error)?))
    }

    fn move_of<'py>(&self, py: Python<'py>, action: i64) -> PyResult<Bound<'py, PyAny>> {
        move_object(py, move_of(self.0, action).map_err(PyValueError::new_err)?).cloned()
    }

    fn mask<'py>(&self, py: Python<'py>, game: &Game) -> Bytes<'py> {
        let write = |position: &Position, row: &mut [u8]| self.0.write_mask(position, row);
        rows(py, &self.position_of(game)?, self.0.action_count(), write)
    }

    fn observation<'py>(&self, py: Python<'py>, game: &Game, player: &str) -> Bytes<'py> {
        let side = parse(player)?;
        rows(py, &self.position_of(game)?, self.0.observation_len(), |position, row| {
            self.0.write_observation(position, side, row);
        })
    }

    /// Two tables of `f32`: for each game a probability for each action, and its win rate and margin.
    fn raw_evaluations<'py>(
        &self,
        py: Python<'py>,
        bot: &Bot,
        games: Vec<PyRef<Game>>,
    ) -> PyResult<[Bound<'py, PyByteArray>; 2]> {
        let positions = games
            .iter()
            .map(|game| Ok(self.position_of(game)?[0]))
            .collect::<PyResult<Vec<_>>>()?;
        let (mut cores, actions) = (Cores::new(bot.session()?.options()), self.0.action_count());
        let mut values = vec![[[0; 4]; 2]; positions.len()];
        let policies = PyByteArray::new_with(py, 4 * actions * positions.len(), |bytes| {
            let rows = positions
                .iter()
                .zip(bytes.as_chunks_mut::<4>().0.chunks_mut(actions))
                .zip(&mut values)
                .collect();
            cores.for_each(py, rows, |session, ((position, policy), value), _| {
                let raw = session.raw_evaluation(position);
                *value = [raw.evaluation.win_rate, raw.evaluation.margin].map(f32::to_ne_bytes);
                for (played, share) in raw.policy.0 {
                    policy[self.0.action(played).expect("a legal move is on the board")] =
                        share.to_ne_bytes();
                }
            })
        })?;
        Ok([policies, PyByteArray::new(py, values.as_flattened().as_flattened())])
    }

    fn symmetries(&self) -> Vec<(Vec<usize>, Vec<usize>)> {
        let images = |each| {
            (self.0.action_images(each).collect(), self.0.observation_images(each).collect())
        };
        self.0.symmetries().map(images).collect()
    }
}
