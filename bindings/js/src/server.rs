//! The library's GTP, with a function for its moves. That may have to wait, so a line that needs it
//! is tried twice: for the question, and with the answer. `lib/serve.js` does that.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use railroad_engine::gtp::{Choice, Engine, Question, Tunable};
use railroad_engine::record::Record;
use railroad_engine::session::Session;
use railroad_engine::view::{Failure, FailureKind};
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::{Thrown, error, from_json};

#[wasm_bindgen]
pub struct Server {
    engine: Engine<String>,
    question: Rc<Cell<Option<Question>>>,
    answer: Rc<Cell<Option<Result<Choice, Failure>>>>,
}

#[wasm_bindgen]
pub struct Asked(Question);

#[wasm_bindgen]
impl Asked {
    pub fn game(&self) -> Game {
        Game::of(Record::new(self.0.game.clone()))
    }

    pub fn milliseconds(&self) -> f64 {
        self.0.time.map_or(f64::INFINITY, |time| 1000.0 * time.as_secs_f64())
    }

    pub fn seed(&self) -> u64 {
        self.0.seed
    }

    pub fn values(&self) -> Vec<f64> {
        self.0.options.iter().map(Tunable::value).collect()
    }
}

#[wasm_bindgen]
impl Server {
    /// `options` is a JSON list of names, each with a value and the ends of its range.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, options: &str, seed: u64) -> Thrown<Server> {
        let option = |(name, [value, least, most]): (String, [f64; 3])| {
            Tunable::new(&name, value, least..=most, false).map_err(error)
        };
        let options =
            from_json::<Vec<_>>(options)?.into_iter().map(option).collect::<Thrown<_>>()?;
        let (question, answer): (Rc<Cell<_>>, Rc<Cell<Option<_>>>) = Default::default();
        let shared = (question.clone(), answer.clone());
        let player = move |asked| {
            shared.1.take().unwrap_or_else(|| {
                shared.0.set(Some(asked));
                Err(FailureKind::Interrupted.because("it has yet to be asked"))
            })
        };
        let session = Session::new(Some(seed));
        let engine = Engine::of_tunable_player(session, String::new(), name, options, player);
        Ok(Server { engine, question, answer })
    }

    /// The reply, which does not count if there is a [`Server::question`].
    pub fn reply(&mut self, line: &str) -> String {
        self.engine.answer(line);
        std::mem::take(&mut self.engine.controller)
    }

    pub fn question(&self) -> Option<Asked> {
        self.question.take().map(Asked)
    }

    pub fn answer(
        &self,
        asked: &Asked,
        typed: &str,
        win_rate: Option<f64>,
        margin: Option<f64>,
        milliseconds: f64,
    ) {
        let mut choice = Choice::read(&asked.0.game, typed, win_rate, margin);
        if let Ok(choice) = &mut choice {
            choice.earlier_time = Duration::from_millis(milliseconds as u64);
        }
        self.answer.set(Some(choice));
    }

    pub fn fail(&self, why: &str) {
        self.answer.set(Some(Err(FailureKind::EngineFailed.because(why))));
    }

    pub fn has_quit(&self) -> bool {
        self.engine.has_quit()
    }
}
