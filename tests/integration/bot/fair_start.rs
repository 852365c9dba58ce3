//! `even_opening`.

use std::collections::HashSet;

use crate::support::*;

#[test]
fn the_seed_decides_the_opening_and_the_bot_finds_it_even() {
    let mut engine = Engine::start(&[]);
    for rules in ["first=road", "size=7", "size=6 edges=adjacent"] {
        let mut opening = |seed| {
            engine.ok(&format!("newgame {rules} seed={seed}"));
            let moves = engine.ok("even_opening");
            let played = engine.ok("history").replace("rail ", "").replace("road ", "");
            assert_eq!(moves.replace(' ', "\n"), played);
            let rate: u32 = engine.ok("evaluate 500").split(' ').nth(6).unwrap().parse().unwrap();
            assert!((2500..7500).contains(&rate), "{rules} {moves} {rate}");
            moves
        };
        assert_eq!([1, 2, 3, 1].map(&mut opening).into_iter().collect::<HashSet<_>>().len(), 3);
    }
}

#[test]
fn each_game_of_a_seeded_engine_has_its_own_opening_and_a_handicap_stays() {
    let mut engine = Engine::start(&["--seed", "1"]);
    engine.ok("newgame rail_penalty=30");
    let first = engine.ok("even_opening");
    assert_contains(&engine.ok("position"), "rail_penalty=30");
    engine.ok("goto 0");
    assert_eq!(engine.ok("even_opening"), first);
    engine.ok("clear_board");
    assert_ne!(engine.ok("even_opening"), first);
    engine.ok("newgame seed=1");
    assert_eq!(engine.ok("even_opening"), first);
}

#[test]
fn it_is_refused_after_a_move_and_where_there_is_none() {
    let mut engine = Engine::start(&[]);
    for (setup, cause) in [
        ("play a3w-b3e", "the game has begun"),
        (&format!("position {FORCED_PASS}"), "the game has begun"),
        ("newgame size=3 tiles=36", "none was found under these rules"),
    ] {
        engine.ok(setup);
        let before = engine.state();
        assert_eq!(engine.refusal("even_opening"), format!("no even opening: {cause}"));
        assert_eq!(engine.state(), before);
    }
}

#[test]
fn a_review_blames_nobody_for_the_lot() {
    let folder = tempfile::tempdir().unwrap();
    finish(railroad(folder.path(), &["--level", "3"]), "even_opening\ngenmove\nsavesgf game.sgf\n")
        .expect(0);
    for record in
        [folder.path().join("game.sgf"), project_file("tests/formats/record-1-fair-start.sgf")]
    {
        std::fs::copy(record, folder.path().join("copy.sgf")).unwrap();
        let review = run_in(folder.path(), &["review", "copy.sgf", "--playouts", "20", "--json"])
            .expect(0)
            .json();
        assert_eq!([&review["rail"]["moves"], &review["road"]["moves"]], [1, 0]);
    }
}
