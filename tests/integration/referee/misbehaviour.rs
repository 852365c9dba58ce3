//! Engines that go wrong, played by small shell scripts.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::venue::*;
use crate::support::*;

/// An engine that starts two grandchildren, one of them outside its process
/// group, accepts every command, and does `on_genmove` when asked to move.
fn write_engine(folder: &Path, on_genmove: &str) {
    let script = format!(
        "sleep 1000 & echo $$ $! >> pids
        if command -v setsid > /dev/null; then setsid sleep 1000 & echo $! >> pids; fi
        while read -r command rest; do
            case $command in
                genmove) touch asked; {on_genmove} ;;
                *) printf '= \\n\\n' ;;
            esac
        done"
    );
    fs::write(folder.join("engine.sh"), script).unwrap();
}

fn referee(folder: &Path, more: &[&str]) -> Command {
    let mut command = railroad(
        folder,
        &["match", "-e", &own_engine("--level 1"), "-e", "sh engine.sh", "--games", "2", "--json"],
    );
    command.args(more);
    command
}

#[test]
fn each_fault_forfeits_with_its_reason_and_leaves_no_process() {
    for (on_genmove, limit, reason, letter) in [
        (
            "echo out of cheese >&2; exit 3",
            "--timeout=60000",
            "crash (genmove road: the engine ended (exit status: 3; out of cheese))",
            'F',
        ),
        (
            "trap '' TERM; sleep 1000",
            "--timeout=2000",
            "timeout (genmove road: no complete reply within 2000 ms)",
            'T',
        ),
        ("sleep 1000", "--tc=1000,0.05", "clock (genmove road: 50 ms were left)", 'T'),
        (
            "printf '= '; yes",
            "--timeout=60000",
            "flood (genmove road: the reply is longer than 1048576 bytes)",
            'F',
        ),
        ("yes ''", "--timeout=60000", "flood", 'F'),
        ("echo hello", "--timeout=60000", "nonsense (genmove road: 'hello' is no reply", 'F'),
        (
            "printf '= \\033[2J\\n\\n'",
            "--timeout=60000",
            "nonsense (genmove road: '\\u{1b}[2J' is not a move",
            'F',
        ),
        ("printf '? no\\n\\n'", "--timeout=60000", "refusal (genmove road: 'no')", 'F'),
        (
            "printf '= pass\\n\\n'",
            "--timeout=60000",
            "illegal move ('pass': road may not pass",
            'F',
        ),
        (
            "yes | head -c 5000000 >&2; printf '= Resign\\r\\n\\r\\n'",
            "--timeout=60000",
            "resignation",
            'R',
        ),
    ] {
        let venue = Venue::new();
        write_engine(venue.root(), on_genmove);
        let finished = finish(referee(venue.root(), &[limit, "--out", "run"]), "").expect(0);
        assert_contains(&finished.err, &format!("game 1: engine.sh forfeits: {reason}"));
        assert_eq!(
            [&finished.json()["wins"], &finished.json()["forfeits"]],
            [2, 2],
            "{on_genmove}"
        );
        let record = fs::read_to_string(venue.root().join("run/games/000001.sgf")).unwrap();
        assert!(
            record.contains(&format!("RE[B+{letter}]")) && record.contains("C[road forfeits: "),
            "{record}"
        );
        assert_eq!(venue.survivors(), 0, "{on_genmove}");

        // The records alone have each reason and detail.
        let stored = venue.results("run");
        fs::remove_file(venue.path("run/results.jsonl")).unwrap();
        venue.run("merge run --out copy").expect(0);
        assert_eq!(venue.results("copy")[0]["forfeit"], stored[0]["forfeit"]);
    }
}

#[test]
fn a_fault_leaves_the_last_errors_and_the_commands_that_repeat_it() {
    let traceback = "seq 150 >&2; echo Traceback >&2; echo '  line 7' >&2; echo KeyError >&2";
    for (moment, fault) in
        [("genmove*", "exit"), ("genmove*", "reply '= pass'"), ("play*", "reply '? no'")]
    {
        let venue = Venue::new();
        // Only an engine that has played before goes wrong.
        let cases = format!("{moment}) [ $games = 3 ] && {{ {traceback}; {fault}; }} ;;");
        venue.write_wrapper("engine.sh", 2, &cases);
        let engines = level_against(1, "sh engine.sh");
        let text = venue.play(&engines, "--games 2 --opening-moves 0 --out shard").expect(0).out;
        let paths = ["shard/forfeits/000002.stderr.txt", "shard/forfeits/000002.commands.txt"];
        assert_contains_all(&text, &paths);

        let report = venue.run("merge shard --out all --json").expect(0).json();
        let traced = &report["engines"][1]["traced_faults"][0];
        let [errors, commands] = ["stderr", "commands"].map(|key| traced[key].as_str().unwrap());
        assert_eq!(errors, "all/forfeits/000002.stderr.txt");
        let errors = venue.read(errors);
        assert!(
            errors.starts_with("54\n55\n") && errors.ends_with("\n  line 7\nKeyError\n"),
            "{errors}"
        );

        let mut again = Command::new("sh");
        again.arg("engine.sh").current_dir(venue.root());
        assert!(finish(again, venue.read(commands)).err.ends_with(&errors));
    }
}

