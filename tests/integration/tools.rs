//! `railroad play`, the completions and the man page.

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
    assert_eq!(
        std::fs::read_dir(&folder).unwrap().count(),
        1,
        "a game without a move is not saved"
    );
}

#[test]
fn completions_and_the_man_page_know_the_flags() {
    assert_contains(&transcript(&["completions", "bash"], ""), "--movetime");
    assert_contains(&transcript(&["man"], ""), "\\-\\-movetime");
    assert_contains(&transcript(&["man", "play"], ""), "\\-\\-two\\-players");
    assert_contains(&transcript(&["--help"], ""), "Examples:");
}
