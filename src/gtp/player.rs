//! A function that moves in place of the bot: what it is asked, and what it answers.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::{Controller, Engine, player_commands, table};
use crate::game::{Game, Move};
use crate::notation::{ParseError, PlayerMove};
use crate::session::Session;
use crate::text::printable;
use crate::view::{Failure, FailureKind};

/// The options that the engine keeps for every player.
pub(super) const OF_TIME: [&str; 2] = ["movetime", "lag"];

/// What [`Engine::of_tunable_player`], which has an example,
/// gives its function.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Question {
    /// The player is to move in it, and need not pass.
    pub game: Game,
    /// The time that it may take, if that is limited.
    pub time: Option<Duration>,
    /// That of `newgame`, or else one that is drawn for each game.
    pub seed: u64,
    /// With their present values.
    pub options: Vec<Tunable>,
}

/// A player's answer to a [`Question`].
///
/// ```
/// # use railroad_engine::{game::*, gtp::Choice};
/// let game = Game::new(&Rules::default(), None);
/// assert_eq!(Choice::read(&game, "36 a3 b3", Some(0.6), None)?.played.to_string(), "a3w-b3e");
/// assert!(Choice::read(&game, "a3w-b3e", Some(60.0), None).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub played: Move,
    /// The player's chance, from 0 to 1.
    pub win_rate: Option<f64>,
    /// The final lead that it expects.
    pub margin: Option<f64>,
    /// Time that it has thought before this call, which its clock is charged too.
    pub earlier_time: Duration,
}

impl Choice {
    /// A move in any form that `play` takes, with what the player thinks of it.
    pub fn read(
        game: &Game,
        typed: &str,
        win_rate: Option<f64>,
        margin: Option<f64>,
    ) -> Result<Choice, Failure> {
        if win_rate.is_some_and(|chance| !(0.0..=1.0).contains(&chance)) {
            return Err(FailureKind::EngineFailed.because("a winrate must be from 0 to 1"));
        }
        if margin.is_some_and(|points| !points.is_finite()) {
            return Err(FailureKind::EngineFailed.because("a margin must be finite"));
        }
        let played = typed.parse::<PlayerMove>()?.resolve(game)?.1;
        Ok(Choice { win_rate, margin, ..played.into() })
    }
}

impl From<Move> for Choice {
    fn from(played: Move) -> Choice {
        Choice { played, win_rate: None, margin: None, earlier_time: Duration::ZERO }
    }
}

/// A player's own option: a number that `set_option` keeps within a range.
///
/// ```
/// # use railroad_engine::gtp::Tunable;
/// assert_eq!(Tunable::new("depth", 2.0, 1.0..=6.0, true).unwrap().value(), 2.0);
/// assert!(Tunable::new("depth", 7.0, 1.0..=6.0, true).is_err());
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Tunable {
    name: String,
    value: f64,
    range: RangeInclusive<f64>,
    is_whole: bool,
}

impl Tunable {
    /// The name is one word, and neither `movetime` nor `lag`.
    pub fn new(
        name: &str,
        value: f64,
        range: RangeInclusive<f64>,
        is_whole: bool,
    ) -> Result<Tunable, ParseError> {
        let is_word = !name.is_empty() && name.chars().all(|c| c.is_ascii_graphic() && c != '#');
        if !is_word || OF_TIME.iter().any(|taken| taken.eq_ignore_ascii_case(name)) {
            let wanted = "an option's name: use one ASCII word other than movetime and lag";
            return Err(ParseError::not(name, wanted));
        }
        let mut option = Tunable { name: name.into(), value, range, is_whole };
        option.set(&value.to_string())?;
        Ok(option)
    }

    /// As it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its present value.
    pub fn value(&self) -> f64 {
        self.value
    }

    pub(super) fn set(&mut self, text: &str) -> Result<(), ParseError> {
        let fits = |value: &f64| {
            value.is_finite()
                && self.range.contains(value)
                && (!self.is_whole || value.fract() == 0.0)
        };
        self.value = text.parse().ok().filter(fits).ok_or_else(|| {
            let kind = if self.is_whole { "a whole number" } else { "a number" };
            let wanted = format!("{kind} from {} to {}", self.range.start(), self.range.end());
            ParseError::new(format_args!("{}: {}", self.name, ParseError::not(text, wanted)))
        })?;
        Ok(())
    }
}

pub(super) type Choose = dyn FnMut(Question) -> Result<Choice, Failure>;

pub(super) struct Player {
    pub choose: Box<Choose>,
    pub options: Vec<Tunable>,
    /// Its last move, with the session's revision after that.
    pub last: Option<(Choice, u64)>,
}

impl<C: Controller + 'static> Engine<C> {
    /// An engine whose moves come from a function, which gets the game and the time that it may
    /// take, if that is limited. It is not asked for a forced pass.
    ///
    /// ```
    /// use railroad_engine::{game::Move, gtp::Engine, session::Session};
    ///
    /// let mut engine = Engine::of_player(Session::new(None), String::new(), "first", |game, _time| {
    ///     Ok(game.position().legal_moves().next().unwrap_or(Move::Pass))
    /// });
    /// assert_eq!(engine.execute("genmove road")?, "a1n-b1n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_player(
        session: Session,
        controller: C,
        name: &str,
        mut choose: impl FnMut(&Game, Option<Duration>) -> Result<Move, Failure> + 'static,
    ) -> Engine<C> {
        let choose = move |asked: Question| choose(&asked.game, asked.time).map(Choice::from);
        Engine::of_tunable_player(session, controller, name, Vec::new(), choose)
    }

    /// The same with all that a match and a tuning can use: options, a seed and an evaluation.
    ///
    /// ```
    /// use railroad_engine::gtp::{Choice, Engine, Question, Tunable};
    ///
    /// let choose = |asked: Question| {
    ///     Choice::read(&asked.game, "a3w-b3e", None, Some(asked.options[0].value()))
    /// };
    /// let options = vec![Tunable::new("hope", 1.0, 0.0..=9.0, false)?];
    /// let session = railroad_engine::session::Session::new(None);
    /// let mut engine = Engine::of_tunable_player(session, String::new(), "mine", options, choose);
    /// engine.execute("set_option hope 2.5")?;
    /// engine.execute("genmove")?;
    /// assert_eq!(engine.execute("last_evaluation")?, "info move a3w-b3e margin 2.5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of_tunable_player(
        session: Session,
        controller: C,
        name: &str,
        options: Vec<Tunable>,
        choose: impl FnMut(Question) -> Result<Choice, Failure> + 'static,
    ) -> Engine<C> {
        Engine {
            name: printable(name).into(),
            tables: table::with_player(&[player_commands::COMMANDS]),
            player: Some(Player { choose: Box::new(choose), options, last: None }),
            ..Engine::new(session, controller)
        }
    }
}
