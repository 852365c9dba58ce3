//! The compiled part of the npm package. The classes in `lib/` check the types of all arguments,
//! and run the bot and the engine in workers.

mod bot;
mod engine;
mod game;
mod job;
mod server;

use std::str::FromStr;

use railroad_engine::view::Failure;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../lib/errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = errorOf)]
    fn error_of(message: &str, rule: &str, cells: Vec<String>) -> JsValue;
}

type Thrown<T> = Result<T, JsValue>;

fn error(why: impl Into<Failure>) -> JsValue {
    let failure = why.into();
    let (rule, cells) = failure.broken_rule();
    error_of(&failure.to_string(), &rule, cells)
}

fn plain_error(why: impl ToString) -> JsValue {
    error_of(&why.to_string(), "", Vec::new())
}

fn parse<T: FromStr<Err: Into<Failure>>>(text: &str) -> Thrown<T> {
    text.parse().map_err(error)
}

fn json(value: impl serde::Serialize) -> Thrown<String> {
    serde_json::to_string(&value).map_err(plain_error)
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> Thrown<T> {
    // The place in a text that the caller has never seen would not help.
    let cause = |why: serde_json::Error| {
        plain_error(why.to_string().split(" at line ").next().unwrap_or_default())
    };
    serde_json::from_str(text).map_err(cause)
}
