//! An engine under test, kept in step with this program's own as the reference.

use anyhow::{Context, bail, ensure};

use crate::game::{Game, Move, Position, Side};
use crate::notation::WrittenMove;
use crate::referee::client::{GtpConnection, Reply, play_command};
use crate::rng::Rng;
use crate::streams::{self, Reference};
use crate::text::quoted;

pub struct Trial {
    pub engine: GtpConnection,
    reference: Reference,
}

impl Trial {
    pub fn new(engine: GtpConnection) -> Trial {
        Trial { engine, reference: streams::reference() }
    }

    /// Strength is not the point, so this asks for quick moves where that is possible.
    pub fn hurry(&mut self) -> anyhow::Result<()> {
        if self.engine.lists("set_option") {
            self.ask("set_option movetime 10")?;
        }
        Ok(())
    }

    pub fn position(&self) -> Position {
        *self.reference.session.position()
    }

    pub fn ask(&mut self, command: &str) -> anyhow::Result<Reply> {
        self.engine.ask(command).with_context(|| quoted(command))
    }

    pub fn game(&self) -> &Game {
        self.reference.session.game()
    }

    /// A command, and where in the game it comes, for a message.
    pub fn place_of(&self, command: &str) -> String {
        format!("{} after {} moves", quoted(command), self.game().move_count())
    }

    /// Sends a command to both, and demands that both accept it or both refuse it.
    /// Gives the engine's reply and the reference's.
    pub fn both(&mut self, command: &str) -> anyhow::Result<(String, String)> {
        let answer = self.ask(command)?;
        let command_at = self.place_of(command);
        match self.reference.execute(command) {
            Ok(expected) if answer.success => Ok((answer.text, expected)),
            Err(failure) if !answer.success => Ok((answer.text, failure.to_string())),
            Ok(_) => bail!("{command_at} was refused: {}", quoted(&answer.text)),
            Err(failure) => bail!("{command_at} was accepted, but must fail with \"{failure}\""),
        }
    }

    pub fn run_all(&mut self, commands: &[&str]) -> anyhow::Result<()> {
        for command in commands {
            self.both(command)?;
        }
        Ok(())
    }

    /// As [`Trial::same`], for an optional command.
    pub fn same_if_listed(&mut self, command: &str) -> anyhow::Result<()> {
        let name = command.split(' ').next().unwrap_or_default();
        if self.engine.lists(name) { self.same(command) } else { Ok(()) }
    }

    /// As [`Trial::both`], and the replies must be the same.
    pub fn same(&mut self, command: &str) -> anyhow::Result<()> {
        let words = |text: &str| {
            let mut words: Vec<_> = text.split_whitespace().map(str::to_owned).collect();
            if command.starts_with("legal_moves") {
                words.sort();
            }
            words
        };
        let (actual, expected) = self.both(command)?;
        ensure!(
            words(&actual) == words(&expected),
            "{} gave {}, not {}",
            self.place_of(command),
            quoted(&actual),
            quoted(&expected)
        );
        Ok(())
    }

    /// As [`Trial::both`], for a command that must fail with the standard words.
    pub fn refused(&mut self, command: &str) -> anyhow::Result<()> {
        let (actual, expected) = self.both(command)?;
        let standard = expected.split(':').next().unwrap_or_default();
        ensure!(
            actual.starts_with(standard),
            "{} failed with {}, which must start with '{standard}'",
            quoted(command),
            quoted(&actual)
        );
        Ok(())
    }

    pub fn play(&mut self, played: Move) -> anyhow::Result<()> {
        self.both(&play_command(self.position().turn(), played)).map(drop)
    }

    /// Asks for the move of the side to move, which must be legal. Gives it, and its text.
    pub fn generate(&mut self) -> anyhow::Result<(Move, String)> {
        let position = self.position();
        let command = format!("genmove {}", position.turn());
        let answer = self.ask(&command)?;
        ensure!(answer.success, "'{command}' was refused: {}", quoted(&answer.text));
        let mut play = || {
            let played = answer.text.parse::<WrittenMove>()?.on_board(position.size())?;
            self.reference.session.play(position.turn(), played)?;
            anyhow::Ok(played)
        };
        let played =
            play().with_context(|| format!("'{command}' gave {}", quoted(&answer.text)))?;
        Ok((played, answer.text))
    }

    /// Starts a game, and gives moves for the whole of it: a fixed game with a capture and a forced pass.
    pub fn known_game(&mut self, options: &str, seed: u64) -> anyhow::Result<Vec<Move>> {
        self.both(format!("newgame {options}").trim_end())?;
        let mut rng = Rng::new(seed);
        loop {
            let mut game = Game::from_position(self.position());
            while !game.position().is_over() {
                let next = game.position().random_move(&mut rng);
                game.play(game.position().turn(), next)?;
            }
            let moves: Vec<_> = game.turns().map(|turn| turn.played).collect();
            if moves.contains(&Move::Pass)
                && Side::ALL.iter().any(|&side| game.position().captured(side).len() > 1)
            {
                return Ok(moves);
            }
        }
    }

    /// Plays known games, with `after` run at the start and after each move.
    pub fn replay(
        &mut self,
        options: &str,
        mut after: impl FnMut(&mut Trial) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        for seed in 0..4 {
            let moves = self.known_game(options, seed)?;
            after(self)?;
            for next in moves {
                self.play(next)?;
                after(self)?;
            }
        }
        Ok(())
    }

    /// Plays a known game up to its first forced pass, and gives the moves from there on.
    pub fn reach_forced_pass(&mut self) -> anyhow::Result<Vec<Move>> {
        let mut moves = self.known_game("first=rail", 0)?;
        let rest = moves.split_off(moves.iter().position(|&next| next == Move::Pass).unwrap_or(0));
        moves.into_iter().try_for_each(|next| self.play(next))?;
        Ok(rest)
    }
}
