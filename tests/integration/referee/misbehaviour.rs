//! Engines that go wrong.

use std::fs;
use std::process::Command;

use super::venue::*;
use crate::puppet::processes::has_survivors;
use crate::support::*;

/// An engine that starts two children, accepts every command, and does this when asked to move.
fn pretender(venue: &Venue, on_genmove: &str) -> String {
    venue.puppet(0, &format!("start: spawn 2\ngenmove: append asked; {on_genmove}\n*: reply = "))
}

#[test]
fn each_fault_forfeits_with_its_reason_and_leaves_no_process() {
    let status = if cfg!(windows) { "code" } else { "status" };
    let crash = format!("crash (genmove road: the engine ended (exit {status}: 3; out of cheese))");
    let patient = "--timeout=60000";
    for (on_genmove, limit, reason, letter) in [
        ("say out of cheese; exit 3", patient, &*crash, 'F'),
        ("hang", "--timeout=2000", "timeout (genmove road: no complete reply within 2000 ms)", 'T'),
        ("hang", "--tc=1000,0.05", "clock (genmove road: 50 ms were left)", 'T'),
        (
            "flood = yes yes yes yes",
            patient,
            "flood (genmove road: the reply is longer than 1048576 bytes)",
            'F',
        ),
        ("flood", patient, "flood", 'F'),
        ("print hello", patient, "nonsense (genmove road: 'hello' is no reply", 'F'),
        ("reply = \x1b[2J", patient, "nonsense (genmove road: '\\u{1b}[2J' is not a move", 'F'),
        ("reply ? no", patient, "refusal (genmove road: 'no')", 'F'),
        ("reply = pass", patient, "illegal move ('pass': road may not pass", 'F'),
        ("count 700000; print = Resign\r; print \r", patient, "resignation", 'R'),
    ] {
        let venue = Venue::new();
        let engines = level_against(1, &pretender(&venue, on_genmove));
        let finished =
            venue.play(&engines, &format!("--games 2 --json --out run {limit}")).expect(0);
        assert_contains(&finished.err, &format!("game 1: engine.puppet forfeits: {reason}"));
        assert_eq!(
            [&finished.json()["wins"], &finished.json()["forfeits"]],
            [2, 2],
            "{on_genmove}"
        );
        assert_contains_all(
            &venue.records("run")[0],
            &[&format!("RE[B+{letter}]"), "C[road forfeits: "],
        );
        venue.assert_no_survivors();

        // The records alone have each reason and detail.
        let stored = venue.results("run");
        fs::remove_file(venue.path("run/results.jsonl")).unwrap();
        venue.run("merge run --out copy").expect(0);
        assert_eq!(venue.results("copy")[0]["forfeit"], stored[0]["forfeit"]);
    }
}

#[test]
fn a_fault_leaves_the_last_errors_and_the_commands_that_repeat_it() {
    let traceback = "count 150; say Traceback; say line 7; say KeyError";
    for (moment, fault) in
        [("genmove", "exit 1"), ("genmove", "reply = pass"), ("play", "reply ? no")]
    {
        let venue = Venue::new();
        // Only an engine that has played before goes wrong.
        let engines = venue.against_puppet(2, &format!("{moment}, game 3: {traceback}; {fault}"));
        let text = venue.play(&engines, "--games 2 --opening-moves 0 --out shard").expect(0).out;
        let paths = ["shard/forfeits/000002.stderr.txt", "shard/forfeits/000002.commands.txt"];
        assert_contains_all(&text.replace('\\', "/"), &paths);

        let report = venue.run("merge shard --out all --json").expect(0).json();
        let traced = &report["engines"][1]["traced_faults"][0];
        let [errors, commands] = ["stderr", "commands"].map(|key| traced[key].as_str().unwrap());
        assert_eq!(errors.replace('\\', "/"), "all/forfeits/000002.stderr.txt");
        let errors = venue.read(errors);
        assert!(
            errors.starts_with("54\n55\n") && errors.ends_with("\nline 7\nKeyError\n"),
            "{errors}"
        );

        let mut again = Command::new(std::env::current_exe().unwrap());
        again.arg("engine.puppet").current_dir(venue.root());
        assert!(finish(again, venue.read(commands)).err.ends_with(&errors));
    }
}

#[test]
fn no_process_outlives_a_killed_referee() {
    let venue = Venue::new();
    let engines = level_against(1, &pretender(&venue, "hang"));
    let referee = Engine::of(venue.referee(&engines, "--games 2"));
    wait_until("the engine is thinking", || venue.path("asked").exists());
    assert!(has_survivors(venue.root()));
    drop(referee);
    venue.assert_no_survivors();
}

