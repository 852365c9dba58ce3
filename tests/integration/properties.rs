//! Seeded random games under random options.

use std::collections::BTreeSet;

use railroad_engine::game::{
    Connect, Edges, Game, Move, Position, Rules, Side, Size, Tile, TileSet,
};
use railroad_engine::notation::Record;

use crate::slow_rules::SlowGame;
use crate::support::Dice;

fn random_rules(dice: &mut Dice) -> Rules {
    let mut rules = Rules::default();
    rules.size = Size::new(3 + dice.below(8) as u8, 3 + dice.below(8) as u8).unwrap();
    rules.connect = *dice.pick(&[Connect::Any, Connect::Own]);
    rules.edges = *dice.pick(&[Edges::Any, Edges::Adjacent]);
    let all: Vec<_> = Tile::all().collect();
    for side in Side::ALL {
        rules.set_starting_penalty(side, *dice.pick(&[0, 0, 5, 200])).unwrap();
        // Tiles with many points close many loops.
        let choice = *dice.pick(&[&all[..], &all[30..], &all[15..]]);
        if dice.below(4) > 0 {
            let tiles = (0..=dice.below(50)).map(|_| *dice.pick(choice));
            rules.set_tiles(side, TileSet::new(tiles).unwrap()).unwrap();
        }
    }
    rules
}

fn random_game(dice: &mut Dice) -> Game {
    let mut game =
        Game::new(&random_rules(dice), *dice.pick(&[None, Some(Side::Rail), Some(Side::Road)]));
    while !game.position().is_over() {
        let moves: Vec<_> = game.position().legal_moves().collect();
        game.play(game.position().turn(), *dice.pick(&moves)).unwrap();
    }
    game
}

#[test]
fn the_fast_rules_agree_with_the_slow_ones() {
    let (mut dice, mut captures, mut walls_captured) = (Dice(1), 0, 0);
    for _ in 0..250 {
        let rules = random_rules(&mut dice);
        let mut fast = Position::new(&rules, *dice.pick(&Side::ALL));
        let mut slow = SlowGame {
            size: (rules.size.width().into(), rules.size.height().into()),
            connect_own: rules.connect == Connect::Own,
            edges_adjacent: rules.edges == Edges::Adjacent,
            starting_penalties: Side::ALL.map(|side| rules.starting_penalty(side)),
            hands: Side::ALL
                .map(|side| rules.tiles(side).iter().map(|tile| tile.to_string()).collect()),
            board: Default::default(),
            lost: Default::default(),
        };
        loop {
            let (before, side) = (fast, fast.turn());
            let placements = slow.placements(side as usize);
            let mut expected: BTreeSet<_> = placements.iter().map(|tile| tile.text()).collect();
            if expected.is_empty() && !slow.placements(!side as usize).is_empty() {
                expected.insert("pass".into());
            }
            let mut listed: Vec<_> = fast.legal_moves().map(|next| next.to_string()).collect();
            listed.sort();
            assert!(listed.iter().eq(&expected), "{fast}");
            assert_eq!(fast.is_over(), expected.is_empty());
            if expected.is_empty() {
                break;
            }
            // What only the opponent may play must be refused.
            for tile in slow.placements(!side as usize).iter().take(20) {
                assert_eq!(
                    fast.check(tile.text().parse().unwrap()).is_ok(),
                    expected.contains(&tile.text()),
                    "{fast}"
                );
            }
            let tile = (!placements.is_empty()).then(|| dice.pick(&placements).clone());
            fast.play(tile.as_ref().map_or(Move::Pass, |tile| tile.text().parse().unwrap()))
                .unwrap();
            tile.into_iter().for_each(|tile| slow.place(side as usize, tile));
            for side in Side::ALL {
                let territory: Vec<_> = fast.territory(side).map(|cell| cell.to_string()).collect();
                assert_eq!(territory, slow.territory(side as usize), "{fast}");
                assert_eq!(fast.penalty(side), slow.penalty(side as usize), "{fast}");
            }
            captures += u32::from(fast.captured(!side) != before.captured(!side));
            walls_captured +=
                u32::from(fast.territory(!side).count() < before.territory(!side).count());
        }
    }
    assert!(
        captures > 50 && walls_captured > 0,
        "the games are too tame: {captures}, {walls_captured}"
    );
}

#[test]
fn undo_restores_everything() {
    let mut dice = Dice(2);
    for _ in 0..100 {
        let whole = random_game(&mut dice);
        let (mut game, mut earlier) =
            (Game::new(&whole.start().rules(), whole.first()), Vec::new());
        // Forced passes are left out, so each undo also takes back the pass that its move implied.
        for turn in whole.turns().filter(|turn| turn.played != Move::Pass) {
            earlier.push(game.clone());
            game.play(turn.side, turn.played).unwrap();
        }
        assert!(game.turns().eq(whole.turns()));
        for expected in earlier.into_iter().rev() {
            game.undo().unwrap();
            assert_eq!(game, expected);
        }
        assert_eq!(game.undo(), None);
    }
}

#[test]
fn what_is_written_reads_back() {
    let mut dice = Dice(3);
    for _ in 0..100 {
        let game = random_game(&mut dice);
        let rules = game.start().rules();
        assert_eq!(rules.to_string().parse(), Ok(rules));
        for position in game.positions() {
            assert_eq!(position.to_string().parse(), Ok(position));
            assert_eq!(position.rules(), rules);
        }
        let (skipped, turns) = (dice.below(game.turns().len()), game.turns().collect::<Vec<_>>());
        let mut ending = Game::from_position(game.positions().nth(skipped).unwrap());
        for turn in &turns[skipped..] {
            assert_eq!(turn.played.to_string().parse(), Ok(turn.played));
            ending.play(turn.side, turn.played).unwrap();
        }
        for game in [game, ending] {
            let mut record = Record::new(game);
            record.set_player(Side::Road, "Zoë [\\] (;)");
            assert_eq!(record.to_string().parse(), Ok(record));
        }
    }
}

#[test]
fn threats_are_what_trying_every_legal_move_finds() {
    let (mut dice, mut captures) = (Dice(5), 0);
    for _ in 0..60 {
        for position in random_game(&mut dice).positions() {
            for side in Side::ALL {
                let text = position
                    .to_string()
                    .replace(&format!("turn={}", !side), &format!("turn={side}"));
                let on_turn: Position = text.parse().unwrap();
                let effects = on_turn.legal_moves().map(|next| on_turn.preview(next).unwrap());
                let gains = effects.filter(|effect| *effect != Default::default());
                let expected = BTreeSet::from_iter(gains.map(|effect| format!("{effect:?}")));
                let threats = position.threats(side);
                let found = threats.iter().map(|threat| format!("{:?}", threat.effect));
                assert_eq!(
                    (threats.len(), BTreeSet::from_iter(found)),
                    (expected.len(), expected),
                    "{text}"
                );
                assert!(threats.iter().map(|threat| threat.effect.points()).rev().is_sorted());
                for threat in threats {
                    assert_eq!(on_turn.preview(Move::Place(threat.tile)).unwrap(), threat.effect);
                    captures += threat.effect.captures.len();
                }
            }
        }
    }
    assert!(captures > 500, "{captures}");
}
