//! `railroad play`.

use std::fs;
use std::path::Path;

use crate::support::*;

#[test]
fn a_terminal_game_hints_undoes_and_is_saved_on_leaving() {
    let folder = tempfile::tempdir().unwrap();
    let play = |arguments: &[&str], input: &str| {
        finish(railroad(folder.path(), &[&["play"], arguments].concat()), input).expect(0).out
    };
    let output = play(
        &["--first", "rail", "--playouts", "20", "--save", "my game.sgf"],
        "hint\na1n-b1e\nundo\nundo\na1n-c1e\nA3W-B3E\n",
    );
    for part in [
        "You play rail.",
        "Try ",
        "road plays ",
        "cannot undo",
        "a1 and c1 are not neighbours",
        "saved in my game.sgf",
    ] {
        assert_contains(&output, part);
    }
    assert_contains(
        &play(&["--load", "my game.sgf", "--save", "my game.sgf"], "history\nquit\n"),
        "rail a3w-b3e\nroad ",
    );
    assert_contains(&play(&["--two-players"], ""), "The coin says that ");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a game without a move is not saved");
}

fn two_players(folder: &Path, more: &[&str], input: &str) -> String {
    finish(railroad(folder, &[&["play", "--two-players"], more].concat()), input).expect(0).out
}

#[test]
fn loading_and_leaving_loses_nothing() {
    let resigned = CLUB_GAME.replace("EV", "RE[B+R]EV");
    let folder = folder_with(&[("g.sgf", CLUB_GAME), ("resigned.sgf", &resigned)]);
    run_in(folder.path(), &["play", "--load", "g.sgf", "--save", "./g.sgf"]).expect(0);
    assert_is_club_game(&text_of(&folder, "g.sgf"));
    // The bot is to move here, but the game has ended.
    let files = ["--load", "resigned.sgf", "--save", "resigned.sgf"];
    run_in(folder.path(), &[&["play", "--side", "road"], &files[..]].concat()).expect(0);
    assert_contains(&text_of(&folder, "resigned.sgf"), "RE[B+R]");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_game_in_the_chosen_file_moves_aside() {
    let folder =
        folder_with(&[("old.sgf", CLUB_GAME), ("old-2.sgf", "taken"), ("b.sgf", CLUB_GAME)]);
    let input = "e5w-f5e\ng5w-h5e\nsave b.sgf\nsave b.sgf\n";
    let output = two_players(folder.path(), &["--save", "old.sgf"], input);
    assert_contains(&output, "What was in old.sgf is now in old-3.sgf.");
    assert_contains(&output, "What was in b.sgf is now in b-2.sgf.");
    assert_eq!([text_of(&folder, "old-3.sgf"), text_of(&folder, "b-2.sgf")], [CLUB_GAME; 2]);
    assert_contains(&text_of(&folder, "old.sgf"), "[g5w-h5e]");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);
}

#[test]
fn two_games_never_share_a_file() {
    // Whichever second this one starts in, another game has its name.
    let folder = tempfile::tempdir().unwrap();
    let now = std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let names: Vec<_> = (now..now + 300).map(|second| format!("railroad-{second}.sgf")).collect();
    for name in &names {
        fs::write(folder.path().join(name), CLUB_GAME).unwrap();
    }
    let output = two_players(folder.path(), &[], "e5w-f5e\n");
    assert_contains(&output, ".sgf holds another game, so this one goes to railroad-");
    assert_contains(&output, "-2.sgf; --load takes it up again");
    assert!(names.iter().all(|name| text_of(&folder, name) == CLUB_GAME));

    let mut first =
        Engine::of(railroad(folder.path(), &["play", "--two-players", "--save", "g.sgf"]));
    first.send("a1n-b1e");
    wait_until("it is saved", || folder.path().join("g.sgf").exists());
    fs::write(folder.path().join("g.sgf"), CLUB_GAME).unwrap();
    first.send("k9s-k10e");
    wait_until("it is saved elsewhere", || folder.path().join("g-2.sgf").exists());
    assert_eq!(text_of(&folder, "g.sgf"), CLUB_GAME);
}

#[test]
fn the_file_shows_that_every_move_was_undone() {
    let folder = tempfile::tempdir().unwrap();
    two_players(folder.path(), &["--save", "g.sgf"], "e5w-f5e\nundo\nquit\n");
    let saved = text_of(&folder, "g.sgf");
    assert!(saved.contains("DT[") && !saved.contains("e5w"), "{saved}");
}

#[test]
fn a_name_may_be_in_quotes_and_a_move_by_its_tile() {
    let folder = tempfile::tempdir().unwrap();
    let input = "save \"my game.sgf\"\n13 a1 b1\n13 a1 b1 0\nresign\n";
    let output = two_players(folder.path(), &["--first", "rail"], input);
    assert_contains(&output, "ambiguous move: it may mean a1n-b1e a1w-b1s");
    let saved = text_of(&folder, "my game.sgf");
    assert!(saved.contains("RE[B+R]") && saved.contains(";B[a1n-b1e]"), "{saved}");
}

#[test]
fn a_fair_start_replaces_the_bots_first_move_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let call = ["play", "--first", "road", "--seed", "1"];
    let output = finish(railroad(folder.path(), &call), "even_opening\neven_opening\nhistory\n")
        .expect(0)
        .out;
    let opening = Engine::start(&["--seed", "1"]).ok("even_opening");
    let (first, second) = opening.split_once(' ').unwrap();
    assert_contains(&output, &format!("The lot gives {first} and {second}."));
    assert_contains(&output, "no even opening: the game has begun");
    assert_contains(&output, &format!("road {first}\nrail {second}\nroad "));
}
