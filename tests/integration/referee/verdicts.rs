//! A true verdict, or none: an engine loses only for what it did.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use super::venue::*;
use crate::support::*;

#[test]
fn too_few_file_handles_are_named_and_a_soft_limit_is_raised() {
    let venue = Venue::new();
    let flags = "--games 32 --concurrency 8 --out run --json";
    let refusal = venue.play_after("ulimit -n 40", &levels(&[1, 2]), flags).expect(2);
    assert_contains_all(&refusal.err, &["limit of 40 open files", "ulimit -n", "--concurrency"]);
    assert!(!venue.path("run").exists());
    let report = venue.play_after("ulimit -S -n 40", &levels(&[1, 2]), flags).expect(0).json();
    assert_eq!([&report["games"], &report["forfeits"]], [32, 0]);
}

#[test]
fn idle_engines_make_room_under_a_hard_limit() {
    for (limit, concurrency) in [(1024, 16), (64, 4)] {
        let flags = format!("--games 1 --concurrency {concurrency} --rules size=5 --json");
        let played =
            Venue::new().play_after(&format!("ulimit -n {limit}"), &levels(&[1; 24]), &flags);
        let report = played.expect(0).json();
        assert_eq!([&report["games"], &report["forfeits"]], [24 * 23 / 2, 0]);
    }
}

#[test]
fn an_engine_whose_file_goes_away_stops_the_match_and_forfeits_nothing() {
    for (command, rebuild, cause) in [
        ("sh engine.sh", "mv engine.sh away", "cannot start engine"),
        ("./engine.sh", "mv engine.sh away", "No such file"),
        ("./engine.sh", "cp -p engine.sh away; echo >> engine.sh", "its program has changed"),
    ] {
        let venue = Venue::new();
        let cases = format!(
            "genmove*) [ $games = 4 -a ! -e done ] && touch done && {{ {rebuild}; exit; }} ;;"
        );
        venue.write_wrapper("engine.sh", 2, &cases);
        fs::set_permissions(venue.path("engine.sh"), PermissionsExt::from_mode(0o755)).unwrap();
        let engines = level_against(1, command);
        let stopped = venue.play(&engines, "--games 6 --out run --json").expect(2);
        assert_contains_all(&stopped.err, &["error: game 3", cause]);
        assert_eq!((stopped.out.as_str(), venue.records("run").len()), ("", 2));

        fs::rename(venue.path("away"), venue.path("engine.sh")).unwrap();
        let report = venue.play(&engines, "--games 6 --out run --json").expect(0).json();
        assert_eq!([&report["games"], &report["forfeits"]], [6, 0]);
    }
}

#[test]
fn an_engine_that_ends_between_games_is_started_again() {
    let venue = Venue::new();
    venue.write_wrapper("engine.sh", 2, "newgame*) [ $games = 2 ] && exit ;;");
    let report = venue.play(&level_against(1, "sh engine.sh"), "--games 4 --json").expect(0).json();
    assert_eq!([&report["games"], &report["forfeits"]], [4, 0]);
}

#[test]
fn no_sprt_is_decided_by_faults_but_resignations_count() {
    let venue = Venue::new();
    let flags = "--games 1000 --sprt 0,50 --out run";
    for (fault, cause) in [("exit", "crash"), ("reply '= nonsense'", "nonsense")] {
        let venue = Venue::new();
        venue.write_wrapper("engine.sh", 4, &format!("genmove*) {fault} ;;"));
        let text = venue.play(&level_against(1, "sh engine.sh"), flags).expect(1).out;
        assert_contains_all(&text, &["faults would decide it", "games ended in a fault", cause]);
        let report = venue.run("report run --json").expect(0).json();
        assert_eq!(
            [&report["sprt"]["verdict"], &report["sprt"]["undecidable"]],
            ["undecided", "faults"]
        );
        assert_eq!(report["engines"][1]["forfeits_by_cause"], json!({ cause: report["games"] }));
        assert_eq!([&report["faults"], &report["resignations"]], [&report["games"], &json!(0)]);
    }
    venue.write_wrapper("engine.sh", 4, "genmove*) reply '= resign' ;;");
    let report = venue.play(&level_against(1, "sh engine.sh"), &format!("{flags} --json"));
    let report = report.expect(0).json();
    assert_eq!([&report["faults"], &report["resignations"]], [&json!(0), &report["games"]]);
}

