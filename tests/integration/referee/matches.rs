//! `railroad match`: games, limits, records and the result.

use serde_json::json;

use super::venue::*;
use crate::support::*;

#[test]
fn pairs_share_an_opening_with_sides_swapped_and_the_report_adds_up() {
    let venue = Venue::new();
    let flags = "--games 40 --concurrency 2 --out run --json";
    let report = venue.play(&levels(&[2, 1]), flags).expect(0).json();
    let records = venue.records("run");
    let count = |parts: [&str; 2]| {
        records.iter().filter(|game| parts.iter().any(|part| game.contains(part))).count()
    };
    assert_eq!(report["wins"], count(["PW[level 1]RE[B+", "PW[level 2]RE[W+"]));
    assert_eq!(report["losses"], count(["PW[level 1]RE[W+", "PW[level 2]RE[B+"]));
    assert_eq!([&report["games"], &report["forfeits"], &json!(records.len())], [40, 0, 40]);
    assert!(report["elo_interval"][0].as_f64().unwrap() > 0.0);
    assert!(report["mean_margin"].as_f64().unwrap() > 0.0);
    let [strong, weak] = [0, 1].map(|engine| &report["engines"][engine]["by_side"]);
    assert_eq!(report["by_side"]["rail"]["wins"], count(["RE[B+"; 2]));
    assert_eq!(report["by_side"]["rail"]["losses"], report["by_side"]["road"]["wins"]);
    assert_eq!(strong["rail"]["wins"], count(["PW[level 1]RE[B+"; 2]));
    assert_eq!(strong["road"]["losses"], count(["PW[level 2]RE[B+"; 2]));
    assert_eq!(weak["road"]["draws"], count(["PW[level 1]RE[0"; 2]));
    let games = venue.games("run");
    for first in (0..40).step_by(2) {
        assert_contains(&records[first], "PB[level 2]");
        assert_contains(&records[first + 1], "PB[level 1]");
        assert_eq!(games[first][..2], games[first + 1][..2]);
    }
    assert_ne!(games[0][..2], games[2][..2]);
    assert_eq!(venue.run("report run --json").expect(0).json(), report);
}

#[test]
fn sprt_stops_early_and_its_status_says_which_way() {
    for (engines, games, status, verdict) in
        [([2, 1], 2000, 0, "h1"), ([1, 2], 2000, 1, "h0"), ([2, 1], 2, 1, "undecided")]
    {
        let flags = format!("--games {games} --sprt -10,50 --json");
        let report = Venue::new().play(&levels(&engines), &flags).expect(status).json();
        assert_eq!(report["sprt"]["verdict"], verdict);
        assert!(report["games"].as_u64().unwrap() < 200);
    }
}

#[test]
fn the_error_rates_set_the_bounds_of_the_sprt() {
    let venue = Venue::new();
    let flags = "--games 2 --sprt 0,50 --alpha 0.01 --beta 0.2 --json";
    let sprt = &venue.play(&levels(&[2, 1]), flags).expect(1).json()["sprt"];
    for (bound, odds) in [(0, 0.2f64 / 0.99), (1, 0.8 / 0.01)] {
        assert!((sprt["bounds"][bound].as_f64().unwrap() - odds.ln()).abs() < 1e-9, "{sprt}");
    }
    for (flags, cause) in [("--sprt 0,5 --beta 5", "below 0.5"), ("--alpha 0.1", "need --sprt")] {
        let refusal = venue.play(&levels(&[2, 1]), &format!("--games 2 {flags}")).expect(2);
        assert_contains(&refusal.err, cause);
    }
}

#[test]
fn each_engine_gets_its_own_limits_and_log_lines_name_the_game() {
    let venue = Venue::new();
    let engines = levels(&[1, 2]);
    venue.play(&engines, "--games 2 --movetime 7,8 --playouts 9 --log traffic").expect(0);
    venue.play(&engines, "--games 1 --tc 100+0.5,200 --log traffic").expect(0);
    let lines = [
        " start: level 1 [1] < list_commands\n",
        " game 1: level 1 [2] < set_option movetime 7\n",
        " game 1: level 2 [4] < set_option movetime 8\n",
        " game 2: level 2 [4] < set_option playouts 9\n",
        " game 2: level 2 [4] < genmove rail\n",
        " game 1: level 1 [2] < time_increment 100 0.5\n",
        " game 1: level 2 [4] < time_left road 200.000 0\n",
    ];
    assert_contains_all(&venue.read("traffic"), &lines);
    let refusal = venue.play(&engines, "--games 1 --movetime 1,2,3").expect(2);
    assert_contains(&refusal.err, "3 values for 2 engines");
}

