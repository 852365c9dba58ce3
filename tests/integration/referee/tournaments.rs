//! `railroad match --config`, and UGI engines.

use serde_json::json;

use super::venue::*;
use crate::support::*;

/// A venue whose folder `club` has our engine as `bin/railroad`.
fn club() -> Venue {
    let venue = Venue::new();
    venue.install(RAILROAD, "club/bin/railroad");
    venue
}

fn entry(name: &str, more: &str) -> String {
    format!("[[engine]]\nname = '{name}'\ncommand = 'bin/railroad --level 1'\n{more}\n")
}

#[test]
fn each_entry_has_its_own_settings_and_paths_are_from_the_file() {
    let venue = club();
    let sample = std::fs::read_to_string(project_file("tests/formats/config-1.toml")).unwrap();
    venue.write("club/rules.txt", "size=6 # a small board\n");
    venue.write("club/book.txt", "a3w-b3e\nc2s-c3w\n");
    let guest = json!(venue.write_puppet("club/guest/engine.puppet", 1, ""));
    let sample = sample.replace("\"sh engine.sh\"", &guest.to_string());
    for form in saved_forms(&sample) {
        venue.write("club/club.toml", form);
        // Anything read otherwise would be other settings, and refused.
        let report = venue.run("match --config club/club.toml --games 2").expect(0).json();
        assert_eq!([&report["games"], &report["forfeits"]], [6, 0]);
    }
    let log = venue.read("club/traffic.log");
    let lines = [
        "< set_option level 4\n",
        "< set_option playouts 20\n",
        "< setoption name level value 5\n",
        "< position fen rr1 size=6x6",
        "< go p1time 600000 p1inc 500 nodes 30\n",
    ];
    assert_contains_all(&log, &lines);
    let guests: Vec<_> = log.lines().filter(|line| line.contains(" engine.puppet [")).collect();
    assert!(guests.iter().any(|line| line.ends_with("< set_option movetime 5000")));
    assert!(!guests.iter().any(|line| line.contains("playouts")));
    assert_contains(&venue.records("club/run")[0], "SZ[6]");

    let overridden =
        venue.run("match --config club/club.toml --out other --tc 900 --opening-moves 1");
    let report = overridden.expect(0).json();
    assert_eq!(report["games"], 12);
    let limits = json!({ "movetime_ms": null, "playouts": 20, "clock": { "main_ms": 900_000, "increment_ms": 0 } });
    assert_eq!(report["engines"][0]["limits"], limits);
}

#[test]
fn records_have_each_engines_evaluation_from_rails_view() {
    for protocol in ["gtp", "ugi"] {
        let venue = club();
        let strong = entry("strong", &format!("protocol = '{protocol}'\noptions.level = 5"));
        venue.write("club/club.toml", format!("playouts = 30\n{strong}{}", entry("weak", "")));
        venue.run("match --config club/club.toml --games 2 --out run").expect(0);
        for (record, strong, sign) in [(0, ";B[", 1.0), (1, ";W[", -1.0)] {
            let record = &venue.records("run")[record];
            let last =
                record.lines().rfind(|node| node.starts_with(strong) && node.contains("]V["));
            let value = |name: &str| -> f64 {
                let (_, rest) = last.expect(record).split_once(name).unwrap();
                rest.split_once(']').unwrap().0.parse().unwrap()
            };
            assert!(sign * value("]V[") > 0.0 && sign * (value("SBKV[") - 50.0) > 30.0, "{record}");
        }
    }
}

#[test]
fn all_broken_entries_are_told_at_once_and_can_join_when_mended() {
    let venue = club();
    let gtp = json!(venue.write_puppet("club/gtp.puppet", 1, "ugi: reply ? unknown command"));
    let broken = [
        ("[[engine]]\nname = 'e3'\ncommand = './missing'\n".to_owned(), "there is no program"),
        ("[[engine]]\nname = 'e4'\ncomand = 'x'\n".to_owned(), "it has no command"),
        (entry("e5", "dir = 'nowhere'"), "there is no folder"),
        (entry("e6", "options = { colour = 'red' }"), "colour red is not in force"),
        (entry("e7", "protocol = 'ugi'\noptions.level = 99"), "does not declare that value"),
        (entry("e8", "protocol = 'ugi'\noptions.colour = 1"), "does not declare that option"),
        (entry("e9", "tc = 'soon'"), "give seconds"),
        (format!("[[engine]]\nname = 'e10'\ncommand = {gtp}\nprotocol = 'ugi'\n"), "speaks GTP"),
    ];
    let sound =
        format!("games = 2\nout = 'run'\njson = true\n{}{}", entry("e1", ""), entry("e2", ""));
    let entries: String = broken.iter().map(|(entry, _)| entry.as_str()).collect();
    venue.write("club/club.toml", format!("{sound}{entries}"));
    let refusal = venue.run("match --config club/club.toml").expect(2).err;
    for (number, (_, cause)) in (3..).zip(&broken) {
        let start = format!("error: engine {number}, e{number}: ");
        assert_contains(
            refusal.lines().find(|line| line.starts_with(&start)).expect(&refusal),
            cause,
        );
    }
    assert_contains(&refusal, "8 of 10 engines cannot play; --skip-broken");
    assert!(!venue.path("club/run").exists());

    let report = venue.run("match --config club/club.toml --skip-broken").expect(0).json();
    assert_eq!([&report["games"], &report["missing"]], [2, 88]);
    assert_contains(&report["notes"].to_string(), "engine 3, e3, was left out");
    let mended: String = (3..=10).map(|number| entry(&format!("e{number}"), "")).collect();
    venue.write("club/club.toml", format!("{sound}{mended}"));
    let resumed = venue.run("match --config club/club.toml").expect(0);
    assert_contains(&resumed.err, "resuming: 2 of 90");
    assert_eq!(resumed.json()["missing"], 0);
}

