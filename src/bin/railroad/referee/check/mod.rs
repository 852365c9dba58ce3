//! The compliance check: what another engine gets wrong.

mod probes;
mod trial;

use probes::{PROBES, Probe};
use trial::Trial;

use super::client::{EngineSetup, FaultKind, Launcher, StartCause, StartError, start_command};
use crate::game::{Position, Rules, Side};

pub struct Finding {
    pub name: String,
    pub needed_for_matches: bool,
    pub status: ProbeStatus,
}

pub enum ProbeStatus {
    Passed,
    /// The engine does not list the command.
    Skipped,
    Failed(String),
}

/// Runs each probe in a fresh engine, those that a match needs first, and reports each at once.
/// Games under each of the `variants` are needed too. Fails if the command is no GTP engine at all, or if the machine is at fault.
pub fn check(
    setup: EngineSetup,
    variants: &[Rules],
    mut report: impl FnMut(Finding),
) -> anyhow::Result<()> {
    let finding = |probe: &Probe, status| Finding {
        name: probe.name.to_owned(),
        needed_for_matches: probe.needed_for_matches,
        status,
    };
    let framing_failed = |why: &str| {
        ProbeStatus::Failed(format!("{why}; nothing else can be tried until this works"))
    };
    let launcher = match Launcher::probe(setup) {
        Ok(launcher) => launcher,
        Err(StartError {
            cause:
                StartCause::Fault(
                    fault @ (FaultKind::Silent(_) | FaultKind::Nonsense(_) | FaultKind::Flood),
                ),
            ..
        }) => {
            report(finding(&PROBES[0], framing_failed(&fault.to_string())));
            return Ok(());
        }
        Err(error) => return Err(error.into()),
    };
    for (index, probe) in PROBES.iter().enumerate() {
        if index == PROBES.partition_point(|probe| probe.needed_for_matches) {
            for rules in variants {
                let status = run(None, |trial| probes::variant(trial, rules), &launcher)?;
                let name = format!(
                    "whole games after '{}'",
                    start_command(&Position::new(rules, Side::Rail))
                );
                report(Finding { name, needed_for_matches: true, status });
            }
        }
        match run(probe.command, probe.run, &launcher)? {
            ProbeStatus::Failed(why) if index == 0 => {
                report(finding(probe, framing_failed(&why)));
                break;
            }
            status => report(finding(probe, status)),
        }
    }
    Ok(())
}

/// `command` is the optional one that the probe tries.
fn run(
    command: Option<&str>,
    probe: impl Fn(&mut Trial) -> anyhow::Result<()>,
    launcher: &Launcher,
) -> anyhow::Result<ProbeStatus> {
    let engine = launcher.connect()?;
    if command.is_some_and(|command| !engine.lists(command)) {
        return Ok(ProbeStatus::Skipped);
    }
    let mut trial = Trial::new(engine);
    match trial.hurry().and_then(|()| probe(&mut trial)) {
        Ok(()) => Ok(ProbeStatus::Passed),
        Err(error) if matches!(error.downcast_ref(), Some(FaultKind::System(_))) => Err(error),
        Err(error) => Ok(ProbeStatus::Failed(format!("{error:#}"))),
    }
}