#[test]
fn a_comma_in_a_clock_has_one_meaning_or_is_refused() {
    let venue = Venue::new();
    let clocks = |engines: &[u8], flags: &str| {
        let report = venue.play(&levels(engines), &format!("--games 1 --json {flags}"));
        let report = report.expect(0).json();
        let clock = |engine: &serde_json::Value| {
            ["main_ms", "increment_ms"].map(|key| engine["limits"]["clock"][key].as_u64().unwrap())
        };
        report["engines"].as_array().unwrap().iter().map(clock).collect::<Vec<_>>()
    };
    let refusal = venue.play(&levels(&[1, 2]), "--games 1 --tc 10+0,1").expect(2).err;
    assert_contains(&refusal, "give --tc 10+0.1, or --tc 10+0 --tc 1");
    assert_eq!(clocks(&[1, 2, 1], "--tc 100+0,1"), [[100_000, 100]; 3]);
    assert_eq!(clocks(&[1, 2], "--tc 100,5+0,1"), [[100_500, 100]; 2]);
    venue.write("odds.toml", "tc = ['1:30+1', 200]");
    for odds in ["--tc 1:30+1s,200", "--tc 90+1 --tc 200", "--config odds.toml"] {
        assert_eq!(clocks(&[1, 2], odds), [[90_000, 1000], [200_000, 0]]);
    }
    let played = venue.play(&levels(&[1, 2]), "--games 1 --tc 100+0,50+0").expect(0);
    let limits = "engine 1, level 1: clock 100+0 s\nengine 2, level 2: clock 50+0 s\n";
    assert!(played.err.starts_with(limits), "{}", played.err);
    let parts = ["clock 100+0 s", "clock 50+0 s", "note: the engines have different limits"];
    assert_contains_all(&played.out, &parts);
}

#[test]
fn an_odd_number_of_games_has_one_score() {
    let venue = Venue::new();
    // Rail lays its only tile and road has no room, so the engines win in turn.
    venue.write("rules", "size=3 rail_tiles=123456 road_tiles=1,1,1,1,1,1,1,1");
    let flags = "--games 3 --rules @rules --opening-moves 1 --out run";
    let text = venue.play(&levels(&[1, 2]), flags).expect(0).out;
    assert_contains_all(&text, &["wins 2, draws 0, losses 1", "score 66.7%", "Elo +120 "]);
    let report = venue.run("report run --json").expect(0).json();
    assert_eq!(report["score"], 2.0 / 3.0);
    assert_eq!(report["pentanomial"], json!([0, 0, 1, 0, 0]));
}

#[test]
fn a_record_has_its_date_and_the_time_of_each_move() {
    let venue = Venue::new();
    venue.play(&levels(&[1, 2]), "--games 1 --tc 1000+1 --out run").expect(0);
    let record = &venue.records("run")[0];
    assert_contains(record, "DT[20");
    let mut seconds = 0.0;
    let nodes: Vec<_> = record.lines().filter(|line| line.starts_with(';')).collect();
    assert!(!nodes[1].contains("MT["), "the opening takes no time");
    for node in &nodes[2..] {
        assert_contains(node, &format!("]{}L[", &node[1..2]));
        let (time, _) = node.split_once("MT[").unwrap().1.split_once(']').unwrap();
        seconds += time.parse::<f64>().unwrap();
    }
    let result = &venue.results("run")[0]["seconds"];
    assert!((seconds - result[0].as_f64().unwrap() - result[1].as_f64().unwrap()).abs() < 1e-4);
}

#[test]
fn an_option_goes_to_the_engine_before_it() {
    let venue = Venue::new();
    let engine = own_engine("--level 1");
    let arguments = ["-e", &engine, "-e", &engine, "--option", "level=4", "--option", "Threads=1"];
    let report = venue.play(&arguments.map(String::from), "--games 10 --json").expect(0).json();
    assert_eq!(report["losses"], 10);
    assert_eq!(report["engines"][0]["options"], serde_json::json!({}));
    assert_eq!(report["engines"][1]["options"], serde_json::json!({"level": "4", "Threads": "1"}));
}
