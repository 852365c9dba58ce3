//! Letting the bot think. Each call that takes a watcher shows it the search
//! about once a millisecond, and ends the search when it returns `false`.

use std::fmt;
use std::time::Duration;

use super::{Analysis, Evaluation, Limits, MoveAnalysis, OptionError, Options, Search, Session};
use crate::bot::{Choice, Focus, Progress};
use crate::game::{Clock, IllegalMove, Move, Position, Side};
use crate::record::GameResult;

/// What the bot does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// It makes this move.
    Play(Move),
    /// It gives up, which it does only if [`Options::resign_percent`] is set.
    Resign,
}

/// The move, or `resign`.
impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Decision::Play(played) => played.fmt(f),
            Decision::Resign => f.write_str("resign"),
        }
    }
}

/// The end of a game under perfect play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The result, by points.
    pub result: GameResult,
    /// Moves that lead to it.
    pub line: Vec<Move>,
}

/// Why the solver gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unsolved {
    /// It did not finish within this time.
    OutOfTime(Duration),
    /// Its watcher stopped it.
    Interrupted,
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unsolved::OutOfTime(time) => write!(f, "not solved within {} s", time.as_secs_f64()),
            Unsolved::Interrupted => write!(f, "not solved yet"),
        }
    }
}

impl std::error::Error for Unsolved {}

/// A chosen move, with the reasons if it came from a search.
pub(crate) struct Thought {
    pub played: Move,
    pub reasons: Option<MoveAnalysis>,
    pub playouts: u64,
}

impl From<Choice> for Thought {
    fn from(choice: Choice) -> Thought {
        let reasons = choice.reasons.map(MoveAnalysis::of);
        Thought { played: choice.played, reasons, playouts: choice.playouts }
    }
}

/// A session's watcher, as the bot calls it.
fn adapt(mut watcher: impl FnMut(&Search) -> bool) -> impl FnMut(&Progress) -> bool {
    move |progress| watcher(&Search { progress })
}

impl Session {
    /// How the bot plays.
    pub fn options(&self) -> &Options {
        &self.bot.options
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
        self.bot.options = options;
        Ok(())
    }

    /// Lets the bot move for a side, on that side's clock. After the end it passes.
    pub fn generate_move(&mut self, side: Side) -> Result<Decision, IllegalMove> {
        self.generate_move_while(side, |_| true)
    }

    /// As [`Session::generate_move`]. The watcher sees the search about once a
    /// millisecond, and ends it by returning `false`.
    pub fn generate_move_while(
        &mut self,
        side: Side,
        watcher: impl FnMut(&Search) -> bool,
    ) -> Result<Decision, IllegalMove> {
        self.generate_focused(side, &Focus::default(), watcher)
    }

    /// As [`Session::generate_move_while`]. Any focus makes it a search, whatever the level.
    pub(crate) fn generate_focused(
        &mut self,
        side: Side,
        focus: &Focus,
        watcher: impl FnMut(&Search) -> bool,
    ) -> Result<Decision, IllegalMove> {
        let decision = self.decide(side, focus, watcher)?;
        match decision {
            Decision::Play(played) => {
                self.play(side, played)?;
                self.expect_reply(*self.position());
            }
            Decision::Resign => self.resign(side)?,
        }
        Ok(decision)
    }

    /// The bot's decision, with its time charged, for a caller that carries it out.
    pub(crate) fn decide(
        &mut self,
        side: Side,
        focus: &Focus,
        watcher: impl FnMut(&Search) -> bool,
    ) -> Result<Decision, IllegalMove> {
        let started = self.time.now();
        let thought = self.think_for(side, focus, watcher)?;
        self.clocks[side].spend(self.time.now().saturating_duration_since(started));
        let least_chance = f32::from(self.options().resign_percent) / 100.0;
        self.last_reasons = thought.reasons;
        let is_hopeless =
            self.last_reasons().is_some_and(|reasons| reasons.evaluation.win_rate < least_chance);
        Ok(if is_hopeless { Decision::Resign } else { Decision::Play(thought.played) })
    }

    /// Why the bot made its last move in this game, if that came from a search.
    pub fn last_reasons(&self) -> Option<&MoveAnalysis> {
        self.last_reasons.as_ref()
    }

    /// The move that the bot would make. It is not played, and costs no time on the clock.
    pub fn suggest_move(
        &mut self,
        side: Side,
        watcher: impl FnMut(&Search) -> bool,
    ) -> Result<Move, IllegalMove> {
        Ok(self.think_for(side, &Focus::default(), watcher)?.played)
    }

    /// As [`Session::suggest_move`], at full strength whatever the level.
    pub fn hint(
        &mut self,
        side: Side,
        watcher: impl FnMut(&Search) -> bool,
    ) -> Result<Move, IllegalMove> {
        let full_strength = self.options().at_full_strength();
        let usual = std::mem::replace(&mut self.bot.options, full_strength);
        let hint = self.suggest_move(side, watcher);
        self.bot.options = usual;
        hint
    }

