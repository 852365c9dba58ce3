//! The state that every dialect works on: one game, and the bot that plays it.

use std::path::Path;

use super::Failure;
#[cfg(feature = "bot")]
use crate::bot::{Bot, Clock, Settings};
use crate::game::{Game, IllegalMove, Move, Position, Rules, Side};
use crate::notation::{GameOptions, Record, WrittenMove};
use crate::rng::Rng;
use crate::storage;

pub struct Session {
    pub record: Record,
    coin: Rng,
    #[cfg(feature = "bot")]
    pub bot: Bot,
    #[cfg(feature = "bot")]
    pub clocks: [Clock; 2],
}

impl Session {
    pub fn new(seed: Option<u64>) -> Session {
        Session {
            record: Record::new(Game::new(&Rules::default(), None)),
            coin: Rng::seeded_or_fresh(seed),
            #[cfg(feature = "bot")]
            bot: Bot::new(Settings::default(), seed),
            #[cfg(feature = "bot")]
            clocks: Default::default(),
        }
    }

    pub fn game(&self) -> &Game {
        self.record.game()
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
        self.record = record;
        #[cfg(feature = "bot")]
        {
            self.clocks.iter_mut().for_each(Clock::restart);
        }
    }

    pub fn play(&mut self, side: Side, played: Move) -> Result<(), IllegalMove> {
        // Controllers made for Go end a game with passes.
        if played == Move::Pass && self.position().is_over() {
            return Ok(());
        }
        self.record.change(|game| game.play(side, played))
    }

    /// The move, if `side` may play it now.
    pub fn judge(&self, side: Side, written: &WrittenMove) -> Result<Move, IllegalMove> {
        let position = self.game().position_for(side)?;
        let played = written.on_board(position.size())?;
        position.check(played).map(|()| played)
    }

    pub fn undo(&mut self) -> Result<(), Failure> {
        let nothing = || Failure::new("cannot undo", "no move has been played");
        self.record.change(|game| game.undo().map(drop).ok_or_else(nothing))
    }

    pub fn save(&self, path: &Path) -> Result<(), Failure> {
        storage::write_whole(path, self.record.to_string().as_bytes()).map_err(|why| {
            Failure::new("cannot save file", format_args!("{}: {why}", path.display()))
        })
    }

    pub fn load(&mut self, path: &Path, most_moves: usize) -> Result<(), Failure> {
        let fail = |why: &dyn std::fmt::Display| {
            Failure::new("cannot load file", format_args!("{}: {why}", path.display()))
        };
        let text = storage::read_text(path).map_err(|why| fail(&why))?;
        self.begin(Record::read(&text, most_moves).map_err(|why| fail(&why))?);
        Ok(())
    }
}
