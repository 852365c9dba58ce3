//! `railroad regress` and `railroad sgf2tst`, and the project's own regression games.

use std::fs;

use super::venue::*;
use crate::support::*;

const SCRIPT: &str = "newgame first=rail\nplay rail a3w-b3e\n10 score\n#? [rail 82 road 84]\n";

fn regress(venue: &Venue, text: impl AsRef<[u8]>, more: &[&str]) -> Finished {
    venue.write("a.tst", text);
    run_in(venue.root(), &[&["regress", "a.tst"], more].concat())
}

#[test]
fn the_regression_games_pass() {
    // The proved tactics have a test of their own, at a fixed effort.
    let files = ["endings.tst", "packing.tst", "penalties.tst", "tactics.tst", "vectors"];
    let call = [&["regress", "../formats"], &files[..]].concat();
    let report = run_in(&project_file("tests/regression"), &call).expect(0).out;
    assert_contains(&report, "standard-1.tst");
    assert_contains(&report, "tactics.tst");
}

#[test]
fn the_proved_tactics_tell_levels_apart() {
    for (level, found) in [(3, 45..=90), (9, 170..=225)] {
        let engine = own_engine(&format!("--level {level}"));
        let call = ["regress", "-e", &engine, "tactics"];
        let report = run_in(&project_file("tests/regression"), &call).expect(1).out;
        let summary = report.lines().last().unwrap();
        let counts = Vec::from_iter(summary.split(' ').filter_map(|word| word.parse::<u32>().ok()));
        assert!(found.contains(&counts[0]) && counts[0] + counts[1] == 300, "{summary}");
    }
}

#[test]
fn a_long_search_proves_the_expert_tactics() {
    // One ending looks so large that the solver is tried only after many more playouts.
    for (playouts, status, summary) in [(50_000, 1, "29 passed"), (200_000, 0, "30 passed")] {
        let engine = own_engine(&format!("--playouts {playouts}"));
        let call = ["regress", "-e", &engine, "expert-tactics.tst"];
        assert_contains(&run_in(&project_file("tests"), &call).expect(status).out, summary);
    }
}

#[test]
fn a_failure_shows_where_what_and_the_board() {
    let venue = Venue::new();
    let report =
        regress(&venue, SCRIPT.replace("82", "<8&1>"), &["--junit", "a.xml"]).expect(1).out;
    assert_contains(
        &report,
        "FAIL a.tst:3: 10 score\n  expected: [rail <8&1> road 84]\n  actual:   rail 82 road 84\n     a   b",
    );
    assert_contains(&report, "0 passed, 1 failed");
    let xml = fs::read_to_string(venue.root().join("a.xml")).unwrap();
    assert!(xml.contains("failures=\"1\"") && xml.contains("&lt;8&amp;1&gt;"), "{xml}");
}

#[test]
fn each_form_of_expectation_passes_and_fails_as_it_should() {
    let venue = Venue::new();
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
        assert_eq!(regress(&venue, lines, &[]).status, status, "{lines}");
    }
    assert_contains(
        &regress(&venue, "name\n".repeat(500_001), &[]).expect(2).err,
        "limit of 500000 lines",
    );
    run_in(venue.root(), &["regress", "missing.tst"]).expect(2);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let venue = Venue::new();
    for form in saved_forms(SCRIPT) {
        assert_contains(&regress(&venue, form, &[]).expect(0).out, "1 passed, 0 failed");
    }
}

#[test]
fn bytes_that_are_not_utf8_may_stand_in_a_comment_and_are_never_rewritten() {
    let venue = Venue::new();
    regress(&venue, b"# Zo\xeb\n1 name\n#? [rail.*]\n", &[]).expect(0);
    for (file, more) in [
        (&b"player_name rail Zo\xeb\n"[..], &[][..]),
        (b"1 name\n#? [Zo\xeb]\n", &[]),
        (b"# Zo\xeb\n1 name\n", &["--update"]),
    ] {
        assert_contains(&regress(&venue, file, more).expect(2).err, "not UTF-8");
        assert_eq!(fs::read(venue.path("a.tst")).unwrap(), file);
    }
    venue.write("a.toml", b"[[engine]]\nname = 'Zo\xeb'\n");
    assert_contains(&venue.run("match --config a.toml").expect(2).err, "not UTF-8");
}

