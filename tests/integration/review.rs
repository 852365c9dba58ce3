//! `railroad review`.

use std::path::Path;

use railroad_engine::record::Record;
use serde_json::{Value, json};

use crate::support::*;

/// Move 5 misses a capture.
const GAME: &str = "(;GM[Rail/Road]PB[Zoë]XY[kept]RU[size=5 tiles=36,14,25,26,1245,13,1346,136];B[a3w-b3e];W[a1n-b1e];B[c2s-c3w];W[a2s-b2n](;B[c1n-d1e]C[oops])(;B[c1ns-d1ns]))";

fn review(folder: &Path, arguments: &[&str]) -> Finished {
    run_in(folder, &[&["review", "--playouts", "2000", "--seed", "1"], arguments].concat())
}

#[test]
fn a_missed_capture_is_marked_and_the_rest_of_the_file_kept() {
    let folder = folder_with(&[("game.sgf", GAME)]);
    let report = review(folder.path(), &["game.sgf"]).expect(0).out;
    assert_contains(&report, "move 5, rail: c1n-d1e leaves");
    let copy = text_of(&folder, "game.review.sgf");
    for part in [
        "PB[Zoë]XY[kept]",
        "CA[UTF-8]",
        "(;B[c1n-d1e]C[oops\nc1n-d1e leaves",
        "; better is ",
        "]BM[",
        "(;B[c1ns-d1ns]))",
    ] {
        assert_contains(&copy, part);
    }
    let refusal = review(folder.path(), &["game.sgf", "--out", "game.sgf"]).expect(2);
    assert_contains(&refusal.err, "is the record itself");
}

#[test]
fn a_second_review_replaces_our_remarks_and_keeps_the_users() {
    let own_mark = GAME.replace("C[oops]", "C[oops]BM[1]");
    for (game, marks) in [(GAME, 0), (&own_mark, 1)] {
        let folder = folder_with(&[("game.sgf", game)]);
        review(folder.path(), &["game.sgf", "-o", "once.sgf"]).expect(0);
        review(folder.path(), &["once.sgf", "-o", "twice.sgf"]).expect(0);
        review(folder.path(), &["twice.sgf", "-o", "none.sgf", "--worst", "0"]).expect(0);
        assert_eq!(text_of(&folder, "twice.sgf"), text_of(&folder, "once.sgf"));
        let none = text_of(&folder, "none.sgf");
        assert!(none.contains("C[oops]") && !none.contains("leaves"), "{none}");
        assert_eq!(none.matches("BM[").count(), marks);
    }
}

#[test]
fn the_remarks_of_older_reviews_are_shown_and_replaced() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["record-1.review.sgf", "record-1.review-2.sgf", "record-1.review-3.sgf"] {
        let sample = project_file("tests/formats").join(name);
        let last = &Record::from_bytes(&std::fs::read(&sample).unwrap()).unwrap().tree()[5];
        assert_eq!((&*last.comment, last.remark.unwrap().best.percent), ("oops", 100.0), "{name}");
        assert_eq!(last.better_line[0], last.remark.unwrap().better);
        review(folder.path(), &[sample.to_str().unwrap(), "-o", "none.sgf", "--worst", "0"])
            .expect(0);
        let none = text_of(&folder, "none.sgf");
        assert!(
            none.contains("C[oops]") && !none.contains("leaves") && !none.contains("BM["),
            "{none}"
        );
    }
}

#[test]
fn a_comment_that_looks_like_a_remark_is_left_alone() {
    let own = "c1n-d1e leaves 50% to win and a margin of +0.0; better is c1ns-d1ns, with 99% to win and a margin of +9.0";
    let folder = folder_with(&[("game.sgf", &GAME.replace("oops", own))]);
    review(folder.path(), &["game.sgf", "-o", "once.sgf"]).expect(0);
    review(folder.path(), &["once.sgf", "-o", "none.sgf", "--worst", "0"]).expect(0);
    for (name, has_remark) in [("game.sgf", false), ("once.sgf", true), ("none.sgf", false)] {
        let last = &text_of(&folder, name).parse::<Record>().unwrap().tree()[5];
        assert_eq!((&*last.comment, last.remark.is_some()), (own, has_remark), "{name}");
    }
}