#[test]
fn a_wrong_file_is_refused_with_the_place_and_the_cause() {
    let venue = Venue::new();
    for (file, cause) in [
        ("games = 2\nseed = \n", "line 2"),
        ("gmaes = 2", "'gmaes': there is no such key"),
        ("games = 0", "invalid value '0' for '--games"),
        ("gauntlet = 'yes'", "'gauntlet': give true or false"),
        ("movetime = 5\ntc = '1+0'", "cannot be used with"),
        ("[engine]\ncommand = 'x'", "[[engine]]"),
        ("[[engine]]\ncommand = \"C:\\my\\x.exe\"", "in single quotes"),
        ("out = \"runs\\new\"", "in single quotes"),
        ("[[engine]]\ncommand = \"bots\\bin\\rr\"", "in single quotes"),
        ("games = 2", "two or more engines"),
    ] {
        venue.write("club.toml", file);
        assert_contains(&venue.run("match --config club.toml").expect(2).err, cause);
    }
}

#[test]
fn the_free_text_of_a_ugi_engine_decides_nothing() {
    let venue = club();
    let chatter = "print info string book: position unknown; print error: none";
    let rules = format!(
        "position: {chatter}\nsetoption: {chatter}\ngo: print info nodes 1 string score cp 9900"
    );
    let command = json!(venue.write_puppet("club/ugi.puppet", 1, &rules));
    let guest = format!("[[engine]]\ncommand = {command}\nprotocol = 'ugi'\noptions.lag = 5");
    venue.write("club/club.toml", entry("own", "") + &guest);
    let report = venue.run("match --config club/club.toml --games 2 --out run --json");
    let report = report.expect(0).json();
    assert_eq!([&report["games"], &report["forfeits"]], [2, 0]);
    assert_contains(
        &report["notes"].to_string(),
        "lag 5 may not be in force: it said 'error: none'",
    );
    assert!(!venue.records("run").concat().contains("99.0]"));
}

#[test]
fn a_ugi_engine_forfeits_as_any_other() {
    for (on_go, cause) in [
        ("exit 0", "crash"),
        ("print bestmove pass", "illegal_move"),
        ("print bestmove", "nonsense"),
        ("flood info nodes 1", "clock"),
        ("print bestmove resign", "resignation"),
    ] {
        let venue = club();
        let rules = format!(
            "uginewgame:\nugi: print ugiok\nisready: print readyok\ngo: {on_go}\nquit: exit 0"
        );
        let command = json!(venue.write_puppet("club/ugi.puppet", 0, &rules));
        let clock = if cause == "clock" { 0.2 } else { 100.0 };
        let guest = format!("[[engine]]\ncommand = {command}\nprotocol = 'ugi'\ntc = {clock}");
        venue.write("club/club.toml", entry("own", "") + &guest);
        let report = venue.run("match --config club/club.toml --games 2 --json").expect(0).json();
        assert_eq!(report["engines"][1]["forfeits_by_cause"], json!({ cause: 2 }));
    }
}

#[test]
fn levels_anchor_the_ratings_only_under_the_rules_that_they_were_measured_in() {
    let venue = Venue::new();
    let report =
        |flags| venue.play(&levels(&[2, 3]), &format!("--games 4 --json{flags}")).expect(0).json();
    let anchors = |report: &serde_json::Value| {
        report["ratings"].as_array().unwrap().iter().filter(|one| one["anchor"] == true).count()
    };
    let standard = report("");
    assert_eq!(anchors(&standard), 1);
    assert_contains(standard["ratings_relative_to"].as_str().unwrap(), "level 2 at 346");
    for rules in [" --rules size=6", " --rules connect=own", " --rules rail_penalty=9"] {
        let other = report(rules);
        assert_eq!(anchors(&other), 0, "{rules}");
        assert_contains(other["ratings_relative_to"].as_str().unwrap(), "mean");
    }
    assert_eq!(anchors(&report(" --rules first=toss")), 1);
}
