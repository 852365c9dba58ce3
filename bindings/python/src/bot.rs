//! `Bot`: searches that release the GIL, and that a signal ends.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyTuple};
use railroad_engine::game::{IllegalMove, Move};
use railroad_engine::notation::PlayerMove;
use railroad_engine::session::{Limits, Options, Search, SearchRequest, Session, Weights};
use railroad_engine::view::wishes::Wishes;
use railroad_engine::view::{Failure, Reviewed};

use crate::chance::Unseeded;
use crate::convert::{Keyword, error, from_keywords, move_object, parse, plain};
use crate::game::Game;
use crate::signals::Signals;

/// The engine's bot. The options are the program's flags; without any it thinks for a second.
///
/// Other threads run while it searches, and Ctrl-C ends the search.
///
/// >>> game = Game("size=5")
/// >>> Bot(level=4, seed=1).choose(game) in game.legal_moves()
/// True
#[pyclass(frozen, module = "railroad_engine")]
pub struct Bot {
    session: Mutex<Session>,
    unseeded: Option<Unseeded>,
    /// What it was made with, for `pickle`.
    keywords: Py<PyDict>,
}

fn set(options: &mut Options, numbers: &[(&str, Option<i64>)]) -> PyResult<()> {
    let mut given = numbers.iter().filter_map(|&(name, value)| Some((name, value?)));
    given.try_for_each(|(name, value)| options.set(name, &value.to_string())).map_err(error)
}

fn limits(playouts: Option<i64>, movetime: Option<i64>) -> PyResult<Limits> {
    let mut options = Options::default();
    set(&mut options, &[("playouts", playouts), ("movetime", movetime)])?;
    Ok(options.limits())
}

