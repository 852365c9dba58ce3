//! Leela Zero's commands, `evaluate_position` and `railroad analyze`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::*;

fn lines_of(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn answers(flags: &[&str], requests: impl AsRef<[u8]>) -> Vec<Value> {
    lines_of(&transcript(&[&["analyze"], flags].concat(), requests))
}

fn moves_of(answer: &Value) -> BTreeSet<&str> {
    answer["moves"].as_array().unwrap().iter().map(|each| each["move"].as_str().unwrap()).collect()
}

/// The move of each `info` entry.
fn reported(text: &str) -> BTreeSet<&str> {
    text.split("info move ").skip(1).map(|entry| entry.split(' ').next().unwrap()).collect()
}

#[test]
fn leela_zeros_words_come_in_any_order_and_an_empty_line_stops_them() {
    let mut engine = Engine::after_example(&[]);
    for (arguments, count) in [
        ("w interval 1", None),
        ("1 road maxmoves 1", Some(1)),
        ("minmoves 30 interval 1 w", Some(30)),
        ("allow w e1w-f1n,F1E-E1W 1 minmoves 2 1 avoid b pass,resign 9", Some(2)),
    ] {
        engine.send(&format!("lz-analyze {arguments}"));
        assert_eq!(engine.line(), "= ");
        wait_until("a line has all the moves", || {
            let moves = reported(&engine.line()).len();
            assert!((1..=count.unwrap_or(10)).contains(&moves), "{arguments}");
            count.is_none_or(|count| count == moves)
        });
        engine.send("");
        assert!(engine.reply().lines().all(|line| line.starts_with("info move ")));
    }
    for (arguments, cause) in [
        ("b interval 10", "illegal move: out of turn"),
        ("interval", "syntax error: a number is missing"),
        ("1 interval 2", "syntax error: the interval is given twice"),
        ("-1", "syntax error: '-1' is not a whole number"),
        ("ownership true", "syntax error: unexpected 'ownership true'"),
        ("avoid w d4 1", "syntax error: 'd4' is not a move"),
        ("allow w k1w-l1e 1", "illegal move: l1 is off the board"),
    ] {
        assert_contains(&engine.refusal(&format!("lz-analyze {arguments}")), cause);
    }
}

#[test]
fn a_move_is_generated_with_analysis_and_within_restrictions() {
    let mut engine = Engine::after_example(&["--playouts", "200", "--seed", "1"]);
    assert_eq!(engine.ok("last_evaluation"), "");
    let reply = engine.ok("lz-genmove_analyze w 1");
    let best = reply.lines().last().unwrap().strip_prefix("play ").unwrap();
    assert!(engine.ok("history").ends_with(best));
    assert_eq!(reported(&engine.ok("last_evaluation")), [best].into());
    engine.ok("undo");
    assert!(!engine.ok(&format!("lz-genmove_analyze avoid w {best} 1")).ends_with(best));
    engine.ok("undo");
    assert_contains(&engine.refusal("lz-genmove_analyze allow w a1n-b1e 1"), "leave no legal move");
    assert!(engine.ok("lz-genmove_analyze allow w e1w-f1n 1").ends_with("\nplay e1w-f1n"));
}

#[test]
fn an_interrupt_does_not_wait_behind_other_commands() {
    let mut engine = Engine::start(&["--movetime", "86400000"]);
    engine.send("genmove\nname\n\nlz-genmove_analyze\n# interrupt");
    assert_contains(&engine.reply(), "-");
    assert_eq!(engine.reply(), "= railroad");
    assert_contains(&engine.reply(), "\nplay ");
}

#[test]
fn every_move_or_a_named_one_gets_a_value() {
    let mut engine = Engine::after_example(&[]);
    let legal = engine.ok("legal_moves");
    let legal: BTreeSet<_> = legal.split(' ').collect();
    assert_eq!(reported(&engine.ok("evaluate 5 minmoves all")), legal);
    let request = |more: Value| {
        let mut request = json!({ "moves": EXAMPLE, "playouts": 30 });
        request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        answers(&[], request.to_string()).remove(0)
    };
    assert_eq!(moves_of(&request(json!({ "min_moves": "all" }))), legal);
    let named = ["e1w-f1n", "e1w-f1e"];
    assert_eq!(moves_of(&request(json!({ "allow_moves": named }))), named.into());
    let best = request(json!({ "max_moves": 1 }))["moves"][0]["move"].clone();
    assert!(!moves_of(&request(json!({ "avoid_moves": [best] }))).contains(best.as_str().unwrap()));
}

/// After these, `c5ew-c6nw` is soon proved to win by 4, but `b6ns-c6ne` wins by 8.
const PROVED_BUT_NOT_BEST: &str = "c3nsw-d3nes c4nsw-d4nes e3sw-e4ne b3sw-b4new b2sw-c2nes \
    d5sw-e5ne a2esw-a3ne f3es-f4new a5nsw-b5ns d2ns-e2nes c1ns-d1es f5ew-f6nw";

#[test]
fn proofs_hold_on_walks_back_and_forth_through_endings() {
    let mut engine = Engine::start(&["--level", "1", "--seed", "1"]);
    let mut dice = Dice(1);
    let mut counts = [0; 2];
    for game in 0..10 {
        engine.ok(if game == 0 { "newgame size=6" } else { "newgame size=5" });
        if game == 0 {
            PROVED_BUT_NOT_BEST
                .split(' ')
                .for_each(|next| drop(engine.ok(&format!("play {next}"))));
            engine.ok("play c5ew-c6nw");
        }
        let length = engine.ok("history").lines().count() + engine.play_out().len();
        let least = if game == 0 { 12 } else { length.saturating_sub(6).max(3) };
        let back = (least..=length).rev();
        for moves in back.chain((0..5).map(|_| least + dice.below(length + 1 - least))) {
            engine.ok(&format!("goto {moves}"));
            let answer: Value = serde_json::from_str(&engine.ok("evaluate_position 200")).unwrap();
            counts[usize::from(answer["proved"] == true)] += 1;
            if (game, moves) == (0, 12) {
                assert_ne!(answer["moves"][0]["move"], "c5ew-c6nw", "{answer}");
            }
            for claim in
                [&answer, &answer["moves"][0]].into_iter().filter(|each| each["proved"] == true)
            {
                let solved = engine.ok("solve 100").replace("B+", "").replace("W+", "-");
                let lead: f64 = solved.split(' ').next().unwrap().parse().unwrap();
                let own = if answer["player"] == "rail" { lead } else { -lead };
                assert_eq!(claim["margin"].as_f64(), Some(own), "game {game}, move {moves}");
                assert_eq!(claim["winrate"], (own.clamp(-1.0, 1.0) + 1.0) / 2.0);
            }
        }
    }
    assert!(counts[0] >= 5 && counts[1] >= 20, "{counts:?}");
}

#[test]
fn a_request_is_terminated_from_behind_others_and_answers_with_what_it_has() {
    let mut engine = Engine::start(&["analyze", "--jobs", "1"]);
    let endless =
        |id| json!({ "id": id, "playouts": 2e9, "moves": EXAMPLE, "move_numbers": "all" });
    engine.send(&endless("long").to_string());
    (0..300).for_each(|_| engine.send(r#"{"id": "short", "playouts": 2}"#));
    engine.send(&endless("last").to_string());
    engine.send(r#"{"id": 1, "action": "terminate", "terminate_id": "long"}"#);
    let expect = |engine: &mut Engine, count, id: Value, terminated: Value| {
        for answer in (0..count).flat_map(|_| lines_of(&engine.line())) {
            assert_eq!((&answer["id"], &answer["terminated"]), (&id, &terminated));
            assert!(answer["action"].is_string() || !moves_of(&answer).is_empty(), "{answer}");
        }
    };
    expect(&mut engine, 6, json!("long"), json!(true));
    expect(&mut engine, 300, json!("short"), json!(null));
    engine.send(r#"{"id": 1, "action": "terminate_all"}"#);
    engine.send(r#"{"id": "long", "playouts": 2}"#);
    expect(&mut engine, 6, json!("last"), json!(true));
    expect(&mut engine, 2, json!(1), json!(null));
    expect(&mut engine, 1, json!("long"), json!(null));
}

#[test]
fn requests_are_answered_in_order_and_alike_on_any_number_of_cores() {
    let requests = text_of(project_file("tests/formats"), "requests-1.jsonl");
    let expected = answers(&["--jobs", "1"], &requests);
    let places: Vec<_> = expected
        .iter()
        .map(|each| json!([each["id"], each["move_number"], each["player"]]))
        .collect();
    let end = |moves, player| json!(["end", moves, player]);
    assert_eq!(
        places,
        [
            json!([1, 0, "road"]),
            json!([1, 2, "road"]),
            end(0, "road"),
            end(1, "rail"),
            end(2, "road"),
            json!([[3], 0, "rail"])
        ]
    );
    assert_eq!((&expected[4]["margin"], &expected[4]["moves"]), (&json!(-2.0), &json!([])));
    for form in saved_forms(&requests) {
        assert_eq!(answers(&["--jobs", "3"], form), expected);
    }
}

#[test]
fn an_answer_does_not_wait_for_the_next_request() {
    let mut engine = Engine::start(&["analyze", "--playouts", "5"]);
    for id in 0..3 {
        engine.send(&json!({ "id": id }).to_string());
        assert_eq!(lines_of(&engine.line())[0]["id"], id);
    }
}

#[test]
fn a_bad_request_gets_an_error_and_the_next_is_answered() {
    let too_long = format!(r#"{{"id": "{}"}}"#, "x".repeat(1 << 20));
    let long_id = format!(r#"{{"id": "{}"}}"#, "x".repeat(5000));
    for (request, has_id, cause) in [
        ("genmove", false, "syntax error: expected value"),
        ("[1]", false, "is not a JSON object"),
        (&"[".repeat(100_000), false, "recursion limit"),
        (&too_long, false, "longer than 1048576 bytes"),
        (&long_id, false, "the id is longer"),
        (r#"{"id": 7, "playout": 5}"#, true, "unknown field `playout`"),
        (r#"{"id": 7, "playouts": 1.5}"#, true, "playouts: '1.5' is not a whole number"),
        (r#"{"id": 7, "action": "terminate"}"#, true, "missing field `terminate_id`"),
        (r#"{"id": 7, "max_moves": "most"}"#, true, "max_moves: it takes \"all\" or whole"),
        (r#"{"id": 7, "playouts": 0}"#, true, "playouts: '0' is not a whole number from 1"),
        (r#"{"id": 7, "rules": "size=2"}"#, true, "unacceptable size"),
        (r#"{"id": 7, "rules": "", "position": "rr1"}"#, true, "not both"),
        (r#"{"id": 7, "moves": "a1n-b1e"}"#, true, "moves: invalid type"),
        (r#"{"id": 7, "moves": ["pass"]}"#, true, "illegal move: move 1: rail may not pass"),
        (r#"{"id": 7, "move_numbers": [1]}"#, true, "numbers from 0 to 0"),
        (r#"{"id": 7, "move_numbers": []}"#, true, "a list of 1 to 1000 numbers"),
        (r#"{"id": 7, "allow_moves": ["a1n-b1"]}"#, true, "tile 1 is not in rail's hand"),
    ] {
        let answers = answers(&["--playouts", "2"], format!("{request}\n{{\"id\": 8}}\n"));
        assert_contains(answers[0]["error"].as_str().unwrap(), cause);
        assert_eq!(answers[0]["id"], json!(has_id.then_some(7)));
        assert_eq!((answers.len(), &answers[1]["id"]), (2, &json!(8)));
    }
}

#[test]
fn every_game_of_a_folder_is_answered_past_broken_ones() {
    let several = format!("{CLUB_GAME}\n(;GM[Rail/Road];B[x])\n(;GM[Rail/Road];W[e5w-f5e])");
    let folder = folder_with(&[("run/a.sgf", "(;"), ("run/b.sgf", &several), ("c.sgf", CLUB_GAME)]);
    let finished = run_in(folder.path(), &["analyze", "run", "--playouts", "5"]).expect(2);
    let answers = lines_of(&finished.out);
    assert_contains(answers[0]["error"].as_str().unwrap(), "cut short");
    assert_contains(answers[4]["error"].as_str().unwrap(), "line 2: move 1: 'x'");
    let column = |key| Value::from_iter(answers[1..].iter().map(|each| each[key].clone()));
    assert_eq!(column("played"), json!(["a3w-b3e", "a1n-b1e", null, null, "e5w-f5e", null]));
    assert_eq!(column("game"), json!([1, 1, 1, 2, 3, 3]));
    assert!(answers[1..].iter().all(|each| each["id"].as_str().unwrap().ends_with("b.sgf")));
    run_in(folder.path(), &["analyze", "c.sgf", "--playouts", "5"]).expect(0);
}