#[test]
fn every_game_is_summed_up_but_only_chosen_moves_of_the_side_are_marked() {
    let of_match = GAME.replace("B[c2s-c3w]", "B[c2s-c3w]MT[0.1]");
    let folder = folder_with(&[("g.sgf", &format!("{GAME}\n(;GM[1])\n{of_match}"))]);
    // Enough to see what `solve` proves: move 3 keeps the win, so rail's only blunder is move 5.
    let call =
        ["review", "g.sgf", "--json", "--side", "road", "--playouts", "20000", "--seed", "1"];
    let finished = run_in(folder.path(), &call).expect(2);
    assert_contains(&finished.err, "g.sgf: game 2: line 2: this is a record of Go");
    let games: Vec<Value> =
        finished.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let summary = |game: &Value| {
        let marked = game["marked"].as_array().unwrap().iter().map(|each| &each["move_number"]);
        json!([game["game"], game["rail"]["moves"], Vec::from_iter(marked)])
    };
    assert_eq!(Value::from_iter(games.iter().map(summary)), json!([[1, 3, [2, 4]], [3, 2, [4]]]));
    let rail = &games[1]["rail"];
    assert!(
        rail["accuracy"].as_f64() < Some(80.0) && rail["points_lost"].as_f64() > Some(12.0),
        "{rail}"
    );
    assert_eq!(rail["blunders"], 1);
    let copy = text_of(&folder, "g.review.sgf");
    assert_eq!((copy.matches("BM[").count(), copy.contains("\n(;GM[1])\n")), (3, true));
}

#[test]
fn moves_are_numbered_with_the_passes_that_a_record_leaves_out() {
    let start = "rr1 size=5x3 turn=road rail_board=a1w-b1e rail_hand=36,1 road_hand= road_lost=12";
    let folder = folder_with(&[("g.sgf", &format!("(;GM[Rail/Road]RP[{start}];B[c1w-c2])"))]);
    assert_contains(
        &review(folder.path(), &["g.sgf"]).expect(0).out,
        "move 2, rail: c1w-c2 leaves",
    );
    assert_contains(&text_of(&folder, "g.review.sgf"), ";W[]\n;B[c1w-c2]C[c1w-c2 leaves");
}

#[test]
fn a_folder_is_reviewed_game_by_game_and_its_copies_are_not() {
    let folder = folder_with(&[("run/1.sgf", GAME), ("run/more/2.sgf", GAME), ("one.sgf", GAME)]);
    review(folder.path(), &["one.sgf"]).expect(0);
    for _ in 0..2 {
        assert_eq!(review(folder.path(), &["run"]).expect(0).out.matches("marked in").count(), 2);
    }
    for name in ["run/1.review.sgf", "run/more/2.review.sgf"] {
        assert_eq!(text_of(&folder, name), text_of(&folder, "one.review.sgf"));
    }
    let refusal = review(folder.path(), &["one.sgf", "one.review.sgf"]).expect(2);
    assert_contains(&refusal.err, "one.review.sgf is one of the records");
}

#[test]
fn a_stored_cause_is_read_and_is_no_part_of_the_comment() {
    let record: Record =
        text_of(project_file("tests/formats"), "record-1.review-4.sgf").parse().unwrap();
    let marked = record.tree().swap_remove(1);
    let why = marked.explanation.unwrap();
    assert_eq!((&*why.cause.to_string(), why.points, why.line.len()), ("wasted_tile", 3, 1));
    assert_eq!((why.decisive, &*marked.comment), ("a1w-b1ne".parse().ok(), ""));
}
