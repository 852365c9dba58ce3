//! One game and all that plays it: a record, a place in it, the clocks and the bot.
//!
//! A [`Session`] does no input or output. GTP, UGI, the terminal and the browser
//! board are views of it, and so can your program be.
//!
#![cfg_attr(feature = "bot", doc = "```")]
#![cfg_attr(not(feature = "bot"), doc = "```ignore")]
//! use railroad_engine::game::Side;
//! use railroad_engine::session::{Limits, Session};
//!
//! let mut session = Session::new(None);
//! session.play(Side::Rail, "a3w-b3e".parse()?)?;
//! println!("the bot answers {}", session.generate_move(Side::Road)?);
//! let analysis = session.analyze(Limits::playouts(1000));
//! for choice in analysis.moves.iter().take(3) {
//!     println!("{}: {:.0}%", choice.played, 100.0 * choice.evaluation.win_rate);
//! }
//! # assert_eq!((analysis.side, session.game().move_count()), (Side::Rail, 2));
//! # assert!(analysis.moves.len() >= 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "bot")]
mod analysis;
mod navigation;
#[cfg(feature = "bot")]
mod thinking;
mod time_source;

use std::time::Duration;

#[cfg(feature = "bot")]
pub use analysis::{Analysis, Evaluation, MoveAnalysis, Search};
#[cfg(feature = "bot")]
pub use thinking::{Decision, Solution, Unsolved};
pub use time_source::{SystemClock, TimeSource};

#[cfg(feature = "bot")]
pub use crate::bot::{Level, Limits, OptionError, Options, Weights, WeightsError};

#[cfg(feature = "bot")]
pub(crate) use crate::bot::{Focus, Restriction, RestrictionKind};

#[cfg(feature = "bot")]
use crate::bot::Bot;
use crate::game::{Clock, Game, IllegalMove, Move, Position, Rules, Side, TimeControl};
use crate::notation::GameOptions;
use crate::record::{Cursor, GameResult, Record, WinBy};
use crate::rng::Rng;

/// A game that is being played or studied. A call that fails changes nothing.
pub struct Session {
    cursor: Cursor,
    clocks: [Clock; 2],
    time: Box<dyn TimeSource>,
    coin: Rng,
    revision: u64,
    #[cfg(feature = "bot")]
    bot: Bot,
    /// The position after the bot's last move, while the opponent is to answer it.
    #[cfg(feature = "bot")]
    awaiting_reply: Option<Position>,
    /// Why the bot made its last move in this game, if that came from a search.
    #[cfg(feature = "bot")]
    last_reasons: Option<MoveAnalysis>,
}

impl Session {
    /// A standard game that either player may open. With a seed, the coin and
    /// the bot do the same each time.
    pub fn new(seed: Option<u64>) -> Session {
        Session::with_time_source(seed, SystemClock)
    }

    /// As [`Session::new`], with the clocks and the date on another time source.
    pub fn with_time_source(seed: Option<u64>, time: impl TimeSource + 'static) -> Session {
        Session {
            cursor: Cursor::new(dated_record(Game::new(&Rules::default(), None), &time)),
            clocks: Default::default(),
            time: Box::new(time),
            coin: Rng::seeded_or_fresh(seed),
            revision: 0,
            #[cfg(feature = "bot")]
            bot: Bot::new(Options::default(), seed),
            #[cfg(feature = "bot")]
            awaiting_reply: None,
            #[cfg(feature = "bot")]
            last_reasons: None,
        }
    }

    /// The whole record, with all its variations.
    pub fn record(&self) -> &Record {
        self.cursor.record()
    }

    /// The moves up to the present place in the record.
    pub fn game(&self) -> &Game {
        self.cursor.game()
    }

    /// The position at the present place.
    pub fn position(&self) -> &Position {
        self.game().position()
    }

    /// The position in which a player would move next; after the end, the last one.
    pub(crate) fn position_for(&self, side: Side) -> Result<Position, IllegalMove> {
        match self.game().position_for(side) {
            Err(IllegalMove::GameOver) => Ok(*self.position()),
            position => position,
        }
    }

