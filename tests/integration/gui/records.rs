//! The routes for whole records, and the files that the command line gives.

use std::fs;

use serde_json::{Value, json};

use super::Server;
use crate::support::*;

impl Server {
    /// Makes an edit at the end of these moves.
    fn edit(&self, record: &Value, moves: &[&str], edit: Value) -> Value {
        let line = json!({ "start": record["nodes"][0]["start"], "moves": moves });
        self.ok("edit", json!({ "sgf": record["sgf"], "line": line, "edit": edit }))
    }

    fn read(&self, sgf: &str) -> Value {
        self.ok("record", json!({ "sgf": sgf }))
    }
}

fn of_each_node(record: &Value, key: &str) -> Value {
    record["nodes"].as_array().unwrap().iter().map(|node| node[key].clone()).collect()
}

#[test]
fn the_outline_has_each_line_that_can_be_reached() {
    let record = Server::start(&[]).read(
        "(;GM[Rail/Road]RE[W+T]SW[Level 4](;B[a3w-b3e]TE[2];C[On a node of its own]\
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
}

#[test]
fn playing_gives_the_record_and_what_the_move_won() {
    let server = Server::start(&[]);
    let record = server.read("(;GM[Rail/Road];B[a3w-b3e];W[e5w-f5e])");
    let moves = ["a3w-b3e", "a1n-b1e", "c2s-c3w", "a2s-b2n", "c1ns-d1e"];
    let line = json!({ "start": record["nodes"][0]["start"], "moves": moves });
    let played = server.ok("play", json!({ "sgf": record["sgf"], "line": line }));
    assert_eq!(of_each_node(&played, "parent"), json!([null, 0, 1, 1, 3, 4, 5]));
    assert_eq!(played["view"]["captured"], json!(["a1n-b1e", "a2s-b2n"]));
    assert_eq!(played["view"]["enclosed"], json!(["a1", "b1", "a2", "b2"]));
    assert_eq!(played["view"], server.ok("position", line));
}

#[test]
fn resigning_in_a_variation_keeps_the_result_of_the_other_line() {
    let server = Server::start(&[]);
    let record = server.read("(;GM[Rail/Road]RE[W+F];B[a3w-b3e])");
    let record = server.edit(&record, &["e5w-f5e"], json!({ "kind": "resign", "side": "road" }));
    let resigned = json!({ "winner": "rail", "by": "resignation" });
    let forfeited = json!({ "winner": "road", "by": "forfeit" });
    assert_eq!(of_each_node(&record, "result"), json!([null, resigned, forfeited]));
}

#[test]
fn an_edit_that_cannot_be_made_says_why() {
    let server = Server::start(&[]);
    let record = server.read("(;GM[Rail/Road])");
    let line = json!({ "start": record["nodes"][0]["start"], "moves": [] });
    for (edit, message) in [
        (json!({ "kind": "delete" }), "no move has been played"),
        (json!({ "kind": "resign", "side": "both" }), "'both' is not a player"),
        (json!({ "kind": "comment", "text": "x".repeat(2 << 20) }), "limit of 2 MiB"),
    ] {
        let request = json!({ "sgf": record["sgf"], "line": line, "edit": edit });
        let (status, text) = server.post("edit", request);
        assert_eq!(status, 422);
        assert_contains(&text, message);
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
    assert_contains(listing[0]["error"].as_str().unwrap(), "a record of Go");
    assert_eq!(listing[1]["summary"]["names"]["rail"], "Ann");
    assert_contains(server.ok("file", json!({ "name": "later.sgf" })).as_str().unwrap(), "PB[Ann]");
    let refusal = (422, "the board was given no such file".to_owned());
    for name in ["../outside.sgf", outside.to_str().unwrap(), "link.sgf", "notes.txt", ""] {
        assert_eq!(server.post("file", json!({ "name": name })), refusal, "{name}");
    }
    assert_eq!(Server::start(&[]).post("file", json!({ "name": "Cargo.toml" })), refusal);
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