#[test]
fn update_rewrites_only_the_replies_that_differ() {
    let venue = Venue::new();
    let kept = "# kept\n1 name\n#? [rail.*]\n";
    let old = format!("{kept}{}11 final_score\n", SCRIPT.replace("82", "80"));
    regress(&venue, old, &["--update"]).expect(0);
    let updated = fs::read_to_string(venue.root().join("a.tst")).unwrap();
    assert_eq!(updated, format!("{kept}{SCRIPT}11 final_score\n#? [B\\+2]\n"));
    regress(&venue, updated, &[]).expect(0);
}

#[test]
fn a_record_becomes_a_file_that_passes() {
    let venue = Venue::new();
    for (record, part) in
        [("record-1.sgf", "#? [a1 b1 a2 b2]"), ("record-1-from-position.sgf", "#? [over rail]")]
    {
        let script = run_in(&project_file("tests/formats"), &["sgf2tst", record]).expect(0).out;
        assert_contains(&script, part);
        regress(&venue, script, &[]).expect(0);
    }
}

#[test]
fn update_blesses_no_typo_and_replaces_no_pattern() {
    let venue = Venue::new();
    for (file, reason) in [
        ("1 scroe\n", "the command is unknown"),
        ("1 scroe\n#? [?no]\n", "the command is unknown"),
        ("1 legal_moves\n#? [a1x.*|b2x.*]\n", "it is a pattern"),
        ("1 score\n#? [rail \\d road 84]\n", "it is a pattern"),
        ("1 name\n#? [!railroad]\n", "it is a pattern"),
        ("1 undo\n#? []\n", "a success must not become a failure"),
    ] {
        let report = regress(&venue, file, &["--update"]).expect(1).out;
        assert_contains(&report, &format!("(not updated: {reason})"));
        assert_eq!(venue.read("a.tst"), file);
    }
    regress(&venue, "1 final_score\n#? [B\\+2]\n2 undo\n", &["--update"]).expect(0);
    assert!(venue.read("a.tst").starts_with("1 final_score\n#? [0]\n2 undo\n#? [?cannot undo"));
}

#[test]
fn junit_overwrites_no_test_and_has_unique_names_with_times() {
    let venue = Venue::new();
    let twice = "1 name\n#? [railroad]\n".repeat(2) + "2 name\n#? [x]*\n";
    venue.write("a.tst", &twice);
    venue.write("b.tst", &twice);
    venue.write("plain", &twice);
    for call in ["--junit a.tst b.tst", "--junit plain plain", "--junit plain a.tst"] {
        assert_contains(
            &venue.run(&format!("regress {call}")).expect(2).err,
            "would be overwritten",
        );
    }
    assert_eq!([venue.read("a.tst"), venue.read("plain")], [twice.as_str(); 2]);

    for _ in 0..2 {
        venue.run("regress a.tst ./a.tst --junit report.xml").expect(0);
    }
    let xml = venue.read("report.xml");
    let cases: Vec<_> = xml.lines().filter(|line| line.contains("<testcase ")).collect();
    assert_eq!(cases.len(), 3, "{xml}");
    for (case, name) in cases.iter().zip(["1 name # line 1", "1 name # line 3", "2 name"]) {
        assert_contains_all(
            case,
            &[&format!("name=\"{name}\""), "classname=\"a.tst\"", " time=\""],
        );
    }
}

#[test]
fn a_record_is_found_in_a_folder_whose_name_has_a_hash() {
    let venue = Venue::new();
    venue.write("C#/my game.sgf", "(;GM[Rail/Road]PB[Ann];B[a3w-b3e];W[a1n-b1e])");
    venue.write(
        "C#/a.tst",
        "loadsgf my game.sgf 2\n1 history\n#? [rail a3w-b3e]\n2 player_name b\n#? [Ann]\n",
    );
    assert_contains(&venue.run("regress C#").expect(0).out, "2 passed");
}

