//! The compliance check: what another engine gets wrong.

mod probes;
mod trial;

use std::time::Duration;

use probes::PROBES;
use trial::Trial;

use super::{Engine, EngineCommand, TrafficLog};

pub struct Finding {
    pub name: &'static str,
    pub needed_for_matches: bool,
    pub verdict: Verdict,
}

pub enum Verdict {
    Passed,
    /// The engine does not list the command.
    Skipped,
    Failed(String),
}

/// Runs each probe in a fresh engine, those that a match needs first.
pub fn check(command: &EngineCommand, timeout: Duration) -> impl Iterator<Item = Finding> {
    PROBES.iter().map(move |probe| {
        let run = || {
            let mut engine = Engine::start_and_list(command, timeout, TrafficLog::default())?;
            if probe.command.is_some_and(|command| !engine.lists(command)) {
                return Ok(Verdict::Skipped);
            }
            // Strength is not the point, so ask for quick moves where that is possible.
            if engine.lists("set_option") {
                engine.ask("set_option movetime 10")?;
            }
            (probe.run)(&mut Trial::new(engine)).map(|()| Verdict::Passed)
        };
        let verdict = run().unwrap_or_else(|error| Verdict::Failed(format!("{error:#}")));
        Finding { name: probe.name, needed_for_matches: probe.needed_for_matches, verdict }
    })
}
