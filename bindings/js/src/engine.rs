//! What `lib/engine.js` documents.

use std::cell::RefCell;
use std::rc::Rc;

use railroad_engine::gtp::{self, Controller};
use wasm_bindgen::prelude::*;

use crate::bot::Bot;
use crate::job::{self, Caller};

#[wasm_bindgen]
pub struct Engine(Rc<RefCell<gtp::Engine<Sender>>>);

/// Who sent the latest line.
struct Sender(Option<Caller>);

impl Controller for Sender {
    fn send(&mut self, text: &str) -> bool {
        self.0.as_ref().map(|caller| caller.report(text)).is_some()
    }

    fn is_quiet(&mut self) -> bool {
        self.0.as_ref().is_some_and(|caller| !caller.has_moved_on())
    }

    fn is_interrupted(&mut self) -> bool {
        self.0.as_ref().is_some_and(Caller::has_stopped)
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(bot: Bot) -> Engine {
        let session = Rc::into_inner(bot.0).expect("a new bot has no job").into_inner();
        Engine(Rc::new(gtp::Engine::new(session, Sender(None)).into()))
    }

    /// The job reports the reply, and gives whether the engine has quit.
    pub fn answer(&self, caller: Caller, line: String) {
        let engine = self.0.clone();
        job::prepare(move || {
            let mut engine = engine.borrow_mut();
            engine.controller = Sender(Some(caller.clone()));
            engine.answer(&*line);
            caller.finish(Ok(engine.has_quit()));
            engine.ponder();
        });
    }
}
