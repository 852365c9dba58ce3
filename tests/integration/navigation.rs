//! Stepping through a record and editing it, by the protocol.

use crate::support::*;

fn with_record(record: &str) -> Engine {
    let mut engine = Engine::start(&[]);
    engine.ok(&format!("putsgf {}", percent_encoded(record)));
    engine
}

fn run(engine: &mut Engine, commands: &[&str]) -> Vec<String> {
    let replies = commands.iter().map(|command| engine.ok(command));
    replies.filter(|reply| !reply.is_empty()).collect()
}

#[test]
fn looking_back_drops_nothing() {
    let mut engine = Engine::after_example(&[]);
    let (record, end) = (engine.ok("printsgf"), engine.state());
    assert_eq!(run(&mut engine, &["goto 1", "history", "variations"]), ["rail a3w-b3e", "a1n-b1e"]);
    run(&mut engine, &["goto 0", "redo", "play a1n-b1e", "goto 5"]);
    assert_eq!((engine.ok("printsgf"), engine.state()), (record, end));
    assert_eq!(engine.refusal("redo"), "no such move: the line ends at move 5");
    assert_eq!(engine.refusal("goto 6"), "no such move: the line ends at move 5");
}

#[test]
fn a_new_move_starts_a_variation_that_can_be_promoted_or_deleted() {
    let mut engine = Engine::after_example(&[]);
    let commands = ["goto 1", "play e5w-f5e", "play g5w-h5n", "goto 1", "variations"];
    assert_eq!(run(&mut engine, &commands), ["a1n-b1e e5w-f5e"]);
    assert_eq!(
        run(&mut engine, &["promote", "variations", "goto 3", "history"]),
        ["e5w-f5e a1n-b1e", "rail a3w-b3e\nroad e5w-f5e\nrail g5w-h5n"]
    );
    assert_eq!(run(&mut engine, &["goto 2", "delete_variation", "variations"]), ["a1n-b1e"]);
    assert_eq!(run(&mut engine, &["goto 5", "score"]), ["rail 77 road 84"]);
    engine.ok("goto 0");
    assert_contains(&engine.refusal("delete_variation"), "no move has been played");
}

#[test]
fn a_variation_that_breaks_the_rules_is_kept_but_never_becomes_the_main_line() {
    let mut engine = with_record(
        "(;GM[Rail/Road];B[a3w-b3e](;W[a1n-b1e])(;C[or];W[e5w-f5e];B[a3w-b3e])(;W[nonsense]))",
    );
    let record = engine.ok("printsgf");
    assert_contains(&engine.refusal("delete_variation"), "move 3: 'a3w-b3e' is illegal");
    assert_eq!(
        run(&mut engine, &["undo", "goto 1", "variations", "play e5w-f5e"]),
        ["a1n-b1e e5w-f5e"]
    );
    assert_contains(&engine.refusal("redo"), "ends at move 2");
    assert_contains(&engine.refusal("promote"), "move 3: 'a3w-b3e' is illegal");
    assert_eq!(engine.ok("printsgf"), record);
    engine.ok("delete_variation");
    assert_contains(&engine.ok("printsgf"), "(;W[a1n-b1e])\n(;W[nonsense])");
}

#[test]
fn the_result_is_the_records_and_follows_its_main_line() {
    let mut engine = with_record(&CLUB_GAME.replace("EV", "RE[B+Time]EV"));
    assert_eq!(run(&mut engine, &["result", "status"]), ["B+T", "turn rail"]);
    assert_eq!(
        run(&mut engine, &["goto 1", "play e5w-f5e", "result", "promote", "result"]),
        ["B+T", "Void"]
    );
    assert_eq!(run(&mut engine, &["goto 1", "play a1n-b1e", "promote", "result"]), ["B+T"]);
    engine.ok(&format!("position {FORCED_PASS}"));
    assert_eq!(run(&mut engine, &["play rail c1w-d1e", "result", "goto 0", "result"]), ["B+2"; 2]);
}

#[test]
fn trying_a_move_anywhere_leaves_the_game_as_it_was() {
    let mut engine = with_record(
        "(;GM[Rail/Road]RE[W+Resign];B[a3w-b3e];W[a1n-b1e]C[note];B[c2s-c3w];W[a2s-b2n])",
    );
    let record = engine.ok("printsgf");
    for (moves, tried) in [(1, "e5w-f5e"), (1, "a1n-b1e"), (0, "road e5w-f5e"), (4, "c1ns-d1e")] {
        run(&mut engine, &[&format!("goto {moves}"), &format!("play {tried}"), "undo", "goto 4"]);
        assert_eq!(engine.ok("printsgf"), record, "{tried}");
    }
}

