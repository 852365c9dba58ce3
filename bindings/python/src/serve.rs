//! The library's GTP, with a Python function for its moves. `serving.py` keeps that to its time.

use std::time::Duration;

use pyo3::prelude::*;
use railroad_engine::game;
use railroad_engine::gtp::Engine;
use railroad_engine::notation::PlayerMove;
use railroad_engine::session::Session;
use railroad_engine::view::FailureKind;

use crate::game::Game;

/// `choose` gets a game, and its seconds or `None`.
#[pyfunction]
pub fn serve(
    name: &str,
    lines: &Bound<PyAny>,
    write: &Bound<PyAny>,
    choose: Py<PyAny>,
) -> PyResult<()> {
    let player = move |game: &game::Game, time: Option<Duration>| {
        let text = Python::attach(|py| {
            let arguments = (Game::of(game.clone()), time.map(|time| time.as_secs_f64()));
            let text = choose.bind(py).call1(arguments).and_then(|text| text.extract::<String>());
            text.map_err(|why| FailureKind::EngineFailed.because(why))
        })?;
        Ok(text.parse::<PlayerMove>()?.resolve(game)?.1)
    };
    let mut engine = Engine::of_player(Session::new(None), String::new(), name, player);
    for line in lines.try_iter()? {
        engine.answer(line?.extract::<&str>()?);
        write.call1((std::mem::take(&mut engine.controller),))?;
        if engine.has_quit() {
            break;
        }
    }
    Ok(())
}
