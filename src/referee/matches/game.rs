//! One refereed game.

use super::player::Player;
use super::result::{Forfeit, GameResult};
use crate::game::{Game, Side};
use crate::notation::{Record, lead_text};
use crate::record::WinBy;
use crate::rng::mix;

/// Plays on from the opening. `players` has rail first.
pub fn play(
    number: u64,
    mut game: Game,
    mut players: [&mut Player; 2],
    seed: u64,
) -> (GameResult, Record) {
    let forfeit = conduct(&mut game, &mut players, seed).err();
    let margin = game.position().lead(Side::Rail);
    let mut record = Record::new(game);
    let mut result = lead_text(margin);
    if let Some((offender, forfeit)) = &forfeit {
        players[*offender].dismiss();
        result = format!("{}+{}", ["W", "B"][*offender], forfeit.letter());
        let how = match forfeit.letter() {
            'R' => WinBy::Resignation,
            'T' => WinBy::Time,
            _ => WinBy::Forfeit,
        };
        record.set_result(crate::record::GameResult::Win(!*offender, how));
        record.add_comment(record.game().move_count(), &format!("{offender} forfeits: {forfeit}"));
    }
    let names = Side::ALL.map(|side| players[side].contestant.name.clone());
    Side::ALL.into_iter().for_each(|side| record.set_player(side, &names[side]));
    let [rail, road] = names;
    let moves = Side::ALL.map(|side| players[side].moves);
    let seconds = Side::ALL.map(|side| players[side].thought.as_micros() as f64 / 1e6);
    let forfeit = forfeit.map(|(_, forfeit)| forfeit);
    (GameResult { game: number, rail, road, result, margin, forfeit, moves, seconds }, record)
}

fn conduct(
    game: &mut Game,
    players: &mut [&mut Player; 2],
    seed: u64,
) -> Result<(), (Side, Forfeit)> {
    players.iter_mut().for_each(|player| (player.moves, player.thought) = Default::default());
    for side in Side::ALL {
        let (player, blame) = (&mut players[side], |forfeit| (side, forfeit));
        // 31 bits, which any language reads as a plain integer.
        player.new_game(game, mix(seed, side as u64) >> 33).map_err(blame)?;
    }
    while !game.position().is_over() {
        let side = game.position().turn();
        let played = players[side].choose(game.position()).map_err(|forfeit| (side, forfeit))?;
        game.play(side, played).expect("`choose` gives legal moves only");
        players[!side].tell(side, played).map_err(|forfeit| (!side, forfeit))?;
    }
    Ok(())
}
