//! A worker's jobs. A method only prepares one, and [`work`] does it: a browser can pause a call
//! only if none of wasm-bindgen's JavaScript lies in its way. `lib/flag.js` says why it pauses.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use crate::Thrown;

#[wasm_bindgen]
extern "C" {
    /// The other side of a job.
    #[wasm_bindgen(typescript_type = "import('../lib/jobs.js').Caller")]
    #[derive(Clone)]
    pub type Caller;

    #[wasm_bindgen(method)]
    pub fn report(this: &Caller, text: &str);

    #[wasm_bindgen(method)]
    fn resolve(this: &Caller, value: JsValue);

    #[wasm_bindgen(method)]
    fn reject(this: &Caller, error: JsValue);

    #[wasm_bindgen(method, js_name = hasStopped)]
    fn sees_stop(this: &Caller) -> bool;

    #[wasm_bindgen(method, js_name = hasMovedOn)]
    fn sees_next_job(this: &Caller) -> bool;
}

#[cfg_attr(target_family = "wasm", link(wasm_import_module = "../lib/flag.js"))]
#[expect(unsafe_code, reason = "wasm-bindgen would wrap it; it takes and gives nothing")]
unsafe extern "C" {
    safe fn pause();
}

impl Caller {
    pub fn has_stopped(&self) -> bool {
        pause();
        self.sees_stop()
    }

    pub fn has_moved_on(&self) -> bool {
        pause();
        self.sees_next_job()
    }

    pub fn finish(&self, outcome: Thrown<impl Into<JsValue>>) {
        match outcome {
            Ok(value) => self.resolve(value.into()),
            Err(error) => self.reject(error),
        }
    }
}

thread_local! {
    static PREPARED: Cell<Option<Box<dyn FnOnce()>>> = Cell::default();
}

pub fn prepare(job: impl FnOnce() + 'static) {
    PREPARED.set(Some(Box::new(job)));
}

#[wasm_bindgen]
pub fn work() {
    PREPARED.take().into_iter().for_each(|job| job());
}
