//! One refereed game.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};

use super::admission::{admit_all, describe_rejected};
use super::lookout::Lookout;
use super::openings::Openings;
use super::options::RunOptions;
use super::played::PlayedGame;
use super::player::{Player, Stop};
use super::pool::{Lease, Pool};
use super::schedule::{Fixture, Pairing};
use super::settings::Settings;
use super::summary::Reason;
use super::timekeeper::Timekeeper;
use crate::game::Side;
use crate::referee::client::{Fault, FaultKind, Launcher};
use crate::rng::mix;

/// A stall of this length spoils any game on a clock: an engine may have stood still too, with its
/// own clock running.
const LONG_STALL: Duration = Duration::from_secs(1);
/// A game that stalls so often will not be played fairly on this machine.
const MOST_ATTEMPTS: usize = 10;

/// All that the games of a match share.
pub struct Arena<'a> {
    pub settings: &'a Settings,
    pub options: &'a RunOptions,
    pub openings: Openings<'a>,
    /// `None` for an entry that is left out.
    pub launchers: Vec<Option<Launcher>>,
    pub pool: Pool,
    pub lookout: Lookout,
}

/// By engine, the options that it gets for one game besides its own.
pub type ExtraOptions<'a> = &'a [BTreeMap<String, String>];

/// What an engine did not take of its options and limits, or why it is left out.
pub type Admission = Result<Vec<String>, String>;

enum Attempt {
    Finished(Box<PlayedGame>),
    /// The referee stood still for this long, so the clocks cannot be trusted.
    Stalled(Duration),
}

impl<'a> Arena<'a> {
    /// Tries each engine.
    pub fn open(
        settings: &'a Settings,
        options: &'a RunOptions,
        concurrency: usize,
        pairings: &[Pairing],
    ) -> anyhow::Result<(Arena<'a>, Vec<Admission>)> {
        let mut arena = Arena {
            settings,
            options,
            openings: Openings::new(settings)?,
            launchers: Vec::new(),
            pool: Pool::new(concurrency, options.is_shared)?,
            lookout: Lookout::new(&settings.engines, &options.commands),
        };
        let mut outcomes = Vec::new();
        for outcome in admit_all(&arena, concurrency, pairings)? {
            outcomes.push(
                outcome.as_ref().map(|admitted| admitted.rejected.clone()).map_err(String::clone),
            );
            arena.launchers.push(outcome.ok().map(|admitted| admitted.launcher));
        }
        arena.lookout.look_at_all();
        Ok((arena, outcomes))
    }

    /// Ends the engines, and gives their builds with all the outputs that they have shown.
    pub fn close(self) -> Vec<super::Build> {
        drop(self.pool);
        self.lookout.look_at_all();
        self.lookout.builds()
    }

    /// Fails on an error for which no engine may lose. `say` is told if the game is played again.
    pub fn play(
        &self,
        fixture: Fixture,
        extra: ExtraOptions,
        say: impl Fn(String),
    ) -> anyhow::Result<PlayedGame> {
        let number = fixture.number;
        for _ in 0..MOST_ATTEMPTS {
            match self.attempt(fixture, extra)? {
                Attempt::Finished(played) => return Ok(*played),
                Attempt::Stalled(time) => say(format!(
                    "game {number}: the referee stood still for {:.1} s, so it is played again",
                    time.as_secs_f64()
                )),
            }
        }
        bail!("game {number} stalled {MOST_ATTEMPTS} times: the machine is too busy for this clock")
    }

    fn attempt(&self, fixture: Fixture, extra: ExtraOptions) -> anyhow::Result<Attempt> {
        let game = self.openings.of_round(fixture.round)?;
        let mut played = PlayedGame {
            number: fixture.number,
            names: fixture.seats.map(|engine| self.settings.engines[engine].name.clone()),
            opening_length: game.move_count(),
            game,
            reports: Vec::new(),
            forfeit: None,
            rejected: Default::default(),
            usage: [None; 2],
            traces: None,
        };
        let mut players = Vec::new();
        let stop = self.conduct(fixture, extra, &mut played, &mut players).err();
        let culprit = |side: Side| format!("game {}: {}", fixture.number, played.names[side]);
        match stop {
            Some(Stop::Error(side, error)) => return Err(error.context(culprit(side))),
            Some(Stop::Forfeit(side, forfeit)) => played.forfeit = Some((side, forfeit)),
            None => {}
        }

        let fault = played.forfeit.as_ref().map(|(side, forfeit)| (*side, forfeit.reason));
        let fault = fault.filter(|&(_, reason)| reason != Reason::Resignation);
        let mut stalled = Duration::ZERO;
        for mut player in players {
            stalled += player.lease.client.take_stalled();
            played.usage[player.side] = player.lease.watched.take_usage();
            // After a fault it may be out of step.
            if fault.is_some_and(|(side, _)| side == player.side) {
                played.traces = Some(player.lease.client.into_traces());
            } else {
                self.pool.give_back(player.lease);
            }
        }
        if let Some((side, Reason::Crash)) = fault {
            // If it cannot start again, what ended it was the set-up: a rebuild, say.
            let restarted = self.start(fixture.seats[side]).with_context(|| culprit(side))?;
            self.pool.give_back(restarted);
        }
        let lost_on_time = matches!(fault, Some((_, Reason::Clock)));
        if stalled >= self.tolerated_stall(fixture) || (lost_on_time && !stalled.is_zero()) {
            return Ok(Attempt::Stalled(stalled));
        }
        Ok(Attempt::Finished(Box::new(played)))
    }