#[test]
fn a_command_that_cannot_start_is_an_error_before_the_first_game() {
    let venue = Venue::new();
    for (command, cause) in [
        ("./no-such-engine", "there is no program './no-such-engine'"),
        ("no-such-engine", "there is no program 'no-such-engine' on the PATH"),
        (&venue.puppet(0, "start: say no such script; exit 1"), "no such script"),
        ("'open", "quote"),
    ] {
        let refusal = venue.play(&level_against(1, command), "--games 2 --out run").expect(2);
        assert_contains(&refusal.err, cause);
        assert!(!venue.path("run").exists());
    }
}

#[test]
fn an_engine_is_sent_only_the_basic_commands_unless_it_lists_more() {
    let venue = Venue::new();
    let engines = venue.against_puppet(1, "list_commands: reply ? what\n*: log heard");
    let played = venue.play(&engines, "--games 2 --json --tc 1000+1 --playouts 5").expect(0);
    assert_eq!(played.json()["forfeits"], 0);
    let heard = venue.read("heard");
    let basic = [
        "newgame first=rail seed=",
        "play rail ",
        "play road ",
        "genmove rail",
        "genmove road",
        "quit",
    ];
    assert!(heard.lines().all(|line| basic.iter().any(|start| line.starts_with(start))), "{heard}");
}

#[test]
fn regress_reports_an_engine_that_hangs() {
    let venue = Venue::new();
    venue.write("a.tst", "1 genmove\n#? [.*]\n");
    let call = ["regress", "-e", &pretender(&venue, "hang"), "--timeout", "2000", "a.tst"];
    assert_contains(&run_in(venue.root(), &call).expect(1).out, "no complete reply within 2000 ms");
    venue.assert_no_survivors();
}

#[test]
fn check_finds_faults_in_the_commands_for_boards_and_records() {
    let venue = Venue::new();
    let faults = [
        ("state", "reply = {}"),
        ("preview", "rename preview play"),
        ("tile_shapes", "replace tile_shapes 14"),
        ("last_error", "reply = taken"),
        ("goto", "replace goto 0"),
        ("comment", "replace comment"),
        ("resign", "replace resign rail"),
        ("printsgf", "reply = ()"),
        ("putsgf", "replace newgame"),
        ("clock", "reply = none"),
    ];
    let rules: String = faults.iter().map(|(line, fault)| format!("{line}: {fault}\n")).collect();
    let arguments = ["check", "-e", &venue.puppet(1, &rules), "--timeout", "60000"];
    let report = run_in(venue.root(), &arguments).expect(1).out;
    for (line, _) in faults {
        assert_contains(&report, &format!("FAIL  {line}\n"));
    }
    assert_contains_all(&report, &["ok    result", "is fit for matches"]);
}

#[test]
fn check_passes_this_engine_and_fails_a_pretender() {
    let venue = Venue::new();
    let report =
        run_in(venue.root(), &["check", "-e", &own_engine(""), "--timeout", "60000"]).expect(0).out;
    assert!(!report.contains("skip") && report.contains("is fit for matches"), "{report}");
    let call = ["check", "-e", &pretender(&venue, "reply = pass"), "--timeout", "1000"];
    let report = run_in(venue.root(), &call).expect(1).out;
    for part in [
        "FAIL  genmove plays legal moves",
        "FAIL  quit",
        "FAIL  ids",
        "FAIL  illegal moves",
        "skip  score",
        "not fit",
    ] {
        assert_contains(&report, part);
    }
}

#[test]
fn check_tries_the_rules_that_it_is_given() {
    let venue = Venue::new();
    let ignores_one = venue.puppet(1, "newgame connect=own: rename connect=own connect=any");
    let check = |rules| run_in(venue.root(), &["check", "-e", &ignores_one, "--rules", rules]);
    assert_contains(&check("size=5x7").out, "ok    whole games after 'newgame size=5x7");
    assert_contains(
        &check("connect=own").expect(1).out,
        "FAIL  whole games after 'newgame connect=own",
    );
    assert_contains(&check("size=99").expect(2).err, "size");
}

/// The referee lets it go on once it is in the referee's job.
#[cfg(windows)]
#[test]
fn a_supervisor_starts_nothing_until_it_is_told_to() {
    let venue = Venue::new();
    venue.puppet(0, "start: append started yes");
    let puppet = std::env::current_exe().unwrap();
    for (input, starts) in [("", false), ("\n", true)] {
        let arguments = ["supervise", "0", puppet.to_str().unwrap(), "engine.puppet"];
        finish(railroad(venue.root(), &arguments), input);
        assert_eq!(venue.path("started").exists(), starts);
    }
}