#[test]
fn repeated_games_are_no_new_evidence() {
    let venue = Venue::new();
    venue.write("book", "a3w-b3e a1n-b1e\n");
    for (name, level) in [("strong.sh", 4), ("weak.sh", 1)] {
        venue.write_wrapper(name, level, "newgame*) line='newgame first=rail seed=1' ;;");
    }
    let engines = ["-e", "sh strong.sh", "-e", "sh weak.sh"].map(String::from);
    let flags = "--games 1000 --openings book --sprt 0,50 --out run";
    let text = venue.play(&engines, flags).expect(1).out;
    assert_contains_all(&text, &["40 of 42 games repeat", "the games only repeat"]);
    let report = venue.run("report run --json").expect(0).json();
    assert_eq!([&report["wins"], &report["repeats"]], [42, 40]);
    assert_eq!(report["pentanomial"], json!([0, 0, 0, 0, 1]));
    assert!(report["score_interval"][0].as_f64().unwrap() < 0.5);
    assert!(report["ratings"][0]["elo_interval"][0].as_f64().unwrap() < 0.0);
}

#[test]
fn a_limit_that_is_not_in_force_is_told_and_is_an_error_for_a_test() {
    for (cases, reason) in [
        ("set_option*) reply '? no' ;;", "it refused set_option with 'no'"),
        ("list_commands) reply '= newgame play genmove quit' ;;", "it does not list set_option"),
        ("list_commands) reply '? what' ;;", "it does not answer list_commands"),
        ("list_commands) exit ;;", "it does not answer list_commands"),
    ] {
        let venue = Venue::new();
        venue.write_wrapper("engine.sh", 2, cases);
        let engines = level_against(1, "sh engine.sh");
        let notice = format!("engine.sh: playouts 20 is not in force: {reason}");
        let played = venue.play(&engines, "--games 2 --playouts 20 --out run").expect(0);
        assert_eq!(played.err.matches(&notice).count(), 1, "{}", played.err);
        assert_contains(&played.out, &notice);
        assert_contains(&venue.run("report run").expect(0).out, &notice);

        venue.write("empty.toml", "");
        for strict in ["--sprt 0,5", "--config empty.toml"] {
            let refusal = venue.play(&engines, &format!("--games 2 --playouts 20 {strict}"));
            assert_contains(&refusal.expect(2).err, &notice);
        }
    }
}

#[test]
fn a_list_of_commands_is_awaited_like_a_start_and_its_lack_is_told() {
    let venue = Venue::new();
    let engines = level_against(1, "sh engine.sh");
    let flags = "--games 1 --playouts 20 --timeout 4000000";
    for never in ["sleep 1000", "line="] {
        venue.write_wrapper("engine.sh", 2, &format!("list_commands) {never} ;;"));
        let played = venue.play(&engines, &format!("{flags} --startup-timeout 2000")).expect(0);
        assert_contains(&played.err, "playouts 20 is not in force");
    }
}

#[test]
fn a_game_in_which_the_referee_was_suspended_is_played_again() {
    let venue = Venue::new();
    let suspend = "kill -STOP $(cat referee); sleep 3; kill -CONT $(cat referee)";
    let cases = format!("genmove*) [ ! -e done ] && touch done && {{ {suspend}; }} ;;");
    venue.write_wrapper("engine.sh", 2, &cases);
    let engines = level_against(1, "sh engine.sh");
    let played = venue.play_after("echo $$ > referee", &engines, "--games 2 --tc 2.5+1 --json");
    let played = played.expect(0);
    assert_contains(&played.err, "game 1: the referee stood still for");
    assert_eq!([&played.json()["games"], &played.json()["forfeits"]], [2, 0]);
}

#[test]
fn a_margin_forgives_a_late_move() {
    let venue = Venue::new();
    venue.write_wrapper("engine.sh", 2, "genmove*) sleep 0.3 ;;");
    let engines = level_against(1, "sh engine.sh");
    for limit in ["--tc 1000,0.05", "--movetime 600000,50"] {
        for (margin, forfeits) in [(0, 1), (60_000, 0)] {
            let game = "--games 1 --rules size=4 --opening-moves 0 --json";
            let played = venue.play(&engines, &format!("{game} {limit} --time-margin {margin}"));
            assert_eq!(played.expect(0).json()["forfeits"], forfeits, "{limit}");
        }
    }
}