    fn tolerated_stall(&self, fixture: Fixture) -> Duration {
        let clocks =
            fixture.seats.iter().filter_map(|&engine| self.settings.engines[engine].limits.clock);
        clocks.map(|clock| (clock.main / 10).min(LONG_STALL)).min().unwrap_or(Duration::MAX)
    }

    /// Seats the players, rail first, and plays on from the opening.
    fn conduct(
        &self,
        fixture: Fixture,
        extra: ExtraOptions,
        played: &mut PlayedGame,
        players: &mut Vec<Player>,
    ) -> Result<(), Stop> {
        for side in Side::ALL {
            self.seat(side, fixture, extra, played, players)?;
        }
        players[played.game.position().turn() as usize].lease.watched.begin_turn();
        while !played.game.position().is_over() {
            let side = played.game.position().turn();
            let clocks = [players[0].time.clock(), players[1].time.clock()];
            let mover = &mut players[side as usize];
            let (chosen, mut report) = mover.choose(played.game.position(), clocks);
            // Only a record has a place for an evaluation.
            let evaluation =
                (chosen.is_ok() && self.options.out.is_some()).then(|| mover.evaluation());
            if let Some(Ok(evaluation)) = evaluation {
                report.evaluation = evaluation;
            }
            played.reports.push(report);
            let chosen = chosen?;
            played.game.play(side, chosen).map_err(|why| Stop::Error(side, why.into()))?;
            evaluation.transpose()?;
            players[side as usize].wait_for(&players[!side as usize]);
            players[!side as usize].lease.watched.begin_turn();
            players[!side as usize].tell(chosen)?;
        }
        Ok(())
    }

    /// Adds a player, also one that forfeits as it sets up the game.
    fn seat(
        &self,
        side: Side,
        fixture: Fixture,
        extra: ExtraOptions,
        played: &mut PlayedGame,
        players: &mut Vec<Player>,
    ) -> Result<(), Stop> {
        let engine = fixture.seats[side];
        let failure = |error| Stop::Error(side, error);
        // 31 bits, which any language reads as a plain integer.
        let seed = mix(mix(!self.settings.scrambled_seed(), fixture.number), side as u64) >> 33;
        let (lease, rejected) = loop {
            let idle = self.pool.take_idle(engine);
            let is_fresh = idle.is_none();
            let mut lease = idle.map_or_else(|| self.start(engine), Ok).map_err(failure)?;
            lease.client.set_game_number(fixture.number);
            extra.get(engine).into_iter().for_each(|options| lease.client.add_options(options));
            lease.watched.begin_game();
            match lease.client.start_game(&played.game, Some(seed)) {
                Err(fault @ Fault { kind: FaultKind::System(_), .. }) => {
                    return Err(failure(fault.into()));
                }
                // What became of it between games costs it no game.
                Err(_) if !is_fresh => {}
                Err(fault @ Fault { kind: FaultKind::Ended(_), .. })
                    if !lease.client.is_loaded() =>
                {
                    return Err(failure(anyhow!("cannot start a game: {fault}")));
                }
                outcome => break (lease, outcome),
            }
        };
        lease.watched.end_turn(None);
        players.push(Player {
            side,
            lease,
            time: Timekeeper::new(self.settings.engines[engine].limits, self.options.time_margin),
            timeout: Duration::from_millis(self.settings.timeout_ms),
        });
        let rejected = rejected.map_err(|fault| Stop::of_fault(side, fault))?;
        played.rejected[side] =
            describe_rejected(&rejected, self.options.strict).map_err(failure)?;
        Ok(())
    }

    fn start(&self, engine: usize) -> anyhow::Result<Lease> {
        let launcher = self.launchers[engine].as_ref().context("it was left out")?;
        self.lookout.require_same_build(engine)?;
        Ok(self.pool.start(engine, launcher)?)
    }
}
