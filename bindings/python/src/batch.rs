//! Many games that step in one call. `learning.py` makes arrays of what they give.

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use railroad_engine::game::{self, Move, Position, Side};
use railroad_engine::learning::Encoding;
use railroad_engine::notation::GameOptions;
use railroad_engine::rng::Rng;
use railroad_engine::session::{Options, SearchRequest};
use railroad_engine::view::Failure;

use crate::bot::Bot;
use crate::chance::Unseeded;
use crate::convert::{error, parse, texts};
use crate::cores::Cores;
use crate::encoding::{Bytes, move_of, rows};
use crate::game::Game;

/// Their masks and observations take 1.4 GB on the largest board.
pub const MOST_GAMES: usize = 1 << 16;

#[pyclass(module = "railroad_engine._native")]
pub struct Batch {
    options: GameOptions,
    encoding: Encoding,
    /// Without any, games start on the empty board.
    starts: Vec<Position>,
    illegal_loses: bool,
    opponent: Option<Cores>,
    rng: Rng,
    unseeded: Option<Unseeded>,
    positions: Vec<Position>,
    /// Of the games that the last step ended, each with the side that made its action.
    endings: Vec<(Position, Side)>,
}

/// The positions, the endings, and the state of chance if that follows from a seed.
type Pickled = (Vec<String>, Vec<(String, String)>, Option<u64>);

impl Batch {
    /// A copy, so that a call that fails changes nothing.
    fn rng(&mut self) -> Rng {
        if let Some(seed) = self.unseeded.as_ref().and_then(Unseeded::seed_after_fork) {
            self.rng = Rng::new(seed);
        }
        Rng::from_state(self.rng.state())
    }

    fn read(&self, text: &str) -> PyResult<Position> {
        let position: Position = parse(text)?;
        match (position.size(), self.encoding.size()) {
            (own, wanted) if own == wanted => Ok(position),
            (own, wanted) => {
                Err(PyValueError::new_err(format!("the board is {own}, not {wanted}")))
            }
        }
    }

    /// New games, of which the opponent opens about half.
    fn start(&mut self, py: Python, count: usize, rng: &mut Rng) -> PyResult<Vec<Position>> {
        let draw = |_| match self.starts.len() as u32 {
            0 => Position::new(
                &self.options.rules,
                self.options.first.decide(rng).unwrap_or(Side::Rail),
            ),
            starts => self.starts[rng.below(starts) as usize],
        };
        let mut games = Vec::from_iter((0..count).map(draw));
        if self.opponent.is_some() {
            let starts = games.clone();
            let opened = games.iter_mut().filter(|_| rng.below(2) == 0).collect();
            self.reply(py, opened, rng)?;
            // Every game must leave a move to make.
            games
                .iter_mut()
                .zip(starts)
                .filter(|(it, _)| it.is_over())
                .for_each(|(it, start)| *it = start);
        }
        Ok(games)
    }

    /// Lets the opponent move, if there is one.
    fn reply(&mut self, py: Python, games: Vec<&mut Position>, rng: &mut Rng) -> PyResult<()> {
        let Some(cores) = &mut self.opponent else { return Ok(()) };
        // With a seed for each move, it does not matter which core makes it.
        let seeded = games.into_iter().map(|position| (position, rng.next_u64())).collect();
        cores.for_each(py, seeded, |session, (position, seed), go_on| {
            session.reseed(seed);
            session.resume(game::Game::from_position(*position));
            let found = session.search(SearchRequest::for_move().watcher(|_| go_on()));
            let chosen = found.ok().and_then(|analysis| analysis.chosen).unwrap_or(Move::Pass);
            position.play(chosen).expect("the bot's moves are legal");
        })
    }

    fn play(&self, index: usize, position: &mut Position, action: i64) -> PyResult<()> {
        let played = move_of(self.encoding, action)
            .map_err(|why| PyValueError::new_err(format!("game {index}: {why}")))?;
        position
            .play(played)
            .map_err(|why| error(Failure::from(why).at(format_args!("game {index}"))))
    }
}