#[test]
fn an_engine_is_held_to_the_time_for_a_move_wherever_it_thinks() {
    let unlisted = "list_commands) reply '= newgame play genmove quit' ;; genmove*)";
    for command in ["genmove*)", "play*)", unlisted] {
        let venue = Venue::new();
        venue.write_wrapper("engine.sh", 4, &format!("{command} sleep 0.26 ;;"));
        venue.write("empty.toml", "");
        let flags = "--games 1 --movetime 600000,100 --config empty.toml --json";
        let played = venue.play(&level_against(1, "sh engine.sh"), flags).expect(0);
        assert_eq!(played.json()["engines"][1]["forfeits_by_cause"], json!({ "clock": 1 }));
        assert_contains(&played.err, "no move within 100 ms");
        let warning = "movetime 100 is enforced but not fully told";
        assert_eq!(played.err.contains(warning), command == unlisted);
    }
}

#[test]
fn a_slow_start_has_an_allowance_of_its_own() {
    let venue = Venue::new();
    venue.write("engine.sh", "cat > /dev/null");
    let engines = ["-e", "sh engine.sh", "-e", "sh engine.sh 2"].map(String::from);
    let refusal = venue.play(&engines, "--games 2 --timeout 1 --startup-timeout 300").expect(2);
    assert_contains(&refusal.err, "within 300 ms");
    assert_contains(&refusal.err, "longer --startup-timeout");
}

#[test]
fn a_killed_supervisor_stops_the_match_and_leaves_no_orphan() {
    for signal in ["KILL", "TERM"] {
        let venue = Venue::new();
        let cases = format!(
            "genmove*) [ $games = 4 -a ! -e pids ] && {{
                sleep 1000 & echo $$ $! >> pids
                if command -v setsid > /dev/null; then setsid sleep 1000 & echo $! >> pids; fi
                kill -{signal} $PPID; sleep 1000
            }} ;;"
        );
        venue.write_wrapper("engine.sh", 2, &cases);
        let engines = level_against(1, "sh engine.sh");
        let stopped = venue.play(&engines, "--games 4 --out run").expect(2);
        assert_contains(&stopped.err, "supervisor was killed");
        if cfg!(target_os = "linux") {
            wait_until("all its processes are gone", || venue.survivors() == 0);
        }
        let resumed = venue.play(&engines, "--games 4 --out run --json").expect(0);
        assert_contains(&resumed.err, "resuming: 2 of 4");
        assert_eq!(resumed.json()["forfeits"], 0);
    }
}

#[test]
fn an_engine_that_speaks_only_ugi_is_named_as_such() {
    for on_unknown in [":", "echo info string unknown command"] {
        let venue = Venue::new();
        let script = format!(
            "while read -r line; do case $line in ugi) printf 'id name x\\nugiok\\n' ;; *) {on_unknown} ;; esac; done"
        );
        venue.write("engine.sh", script);
        venue.write("a.tst", "1 name\n#? [x]\n");
        // The message must not wait for any time-out.
        let never = "--timeout=4000000";
        let engine = ["-e", "sh engine.sh", never];
        for call in [&["match", "--games=2", "-e", RAILROAD][..], &["check"], &["regress", "a.tst"]]
        {
            let refusal = run_in(venue.root(), &[call, &engine].concat()).expect(2);
            assert_contains(&refusal.err, "it speaks UGI, not GTP");
        }
    }
}

#[test]
fn a_first_interrupt_lets_the_game_finish_and_a_second_does_not() {
    let interrupt = "kill -INT $(cat referee)";
    // Two signals in quick succession may arrive as one.
    let twice = format!("while {interrupt}; do :; done");
    for (action, status, games) in [(interrupt, 2, 3), (&twice, -1, 2)] {
        let venue = Venue::new();
        let cases =
            format!("genmove*) [ $games = 4 -a ! -e done ] && touch done && {{ {action}; }} ;;");
        venue.write_wrapper("engine.sh", 2, &cases);
        let engines = level_against(1, "sh engine.sh");
        let flags = "--games 6 --out run --json";
        let stopped = venue.play_after("echo $$ > referee", &engines, flags).expect(status);
        assert_eq!(venue.results("run").len(), games, "{}", stopped.err);
        let report = venue.play(&engines, flags).expect(0).json();
        assert_eq!([&report["games"], &report["forfeits"]], [6, 0]);
    }
}
