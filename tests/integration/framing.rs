//! Whatever bytes come in, the replies stay in step.

use std::io::Write;
use std::process::Stdio;

use crate::support::*;

#[test]
fn ids_comments_and_control_characters_follow_gtp() {
    let input = "\n  \n# only a comment\n1 NAME # trailing\n\t2\tna\rm\0e\x7f\n3\n99999999999999999999999 name\nquit\nname\n";
    let expected = "=1 railroad\n\n=2 railroad\n\n?3 unknown command: ''\n\n=99999999999999999999999 railroad\n\n= \n\n";
    assert_eq!(transcript(&[], input), expected);
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    for form in saved_forms(
        "newgame\n# Zoë\nplay A3W-b3e\nplayer_name rail Zoë 🚂\n7 player_name rail\nscore\n",
    ) {
        assert_eq!(
            transcript(&[], &form),
            "= rail\n\n= \n\n= \n\n=7 Zoë 🚂\n\n= rail 82 road 84\n\n",
            "{form:?}"
        );
    }
}

#[test]
fn bad_utf8_is_answered_and_never_names_a_file() {
    for noise in [
        &b"\xff\xfe"[..],
        b"\xff\xfe junk",
        b"\xc3\x28",
        b"savesgf \xff.sgf",
        "\u{85}x\u{9b}".as_bytes(),
    ] {
        let output = transcript(&[], [noise, b"\nname\n"].concat());
        assert!(output.starts_with("? ") && output.ends_with("\n\n= railroad\n\n"), "{output}");
        assert!(!output.contains('\u{9b}'));
    }
}

#[test]
fn an_overlong_line_gets_one_refusal() {
    let long = "x".repeat(3 << 20);
    let input = format!("5 play {long}\nname # {long}\n#{long}\n{}name\n", " ".repeat(1 << 20));
    let expected =
        "?5 syntax error: the line is longer than 65536 bytes\n\n= railroad\n\n= railroad\n\n";
    assert_eq!(transcript(&[], input), expected);
}

#[test]
fn a_closed_output_ends_the_engine_quietly() {
    for command in ["showboard\n", "analyze 1\n", "ugi\ngo infinite\n"] {
        let mut engine = railroad(".".as_ref(), &[]);
        let mut child = engine
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let mut input = child.stdin.take().unwrap();
        // A process that another test is starting may hold the pipe for a moment, so keep asking.
        wait_until("the engine ends", || input.write_all(command.as_bytes()).is_err());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn logs_stay_off_standard_output() {
    let mut command = railroad(".".as_ref(), &[]);
    command.env("RUST_LOG", "debug");
    let finished = finish(command, "name\n").expect(0);
    assert_eq!(finished.out, "= railroad\n\n");
    assert_contains(&finished.err, "< name");
}

#[test]
fn every_listed_command_is_known_and_has_help() {
    for flags in [&[][..], &["--gogui"]] {
        let mut engine = Engine::start(flags);
        let listed = engine.ok("list_commands");
        for name in listed.lines() {
            assert_eq!(listed.lines().filter(|other| *other == name).count(), 1);
            assert_eq!(engine.ok(&format!("known_command {name}")), "true");
            assert!(engine.ok(&format!("help {name}")).starts_with(name));
        }
        assert_eq!(engine.ok("known_command fly"), "false");
    }
}
