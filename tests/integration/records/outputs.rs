//! Where outputs go, and where they may not.

use crate::support::*;

#[test]
fn no_other_output_replaces_a_record() {
    let files = [("g.sgf", CLUB_GAME), ("other.sgf", "(;damaged"), ("kept", CLUB_GAME)];
    let folder = folder_with(&files);
    let subcommands =
        if cfg!(feature = "referee") { &["render", "sgf2tst"][..] } else { &["render"] };
    for subcommand in subcommands {
        for (out, cause) in [
            ("g.sgf", "is the record itself"),
            ("./g.sgf", "is the record itself"),
            ("other.sgf", "is a game record"),
            ("kept", "is a game record"),
        ] {
            let refusal = run_in(folder.path(), &[subcommand, "g.sgf", "-o", out]).expect(2);
            assert_contains(&refusal.err, cause);
        }
        for _ in 0..2 {
            run_in(folder.path(), &[subcommand, "g.sgf", "-o", "out"]).expect(0);
        }
    }
    for (name, contents) in files {
        assert_eq!(text_of(&folder, name), contents);
    }
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_followed() {
    use std::os::unix::fs::symlink;

    let folder = folder_with(&[("games/old.sgf", CLUB_GAME)]);
    symlink("new.sgf", folder.path().join("games/inner")).unwrap();
    symlink("games/inner", folder.path().join("link")).unwrap();
    symlink("circle", folder.path().join("circle")).unwrap();
    let mut engine = Engine::of(railroad(folder.path(), &[]));
    engine.ok("savesgf link");
    assert_contains(&text_of(&folder, "games/new.sgf"), "GM[Rail/Road]");
    assert!(folder.path().join("link").is_symlink());
    assert_contains(&engine.refusal("savesgf circle"), "lead in a circle");
}

#[cfg(unix)]
#[test]
fn an_output_may_be_a_pipe_or_a_device_but_a_saved_record_may_not() {
    let folder = folder_with(&[("g.sgf", CLUB_GAME), ("log", "earlier\n")]);
    let picture = run_in(folder.path(), &["render", "g.sgf"]).expect(0).out;
    let script = r#"mkfifo pipe; cat pipe & "$0" render g.sgf -o pipe && wait &&
        "$0" render g.sgf -o /dev/null && "$0" render g.sgf -o /dev/stdout >>log"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, RAILROAD]).current_dir(&folder);
    assert_eq!(finish(shell, "").expect(0).out, picture);
    assert_eq!(text_of(&folder, "log"), format!("earlier\n{picture}"));
    let mut engine = Engine::of(railroad(folder.path(), &[]));
    assert_contains(&engine.refusal("savesgf pipe"), "not a regular file");
}

#[cfg(feature = "referee")]
#[test]
fn many_records_are_converted_at_once_past_a_broken_one() {
    let folder = folder_with(&[
        ("run/a.sgf", CLUB_GAME),
        ("run/a.review.sgf", CLUB_GAME),
        ("run/broken.sgf", "(;GM[1])"),
        ("run/games/a.SGF", CLUB_GAME),
        ("a.sgf", CLUB_GAME),
        ("a.txt", CLUB_GAME),
    ]);
    let finished = run_in(folder.path(), &["sgf2tst", "run", "-o", "tests"]).expect(2);
    assert_contains(&finished.err, "broken.sgf: line 1: this is a record of Go");
    let single = run_in(folder.path(), &["sgf2tst", "a.sgf"]).expect(0).out;
    assert_eq!(
        [text_of(&folder, "tests/a.tst"), text_of(&folder, "tests/games/a.tst")],
        [&*single; 2]
    );
    assert!(!folder.path().join("tests/a.review.tst").exists());

    let clash = run_in(folder.path(), &["sgf2tst", "a.sgf", "run/a.sgf", "-o", "new"]).expect(2);
    assert_contains(&clash.err, "would both go to");
    let disguised = run_in(folder.path(), &["sgf2tst", "a.sgf", "run/../a.txt"]).expect(2);
    assert_contains(&disguised.err, "would both go to");
    run_in(folder.path(), &["sgf2tst", "a.sgf", "run/a.sgf"]).expect(0);
    assert_eq!([text_of(&folder, "a.tst"), text_of(&folder, "run/a.tst")], [&*single; 2]);
}

#[cfg(feature = "bot")]
#[test]
fn outputs_that_differ_in_letter_case_are_refused_only_where_they_are_one_file() {
    let folder = folder_with(&[("one/A.sgf", CLUB_GAME), ("other/a.sgf", CLUB_GAME)]);
    let ignores_case = folder.path().join("ONE").exists();
    let call = ["review", "--playouts", "10", "one/A.sgf", "other/a.sgf", "--out", "new"];
    let finished = run_in(folder.path(), &call).expect(if ignores_case { 2 } else { 0 });
    assert_eq!(finished.err.contains("would both go to"), ignores_case);
    let count = |name| std::fs::read_dir(folder.path().join(name)).map_or(0, Iterator::count);
    assert_eq!([count("new"), count(".")], if ignores_case { [0, 2] } else { [2, 3] });
}

#[test]
fn what_takes_one_game_of_several_says_which() {
    let folder = folder_with(&[("g.sgf", "(;GM[Rail/Road]PB[Ann])(;GM[Rail/Road]PB[Bob])")]);
    let run =
        |arguments: &[&str], input| finish(railroad(folder.path(), arguments), input).expect(0);
    for finished in [run(&["render", "g.sgf"], ""), run(&[], "loadsgf g.sgf\nplayer_name b\n")] {
        assert_contains(&finished.err, "g.sgf holds 2 games; this is game 1");
        assert_contains(&finished.out, "Ann");
    }
    assert_contains(&run(&["render", "g.sgf", "--game", "2"], "").out, "Bob");
    if cfg!(feature = "referee") {
        assert_eq!(run(&["sgf2tst", "g.sgf"], "").out.matches("newgame").count(), 2);
    }
}
