//! The board's requests about whole records, and the files that the command line gives.

use std::fs;

use railroad_engine::session::Session;
use railroad_engine::view::{Failure, board};
use serde_json::{Value, json};

use super::Server;
use crate::support::*;

fn ask(request: Value) -> Result<Value, Failure> {
    let request = serde_json::from_value(request).unwrap();
    board::answer(&mut Session::new(Some(1)), request, |_| true).map(|answer| json!(answer))
}

fn read(sgf: &str) -> Value {
    ask(json!({ "kind": "read", "sgf": sgf })).unwrap()
}

fn line(record: &Value, moves: &[&str]) -> Value {
    json!({ "position": record["nodes"][0]["start"], "moves": moves })
}

/// Makes an edit at the end of these moves, after those of `taken_back` if there are any.
fn edit(
    record: &Value,
    moves: &[&str],
    taken_back: &[&str],
    edit: Value,
) -> Result<Value, Failure> {
    let taken_back = (!taken_back.is_empty()).then(|| line(record, taken_back));
    let (line, author) = (line(record, moves), json!({ "game": "one", "copy": "ann" }));
    ask(
        json!({ "kind": "edit", "sgf": record["sgf"], "line": line, "takenBack": taken_back, "edit": edit, "author": author }),
    )
}

fn of_each_node(record: &Value, key: &str) -> Value {
    record["nodes"].as_array().unwrap().iter().map(|node| node[key].clone()).collect()
}

#[test]
fn the_tree_has_each_line_that_can_be_reached() {
    let record = read(
        "(;GM[Rail/Road]RE[W+T]PB[Level 3: x]SW[Level 4](;B[a3w-b3e]TE[2];C[On a node of its own]\
         (;W[a1n-b1e])(;W[a3w-b3e])(;W[a1n-b1e]))(;W[e5w-f5e]DO[]))",
    );
    assert_eq!(of_each_node(&record, "move"), json!([null, "a3w-b3e", "a1n-b1e", "e5w-f5e"]));
    assert_eq!(of_each_node(&record, "parent"), json!([null, 0, 1, 0]));
    assert_eq!(of_each_node(&record, "turn"), json!(["rail", "road", "rail", "rail"]));
    assert_eq!(of_each_node(&record, "mark"), json!([null, "!!", null, "?!"]));
    assert_eq!(of_each_node(&record, "comment"), json!(["", "On a node of its own", "", ""]));
    let on_time = json!({ "winner": "road", "by": "time" });
    assert_eq!(of_each_node(&record, "result"), json!([null, null, on_time, null]));
    assert_contains(record["nodes"][3]["start"].as_str().unwrap(), "turn=road");
    assert_eq!(record["seats"], json!({ "rail": "person", "road": "level 4" }));
    assert_eq!(read("(;GM[Rail/Road]PB[Level 3: beginner])")["seats"]["rail"], "level 3");
    let of_match = read("(;GM[Rail/Road]PB[Level 3: beginner];B[a3w-b3e]MT[0.1])");
    assert_eq!(of_match["seats"]["rail"], "person");
}

#[test]
fn a_move_starts_a_variation_unless_it_follows_a_take_back() {
    let record = read("(;GM[Rail/Road];B[a3w-b3e];W[e5w-f5e])");
    let old = ["a3w-b3e", "e5w-f5e"];
    for (taken_back, main) in [(&[][..], "e5w-f5e"), (&old, "a1n-b1e")] {
        let played = edit(&record, &EXAMPLE[..2], taken_back, json!({ "kind": "play" })).unwrap();
        assert_eq!(of_each_node(&played, "parent"), json!([null, 0, 1, 1]));
        assert_eq!(played["nodes"][2]["move"], main);
    }
    let resign = json!({ "kind": "resign", "side": "road" });
    assert_eq!(
        edit(&record, &old[..1], &old, resign).unwrap()["summary"]["result"]["winner"],
        "rail"
    );
}

#[test]
fn resigning_in_a_variation_leaves_the_main_line_and_its_result() {
    let record = read("(;GM[Rail/Road]RE[W+F];B[a3w-b3e])");
    let record =
        edit(&record, &["e5w-f5e"], &[], json!({ "kind": "resign", "side": "road" })).unwrap();
    let resigned = json!({ "winner": "rail", "by": "resignation" });
    let forfeited = json!({ "winner": "road", "by": "forfeit" });
    assert_eq!(of_each_node(&record, "result"), json!([null, forfeited, resigned]));
}

