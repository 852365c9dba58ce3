//! What a record keeps through loading, playing on and saving.

use std::time::SystemTime;

use crate::support::*;

/// Road must pass after move 1, and the record leaves that out.
const LEFT_OUT_PASS: &str = "(;GM[Rail/Road]RU[size=6x3 rail_tiles=36,36,36 road_tiles=1];W[a3n-b3];B[a1w-b1e];B[c1w-d1e];B[e1w-f1e])";

fn saved_after(record: &str, commands: &[&str]) -> String {
    let folder = folder_with(&[("game.sgf", record)]);
    let mut engine = Engine::of(railroad(folder.path(), &[]));
    for command in [&["loadsgf game.sgf"], commands, &["savesgf game.sgf"]].concat() {
        engine.ok(command);
    }
    text_of(&folder, "game.sgf")
}

#[test]
fn all_of_a_file_is_kept() {
    let file = format!("From: a friend\n{CLUB_GAME}\nand\n(;GM[1];B[pd])\n(;cut sho");
    let saved = saved_after(&file, &[]);
    assert_is_club_game(&saved);
    assert!(saved.starts_with("From: a friend\n(;"), "{saved}");
    assert!(saved.ends_with("\nand\n(;GM[1]CA[UTF-8];B[pd])\n(;cut sho"), "{saved}");
}

#[test]
fn a_result_stays_unless_the_board_contradicts_it() {
    let finished = |result| format!("(;GM[Rail/Road]RE[{result}]RP[{FORCED_PASS}];B[c1w-d1e])");
    let unfinished = |result| format!("(;GM[Rail/Road]RE[{result}];B[c1w-d1e])");
    for result in ["0", "Draw", "B+3", "W+Resign", "B+", "?", "adjourned"] {
        assert_contains(&saved_after(&unfinished(result), &[]), &format!("RE[{result}]"));
    }
    for (stated, saved) in [
        ("B+2.0", "B+2.0"),
        ("B+", "B+"),
        ("W+T", "W+T"),
        ("W+", "B+2"),
        ("B+3", "B+2"),
        ("Draw", "B+2"),
        ("Void", "B+2"),
    ] {
        assert_contains(&saved_after(&finished(stated), &[]), &format!("RE[{saved}]"));
    }
    let agreed = unfinished("0");
    assert_contains(&saved_after(&agreed, &["goto 0", "play a1n-b1e", "goto 0"]), "RE[0]");
    assert_contains(&saved_after(&agreed, &["play a1n-b1e"]), "RE[Void]");
}

#[test]
fn undo_drops_one_move_and_loading_before_a_move_all_that_follows() {
    for (command, end) in [("undo", ";W[e5w-f5e])"), ("loadsgf game.sgf 2", ")")] {
        let saved = saved_after(CLUB_GAME, &[command]);
        assert!(
            saved.contains("EV[Club]") && saved.ends_with(&format!(";B[a3w-b3e]BM[1]{end}")),
            "{saved}"
        );
    }
    let broken = "(;GM[Rail/Road];W[a3w-b3e];B[a3w-b3e])";
    let folder = folder_with(&[("broken.sgf", broken)]);
    let mut engine = Engine::of(railroad(folder.path(), &[]));
    assert_contains(&engine.refusal("loadsgf broken.sgf 3"), "move 2");
    engine.ok("loadsgf broken.sgf 2");
    assert_eq!(engine.ok("history"), "road a3w-b3e");
    engine.ok("loadsgf broken.sgf 1");
    assert_eq!(engine.ok("status"), "turn road");
}

#[test]
fn a_move_in_the_root_is_played_and_can_be_undone() {
    let record = "(;GM[Rail/Road]EV[Club]B[a3w-b3e]C[first];W[a1n-b1e])";
    assert_contains(&saved_after(record, &[]), ";B[a3w-b3e]C[first]\n;W[a1n-b1e])");
    let saved = saved_after(record, &["undo", "delete_variation"]);
    assert!(saved.contains("EV[Club]") && !saved.contains("a3w"), "{saved}");
}

#[test]
fn a_pass_that_is_left_out_counts_as_a_move_everywhere() {
    let folder = folder_with(&[("game.sgf", LEFT_OUT_PASS)]);
    let mut engine = Engine::of(railroad(folder.path(), &[]));
    engine.ok("loadsgf game.sgf");
    let history = engine.ok("history");
    assert_eq!(history.lines().nth(2), Some("road pass"));
    for moves in 0..=6 {
        engine.ok(&format!("loadsgf game.sgf {}", moves + 1));
        assert!(engine.ok("history").lines().eq(history.lines().take(moves)));
        let picture = run_in(folder.path(), &["render", "game.sgf", "--move", &moves.to_string()]);
        let penalty = engine.ok("score").split(' ').nth(1).unwrap().to_owned();
        assert_contains(&picture.expect(0).out, &format!("rail: penalty {penalty}"));
    }
    engine.ok("undo");
    assert_eq!(engine.ok("history").lines().count(), 4, "the pass goes with its move");

    std::fs::write(folder.path().join("bad.sgf"), LEFT_OUT_PASS.replace("e1w", "e1n")).unwrap();
    assert_contains(&engine.refusal("loadsgf bad.sgf"), "move 6: 'e1n-f1e' is illegal");
}

#[test]
fn undo_of_a_move_after_a_shared_pass_leaves_the_other_line_to_step_through() {
    let record = LEFT_OUT_PASS.replace("36,36,36", "36,36,36,14");
    let commands = ["goto 2", "play rail c1w-c2e", "undo", "goto 6"];
    assert_eq!(saved_after(&record, &commands), saved_after(&record, &[]));
}

#[test]
fn variations_that_leave_out_a_pass_share_it() {
    let record = LEFT_OUT_PASS.replace(";B[c1w-d1e];B[e1w-f1e]", "(;B[c1w-d1e])(;B[c1w-d1]C[x])");
    assert_contains(&saved_after(&record, &[]), "(;W[]\n;B[c1w-d1e])\n(;B[c1w-d1]C[x])");
    let record = record.replace("c1w-d1]", "c1w-d1e]");
    assert_contains(&saved_after(&record, &[]), ";W[]\n(;B[c1w-d1e])\n(;B[c1w-d1e]C[x])");
}

#[test]
fn a_new_game_has_its_date() {
    let record = Engine::start(&[]).ok("printsgf");
    let year: u64 = record.split_once("DT[").unwrap().1[..4].parse().unwrap();
    let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    assert!(year.abs_diff(1970 + seconds / 31_556_952) <= 1, "{record}");
}

#[test]
fn a_record_that_has_outgrown_a_limit_is_not_saved() {
    let full = format!("(;GM[Rail/Road]{})", "X[]".repeat(999));
    let folder = folder_with(&[("full.sgf", &full)]);
    let mut engine = Engine::of(railroad(folder.path(), &[]));
    engine.ok("loadsgf full.sgf");
    assert_contains(&engine.refusal("savesgf full.sgf"), "more than 1000 properties");
    assert_eq!(text_of(&folder, "full.sgf"), full);
}
