//! The library's GTP, with a Python function for its moves. `serving.py` keeps that to its time.

use pyo3::prelude::*;
use railroad_engine::gtp::{Choice, Engine, Question, Tunable};
use railroad_engine::session::Session;
use railroad_engine::view::FailureKind;

use crate::convert::error;
use crate::game::Game;

#[pyclass(frozen, module = "railroad_engine._native")]
pub struct Server {
    name: String,
    options: Vec<Tunable>,
}

#[pymethods]
impl Server {
    /// Each option is a name, a value, the ends of its range, and whether it is whole.
    #[new]
    fn new(name: String, options: Vec<(String, f64, f64, f64, bool)>) -> PyResult<Server> {
        let options = options.iter().map(|&(ref name, value, least, most, is_whole)| {
            Tunable::new(name, value, least..=most, is_whole).map_err(error)
        });
        Ok(Server { name, options: options.collect::<PyResult<_>>()? })
    }

    /// `choose` gets a game, its seconds or `None`, the seed and the options' values.
    fn run(&self, lines: &Bound<PyAny>, write: &Bound<PyAny>, choose: Py<PyAny>) -> PyResult<()> {
        let player = move |Question { game, time, seed, options, .. }| {
            let (text, win_rate, margin): (String, _, _) = Python::attach(|py| {
                let values = Vec::from_iter(options.iter().map(Tunable::value));
                let seconds = time.map(|time| time.as_secs_f64());
                let answer = choose.bind(py).call1((Game::of(game.clone()), seconds, seed, values));
                answer
                    .and_then(|it| it.extract())
                    .map_err(|why| FailureKind::EngineFailed.because(why))
            })?;
            Choice::read(&game, &text, win_rate, margin)
        };
        let (session, options) = (Session::new(None), self.options.clone());
        let mut engine =
            Engine::of_tunable_player(session, String::new(), &self.name, options, player);
        for line in lines.try_iter()? {
            engine.answer(line?.extract::<&str>()?);
            write.call1((std::mem::take(&mut engine.controller),))?;
            if engine.has_quit() {
                break;
            }
        }
        Ok(())
    }
}
