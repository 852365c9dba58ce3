//! A true verdict, or none: an engine loses only for what it did.

use std::fs;

use serde_json::json;

use super::venue::*;
use crate::support::*;

#[test]
fn an_engine_whose_file_goes_away_stops_the_match_and_forfeits_nothing() {
    for (rebuild, cause) in [
        ("move engine.puppet away", "cannot start engine"),
        ("copy engine.puppet away; append engine.puppet", "its program has changed"),
    ] {
        let venue = Venue::new();
        let engines = venue.against_puppet(2, &format!("genmove, game 4, once: {rebuild}; exit 1"));
        let stopped = venue.play(&engines, "--games 6 --out run --json").expect(2);
        assert_contains_all(&stopped.err, &["error: game 3", cause]);
        assert_eq!((stopped.out.as_str(), venue.records("run").len()), ("", 2));

        fs::rename(venue.path("away"), venue.path("engine.puppet")).unwrap();
        let report = venue.play(&engines, "--games 6 --out run --json").expect(0).json();
        assert_eq!([&report["games"], &report["forfeits"]], [6, 0]);
    }
}

#[test]
fn an_engine_that_ends_between_games_is_started_again() {
    let venue = Venue::new();
    let engines = venue.against_puppet(2, "newgame, game 2: exit 0");
    let report = venue.play(&engines, "--games 4 --json").expect(0).json();
    assert_eq!([&report["games"], &report["forfeits"]], [4, 0]);
}

#[test]
fn no_sprt_is_decided_by_faults_but_resignations_count() {
    let venue = Venue::new();
    let flags = "--games 1000 --sprt 0,50 --out run";
    for (fault, cause) in [("exit 0", "crash"), ("reply = nonsense", "nonsense")] {
        let venue = Venue::new();
        let text =
            venue.play(&venue.against_puppet(4, &format!("genmove: {fault}")), flags).expect(1).out;
        assert_contains_all(&text, &["faults would decide it", "games ended in a fault", cause]);
        let report = venue.run("report run --json").expect(0).json();
        assert_eq!(
            [&report["sprt"]["verdict"], &report["sprt"]["undecidable"]],
            ["undecided", "faults"]
        );
        assert_eq!(report["engines"][1]["forfeits_by_cause"], json!({ cause: report["games"] }));
        assert_eq!([&report["faults"], &report["resignations"]], [&report["games"], &json!(0)]);
    }
    let report =
        venue.play(&venue.against_puppet(4, "genmove: reply = resign"), &format!("{flags} --json"));
    let report = report.expect(0).json();
    assert_eq!([&report["faults"], &report["resignations"]], [&json!(0), &report["games"]]);
}

#[test]
fn repeated_games_are_no_new_evidence() {
    let venue = Venue::new();
    venue.write("book", "a3w-b3e a1n-b1e\n");
    let entry = |name, level| {
        [
            "-e".to_owned(),
            venue.write_puppet(name, level, "newgame: replace newgame first=rail seed=1"),
        ]
    };
    let engines = [entry("strong.puppet", 4), entry("weak.puppet", 1)].concat();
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
    for (rule, reason) in [
        ("set_option: reply ? no", "it refused set_option with 'no'"),
        ("list_commands: reply = newgame play genmove quit", "it does not list set_option"),
        ("list_commands: reply ? what", "it does not answer list_commands"),
        ("list_commands: exit 0", "it does not answer list_commands"),
    ] {
        let venue = Venue::new();
        let engines = venue.against_puppet(2, rule);
        let notice = format!("engine.puppet: playouts 20 is not in force: {reason}");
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
    let flags = "--games 1 --playouts 20 --timeout 4000000";
    for never in ["hang", "drop"] {
        let engines = venue.against_puppet(2, &format!("list_commands: {never}"));
        let played = venue.play(&engines, &format!("{flags} --startup-timeout 2000")).expect(0);
        assert_contains(&played.err, "playouts 20 is not in force");
    }
}

#[test]
fn a_margin_forgives_a_late_move() {
    let venue = Venue::new();
    let engines = venue.against_puppet(2, "genmove: sleep 300");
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
    let unlisted = "list_commands: reply = newgame play genmove quit\ngenmove";
    for command in ["genmove", "play", unlisted] {
        let venue = Venue::new();
        let engines = venue.against_puppet(4, &format!("{command}: sleep 260"));
        venue.write("empty.toml", "");
        let flags = "--games 1 --movetime 600000,100 --config empty.toml --json";
        let played = venue.play(&engines, flags).expect(0);
        assert_eq!(played.json()["engines"][1]["forfeits_by_cause"], json!({ "clock": 1 }));
        assert_contains(&played.err, "no move within 100 ms");
        let warning = "movetime 100 is enforced but not fully told";
        assert_eq!(played.err.contains(warning), command == unlisted);
    }
}

#[test]
fn a_slow_start_has_an_allowance_of_its_own() {
    let venue = Venue::new();
    let engines = ["-e", &venue.puppet(0, ""), "-e", &venue.puppet(0, "")].map(String::from);
    let refusal = venue.play(&engines, "--games 2 --timeout 1 --startup-timeout 300").expect(2);
    assert_contains(&refusal.err, "within 300 ms");
    assert_contains(&refusal.err, "longer --startup-timeout");
}

#[test]
fn an_engine_that_speaks_only_ugi_is_named_as_such() {
    for on_unknown in ["drop", "print info string unknown command"] {
        let venue = Venue::new();
        let command =
            venue.puppet(0, &format!("ugi: print id name x; print ugiok\n*: {on_unknown}"));
        venue.write("a.tst", "1 name\n#? [x]\n");
        // The message must not wait for any time-out.
        let never = "--timeout=4000000";
        let engine = ["-e", &command, never];
        for call in [&["match", "--games=2", "-e", RAILROAD][..], &["check"], &["regress", "a.tst"]]
        {
            let refusal = run_in(venue.root(), &[call, &engine].concat()).expect(2);
            assert_contains(&refusal.err, "it speaks UGI, not GTP");
        }
    }
}
