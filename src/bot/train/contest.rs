//! Games between two settings of the bot, without the referee's processes.

use crate::bot::{Bot, Options, SearchRequest};
use crate::game::{Clock, Position};

/// Plays two games from a position, with sides swapped. Gives the first player's half points, 0 to 4.
pub fn play_pair(players: [&Options; 2], start: &Position, seed: u64) -> u32 {
    let mut bots = players.map(|options| Bot::new(options.clone(), Some(seed)));
    let mut play = |side| {
        bots.iter_mut().zip([seed, !seed]).for_each(|(bot, seed)| bot.reseed(seed));
        let mut position = *start;
        while !position.is_over() {
            let bot = &mut bots[usize::from(position.turn() != side)];
            let analysis = bot.search(&position, &Clock::default(), SearchRequest::for_move());
            bot.moves_made += 1;
            position.play_unchecked(analysis.chosen.expect("a move in an unfinished game"));
        }
        (position.lead(side).signum() + 1) as u32
    };
    play(start.turn()) + play(!start.turn())
}
