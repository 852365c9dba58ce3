//! Letting the bot think.

use std::time::Duration;

use super::{
    Analysis, Limits, MoveAnalysis, OptionError, Options, RawEvaluation, SearchRequest, Session,
    Strength,
};
use crate::bot::{Bot, Meter};
use crate::game::{Clock, Decision, IllegalMove, Move, Position};
use crate::notation::ParseError;
use crate::record::GameResult;

/// The bot, and what the session remembers of its last move in this game.
pub(super) struct Player {
    bot: Bot,
    reasons: Option<MoveAnalysis>,
    /// The position after that move, and the session's revision before it.
    awaiting_reply: Option<(Position, u64)>,
}

impl Player {
    pub fn new(seed: Option<u64>) -> Player {
        Player { bot: Bot::new(Options::default(), seed), reasons: None, awaiting_reply: None }
    }

    pub fn reseed(&mut self, seed: u64) {
        self.bot.reseed(seed);
    }

    pub fn start_game(&mut self) {
        self.bot.start_game();
        self.reasons = None;
        self.awaiting_reply = None;
    }
}

impl Session {
    /// How the bot plays.
    pub fn options(&self) -> &Options {
        &self.player.bot.options
    }

    pub(crate) fn meter(&mut self) -> &mut Meter {
        self.player.bot.meter()
    }

    /// Changes how the bot plays, from now on and in later games.
    ///
    /// ```
    /// use railroad_engine::session::{Level, OptionError, Options, Session};
    ///
    /// let mut session = Session::new(None);
    /// let mut options = Options::default();
    /// options.level = Level::new(4);
    /// session.set_options(options.clone())?;
    /// options.threads = 0;
    /// assert_eq!(session.set_options(options), Err(OptionError::Threads));
    /// # Ok::<(), OptionError>(())
    /// ```
    pub fn set_options(&mut self, options: Options) -> Result<(), OptionError> {
        options.check()?;
        self.player.bot.options = options;
        Ok(())
    }

    /// See [`Options::set`].
    pub fn set_option(&mut self, name: &str, value: &str) -> Result<(), ParseError> {
        self.player.bot.options.set(name, value)
    }

    /// Searches the present position. It changes neither the game nor a clock, and fails only if
    /// the request names a side that may not move. [`SearchRequest`] has an example.
    pub fn search(&mut self, request: SearchRequest) -> Result<Analysis, IllegalMove> {
        let position = match request.side.filter(|_| !self.position().is_over()) {
            Some(side) => self.game().position_for(side)?,
            None => *self.position(),
        };
        Ok(self.search_at(&position, request))
    }

    pub(super) fn search_at(&mut self, position: &Position, request: SearchRequest) -> Analysis {
        let started = self.time.now();
        let analysis = self.player.bot.search(position, &self.clocks[position.turn()], request);
        Analysis { elapsed: self.time.now().saturating_duration_since(started), ..analysis }
    }

    /// Short for a [`Session::search`] for an analysis. [`Analysis`] has an example.
    pub fn analyze(&mut self, limits: Limits) -> Analysis {
        self.search_at(&self.position().clone(), limits.into())
    }

    /// The network's policy and value, with no search. [`RawEvaluation`] has an example.
    pub fn raw_evaluation(&mut self, position: &Position) -> RawEvaluation {
        self.player.bot.raw_evaluation(position)
    }

    /// Searches, decides, and then plays or resigns. After the end it passes.
    ///
    /// ```
    /// use railroad_engine::game::Side;
    /// use railroad_engine::session::{Decision, Limits, SearchRequest, Session};
    ///
    /// let mut session = Session::new(None);
    /// let request = SearchRequest::from(Side::Road).limits(Limits::playouts(20));
    /// let decision = session.generate_move(request)?;
    /// assert_eq!(session.last_reasons().map(|best| Decision::Play(best.played)), Some(decision));
    /// assert_eq!(session.position().turn(), Side::Rail);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate_move<'a>(
        &mut self,
        request: impl Into<SearchRequest<'a>>,
    ) -> Result<Decision, IllegalMove> {
        let analysis = self.search(request.into())?;
        let decision = self.decide(&analysis);
        match decision {
            Decision::Play(played) => self.play(analysis.side, played)?,
            Decision::Resign if self.result() == GameResult::Open => self.resign(analysis.side)?,
            Decision::Resign => {}
        }
        Ok(decision)
    }

    /// Makes a search of the present position the bot's turn, for a caller that carries out the
    /// decision itself: its clock is charged, and it may ponder on the reply.
    pub fn decide(&mut self, analysis: &Analysis) -> Decision {
        let chosen = analysis.chosen.unwrap_or(Move::Pass);
        let before = self.game().position_for(analysis.side).ok();
        let after = before.and_then(|mut position| position.play(chosen).ok().map(|()| position));
        self.clocks[analysis.side].spend(analysis.elapsed);
        self.player.bot.moves_made += 1;
        self.player.reasons = analysis.moves.first().cloned();
        self.player.awaiting_reply = after.map(|position| (position, self.revision));
        let least_chance = f32::from(self.options().resign_percent) / 100.0;
        let is_hopeless = |best: &MoveAnalysis| best.evaluation.win_rate < least_chance;
        if self.last_reasons().is_some_and(is_hopeless) && !self.cursor.has_later_moves() {
            self.player.awaiting_reply = None;
            return Decision::Resign;
        }
        Decision::Play(chosen)
    }

    /// The time that its clock and [`Options::move_time`] leave the side to move in this position
    /// for an ordinary move, if they limit it.
    pub fn time_for(&self, position: &Position) -> Option<Duration> {
        self.player.bot.usual_time(position, &self.clocks[position.turn()])
    }

    /// Why the bot made its last move in this game, if that came from a search.
    pub fn last_reasons(&self) -> Option<&MoveAnalysis> {
        self.player.reasons.as_ref()
    }

    /// Thinks on the opponent's time for as long as `go_on` agrees, if [`Options::ponder`] is set,
    /// the bot plays at full strength, and the last move was its own.
    pub fn ponder(&mut self, mut go_on: impl FnMut() -> bool) {
        if let Some((position, revision)) = self.player.awaiting_reply
            && self.options().ponder
            && self.options().strength() == Strength::Full
            && (revision == self.revision || position == *self.position())
            && self.result() == GameResult::Open
            && go_on()
        {
            let request = SearchRequest::from(Limits::infinite()).watcher(|_| go_on());
            self.player.bot.search(&position, &Clock::default(), request);
        }
    }
}
