//! `railroad regress` and `railroad sgf2tst`, and the project's own regression games.

use std::fs;
use std::path::Path;

use crate::support::*;

const SCRIPT: &str = "newgame first=rail\nplay rail a3w-b3e\n10 score\n#? [rail 82 road 84]\n";

fn regress(folder: &Path, text: impl AsRef<[u8]>, more: &[&str]) -> Finished {
    fs::write(folder.join("a.tst"), text).unwrap();
    run_in(folder, &[&["regress", "a.tst"], more].concat())
}

#[test]
fn the_regression_games_pass() {
    let report =
        run_in(&project_file("tests"), &["regress", "regression", "formats"]).expect(0).out;
    assert_contains(&report, "standard-1.tst");
    assert_contains(&report, "tactics.tst");
}

#[test]
fn a_failure_shows_where_what_and_the_board() {
    let folder = tempfile::tempdir().unwrap();
    let report =
        regress(folder.path(), SCRIPT.replace("82", "<8&1>"), &["--junit", "a.xml"]).expect(1).out;
    assert_contains(
        &report,
        "FAIL a.tst:3: 10 score\n  expected: [rail <8&1> road 84]\n  actual:   rail 82 road 84\n     a   b",
    );
    assert_contains(&report, "0 passed, 1 failed");
    let xml = fs::read_to_string(folder.path().join("a.xml")).unwrap();
    assert!(xml.contains("tests=\"1\" failures=\"1\"") && xml.contains("&lt;8&amp;1&gt;"), "{xml}");
}

#[test]
fn each_form_of_expectation_passes_and_fails_as_it_should() {
    let folder = tempfile::tempdir().unwrap();
    for (lines, status) in [
        ("1 name\n#? [rail.*|x]", 0),
        ("1 name\n#? [rail]", 1),
        ("1 name\n#? [RAILROAD]", 1),
        ("1 list_commands\n#? [newgame.*quit]", 0),
        ("1 name\n#? [!x]", 0),
        ("1 name\n#? [!railroad]", 1),
        ("1 name\n#? [x]*", 0),
        ("1 undo\n#? [?cannot undo.*]", 0),
        ("1 undo\n#? [?illegal.*]", 1),
        ("1 undo\n#? [.*]", 1),
        ("1 undo\n#? [!x]", 1),
        ("1 name\n#? [?.*]", 1),
        ("1 name\n#? [.*]\nundo", 1),
        ("1 name", 1),
        ("name\n# no test", 1),
        ("name\n#? [railroad]", 2),
        ("1 name\n#? [a)|(b]", 2),
        ("1 name\n#? railroad", 2),
    ] {
        assert_eq!(regress(folder.path(), lines, &[]).status, status, "{lines}");
    }
    assert_contains(
        &regress(folder.path(), "name\n".repeat(500_001), &[]).expect(2).err,
        "limit of 500000 lines",
    );
    run_in(folder.path(), &["regress", "missing.tst"]).expect(2);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    for form in saved_forms(SCRIPT) {
        assert_contains(&regress(folder.path(), form, &[]).expect(0).out, "1 passed, 0 failed");
    }
}

#[test]
fn update_rewrites_only_the_replies_that_differ() {
    let folder = tempfile::tempdir().unwrap();
    let kept = "# kept\n1 name\n#? [rail.*]\n";
    let old = format!("{kept}{}11 final_score\n", SCRIPT.replace("82", "80"));
    regress(folder.path(), old, &["--update"]).expect(0);
    let updated = fs::read_to_string(folder.path().join("a.tst")).unwrap();
    assert_eq!(updated, format!("{kept}{SCRIPT}11 final_score\n#? [B\\+2]\n"));
    regress(folder.path(), updated, &[]).expect(0);
}

#[test]
fn a_record_becomes_a_file_that_passes() {
    let folder = tempfile::tempdir().unwrap();
    for (record, part) in
        [("record-1.sgf", "#? [a1 b1 a2 b2]"), ("record-1-from-position.sgf", "#? [over rail]")]
    {
        let script = run_in(&project_file("tests/formats"), &["sgf2tst", record]).expect(0).out;
        assert_contains(&script, part);
        regress(folder.path(), script, &[]).expect(0);
    }
}