#[test]
fn no_process_outlives_a_killed_referee() {
    let venue = Venue::new();
    write_engine(venue.root(), "sleep 1000");
    let referee = Engine::of(referee(venue.root(), &[]));
    wait_until("the engine is thinking", || venue.root().join("asked").exists());
    assert!(venue.survivors() >= 2);
    drop(referee);
    wait_until("all its processes are gone", || venue.survivors() == 0);
}

#[test]
fn a_command_that_cannot_start_is_an_error_before_the_first_game() {
    let venue = Venue::new();
    for (command, cause) in [
        ("./no-such-engine", "No such file"),
        ("sh no-such-script", "no-such-script"),
        ("'open", "quote"),
    ] {
        let arguments =
            ["match", "-e", &own_engine(""), "-e", command, "--games", "2", "--out", "run"];
        assert_contains(&run_in(venue.root(), &arguments).expect(2).err, cause);
        assert!(!venue.root().join("run").exists());
    }
}

#[test]
fn an_engine_is_sent_only_the_basic_commands_unless_it_lists_more() {
    let venue = Venue::new();
    let script =
        format!("read -r first; printf '? what\\n\\n'; tee heard | {}", own_engine("--level 1"));
    fs::write(venue.root().join("engine.sh"), script).unwrap();
    assert_eq!(
        finish(referee(venue.root(), &["--tc", "1000+1", "--playouts", "5"]), "").expect(0).json()
            ["forfeits"],
        0
    );
    let heard = fs::read_to_string(venue.root().join("heard")).unwrap();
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
    write_engine(venue.root(), "sleep 1000");
    fs::write(venue.root().join("a.tst"), "1 genmove\n#? [.*]\n").unwrap();
    let report =
        run_in(venue.root(), &["regress", "-e", "sh engine.sh", "--timeout", "2000", "a.tst"])
            .expect(1)
            .out;
    assert_contains(&report, "no complete reply within 2000 ms");
    assert_eq!(venue.survivors(), 0);
}

#[test]
fn check_finds_faults_in_the_commands_for_boards_and_records() {
    let venue = Venue::new();
    let faults = [
        ("state", "reply '= {}'"),
        ("preview*", "line=\"play ${line#preview}\""),
        ("tile_shapes*", "line='tile_shapes 14'"),
        ("last_error", "reply '= taken'"),
        ("goto*", "line='goto 0'"),
        ("comment*", "line=comment"),
        ("resign*", "line='resign rail'"),
        ("printsgf", "reply '= (;GM[Rail/Road])'"),
        ("putsgf*", "line=newgame"),
        ("clock*", "reply '= none'"),
    ];
    let cases: String = faults.iter().map(|(line, fault)| format!("{line}) {fault} ;;")).collect();
    venue.write_wrapper("engine.sh", 1, &format!("{cases} quit) echo quit; exit ;;"));
    let arguments = ["check", "-e", "sh engine.sh", "--timeout", "60000"];
    let report = run_in(venue.root(), &arguments).expect(1).out;
    for (line, _) in faults {
        assert_contains(&report, &format!("FAIL  {}\n", line.trim_end_matches('*')));
    }
    assert_contains_all(&report, &["ok    result", "is fit for matches"]);
}

#[test]
fn check_passes_this_engine_and_fails_a_pretender() {
    let venue = Venue::new();
    let report =
        run_in(venue.root(), &["check", "-e", &own_engine(""), "--timeout", "60000"]).expect(0).out;
    assert!(!report.contains("skip") && report.contains("is fit for matches"), "{report}");
    write_engine(venue.root(), "printf '= pass\\n\\n'");
    let report =
        run_in(venue.root(), &["check", "-e", "sh engine.sh", "--timeout", "1000"]).expect(1).out;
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
