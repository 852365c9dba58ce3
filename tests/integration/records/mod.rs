//! Saving and loading games, and the samples of each released format.

mod charsets;
mod keeping;
mod merging;
mod outputs;
mod trees;

use std::fs;
use std::path::Path;

use crate::support::*;

const EXAMPLE_RECORD: &str = "(;FF[4]GM[Rail/Road]\nPB[Zoë]\n;B[a3w-b3e]\n;W[a1n-b1e]\n;B[c2s-c3w]\n;W[a2s-b2n]\n;B[c1ns-d1e])\n";

fn engine_in(folder: &Path) -> Engine {
    let mut engine = Engine::of(railroad(folder, &[]));
    engine.ok("play k10e-k9s");
    engine
}

#[test]
fn the_released_formats_still_open() {
    let mut engine = engine_in(&project_file("tests/formats"));
    let position = fs::read_to_string(project_file("tests/formats/position-1.txt")).unwrap();
    engine.ok("loadsgf record-1.sgf");
    assert_eq!(
        [engine.ok("position"), engine.ok("player_name rail")],
        [position.trim(), "Zoë [1]"]
    );
    engine.ok("newgame");
    engine.ok(&format!("position {}", position.trim()));
    assert_eq!(
        [engine.ok("score"), engine.ok("territory rail")],
        ["rail 3 road 10", "a1 b1 a2 b2"]
    );
    engine.ok("loadsgf record-1-from-position.sgf");
    assert_eq!(
        [engine.ok("history"), engine.ok("status")],
        ["road pass\nrail c1w-d1e", "over rail"]
    );
}

#[test]
fn loading_before_move_n_plays_n_minus_one_moves() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my café 2"), EXAMPLE_RECORD).unwrap();
    let mut engine = engine_in(folder.path());
    for (arguments, moves) in [
        ("my café 2", 5),
        ("my café 2 1", 0),
        ("\"my café 2\" 3", 2),
        ("my café 2 6", 5),
        ("my café 2 99", 5),
    ] {
        engine.ok(&format!("loadsgf {arguments}"));
        assert_eq!(engine.ok("history").lines().count(), moves, "{arguments}");
    }
    assert_contains(&engine.refusal("loadsgf my café 2 0"), "syntax error");
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (mut engine, expected) = (engine_in(folder.path()), Engine::after_example(&[]).state());
    let mut forms = saved_forms(EXAMPLE_RECORD);
    forms.push(EXAMPLE_RECORD.chars().map(|c| c as u8).collect());
    for (plain, other) in [
        ("(;", "From: a friend (see below)\n\n( ;"),
        ("a3w-b3e", "B3E-A3W"),
        ("c1ns-d1e", "c1s\\\nn-\nd1e"),
        (";W[a1n-b1e]", ";C[ (;B[x\\] \\\\]XY[a][b];White [a1n-b1e]"),
        (";B[c1ns-d1e])", "(;B[c1ns-d1e])(;B[nonsense](;W[])(;W[])))"),
        ("d1e])", "d1e])(;GM[1];B[aa])"),
    ] {
        forms.push(EXAMPLE_RECORD.replace(plain, other).into());
    }
    for form in forms {
        fs::write(folder.path().join("game.sgf"), &form).unwrap();
        engine.ok("loadsgf game.sgf");
        assert_eq!(
            (engine.state(), engine.ok("player_name rail")),
            (expected.clone(), "Zoë".into()),
            "{form:?}"
        );
    }
}

#[test]
fn a_bad_record_is_refused_with_its_file_line_and_cause() {
    let folder = tempfile::tempdir().unwrap();
    let mut engine = engine_in(folder.path());
    for (text, cause) in [
        (String::new(), "line 1: no SGF game"),
        ("(".repeat(1_000_000), "line 1: no SGF game"),
        (
            format!("(;GM[Rail/Road]{}", "(;".repeat(1_000_000)),
            "line 1: variations are nested deeper than the limit of 1000",
        ),
        (" ".repeat((16 << 20) + 1), "it is larger than the limit of 16 MiB"),
        ("(;GM[1]SZ[19];B[pd])".into(), "line 1: this is a record of Go"),
        ("(;SZ[9];B[cc])".into(), "line 1: without GM[Rail/Road] this is a record of Go"),
        (EXAMPLE_RECORD.replace("PB", "RV[2]PB"), "line 2: record format version 2 is newer"),
        (EXAMPLE_RECORD.replace("PB", "SZ[9]RU[size=8]PB"), "line 2: SZ, RU and RP disagree"),
        (EXAMPLE_RECORD.replace("PB", "AB[aa]PB"), "line 2: AB, AW and AE set up stones"),
        (
            EXAMPLE_RECORD.replace("a2s-b2n", "a1s-a2n"),
            "line 6: move 4: 'a1s-a2n' is illegal: a1 is already taken",
        ),
        (EXAMPLE_RECORD.replace(";W[a1", "W[a1"), "line 4: a node holds two moves"),
        (
            EXAMPLE_RECORD.replace("[a1n-b1e]", "[a1n-b1e][a2s-b2n]"),
            "line 4: a node holds two moves",
        ),
        (EXAMPLE_RECORD.replace("d1e])", "d"), "line 7: the record is cut short"),
    ] {
        fs::write(folder.path().join("bad.sgf"), text).unwrap();
        assert_contains(
            &engine.refusal("loadsgf bad.sgf"),
            &format!("cannot load file: bad.sgf: {cause}"),
        );
    }
    assert_contains(&engine.refusal("loadsgf missing.sgf"), "cannot load file: missing.sgf");
    assert_contains(&engine.refusal("loadsgf ."), "it is a folder");
}

