//! What `lib/bot.js` documents. Each method prepares a job.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use railroad_engine::game::{IllegalMove, Move};
use railroad_engine::notation::{PlayerMove, game_from_position_string};
use railroad_engine::session::{Focus, Limits, Search, SearchRequest, Session, Weights};
use railroad_engine::view::wishes::Wishes;
use railroad_engine::view::{FailureKind, Reviewed, board};
use wasm_bindgen::prelude::*;

use crate::job::{self, Caller};
use crate::{Thrown, error, from_json, json, parse, plain_error};

const REPORT_INTERVAL: Duration = Duration::from_millis(100);

#[wasm_bindgen]
pub struct Bot(pub(crate) Rc<RefCell<Session>>);

/// 0 is none, and an infinite time lasts until the search is stopped.
fn limits(playouts: u32, milliseconds: f64) -> Limits {
    let mut limits = Limits::default();
    limits.playouts = (playouts > 0).then_some(playouts.into());
    limits.time = (milliseconds > 0.0)
        .then(|| Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or(Duration::MAX));
    limits
}

fn stopped() -> JsValue {
    error(FailureKind::Interrupted.because("it was stopped"))
}

fn watcher(caller: &Caller) -> impl FnMut(&Search) -> bool {
    let mut due = REPORT_INTERVAL;
    move |search| {
        if search.elapsed() >= due
            && let Some(Ok(analysis)) = search.analysis().map(json)
        {
            caller.report(&analysis);
            due = search.elapsed() + REPORT_INTERVAL;
        }
        !caller.has_stopped()
    }
}

impl Bot {
    fn prepare(
        &self,
        caller: Caller,
        work: impl FnOnce(&mut Session, &Caller) -> Thrown<String> + 'static,
    ) {
        let session = self.0.clone();
        job::prepare(move || caller.finish(work(&mut session.borrow_mut(), &caller)));
    }
}

#[wasm_bindgen]
impl Bot {
    /// `settings` has each option's name, and then its value.
    #[wasm_bindgen(constructor)]
    pub fn new(settings: Vec<String>, weights: Option<Vec<u8>>, seed: u64) -> Thrown<Bot> {
        let mut session = Session::new(Some(seed));
        let mut options = session.options().clone();
        for [name, value] in settings.as_chunks().0 {
            options.set(name, value).map_err(error)?;
        }
        if let Some(file) = weights {
            options.weights = Weights::from_bytes(&file)
                .map_err(|why| plain_error(format!("cannot load the weights: {why}")))?;
        }
        session.set_options(options).map_err(plain_error)?;
        Ok(Bot(Rc::new(session.into())))
    }

    pub fn choose(&self, caller: Caller, position: String, playouts: u32, milliseconds: f64) {
        self.prepare(caller, move |session, caller| {
            session.resume(game_from_position_string(&position).map_err(error)?);
            if session.position().is_over() {
                return Err(error(IllegalMove::GameOver));
            }
            let request = SearchRequest::for_move().limits(limits(playouts, milliseconds));
            let request = request.focus(Focus { max_moves: Some(10), ..Focus::default() });
            let analysis = session.search(request.watcher(watcher(caller))).map_err(error)?;
            session.decide(&analysis);
            Ok(analysis.chosen.unwrap_or(Move::Pass).to_string())
        });
    }

    pub fn analyze(
        &self,
        caller: Caller,
        position: String,
        playouts: u32,
        milliseconds: f64,
        wishes: String,
    ) {
        self.prepare(caller, move |session, caller| {
            session.resume(game_from_position_string(&position).map_err(error)?);
            let request =
                from_json::<Wishes>(&wishes)?.request(session.position()).map_err(error)?;
            let request = request.limits(limits(playouts, milliseconds));
            json(session.search(request.watcher(watcher(caller))).map_err(error)?)
        });
    }

    pub fn raw_evaluations(&self, caller: Caller, positions: Vec<String>) {
        self.prepare(caller, move |session, _| {
            let evaluate = |text: &String| Ok(session.raw_evaluation(&parse(text)?));
            json(positions.iter().map(evaluate).collect::<Thrown<Vec<_>>>()?)
        });
    }

    pub fn explain(
        &self,
        caller: Caller,
        position: String,
        playouts: u32,
        milliseconds: f64,
        typed: String,
    ) {
        self.prepare(caller, move |session, caller| {
            session.resume(game_from_position_string(&position).map_err(error)?);
            let played =
                parse::<PlayerMove>(&typed)?.of_side_to_move(session.game()).map_err(error)?;
            let request = SearchRequest::from(limits(playouts, milliseconds))
                .watcher(|_| !caller.has_stopped());
            let mistake = session.explain(played, request).map_err(error)?;
            if caller.has_stopped() { Err(stopped()) } else { json(mistake) }
        });
    }

    pub fn review(
        &self,
        caller: Caller,
        sgf: String,
        playouts: u32,
        milliseconds: f64,
        side: Option<String>,
        worst: usize,
    ) {
        self.prepare(caller, move |session, caller| {
            let side = side.as_deref().map(parse).transpose()?;
            session.open(parse(&sgf)?);
            let request = SearchRequest::from(limits(playouts, milliseconds));
            let progress =
                |done, total| caller.report(&format!(r#"{{"done":{done},"total":{total}}}"#));
            let analyses = session
                .analyze_line(request.watcher(|_| !caller.has_stopped()), progress)
                .ok_or_else(stopped)?;
            let review = session.mark_mistakes(&analyses, side, worst);
            json(Reviewed { review, sgf: session.record().to_string() })
        });
    }

    /// A request of the browser board. It gives `[answer, null]` or `[null, failure]`.
    pub fn ask(&self, caller: Caller, request: String) {
        self.prepare(caller, move |session, caller| {
            let request = serde_json::from_str(&request).map_err(plain_error)?;
            let answer = board::answer(session, request, |_| !caller.has_stopped());
            json((answer.as_ref().ok(), answer.as_ref().err()))
        });
    }

    pub fn new_game(&self, caller: Caller) {
        self.prepare(caller, move |session, _| {
            session.start(&Default::default());
            Ok(String::new())
        });
    }
}