#[test]
fn undo_drops_no_comment_no_mark_and_no_move_that_was_only_followed() {
    for (last, commands, moves_left) in [
        ("C[my long note]", &["goto 1", "play a1n-b1e", "undo"][..], 2),
        ("", &["goto 1", "play a1n-b1e", "player_name rail Ann", "undo"], 2),
        ("C[my long note]", &["undo"], 2),
        ("BM[1]", &["undo"], 2),
        ("", &["play c2s-c3w", "comment mine", "undo"], 3),
        ("", &["play c2s-c3w", "player_name rail Ann", "undo"], 2),
        ("MT[0.1]WL[9]", &["undo"], 1),
    ] {
        let mut engine =
            with_record(&format!("(;GM[Rail/Road];B[a3w-b3e]C[one];W[a1n-b1e]{last})"));
        run(&mut engine, commands);
        assert_eq!(
            engine.ok("printsgf").matches(';').count() - 1,
            moves_left,
            "{last} {commands:?}"
        );
    }
}

#[test]
fn the_game_that_goes_on_after_a_take_back_is_the_main_line() {
    let mut engine =
        with_record("(;GM[Rail/Road];B[a3w-b3e](;W[a1n-b1e])(;W[e5w-f5e];B[g5w-h5n]C[idea]))");
    run(&mut engine, &["undo", "play e5w-f5e", "play c2s-c3w", "resign"]);
    assert_contains(&engine.ok("printsgf"), ";W[e5w-f5e](;B[c2s-c3w]\n)\n(;B[g5w-h5n]C[idea])");
    assert_eq!(engine.ok("result"), "B+R");
}

#[test]
fn a_resignation_lasts_until_the_next_move_or_undo() {
    let mut engine = Engine::after_example(&[]);
    assert_eq!(
        run(&mut engine, &["result", "resign", "result", "status"]),
        ["Void", "B+R", "turn road"]
    );
    assert_contains(&engine.ok("printsgf"), "RE[B+R]");
    assert_eq!(run(&mut engine, &["goto 1", "play e5w-f5e", "resign", "result"]), ["B+R"]);
    assert_eq!(
        run(&mut engine, &["promote", "result", "goto 1", "play a1n-b1e", "promote"]),
        ["W+R"]
    );
    assert_contains(&engine.refusal("resign"), "the line has later moves");
    assert_eq!(run(&mut engine, &["goto 5", "result"]), ["B+R"]);
    assert_eq!(engine.refusal("resign rail"), "illegal move: the game is over");
    assert_eq!(run(&mut engine, &["play e1w-f1e", "result", "undo", "result"]), ["Void", "B+R"]);
    assert_eq!(run(&mut engine, &["undo", "result"]), ["Void"]);
    assert_eq!(run(&mut engine, &["resign rail", "result", "undo", "result"]), ["W+R", "Void"]);
    assert_eq!(run(&mut engine, &["newgame", "resign", "undo", "result"]), ["rail", "Void"]);
    run(&mut engine, &[&format!("position {FORCED_PASS}"), "play rail c1w-d1e"]);
    assert_eq!(engine.refusal("resign"), "illegal move: the game is over");
}

#[test]
fn a_comment_belongs_to_its_position() {
    let mut engine = with_record("(;GM[Rail/Road]C[start];B[a3w-b3e]C[one];C[two]N[x];W[a1n-b1e])");
    assert_eq!(
        run(&mut engine, &["comment", "goto 1", "comment", "goto 0", "comment"]),
        ["one\ntwo", "start"]
    );
    assert_eq!(run(&mut engine, &["redo", "comment A [good] move", "comment"]), ["A [good] move"]);
    assert_contains(&engine.ok("printsgf"), ";B[a3w-b3e]C[A [good\\] move];N[x];W");
    assert_eq!(
        run(&mut engine, &["put_comment %231: 50%%0D%0Anext", "comment"]),
        ["#1: 50%\nnext"]
    );
    assert_contains(&engine.refusal("put_comment %ff"), "is not percent-encoded UTF-8");
    engine.ok("put_comment");
    assert_contains(&engine.ok("printsgf"), ";B[a3w-b3e];N[x];W");
}

#[test]
fn a_long_record_is_sent_in_parts_within_the_limit() {
    let mut engine = Engine::start(&[]);
    let part = format!("putsgf_part {}", "x".repeat(60_000));
    run(
        &mut engine,
        &["putsgf_part (;GM[Rail/Road]C[", &part, &part, "putsgf ];B[a1n-b1e])", "goto 0"],
    );
    assert_eq!(engine.ok("comment").len(), 120_000);
    engine.ok("putsgf_part (;GM[Rail/Road]C[");
    for _ in 0..(16 << 20) / 60_000 {
        engine.ok(&part);
    }
    for command in [&part, "putsgf ])"] {
        assert_eq!(
            engine.refusal(command),
            "cannot load record: it is larger than the limit of 16 MiB"
        );
    }
    assert_contains(
        &engine.refusal("putsgf (;GM[1])"),
        "cannot load record: line 1: this is a record of Go",
    );
}