#[test]
fn saving_keeps_names_comments_and_a_result_by_decision() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("a.sgf"),
        EXAMPLE_RECORD.replace("PB", "RE[B+R]PB").replace("d1e]", "d1e]C[two\\] lost]"),
    )
    .unwrap();
    let mut engine = engine_in(folder.path());
    engine.ok("loadsgf a.sgf");
    let mut saved = |command: &str| {
        engine.ok(command);
        engine.ok("savesgf b.sgf");
        fs::read_to_string(folder.path().join("b.sgf")).unwrap()
    };
    let whole = saved("player_name road [x\\]");
    ["PB[Zoë]", "PW[[x\\\\\\]]", "RE[B+R]", ";B[c1ns-d1e]C[two\\] lost]"]
        .iter()
        .for_each(|part| assert_contains(&whole, part));
    let shorter = saved("delete_variation");
    assert!(shorter.contains("RE[Void]") && !shorter.contains("lost"));
}

#[test]
fn a_failed_save_keeps_the_old_file_and_leaves_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let (file, mut engine) = (folder.path().join("old.sgf"), engine_in(folder.path()));
    fs::write(&file, "old").unwrap();
    assert_contains(
        &engine.refusal("savesgf no/such/folder.sgf"),
        "cannot save file: no/such/folder.sgf",
    );
    assert_contains(&engine.refusal("savesgf ."), "it is a folder");
    #[cfg(all(unix, feature = "referee"))]
    {
        // A limit on file sizes fails a write in the middle, as a full disk does.
        let mut limited = std::process::Command::new("sh");
        limited.args(["-c", "ulimit -f 16; exec \"$0\"", RAILROAD]).current_dir(&folder);
        let mut limited = Engine::of(limited);
        limited.ok(&format!("comment {}", "long ".repeat(5000)));
        assert_contains(
            &limited.refusal("savesgf old.sgf"),
            "cannot save file: old.sgf: File too large",
        );
    }
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    assert_contains(&engine.refusal("savesgf old.sgf"), "read-only");
    assert_eq!(
        (fs::read_to_string(file).unwrap().as_str(), fs::read_dir(&folder).unwrap().count()),
        ("old", 1)
    );
}

#[test]
fn an_engine_killed_while_saving_leaves_a_whole_record() {
    let folder = tempfile::tempdir().unwrap();
    let mut reader = engine_in(folder.path());
    for saves in 1..10 {
        let mut writer = engine_in(folder.path());
        writer.send(&"savesgf game.sgf\n".repeat(200));
        (0..saves).for_each(|_| assert_eq!(writer.reply(), "= "));
        drop(writer);
        reader.ok("loadsgf game.sgf");
        assert_eq!(reader.ok("history"), "rail k9s-k10e");
    }
}

#[test]
fn render_draws_any_move_and_keeps_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.sgf"), EXAMPLE_RECORD.replace("Zoë", "<script>&\x1b"))
        .unwrap();
    let count = |arguments: &[&str]| {
        let picture = run_in(folder.path(), arguments).expect(0).out;
        assert!(!picture.contains("<script") && !picture.contains('\x1b'));
        ["tile rail\"", "tile road\"", "cell rail\"", "&lt;script&gt;&amp;"]
            .map(|part| picture.matches(part).count())
    };
    assert_eq!(count(&["render", "game.sgf"]), [3, 0, 4, 1]);
    assert_eq!(count(&["render", "game.sgf", "--move", "4"]), [2, 2, 0, 1]);
    assert_eq!(count(&["render", "--position", FORCED_PASS]), [1, 0, 0, 0]);
    assert_contains(
        &run_in(folder.path(), &["render", "game.sgf", "--move", "6"]).expect(2).err,
        "only 5 moves",
    );
}
