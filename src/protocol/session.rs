//! The state that every dialect works on: one game, and the bot that plays it.

use std::path::Path;

use super::{Console, Failure};
#[cfg(feature = "bot")]
use crate::bot::{Bot, Limits, Options};
use crate::game::{Game, IllegalMove, Move, Position, Rules, Side};
use crate::notation::{GameOptions, Record, WrittenMove};
use crate::record::Cursor;
use crate::rng::Rng;

pub struct Session {
    pub cursor: Cursor,
    coin: Rng,
    revision: u64,
    /// The position after the bot's last move, while the opponent is to answer it.
    #[cfg(feature = "bot")]
    awaiting_reply: Option<Position>,
    #[cfg(feature = "bot")]
    pub bot: Bot,
    #[cfg(feature = "bot")]
    pub clocks: [crate::game::Clock; 2],
}

impl Session {
    pub fn new(seed: Option<u64>) -> Session {
        Session {
            cursor: Cursor::new(Record::new(Game::new(&Rules::default(), None))),
            coin: Rng::seeded_or_fresh(seed),
            revision: 0,
            #[cfg(feature = "bot")]
            awaiting_reply: None,
            #[cfg(feature = "bot")]
            bot: Bot::new(Options::default(), seed),
            #[cfg(feature = "bot")]
            clocks: Default::default(),
        }
    }

    pub fn game(&self) -> &Game {
        self.cursor.game()
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    pub fn new_game(&mut self, options: &GameOptions) {
        if let Some(seed) = options.seed {
            self.coin = Rng::new(seed);
            #[cfg(feature = "bot")]
            self.bot.reseed(seed);
        }
        let first = options.first.decide(&mut self.coin);
        self.begin(Record::new(Game::new(&options.rules, first)));
    }

    /// A new game under these rules, opened as the present one was.
    pub fn restart(&mut self, rules: &Rules) {
        let first = self.game().first().filter(|_| self.game().start().is_start());
        self.begin(Record::new(Game::new(rules, first)));
    }

    /// Puts another game in place of the present one, with full clocks.
    pub fn begin(&mut self, record: Record) {
        self.go_on_with(record);
        #[cfg(feature = "bot")]
        {
            self.clocks.iter_mut().for_each(crate::game::Clock::restart);
            self.bot.forget();
        }
    }

    /// Puts a later state of the same game in place of the present one.
    pub fn go_on_with(&mut self, record: Record) {
        self.cursor = Cursor::new(record);
        self.note_change();
    }

    /// A number that grows whenever the game changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    fn note_change(&mut self) {
        self.revision += 1;
        #[cfg(feature = "bot")]
        self.awaiting_reply.take();
    }

    /// Says that the bot has moved to this position, so that it can ponder there.
    #[cfg(feature = "bot")]
    pub fn expect_reply(&mut self, position: Position) {
        self.awaiting_reply = Some(position);
    }

    /// Thinks on the opponent's time, if asked to, until there is input.
    #[cfg_attr(not(feature = "bot"), expect(unused_variables))]
    pub fn ponder(&mut self, console: &mut Console) {
        #[cfg(feature = "bot")]
        if let Some(position) =
            self.awaiting_reply.filter(|_| self.bot.options.ponder && console.is_quiet())
        {
            self.bot.analyze(&position, Limits::default(), &mut |_| console.is_quiet());
        }
    }

    pub fn play(&mut self, side: Side, played: Move) -> Result<(), IllegalMove> {
        // Controllers made for Go end a game with passes.
        if played == Move::Pass && self.position().is_over() {
            return Ok(());
        }
        self.cursor.play(side, played)?;
        self.note_change();
        Ok(())
    }

    /// The move, if `side` may play it now.
    pub fn judge(&self, side: Side, written: &WrittenMove) -> Result<Move, IllegalMove> {
        let position = self.game().position_for(side)?;
        let played = written.on_board(position.size())?;
        position.check(played).map(|()| played)
    }

    pub fn undo(&mut self) -> Result<(), Failure> {
        self.cursor.undo().map_err(|why| Failure::new("cannot undo", why))?;
        self.note_change();
        Ok(())
    }

    pub fn save(&self, path: &Path) -> Result<(), Failure> {
        self.cursor.record().save(path).map_err(|why| Failure::new("cannot save file", why))
    }

    pub fn load(&mut self, path: &Path, most_moves: usize) -> Result<(), Failure> {
        let record = Record::load_up_to(path, most_moves);
        self.begin(record.map_err(|why| Failure::new("cannot load file", why))?);
        Ok(())
    }
}