impl Bot {
    pub fn session(&self) -> PyResult<MutexGuard<'_, Session>> {
        let busy = |_| PyRuntimeError::new_err("the bot is searching already");
        let mut session = self.session.try_lock().map_err(busy)?;
        if let Some(seed) = self.unseeded.as_ref().and_then(Unseeded::seed_after_fork) {
            session.reseed(seed);
        }
        Ok(session)
    }

    /// `work` gets the watcher for its searches.
    fn search<T: Send>(
        &self,
        py: Python,
        work: impl Send + FnOnce(&mut Session, &mut dyn FnMut(&Search) -> bool) -> T,
    ) -> PyResult<T> {
        py.detach(|| {
            let mut signals = Signals::new();
            let found = work(&mut *self.session()?, &mut |_| signals.are_quiet());
            signals.finish().map(|()| found)
        })
    }
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (
        *, level = None, elo = None, playouts = None, movetime = None, threads = None,
        memory = None, weights = None, seed = None
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn new(
        py: Python,
        level: Option<i64>,
        elo: Option<i64>,
        playouts: Option<i64>,
        movetime: Option<i64>,
        threads: Option<i64>,
        memory: Option<i64>,
        weights: Option<PathBuf>,
        seed: Option<u64>,
    ) -> PyResult<Bot> {
        if level.is_some() && elo.is_some() {
            return Err(PyValueError::new_err("give level or elo, not both"));
        }
        let mut options = Options::default();
        let numbers = [
            ("level", level),
            ("elo", elo),
            ("playouts", playouts),
            ("movetime", movetime),
            ("threads", threads),
            ("memory", memory),
        ];
        set(&mut options, &numbers)?;
        let keywords = numbers.into_py_dict(py)?;
        keywords.set_item("seed", seed)?;
        if let Some(path) = weights {
            keywords.set_item("weights", std::path::absolute(&path)?)?;
            let file = (&path).into_pyobject(py)?.call_method0("read_bytes")?;
            options.weights = Weights::from_bytes(file.extract()?).map_err(|why| {
                PyValueError::new_err(format!("cannot load the weights {}: {why}", path.display()))
            })?;
        }
        let mut session = Session::new(seed);
        session.set_options(options).map_err(|why| PyValueError::new_err(why.to_string()))?;
        Ok(Bot {
            session: Mutex::new(session),
            unseeded: Unseeded::unless(seed),
            keywords: keywords.unbind(),
        })
    }

    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        Ok((PyTuple::empty(py), self.keywords.bind(py).copy()?))
    }

    /// Its move for the side to move. It is not played. Limits replace the bot's own.
    #[pyo3(signature = (game, *, playouts = None, movetime = None))]
    fn choose<'py>(
        &self,
        game: &Bound<'py, Game>,
        playouts: Option<i64>,
        movetime: Option<i64>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, limits) = (game.py(), limits(playouts, movetime)?);
        let game = game.try_borrow()?.0.game().clone();
        if game.position().is_over() {
            return Err(error(IllegalMove::GameOver));
        }
        let chosen = self.search(py, |session, watcher| {
            session.resume(game);
            let analysis =
                session.search(SearchRequest::for_move().limits(limits).watcher(watcher))?;
            session.decide(&analysis);
            Ok::<_, IllegalMove>(analysis.chosen.unwrap_or(Move::Pass))
        })?;
        move_object(py, chosen.map_err(error)?).cloned()
    }

    /// The value of the position and of its best moves, for the side to move.
    ///
    /// >>> analysis = Bot(seed=1).analyze(Game("size=5"), playouts=100, max_moves=3)
    /// >>> analysis["player"], analysis["playouts"], len(analysis["moves"])
    /// ('rail', 100, 3)
    #[pyo3(signature = (
        game, *, playouts = None, movetime = None, min_moves = None, max_moves = None,
        allow_moves = None, avoid_moves = None, include = None
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn analyze<'py>(
        &self,
        game: &Bound<'py, Game>,
        playouts: Option<i64>,
        movetime: Option<i64>,
        min_moves: Keyword<'py>,
        max_moves: Keyword<'py>,
        allow_moves: Keyword<'py>,
        avoid_moves: Keyword<'py>,
        include: Keyword<'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, limits) = (game.py(), limits(playouts, movetime)?);
        let names = ["min_moves", "max_moves", "allow_moves", "avoid_moves", "include"];
        let wishes: Wishes =
            from_keywords(py, names, [min_moves, max_moves, allow_moves, avoid_moves, include])?;
        let game = game.try_borrow()?.0.game().clone();
        let analysis = self.search(py, |session, watcher| {
            let request = wishes.request(game.position())?;
            session.resume(game);
            Ok::<_, Failure>(session.search(request.limits(limits).watcher(watcher))?)
        })?;
        plain(py, analysis.map_err(error)?)
    }

    /// The network's policy and value, before any search.
    ///
    /// >>> round(sum(Bot().raw_evaluation(Game("size=5"))["policy"].values()), 3)
    /// 1.0
    fn raw_evaluation<'py>(&self, game: &Bound<'py, Game>) -> PyResult<Bound<'py, PyAny>> {
        plain(game.py(), self.session()?.raw_evaluation(game.try_borrow()?.now()))
    }

    /// What is wrong with a move of the side to move, or `None`. It is not played.
    #[pyo3(signature = (game, r#move, *, playouts = None, movetime = None))]
    fn explain<'py>(
        &self,
        game: &Bound<'py, Game>,
        r#move: &str,
        playouts: Option<i64>,
        movetime: Option<i64>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, limits) = (game.py(), limits(playouts, movetime)?);
        let game = game.try_borrow()?.0.game().clone();
        let played = parse::<PlayerMove>(r#move)?.of_side_to_move(&game).map_err(error)?;
        let mistake = self.search(py, |session, watcher| {
            session.resume(game);
            session.explain(played, SearchRequest::from(limits).watcher(watcher))
        })?;
        plain(py, mistake.map_err(error)?)
    }

    /// Rates both players along the record's main line, and marks the `worst` moves of one
    /// `side` or of both in a copy of the record. The limits are for each position.
    ///
    /// >>> game = Game.from_sgf("(;GM[Rail/Road];B[a3w-b3e];W[a1n-b1e];B[c2s-c3w];W[a2s-b2n])")
    /// >>> review = Bot(seed=1).review(game, playouts=100, side="road", worst=1)
    /// >>> review["road"]["moves"], [each["player"] for each in review["marked"]]
    /// (2, ['road'])
    #[pyo3(signature = (game, *, playouts = None, movetime = None, side = None, worst = 5))]
    fn review<'py>(
        &self,
        game: &Bound<'py, Game>,
        playouts: Option<i64>,
        movetime: Option<i64>,
        side: Option<&str>,
        worst: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, limits) = (game.py(), limits(playouts, movetime)?);
        let (record, side) =
            (game.try_borrow()?.0.record().into_owned(), side.map(parse).transpose()?);
        let reviewed = self.search(py, |session, watcher| {
            session.open(record);
            let review = session.review(SearchRequest::from(limits).watcher(watcher), side, worst);
            review.map(|review| Reviewed { review, sgf: session.record().to_string() })
        })?;
        plain(py, reviewed)
    }

    /// Forgets what it has found, and plays as the program does after `newgame`.
    fn new_game(&self) -> PyResult<()> {
        self.session()?.start(&Default::default());
        Ok(())
    }
}
