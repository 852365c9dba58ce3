//! The bot against a copier, and as one. scripts/measure/copying.py plays the longer matches.

use std::collections::HashSet;

use railroad_engine::game::{Position, Side};
use railroad_engine::session::Session;

/// The positions of a game from the empty board. Each player is a list of options.
fn game(rules: &str, players: [&str; 2], seed: u64, moves: usize) -> Vec<Position> {
    let mut sessions = players.map(|options| {
        let mut session = Session::new(None);
        for (name, value) in options.split(' ').filter_map(|option| option.split_once('=')) {
            session.set_option(name, value).unwrap();
        }
        session.start(&format!("{rules} first=rail seed={seed}").parse().unwrap());
        session
    });
    for number in 0..moves {
        if sessions[0].position().is_over() {
            break;
        }
        sessions[number % 2].generate_move(Side::ALL[number % 2]).unwrap();
        let last = sessions[number % 2].game().turns().next_back().unwrap();
        sessions[1 - number % 2].play(last.side, last.played).unwrap();
    }
    sessions[0].game().positions().collect()
}

fn first_players_lead(rules: &str, players: [&str; 2], seed: u64) -> i32 {
    game(rules, players, seed, usize::MAX).last().unwrap().lead(Side::Rail)
}

#[test]
fn the_bot_beats_a_blind_copier_on_any_board_that_allows_it() {
    for rules in ["", "size=8", "size=6x10", "size=9", "size=7x8 edges=adjacent", "rail_penalty=4"]
    {
        let wins = |&seed: &u64| {
            first_players_lead(rules, ["playouts=400", "copy=100 playouts=50"], seed) > 0
        };
        assert!((1..=3).filter(wins).count() >= 2, "{rules}");
    }
}

#[test]
fn as_second_player_the_bot_keeps_a_symmetry_that_cannot_be_broken() {
    for (seed, rules) in
        (1..).zip(["edges=adjacent", "connect=own size=8", "edges=adjacent size=6"])
    {
        assert!(first_players_lead(rules, ["playouts=200"; 2], seed) <= 0, "{rules}");
    }
}

#[test]
fn a_watchful_copier_stops_when_the_image_loses_and_a_blind_one_does_not() {
    let line = "g5esw-g6new g7s-g8n g9sw-g10n g3s-g4nw g2n-h2s h1n-j1ns e5sw-e6nw e7sw-e8ne e9es-e10nw e3sw-e4new";
    for (tolerance, copies) in [("100", 10..11), ("10", 1..10)] {
        let mut session = Session::new(Some(1));
        session.set_option("copy", tolerance).unwrap();
        session.set_option("playouts", "400").unwrap();
        let is_copied = |played: &str| {
            session.play(Side::Rail, played.parse().unwrap()).unwrap();
            session.generate_move(Side::Road).unwrap();
            session.position().is_symmetric()
        };
        let copied = line.split(' ').map(is_copied).take_while(|&is_copied| is_copied).count();
        assert!(copies.contains(&copied), "{copied}");
    }
}

#[test]
fn a_level_does_not_copy() {
    for seed in 1..=5 {
        assert!(!game("", ["playouts=50", "level=9"], seed, 4)[4].is_symmetric());
    }
}

#[test]
fn openings_differ_in_more_than_their_tiles() {
    let cells = |seed| {
        let position = game("", ["playouts=200"; 2], seed, 6)[6];
        let distances_from_rim = |cell: railroad_engine::game::Cell| {
            let [across, up] = [cell.column(), cell.row()].map(|place| place.min(9 - place));
            [across.min(up), across.max(up)]
        };
        let mut cells = Vec::from_iter(
            position.placements(Side::Rail).flat_map(|tile| tile.cells()).map(distances_from_rim),
        );
        cells.sort_unstable();
        cells
    };
    assert!((1..=20).map(cells).collect::<HashSet<_>>().len() >= 8);
}