#[test]
fn reviewing_a_variation_leaves_the_marks_of_the_main_line() {
    let record = read(&text_of(project_file("tests/formats"), "record-1.review.sgf"));
    let moves = [&EXAMPLE[..4], &["c1ns-d1ns"]].concat();
    let analyze = |count| {
        let line = line(&record, &moves[..count]);
        ask(json!({ "kind": "analyze", "line": line, "playouts": 50, "maxMoves": 1 })).unwrap()
    };
    let review = json!({ "kind": "review", "analyses": Vec::from_iter((0..6).map(analyze)) });
    let reviewed = edit(&record, &moves, &[], review).unwrap();
    assert!(record["nodes"][1]["remark"].is_object());
    assert_eq!(
        reviewed["nodes"].as_array().unwrap()[..6],
        record["nodes"].as_array().unwrap()[..6]
    );
}

#[test]
fn merging_keeps_both_sides_and_an_older_state_changes_nothing() {
    let merge = |own: &Value, other: &str| {
        ask(json!({ "kind": "merge", "sgf": own["sgf"], "other": other }))
            .map(|merged| read(merged["sgf"].as_str().unwrap()))
    };
    let own = read("(;GM[Rail/Road]PB[Ann];B[a3w-b3e]C[Plan];W[e5w-f5e])");
    let merged = merge(&own, "(;GM[Rail/Road]PW[Bob]RE[W+R];B[a3w-b3e]C[Oh];W[a1n-b1e])").unwrap();
    assert_eq!(of_each_node(&merged, "move"), json!([null, "a3w-b3e", "a1n-b1e", "e5w-f5e"]));
    assert_eq!(merged["nodes"][1]["comment"], "Oh\nPlan");
    assert_eq!(merged["summary"]["names"], json!({ "rail": "Ann", "road": "Bob" }));
    assert_eq!(merged["summary"]["result"], json!({ "winner": "road", "by": "resignation" }));
    assert_eq!(merge(&merged, "(;GM[Rail/Road];B[a3w-b3e]C[Oh])").unwrap(), merged);
    assert!(merge(&own, "(;GM[Rail/Road]SZ[6];B[a3w-b3e])").is_err());
}

#[test]
fn a_summary_has_the_cause_of_a_forfeit_in_old_records_too() {
    for root in ["FR[illegal_move]", "C[rail forfeits: illegal move (genmove rail: pass)]"] {
        assert_eq!(
            read(&format!("(;GM[Rail/Road]RE[W+F]{root})"))["summary"]["forfeit"],
            "illegal_move"
        );
    }
}

#[test]
fn an_edit_that_cannot_be_made_says_why() {
    let record = read("(;GM[Rail/Road];B[a3w-b3e])");
    for (change, message) in [
        (json!({ "kind": "delete" }), "no move has been played"),
        (json!({ "kind": "resign", "side": "rail" }), "the line has later moves"),
        (json!({ "kind": "comment", "text": "x".repeat(2 << 20) }), "limit of 2 MiB"),
    ] {
        assert_contains(&edit(&record, &[], &[], change).unwrap_err().to_string(), message);
    }
}

#[test]
fn only_the_given_folder_can_be_read() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("match");
    let outside = scratch.path().join("outside.sgf");
    fs::create_dir(&folder).unwrap();
    fs::write(&outside, "(;GM[Rail/Road])").unwrap();
    fs::write(folder.join("broken.sgf"), "(;GM[1])").unwrap();
    fs::write(folder.join("notes.txt"), "(;GM[Rail/Road])").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, folder.join("link.sgf")).unwrap();
    let server = Server::start(&[folder.to_str().unwrap()]);
    fs::write(folder.join("later.sgf"), "(;GM[Rail/Road]PB[Ann])").unwrap();

    let (_, listing) =
        server.request(&format!("GET /api/files HTTP/1.1\r\nHost: {}", server.host), "");
    let listing: Vec<Value> = serde_json::from_str(&listing).unwrap();
    assert_eq!(listing.len(), 2);
    assert_contains(listing[0]["failure"]["error"].as_str().unwrap(), "a record of Go");
    assert_eq!(listing[1]["summary"]["names"]["rail"], "Ann");
    assert_eq!(server.ok("file", json!("later.sgf")), json!("(;GM[Rail/Road]PB[Ann])"));
    for name in ["../outside.sgf", outside.to_str().unwrap(), "link.sgf", "notes.txt", ""] {
        assert_contains(&server.post("file", json!(name)).1, "the board was given no such file");
    }
    assert_eq!(Server::start(&[]).post("file", json!("Cargo.toml")).0, 422);
}

#[test]
fn a_wrong_file_or_rule_ends_the_program() {
    for (arguments, message) in [
        (&["missing.sgf"][..], "cannot load missing.sgf"),
        (&["Cargo.toml"], "cannot load Cargo.toml: "),
        (&["--rules", "size=11"], "each side must be 3 to 10"),
        (&["--rules", "@missing.txt"], "missing.txt"),
    ] {
        let call = [&["gui", "--no-open", "--port", "0"], arguments].concat();
        assert_contains(&run_in(&project_file("."), &call).expect(2).err, message);
    }
}
