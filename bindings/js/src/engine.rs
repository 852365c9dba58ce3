//! What `lib/engine.js` documents.

use railroad_engine::gtp::{self, Controller};
use wasm_bindgen::prelude::*;

use crate::Caller;
use crate::bot::Bot;

#[wasm_bindgen]
pub struct Engine(gtp::Engine<Sender>);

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
        Engine(gtp::Engine::new(bot.0, Sender(None)))
    }

    /// Reports the reply, and says whether the engine has quit.
    pub fn answer(&mut self, caller: Caller, line: &str) -> bool {
        self.0.controller = Sender(Some(caller));
        self.0.answer(line);
        self.0.has_quit()
    }

    pub fn ponder(&mut self) {
        self.0.ponder();
    }
}
