//! The rules, through the commands of the contract.

use crate::support::*;

#[test]
fn perft_matches_the_table() {
    let table: [(&str, &[u64]); 7] = [
        ("", &[7740, 57784948]),
        ("size=3", &[516, 162712, 11900896]),
        ("size=4", &[1032, 828352, 136964400]),
        ("size=4 connect=own", &[1032, 828352, 73157876]),
        ("size=3 tiles=36,14,25", &[36, 792, 1384, 880, 72, 0]),
        ("size=4 tiles=36,123456,13", &[96, 7168, 55624, 436160, 1218792, 2308072]),
        (
            "size=4x3 edges=adjacent tiles=36,1346,123456,25",
            &[68, 3264, 28722, 194796, 500068, 453838],
        ),
    ];
    let mut engine = Engine::start(&[]);
    for (options, counts) in table {
        engine.ok(&format!("newgame {options}"));
        assert_eq!(engine.ok("perft 0"), "1");
        for (depth, count) in (1..).zip(counts) {
            assert_eq!(engine.ok(&format!("perft {depth}")), count.to_string(), "{options}");
        }
    }
}

#[test]
fn perft_refuses_too_much_work() {
    let mut engine = Engine::start(&[]);
    assert_contains(&engine.refusal("perft 4"), "limit of 200000000 positions");
    assert_contains(&engine.refusal("perft 2147483647"), "too much work");
    assert_contains(&engine.refusal("perft 99999999999999999999"), "syntax error");
}

#[test]
fn the_example_captures_two_tiles_and_undo_returns_them() {
    let mut engine = Engine::after_example(&[]);
    let queries = [
        "score",
        "final_score",
        "status",
        "territory rail",
        "territory road",
        "captured road",
        "captured rail",
    ];
    assert_eq!(
        queries.map(|query| engine.ok(query)),
        ["rail 77 road 84", "B+7", "turn road", "a1 b1 a2 b2", "", "13 25", ""]
    );
    engine.ok("undo");
    assert_eq!(
        queries.map(|query| engine.ok(query)),
        ["rail 80 road 80", "0", "turn rail", "", "", "", ""]
    );
}

#[test]
fn each_refusal_names_its_rule_and_place() {
    let mut engine = Engine::after_example(&[]);
    for (text, cause) in [
        ("road e1w-f1n", None),
        ("road e1n-f1e", Some("tile 13 is not in road's hand")),
        ("road d1w-d2n", Some("d1 is already taken")),
        ("road k1w-l1e", Some("l1 is off the board (10x10)")),
        ("road e0w-e1e", Some("e0 is off the board (10x10)")),
        ("road e1w-g1e", Some("e1 and g1 are not neighbours")),
        ("road k1w-a2e", Some("k1 and a2 are not neighbours")),
        ("road e1w-e1e", Some("e1 and e1 are not neighbours")),
        ("road e1ew-f1n", Some("the east point of e1 aims at the tile's own other half")),
        ("road e1-f1", Some("a tile without points is in no hand")),
        (
            "road g7w-h7e",
            Some("no connection: no point of g7w-h7e faces a point of a tile on the board"),
        ),
        ("road b1s-b2n", Some("b1 is in rail's territory")),
        ("rail e1w-f1n", Some("out of turn: it is road's turn")),
        ("road pass", Some("road may not pass with a placement left, such as e1w-f1n")),
    ] {
        assert_eq!(engine.ok(&format!("is_legal {text}")), cause.is_none().to_string(), "{text}");
        if let Some(cause) = cause {
            assert_eq!(engine.refusal(&format!("play {text}")), format!("illegal move: {cause}"));
        }
    }
}

#[test]
fn bad_arguments_fail_with_the_standard_words() {
    let mut engine = Engine::after_example(&[]);
    let too_many = format!("newgame tiles={}", ["36"; 51].join(","));
    for (command, start) in [
        ("fly", "unknown command"),
        ("play", "syntax error: the move is missing"),
        ("play road", "syntax error: the move is missing"),
        ("play river e1w-f1n", "syntax error: 'river' is not a player"),
        ("play i1w-j1n", "syntax error: 'i1w-j1n' is not a move"),
        ("play e1ww-f1n", "syntax error: 'e1ww-f1n' is not a move"),
        ("play road e1w-f1n now", "syntax error: unexpected 'now'"),
        ("hand", "syntax error: the player is missing"),
        ("komi lots", "syntax error"),
        ("boardsize 19", "unacceptable size"),
        ("newgame size=2x5", "unacceptable size"),
        ("newgame size=99999999999999999999", "unacceptable size"),
        ("newgame size=5 size=6", "syntax error: 'size' is not allowed twice"),
        ("newgame colour=red", "syntax error: 'colour' is not an option"),
        ("newgame tiles=", "syntax error: a player needs at least 1 tile"),
        ("newgame tiles=17", "syntax error: '17' is not a tile"),
        (&too_many, "syntax error: a player has at most 50 tiles"),
        ("position rr2 turn=rail", "syntax error: position format 'rr2' is newer"),
        ("position rr1 turn=rail", "syntax error: a position needs"),
        (
            "position rr1 turn=rail rail_hand= road_hand=1",
            "syntax error: rail's tiles: a player needs",
        ),
        (
            "position rr1 turn=rail rail_hand=1 road_hand=1 rail_board=a1n-b1,b1n-c1",
            "syntax error: b1n-c1 does not fit",
        ),
        (
            "position rr1 turn=rail rail_hand=1 road_hand=1 rail_board=a2w-b2e,c1s-c2w road_board=a1n-b1",
            "syntax error: road's tile on a1 lies in rail's territory",
        ),
    ] {
        let reason = engine.refusal(command);
        assert!(reason.starts_with(start), "{command}: {reason}");
    }
}