#[test]
fn another_engine_gets_the_same_seed_and_keeps_its_rules() {
    let venue = Venue::new();
    let moves = "set_option level 1\n1 genmove\n2 genmove\nnewgame\n3 genmove\n";
    let tosses: String = (1..=20).map(|number| format!("{number} newgame first=toss\n")).collect();
    for file in [moves, &tosses] {
        regress(&venue, file, &["--update"]).expect(0);
        regress(&venue, venue.read("a.tst"), &["-e", &own_engine("")]).expect(0);
        regress(&venue, venue.read("a.tst"), &["-e", &own_engine("--seed 7")]).expect(1);
    }
    assert_contains_all(&venue.read("a.tst"), &["[rail]", "[road]"]);
    regress(&venue, "1 perft 1\n#? [516]\n", &["-e", &own_engine("--rules size=3")]).expect(0);
}

#[test]
fn a_simple_engine_skips_what_it_lacks_and_gets_records_as_moves() {
    let venue = Venue::new();
    let known = "newgame:\nplay:\ngenmove:\nscore:\nquit:\n*: reply ? unknown command";
    let engine = ["-e", &puppet_command("engine.puppet")];
    venue.write("game.sgf", fs::read(project_file("tests/formats/record-1.sgf")).unwrap());
    let from_record = venue.run("sgf2tst game.sgf").expect(0).out;
    let scores = from_record.matches(" score\n").count();
    let others = from_record.matches("#?").count() - scores;
    for list in ["list_commands: reply = newgame play genmove score quit", ""] {
        venue.puppet(1, &format!("{list}\n{known}"));
        let report = regress(&venue, &from_record, &engine).expect(0).out;
        let totals = format!("{scores} passed, 0 failed, {others} skipped");
        assert_contains_all(&report, &[&totals, "for want of: captured, hand, perft"]);
        let strict = regress(&venue, &from_record, &[&engine[..], &["--strict"]].concat());
        assert_contains(&strict.expect(1).out, &format!("{scores} passed, {others} failed"));

        for (file, status, part) in [
            ("loadsgf game.sgf 5\nplay c1ns-d1e\n1 score\n#? [rail 3 road 10]\n", 0, "1 passed"),
            ("loadsgf game.sgf 5\n1 score\n#? [rail 3 road 10]\n", 1, "1 failed"),
            ("loadsgf typo.sgf\n1 score\n#? [.*]\n", 1, "cannot load file"),
            ("1 scroe\n#? [.*]\n", 1, "unknown command"),
            (
                &format!("play a3w-b3e\nundo\n1 score\n#? [x]\n{SCRIPT}"),
                0,
                "1 passed, 0 failed, 1 skipped",
            ),
        ] {
            assert_contains(&regress(&venue, file, &engine).expect(status).out, part);
        }
    }
}

#[test]
fn tests_of_play_compare_moves_and_may_have_a_pass_mark() {
    let venue = Venue::new();
    // Level 2 lays the tile of most points, so never the small one.
    let start = "newgame\nset_option level 2\nposition rr1 size=3 turn=rail rail_board=a1e-a2n rail_hand=3,123456 road_board=a3n-b3n,c2e-c3e road_hand=1\n";
    let test = |expected: &str| format!("{start}1 reg_genmove\n#? {expected}\n");
    let best = {
        regress(&venue, format!("{start}1 reg_genmove\n"), &["--update"]).expect(0);
        let updated = venue.read("a.tst");
        updated.rsplit_once('[').unwrap().1.trim_end().trim_end_matches(']').to_owned()
    };
    let (one, other) = best.split_once('-').unwrap();
    let respelt = format!("{other}-{one}").to_uppercase();
    for (expected, status, part) in [
        (format!("best [b1w-c1 {respelt}]"), 0, "tests of play: 1 of 1"),
        (format!("avoid [{respelt}]"), 1, "tests of play: 0 of 1"),
        ("avoid [b1w-c1]".to_owned(), 0, "1 passed"),
        ("best [b1w-c1]".to_owned(), 1, "1 failed"),
        ("best [b1w-c1]*".to_owned(), 0, "1 skipped"),
        ("avoid [a1w-b1e]".to_owned(), 1, "the test itself is wrong"),
    ] {
        assert_contains(&regress(&venue, test(&expected), &[]).expect(status).out, part);
    }
    assert_contains(
        &regress(&venue, test("best [b1]"), &[]).expect(2).err,
        "line 5: 'b1' is not a move",
    );

    let suite = test("avoid [b1w-c1]").repeat(9) + &test("best [b1w-c1]");
    for (mark, status) in [("9", 0), ("90%", 0), ("10", 1), ("90.1%", 1)] {
        let flags = ["--pass-mark", mark, "--junit", "a.xml"];
        assert_contains(
            &regress(&venue, &suite, &flags).expect(status).out,
            "tests of play: 9 of 10",
        );
        assert_eq!(venue.read("a.xml").contains("<failure"), status == 1);
    }
    regress(&venue, suite + "1 name\n#? [x]\n", &["--pass-mark", "1"]).expect(1);
    regress(&venue, SCRIPT, &["--pass-mark", "1"]).expect(2);
}

