//! One game and all that plays it: a record, a place in it, the clocks and the bot.
//!
//! A [`Session`] does no input or output. GTP, UGI, the terminal and the browser
//! board are views of it, and so can your program be.
//!
//! ```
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
mod causes;
#[cfg(feature = "bot")]
mod mistake;
mod navigation;
#[cfg(feature = "bot")]
mod review;
#[cfg(feature = "bot")]
mod thinking;
mod time_source;

use std::time::Duration;

#[doc(no_inline)]
pub use crate::game::Decision;
pub use time_source::{SystemClock, TimeSource};
#[cfg(feature = "bot")]
pub use {
    crate::bot::{
        Analysis, Evaluation, Extra, Focus, Level, Limits, MoveAnalysis, OptionError, Options,
        Plan, Policy, RawEvaluation, Restriction, RestrictionKind, Search, SearchRequest, Setting,
        Strength, Weights, WeightsError, plans,
    },
    mistake::Mistake,
    review::{Performance, Review},
};

use crate::game::{Clock, Game, IllegalMove, Move, Position, Rules, Side, TimeControl};
use crate::notation::GameOptions;
use crate::openings::{self, NoOpening};
use crate::record::{Cursor, GameResult, Record};
use crate::rng::Rng;

/// A game that is being played or studied. A call that fails changes nothing.
///
/// ```
/// use railroad_engine::game::Side;
/// use railroad_engine::session::Session;
///
/// let mut session = Session::new(None);
/// session.start(&"size=6 first=road".parse()?);
/// session.set_player(Side::Road, "West");
/// session.play(Side::Road, "a3w-b3e".parse()?)?;
/// session.set_comment("From the rim.");
/// assert!(session.record().to_string().contains(";W[a3w-b3e]C[From the rim.]"));
/// session.delete_variation()?;
/// assert_eq!(session.record().game().move_count(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Session {
    cursor: Cursor,
    clocks: [Clock; 2],
    time: Box<dyn TimeSource>,
    coin: Rng,
    /// For an even opening, or a player other than the bot. It stays until a game has used it, so
    /// that a seed gives the same game however that was set up.
    game_seed: u64,
    is_seed_used: bool,
    revision: u64,
    #[cfg(feature = "bot")]
    player: thinking::Player,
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
            game_seed: seed.unwrap_or_else(|| Rng::seeded_or_fresh(None).next_u64()),
            is_seed_used: false,
            revision: 0,
            #[cfg(feature = "bot")]
            player: thinking::Player::new(seed),
        }
    }

    /// The whole record, with all its variations.
    pub fn record(&self) -> &Record {
        self.cursor.record()
    }

    pub(crate) fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// The moves up to the present place in the record.
    pub fn game(&self) -> &Game {
        self.cursor.game()
    }

    /// The position at the present place.
    pub fn position(&self) -> &Position {
        self.game().position()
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
        if std::mem::take(&mut self.is_seed_used) {
            self.game_seed = Rng::new(self.game_seed).next_u64();
        }
        #[cfg(feature = "bot")]
        self.player.start_game();
    }

    /// Starts the game that these options describe.
    pub fn start(&mut self, options: &GameOptions) {
        if let Some(seed) = options.seed {
            self.reseed(seed);
        }
        let first = options.first.decide(&mut self.coin);
        self.new_game(Game::new(&options.rules, first));
    }

    /// Makes the coin and the bot do the same from here as after any use of this seed.
    pub fn reseed(&mut self, seed: u64) {
        self.coin = Rng::new(seed);
        (self.game_seed, self.is_seed_used) = (seed, false);
        #[cfg(feature = "bot")]
        self.player.reseed(seed);
    }

    /// Puts another state of the same game in place of the present one. The
    /// clocks run on, and the bot keeps what it has found.
    pub fn resume(&mut self, game: Game) {
        self.cursor = Cursor::new(dated_record(game, &*self.time));
        self.note_change();
    }

    /// Plays a move. It follows the record if that has it, and else starts a variation, or after
    /// a take-back gets the rank of the move taken back.
    /// A forced pass before it may be left out, and a pass after the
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

    /// A fair start: see [`openings::play_even`]. The session's seed decides which opening it is.
    ///
    /// ```
    /// let mut session = railroad_engine::session::Session::new(Some(1));
    /// assert_eq!(session.even_opening().unwrap().len(), 2);
    /// assert!(session.even_opening().is_err());
    /// ```
    pub fn even_opening(&mut self) -> Result<Vec<Move>, NoOpening> {
        let moves = openings::play_even(&mut self.cursor, Some(self.game_seed))?;
        self.use_seed();
        self.note_change();
        Ok(moves)
    }

    /// This game's seed. The next game then gets another.
    pub(crate) fn use_seed(&mut self) -> u64 {
        self.is_seed_used = true;
        self.game_seed
    }

    /// Gives the present line to the opponent, until a move or a take-back at its end. That must
    /// be the present place, and the line must have no result yet.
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
        self.cursor.resign(side)?;
        self.note_change();
        Ok(())
    }

    /// Removes a result that ends the line here, unless it is the board's.
    pub fn reopen(&mut self) {
        self.cursor.reopen();
        self.note_change();
    }

    /// The result of the present line if that ends here, and else open.
    pub fn result(&self) -> GameResult {
        self.cursor.result()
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

    /// Counts a move that took this long, which the bot did not make.
    pub fn charge_clock(&mut self, side: Side, used: Duration) {
        self.clocks[side].spend(used);
    }

    /// See [`Clock::correct`].
    pub fn correct_clock(&mut self, side: Side, left: Duration, moves_due: u32) {
        self.clocks[side].correct(left, moves_due);
    }

    /// A number that grows whenever the game or the place in it changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    fn note_change(&mut self) {
        self.revision += 1;
    }
}

fn dated_record(game: Game, time: &dyn TimeSource) -> Record {
    let mut record = Record::new(game);
    record.set_date(time.calendar_time());
    record
}