    fn think_for(
        &mut self,
        side: Side,
        focus: &Focus,
        watcher: impl FnMut(&Search) -> bool,
    ) -> Result<Thought, IllegalMove> {
        let position = self.position_for(side)?;
        let limits = self.options().limits(&position, &self.clocks[side]);
        if *focus == Focus::default() {
            return Ok(self.bot.choose(&position, limits, &mut adapt(watcher)).into());
        }
        // An analysis takes all the time that it is given, so it gets an ordinary move's.
        let limits = Limits { time: limits.usual_time.or(limits.time), ..limits };
        let analysis = self.analyze_focused(&position, limits, focus, watcher);
        let reasons = analysis.moves.into_iter().next();
        let played = reasons.as_ref().map(|best| best.played).or(position.legal_moves().next());
        Ok(Thought { played: played.unwrap_or(Move::Pass), reasons, playouts: analysis.playouts })
    }

    /// A move for the side to move, at the bot's level but within these limits.
    pub(crate) fn think(
        &mut self,
        limits: Limits,
        watcher: impl FnMut(&Search) -> bool,
    ) -> Thought {
        let position = *self.position();
        self.bot.choose(&position, limits, &mut adapt(watcher)).into()
    }

    /// As [`Session::think`], whatever the level.
    pub(crate) fn best_move(
        &mut self,
        limits: Limits,
        watcher: impl FnMut(&Search) -> bool,
    ) -> Thought {
        let position = *self.position();
        self.bot.best_move(&position, limits, &mut adapt(watcher)).into()
    }

    /// The limits that the options give a move, clocks apart.
    pub(crate) fn usual_limits(&self) -> Limits {
        self.options().limits(self.position(), &Clock::default())
    }

    /// The limits that the options set, or this effort if they set none.
    pub(crate) fn limits_or_playouts(&self, playouts: u64) -> Limits {
        if self.options().effort().is_some() || self.options().move_time.is_some() {
            self.usual_limits()
        } else {
            Limits::playouts(playouts)
        }
    }

    /// Searches the present position, whatever the level. Without a limit it
    /// takes a move's usual effort.
    pub fn analyze(&mut self, limits: Limits) -> Analysis {
        let limits = if limits == Limits::default() { self.usual_limits() } else { limits };
        self.analyze_while(limits, |_| true)
    }

    /// As [`Session::analyze`], but without a limit it goes on until the watcher
    /// returns `false`, or nothing is left to search.
    pub fn analyze_while(
        &mut self,
        limits: Limits,
        watcher: impl FnMut(&Search) -> bool,
    ) -> Analysis {
        let position = *self.position();
        self.analyze_position(&position, limits, watcher)
    }

    /// As [`Session::analyze_while`], for any position.
    pub(crate) fn analyze_position(
        &mut self,
        position: &Position,
        limits: Limits,
        watcher: impl FnMut(&Search) -> bool,
    ) -> Analysis {
        self.analyze_focused(position, limits, &Focus::default(), watcher)
    }

    pub(crate) fn analyze_focused(
        &mut self,
        position: &Position,
        limits: Limits,
        focus: &Focus,
        watcher: impl FnMut(&Search) -> bool,
    ) -> Analysis {
        let progress = self.bot.analyze_focused(position, limits, focus, &mut adapt(watcher));
        let mut evaluation =
            Evaluation::of(progress.forecast().unwrap_or_default(), progress.proved());
        let mut moves = Search { progress: &progress }.best_moves(usize::MAX);
        // What holds only while moves are forbidden is not the result of perfect play.
        let forbidden_for = focus.restrictions.iter().map(|each| each.plies).max().unwrap_or(0);
        evaluation.proved &= forbidden_for == 0 || position.is_over();
        for analysis in &mut moves {
            analysis.evaluation.proved &= forbidden_for <= 1;
        }
        Analysis { side: position.turn(), evaluation, moves, playouts: progress.playouts }
    }

    /// The result of perfect play from here, if it can be found within the time.
    pub fn solve(
        &mut self,
        time: Duration,
        mut watcher: impl FnMut(&Search) -> bool,
    ) -> Result<Solution, Unsolved> {
        let position = *self.position();
        let mut interrupted = false;
        let solution = self.bot.solve(
            &position,
            time,
            &mut adapt(|search| {
                interrupted = !watcher(search);
                !interrupted
            }),
        );
        let Some(solution) = solution else {
            return Err(if interrupted {
                Unsolved::Interrupted
            } else {
                Unsolved::OutOfTime(time)
            });
        };
        let rail_lead = if position.turn() == Side::Rail { solution.lead } else { -solution.lead };
        Ok(Solution { result: GameResult::of_lead(rail_lead), line: solution.line })
    }

    /// Says that the bot has moved to this position, so that it can ponder there.
    pub(crate) fn expect_reply(&mut self, position: Position) {
        self.awaiting_reply = Some(position);
    }

    /// Thinks on the opponent's time for as long as `go_on` agrees, if
    /// [`Options::ponder`] is set and the last move was the bot's.
    pub fn ponder(&mut self, mut go_on: impl FnMut() -> bool) {
        if let Some(position) = self.awaiting_reply
            && self.options().ponder
            && go_on()
        {
            self.bot.analyze(&position, Limits::default(), &mut |_| go_on());
        }
    }
}