#[test]
fn an_illegal_move_avoids_nothing() {
    let venue = Venue::new();
    let engine = ["-e", &venue.puppet(1, "genmove: reply = pass")];
    let report = regress(&venue, "newgame\n1 genmove\n#? avoid [a1w-b1e]\n", &engine);
    assert_contains(&report.expect(1).out, "pass, which is illegal");
}

#[test]
fn a_run_in_which_no_test_ran_fails_and_names_the_commands() {
    let venue = Venue::new();
    let run = regress(&venue, SCRIPT, &["-e", &venue.puppet(0, "*: reply =")]).expect(1);
    assert_contains_all(&run.out, &["skip a.tst", "0 passed, 0 failed, 1 skipped"]);
    assert_contains(
        &run.err,
        "no test ran: the engine must have, and name in list_commands: score",
    );
}

#[test]
fn each_vector_bites_on_an_engine_with_only_the_four_commands() {
    let vectors = project_file("tests/regression/vectors");
    let files = fs::read_dir(vectors.join("moves")).unwrap().count();
    for (flag, rule, passes) in [
        ("", "", true),
        ("lenient", "", false),
        ("", "*: reply =", false),
        ("", "play: reply ? illegal move", false),
        ("", "genmove: reply = a1w-b1e", false),
        ("", "genmove: reply = a1w-c1e", false),
        ("", "genmove: reply = pass", false),
        ("", "genmove: reply = resign", false),
    ] {
        let venue = Venue::new();
        let list = "list_commands: reply = newgame play genmove quit";
        venue.write("engine.puppet", format!("--level 1 {flag}\n{list}\n{rule}"));
        let engine = puppet_command("engine.puppet");
        let run = run_in(venue.root(), &["regress", "-e", &engine, vectors.to_str().unwrap()]);
        let report = run.expect(i32::from(!passes)).out;
        let word = if passes { "ok" } else { "FAIL" };
        let verdicts =
            report.lines().filter(|line| line.starts_with(word) && line.ends_with(" tests)"));
        assert_eq!(
            verdicts.filter(|line| line.contains("moves")).count(),
            files,
            "{flag}{rule}\n{report}"
        );
    }
}

#[test]
fn another_engine_gets_no_path_with_a_space() {
    let venue = Venue::new();
    let engine = venue.puppet(1, "loadsgf: log heard");
    venue.write("my tests/my game.sgf", "(;GM[Rail/Road];B[a3w-b3e];W[a1n-b1e])");
    let test = "1 history\n#? [rail a3w-b3e]\n";
    let file = format!("loadsgf my game.sgf 2\n{test}loadsgf my tests/my game.sgf 2\n{test}");
    venue.write("my tests/a.tst", file);
    for temporary in [venue.path(""), venue.path("my tests")] {
        let mut call = railroad(venue.root(), &["regress", "-e", &engine, "my tests"]);
        call.env("TMPDIR", &temporary).env("TMP", &temporary);
        assert_contains(&finish(call, "").expect(0).out, "2 passed");
    }
    let words = |line: &str| line.split(' ').count();
    assert_eq!(venue.read("heard").lines().map(words).collect::<Vec<_>>(), [3, 3]);
}

#[test]
fn junit_holds_no_character_that_xml_forbids() {
    let venue = Venue::new();
    let file = "player_name rail a\u{ffff}\u{fffe}\n1 player_name rail\n#? [b\u{1}]\n2 x\u{ffff}\n";
    regress(&venue, file, &["--junit", "a.xml"]).expect(1);
    let xml = venue.read("a.xml");
    assert_contains(&xml, "actual:   a\u{fffd}\u{fffd}");
    assert!(!xml.contains(['\u{ffff}', '\u{fffe}', '\u{1}']), "{xml}");
}
