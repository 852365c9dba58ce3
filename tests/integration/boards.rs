//! The commands on which a board is built.

use serde_json::{Value, json};

use crate::support::*;

fn ask(engine: &mut Engine, command: &str) -> Value {
    let reply = engine.ok(command);
    assert_eq!(reply.lines().count(), 1);
    serde_json::from_str(&reply).unwrap()
}

fn words(list: &Value) -> String {
    let words: Vec<_> =
        list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect();
    words.join(" ")
}

#[test]
fn state_and_preview_agree_with_the_other_commands_through_whole_games() {
    let mut dice = Dice(1);
    let mut engine = Engine::start(&[]);
    let mut captures = 0;
    for rules in ["size=7x5", "size=6 connect=own", "size=6 edges=adjacent"].repeat(5) {
        engine.ok(&format!("newgame {rules}"));
        let mut before = ask(&mut engine, "state");
        assert_eq!(before["last"], Value::Null);
        while let Some(side) = before["turn"].as_str() {
            let legal = engine.ok("legal_moves");
            let played = *dice.pick(&legal.split(' ').collect::<Vec<_>>());
            let mut by_tile = Vec::new();
            for tile in words(&before["playable"]).split_terminator(' ') {
                by_tile
                    .extend(engine.ok(&format!("legal_moves {tile}")).split(' ').map(String::from));
            }
            assert_eq!(before["must_pass"], legal == "pass");
            assert_eq!(by_tile.len(), legal.split(' ').filter(|&next| next != "pass").count());

            let preview = ask(&mut engine, &format!("preview {played}"));
            assert_eq!(ask(&mut engine, "state"), before);
            engine.ok(&format!("play {played}"));
            let after = ask(&mut engine, "state");
            assert_eq!((&after["last"], &preview["move"]), (&preview, &json!(played)));
            let other = if side == "rail" { "road" } else { "rail" };
            let only_in = |one: &Value, other: &Value| -> Value {
                let is_new = |item: &&Value| !other.as_array().unwrap().contains(item);
                one.as_array().unwrap().iter().filter(is_new).cloned().collect()
            };
            assert_eq!(
                preview["captures"],
                only_in(&before[other]["board"], &after[other]["board"])
            );
            assert_eq!(
                preview["encloses"],
                only_in(&after[side]["territory"], &before[side]["territory"])
            );
            captures += preview["captures"].as_array().unwrap().len();

            for (key, command) in
                [("hand", "hand"), ("lost", "captured"), ("territory", "territory")]
            {
                assert_eq!(words(&after[other][key]), engine.ok(&format!("{command} {other}")));
            }
            let score =
                format!("rail {} road {}", after["rail"]["penalty"], after["road"]["penalty"]);
            assert_eq!(score, engine.ok("score"));
            assert_eq!(after["position"], engine.ok("position"));
            assert_eq!(after["move_number"], engine.ok("history").lines().count());
            before = after;
        }
        assert_eq!(before["result"], engine.ok("final_score"));
    }
    assert!(captures > 0);
}

#[test]
fn a_refusal_has_its_rule_and_cells_and_preview_fails_as_play_does() {
    let mut engine = Engine::after_example(&[]);
    for (text, rule, cells) in [
        ("e1n-f1e", "not_in_hand", ""),
        ("d1w-d2n", "taken", "d1"),
        ("k1w-l1e", "off_board", "l1"),
        ("e1w-g1e", "not_neighbours", "e1 g1"),
        ("e1ew-f1n", "inward_point", "e1"),
        ("e1-f1", "no_points", ""),
        ("g7w-h7e", "no_connection", "g7 h7"),
        ("b1s-b2n", "in_territory", "b1"),
        ("rail e1w-f1n", "out_of_turn", ""),
        ("pass", "needless_pass", ""),
        ("36 e1 f1 90", "wrong_turn", ""),
    ] {
        let refusal = engine.refusal(&format!("play {text}"));
        engine.send(&format!("preview {text}"));
        assert_eq!(engine.reply(), format!("? {refusal}"));
        let cause = ask(&mut engine, "last_error");
        assert_eq!((&cause["rule"], words(&cause["cells"])), (&json!(rule), cells.into()));
        assert_eq!((&cause["kind"], &cause["error"]), (&json!("illegal move"), &json!(refusal)));
    }
    assert_eq!(ask(&mut engine, "last_error"), json!({ "error": null }));
}

#[test]
fn each_shape_is_the_tile_turned_a_quarter_clockwise_and_can_be_typed_by_name() {
    let mut engine = Engine::start(&[]);
    let shapes = ask(&mut engine, "tile_shapes");
    assert_eq!(shapes.as_object().unwrap().len(), 35);
    let turns = json!({ "236": ["a1w-b1ne", "a1es-a2n", "a1sw-b1e", "a1s-a2nw"] });
    assert_eq!(ask(&mut engine, "tile_shapes 653"), turns);
    for (tile, turns) in shapes.as_object().unwrap() {
        engine.ok(&format!("newgame tiles={tile}"));
        for (turn, shape) in turns.as_array().unwrap().iter().enumerate() {
            let preview = ask(&mut engine, &format!("preview {tile} a1 {turn}"));
            assert_eq!((&preview["move"], &preview["tile"]), (shape, &json!(tile)));
        }
    }
}

#[test]
fn a_move_by_tile_is_played_only_if_it_has_one_legal_reading() {
    let mut engine = Engine::after_example(&[]);
    for text in ["26 e1 f1", "road 26@f1-e1", "62 e1 0", "35 e1 f1 180", "26 E1-F1/0"] {
        assert_eq!(ask(&mut engine, &format!("preview {text}"))["move"], "e1w-f1n", "{text}");
    }
    let readings = "e1nw-f1ne e1sw-f1es";
    assert_eq!(
        engine.refusal("play 1236 e1 f1"),
        format!("ambiguous move: it may mean {readings}")
    );
    engine.send("is_legal 1236 e1 f1");
    engine.reply();
    assert_eq!(words(&ask(&mut engine, "last_error")["readings"]), readings);
    for (text, cause) in [
        ("13 e1 f1", "illegal move: tile 13 is not in road's hand"),
        ("26 g7", "illegal move: no connection"),
        ("26 e1 g1", "illegal move: e1 and g1 are not neighbours"),
        ("26 e1 45", "syntax error: '45' is not a turn"),
        ("27 e1", "syntax error: '27' is not a tile"),
        ("26", "syntax error: '26' is not a move like"),
    ] {
        assert_contains(&engine.refusal(&format!("play {text}")), cause);
    }
    engine.ok("play 26 e1 f1");
    assert!(engine.ok("history").ends_with("road e1w-f1n"));
}

#[test]
fn the_clocks_can_be_read() {
    let mut engine = Engine::start(&[]);
    assert_eq!(engine.ok("clock"), "none");
    engine.ok("time_settings 60 10 5");
    engine.ok("time_left road 2.5 3");
    assert_eq!([engine.ok("clock"), engine.ok("clock road")], ["60.000 0", "2.500 3"]);
    assert_eq!(ask(&mut engine, "state")["road"]["clock"], json!({ "seconds": 2.5, "moves": 3 }));
}

#[cfg(all(windows, feature = "bot", feature = "referee"))]
#[test]
fn colour_codes_are_turned_on_in_the_console() {
    use std::os::windows::process::CommandExt;

    let mut console = std::process::Command::new(std::env::current_exe().unwrap());
    console.args([crate::puppet::processes::CHILD_FLAG, "colour"]);
    console.creation_flags(windows_sys::Win32::System::Threading::CREATE_NO_WINDOW);
    finish(console, "").expect(0);
}