#[test]
fn either_player_may_open_unless_one_is_named() {
    let mut engine = Engine::start(&[]);
    let either = engine.ok("position");
    engine.ok("play W B3E-A3W");
    assert_eq!(engine.ok("history"), "road a3w-b3e");
    engine.ok("undo");
    assert_eq!(engine.ok("position"), either);
    assert_contains(&engine.refusal("undo"), "cannot undo");
    assert_eq!(engine.ok("newgame first=road size=5"), "road");
    engine.ok("clear_board");
    assert_contains(&engine.refusal("play rail a3w-b3e"), "out of turn");
    assert_contains(&engine.ok("position"), "size=5x5");
    engine.ok("newgame");
    assert_eq!(engine.ok("position"), either);
}

#[test]
fn the_toss_follows_its_seed() {
    let mut engine = Engine::start(&[]);
    let mut tosses = || {
        (0..20)
            .map(|seed| engine.ok(&format!("newgame first=toss seed={seed}")))
            .collect::<Vec<_>>()
    };
    let first = tosses();
    assert_eq!(tosses(), first);
    assert!(first.contains(&"rail".into()) && first.contains(&"road".into()));
}

#[test]
fn a_forced_pass_may_be_played_or_left_out() {
    let mut engine = Engine::start(&[]);
    for passes in [&["play road pass"][..], &[]] {
        engine.ok(&format!("position {FORCED_PASS}"));
        assert_eq!(engine.ok("legal_moves"), "pass");
        assert_contains(&engine.refusal("play rail c3w-d3e"), "no connection");
        passes.iter().for_each(|pass| drop(engine.ok(pass)));
        engine.ok("play rail c1w-d1e");
        assert_eq!([engine.ok("status"), engine.ok("legal_moves")], ["over rail", ""]);
        assert_eq!(engine.refusal("play road a3w-b3e"), "illegal move: the game is over");
        engine.ok("play rail pass");
        assert_eq!(engine.ok("history"), "road pass\nrail c1w-d1e");
    }
}

#[test]
fn the_drawing_is_plain_text_with_an_ascii_form() {
    let mut engine = Engine::after_example(&[]);
    let (drawing, ascii) = (engine.ok("showboard"), engine.ok("showboard ascii"));
    assert_contains(&drawing, " 3 ╪═══════╪═╗ │");
    assert_contains(&drawing, "penalty 84, lost 13 25");
    assert_contains(&ascii, " 2 | x   x | X |");
    assert!(ascii.is_ascii() && !drawing.contains('\x1b'));
}

#[test]
fn random_games_have_the_length_and_points_of_uniform_play() {
    let report = transcript(&["bench", "--random-games", "20000"], "");
    let words: Vec<_> = report.split_whitespace().collect();
    assert_eq!(
        [words[0], words[1], words[2], words[4], words[6]],
        ["games", "20000", "moves", "points", "seconds"]
    );
    let mean = |index: usize| words[index].parse::<f64>().unwrap() / 20000.0;
    assert!((mean(3) - 44.1).abs() < 0.1 && (mean(5) - 17.8).abs() < 0.3, "{report}");
}

#[cfg(not(feature = "bot"))]
#[test]
fn genmove_says_that_there_is_no_bot() {
    assert_contains(&Engine::start(&[]).refusal("genmove"), "without the cargo feature 'bot'");
}

#[test]
fn a_subcommand_is_there_or_its_feature_is_named() {
    for (name, feature, is_built) in [
        ("train", "'train'", cfg!(feature = "train")),
        ("merge", "'referee'", cfg!(feature = "referee")),
    ] {
        let refusal = run_in(".".as_ref(), &[name]).expect(2).err;
        assert_contains(&refusal, if is_built { "required arguments" } else { feature });
    }
}

#[test]
fn a_rules_file_reads_the_same_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let expected =
        Engine::start(&["--rules", "size=6x5 tiles=36,14,14,25 first=road"]).ok("position");
    let run = || finish(railroad(folder.path(), &["--rules", "@my box"]), "position\n");
    for form in saved_forms(&text_of(project_file("tests/formats"), "rules-1.txt")) {
        std::fs::write(folder.path().join("my box"), form).unwrap();
        assert_eq!(run().expect(0).out, format!("= {expected}\n\n"));
    }
    for (file, cause) in [
        ("tiles=17", "my box: '17' is not a tile"),
        ("size 6", "key=value"),
        ("\n", "my box: it is empty"),
    ] {
        std::fs::write(folder.path().join("my box"), file).unwrap();
        assert_contains(&run().expect(2).err, cause);
    }
}