#[pymethods]
impl Batch {
    /// It has no games before `reset` or `restore`.
    #[new]
    fn new(
        rules: &str,
        seed: Option<u64>,
        starts: Vec<String>,
        illegal_loses: bool,
        opponent: Option<&Bot>,
    ) -> PyResult<Batch> {
        let options: GameOptions = parse(rules)?;
        let seed = seed.or(options.seed);
        let strength = |bot: &Bot| PyResult::<Options>::Ok(bot.session()?.options().clone());
        let mut batch = Batch {
            encoding: Encoding::new(options.rules.size),
            options,
            starts: Vec::new(),
            illegal_loses,
            opponent: opponent.map(strength).transpose()?.as_ref().map(Cores::new),
            rng: Rng::seeded_or_fresh(seed),
            unseeded: Unseeded::unless(seed),
            positions: Vec::new(),
            endings: Vec::new(),
        };
        batch.starts = starts.iter().map(|text| batch.read(text)).collect::<PyResult<_>>()?;
        if let Some(index) = batch.starts.iter().position(Position::is_over) {
            return Err(PyValueError::new_err(format!("start {index} is a game that has ended")));
        }
        Ok(batch)
    }

    fn reset(&mut self, py: Python, count: usize, seed: Option<u64>) -> PyResult<()> {
        if !(1..=MOST_GAMES).contains(&count) {
            return Err(PyValueError::new_err(format!("a batch has 1 to {MOST_GAMES} games")));
        }
        let mut rng = seed.map_or_else(|| self.rng(), Rng::new);
        self.positions = self.start(py, count, &mut rng)?;
        (self.rng, self.endings) = (rng, Vec::new());
        self.unseeded.take_if(|_| seed.is_some());
        Ok(())
    }

    fn save(&self) -> Pickled {
        let endings = self.endings.iter().map(|(end, side)| (end.to_string(), side.to_string()));
        let chance = self.unseeded.is_none().then(|| self.rng.state());
        (texts(self.positions.iter()), endings.collect(), chance)
    }

    fn restore(&mut self, state: Pickled) -> PyResult<()> {
        let (positions, endings, chance) = state;
        let ending = |(end, side): &(String, String)| Ok((self.read(end)?, parse(side)?));
        self.endings = endings.iter().map(ending).collect::<PyResult<_>>()?;
        self.positions = positions.iter().map(|text| self.read(text)).collect::<PyResult<_>>()?;
        if let Some(state) = chance {
            (self.rng, self.unseeded) = (Rng::from_state(state), None);
        }
        Ok(())
    }

    /// For each game that it ends, the reward of the side that made the action.
    fn step(&mut self, py: Python, actions: Vec<i64>) -> PyResult<Vec<(usize, i32)>> {
        let (mut next, mut rng) = (self.positions.clone(), self.rng());
        if actions.len() != next.len() {
            let counts = format!("{} actions for {} games", actions.len(), next.len());
            return Err(PyValueError::new_err(format!("there are {counts}")));
        }
        let mut is_forfeit = vec![false; next.len()];
        for (index, (position, action)) in next.iter_mut().zip(actions).enumerate() {
            match self.play(index, position, action) {
                Err(_) if self.illegal_loses => is_forfeit[index] = true,
                played => played?,
            }
        }
        if self.opponent.is_some() {
            let games = next.iter_mut().zip(&is_forfeit);
            let open = games.filter(|(position, is_forfeit)| !**is_forfeit && !position.is_over());
            self.reply(py, open.map(|(position, _)| position).collect(), &mut rng)?;
        }
        let ended =
            Vec::from_iter((0..next.len()).filter(|&at| is_forfeit[at] || next[at].is_over()));
        let starts = self.start(py, ended.len(), &mut rng)?;
        let (mut rewards, mut endings) = (Vec::new(), Vec::new());
        for (index, start) in ended.into_iter().zip(starts) {
            let (end, side) =
                (std::mem::replace(&mut next[index], start), self.positions[index].turn());
            rewards.push((index, if is_forfeit[index] { -1 } else { end.lead(side).signum() }));
            endings.push((end, side));
        }
        (self.positions, self.endings, self.rng) = (next, endings, rng);
        Ok(rewards)
    }

    fn random_actions(&mut self) -> Vec<Option<usize>> {
        self.rng = self.rng();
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

    fn final_observations<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        rows(py, &self.endings, self.encoding.observation_len(), |(position, side), row| {
            self.encoding.write_observation(position, *side, row);
        })
    }

    fn game(&self, index: usize) -> PyResult<Game> {
        let missing = || PyIndexError::new_err(format!("the batch has no game {index}"));
        Ok(Game::of(game::Game::from_position(*self.positions.get(index).ok_or_else(missing)?)))
    }
}