    /// Starts a new record of this game, with today's date and full clocks.
    pub fn new_game(&mut self, game: Game) {
        self.open(dated_record(game, &*self.time));
    }

    /// Takes up a record at the end of its main line, with full clocks.
    ///
    /// ```
    /// use railroad_engine::session::Session;
    ///
    /// let mut session = Session::new(None);
    /// session.open("(;GM[Rail/Road];B[a3w-b3e];W[a1n-b1e])".parse()?);
    /// assert_eq!(session.game().move_count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn open(&mut self, record: Record) {
        self.cursor = Cursor::new(record);
        self.note_change();
        self.clocks.iter_mut().for_each(Clock::restart);
        #[cfg(feature = "bot")]
        {
            self.bot.forget();
            self.last_reasons = None;
        }
    }

    /// Starts the game that these options describe.
    pub(crate) fn start(&mut self, options: &GameOptions) {
        if let Some(seed) = options.seed {
            self.reseed(seed);
        }
        let first = options.first.decide(&mut self.coin);
        self.new_game(Game::new(&options.rules, first));
    }

    /// Makes the coin and the bot do the same from here as after any use of this seed.
    pub fn reseed(&mut self, seed: u64) {
        self.coin = Rng::new(seed);
        #[cfg(feature = "bot")]
        self.bot.reseed(seed);
    }

    /// A new game under these rules, opened as the present one was.
    pub(crate) fn restart(&mut self, rules: &Rules) {
        let first = self.game().first().filter(|_| self.game().start().is_start());
        self.new_game(Game::new(rules, first));
    }

    /// Puts another state of the same game in place of the present one. The
    /// clocks run on, and the bot keeps what it has found.
    pub(crate) fn go_on_with(&mut self, game: Game) {
        self.cursor = Cursor::new(dated_record(game, &*self.time));
        self.note_change();
    }

    /// Plays a move. It follows the record if that has it, and else starts a
    /// variation. A forced pass before it may be left out, and a pass after the
    /// end changes nothing.
    pub fn play(&mut self, side: Side, played: Move) -> Result<(), IllegalMove> {
        // Controllers made for Go end a game with passes.
        if played == Move::Pass && self.position().is_over() {
            return Ok(());
        }
        self.cursor.play(side, played)?;
        self.note_change();
        Ok(())
    }

    /// Gives the game to the opponent, until the next move or undo.
    ///
    /// ```
    /// use railroad_engine::game::Side;
    /// use railroad_engine::session::Session;
    ///
    /// let mut session = Session::new(None);
    /// session.resign(Side::Rail)?;
    /// assert_eq!(session.record().result().to_string(), "W+R");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resign(&mut self, side: Side) -> Result<(), IllegalMove> {
        if self.position().is_over() {
            return Err(IllegalMove::GameOver);
        }
        self.cursor.decide(GameResult::Win(!side, WinBy::Resignation));
        self.note_change();
        Ok(())
    }

    /// Names who plays a side.
    pub fn set_player(&mut self, side: Side, name: &str) {
        self.cursor.set_player(side, name);
    }

    /// A player's clock. The session charges it for the bot's moves; whoever
    /// times another player says what is left with [`Session::correct_clock`].
    pub fn clock(&self, side: Side) -> &Clock {
        &self.clocks[side]
    }

    /// Sets and fills both clocks, for this game and the next; `None` is no limit.
    pub fn set_time_control(&mut self, control: Option<TimeControl>) {
        self.clocks = [Clock::new(control); 2];
    }

    /// See [`Clock::correct`].
    pub fn correct_clock(&mut self, side: Side, left: Duration, moves_due: u32) {
        self.clocks[side].correct(left, moves_due);
    }

    /// A number that grows whenever the game or the place in it changes.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    fn note_change(&mut self) {
        self.revision += 1;
        #[cfg(feature = "bot")]
        self.awaiting_reply.take();
    }
}

fn dated_record(game: Game, time: &dyn TimeSource) -> Record {
    let mut record = Record::new(game);
    record.set_date(time.calendar_time());
    record
}
