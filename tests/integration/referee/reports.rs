//! Ratings, names, and the report's page.

use serde_json::{Value, json};

use super::venue::*;
use crate::support::*;

/// Each engine's name, whole rating, and whether it is an anchor; best first.
fn ratings(report: &Value) -> Vec<(&str, i64, bool)> {
    let all = report["ratings"].as_array().unwrap().iter();
    all.map(|one| {
        (
            one["name"].as_str().unwrap(),
            one["elo"].as_f64().unwrap().round() as i64,
            one["anchor"] == true,
        )
    })
    .collect()
}

fn unnamed(flags: &[&str]) -> Vec<String> {
    flags.iter().flat_map(|flags| ["-e".to_owned(), own_engine(flags)]).collect()
}

#[test]
fn a_gauntlet_is_ranked_by_rating_and_not_by_points() {
    let flags = "--gauntlet --games 20 --json";
    let report = Venue::new().play(&levels(&[2, 1, 1, 4]), flags).expect(0).json();
    assert!(report["engines"][0]["wins"].as_u64() > report["engines"][3]["wins"].as_u64());
    let ratings = report["ratings"].as_array().unwrap();
    assert_eq!([&ratings[0]["name"], &ratings[1]["name"]], ["level 4", "level 2"]);
    for rating in ratings {
        let [low, high] = [0, 1].map(|end| rating["elo_interval"][end].as_f64().unwrap());
        assert!((low..=high).contains(&rating["elo"].as_f64().unwrap()), "{rating}");
    }
}

#[test]
fn levels_anchor_the_ratings_unless_an_anchor_is_given() {
    let venue = Venue::new();
    venue.install(RAILROAD, "railroad");
    let entry = |more: &str| format!("[[engine]]\ncommand = './railroad'\n{more}\n");
    let entries = [
        entry("name = 'gtp'\noptions.level = 2"),
        entry("name = 'ugi'\nprotocol = 'ugi'\noptions.elo = 700"),
        entry("name = 'other'\noptions.level = 5\nplayouts = 3"),
    ];
    venue.write("a.toml", entries.concat());
    let report = venue.run("match --config a.toml --games 10 --out run --json").expect(0).json();
    let found = ratings(&report);
    assert_eq!(found[1..], [("ugi", 700, true), ("gtp", 346, true)]);
    assert!(found[0].1 > 900 && !found[0].2, "{found:?}");
    assert_eq!(venue.run("report run --json").expect(0).json(), report);

    let [low, high] = [1000, 1500].map(|elo| {
        let report = venue.run(&format!("report run --json --anchor gtp={elo}")).expect(0).json();
        assert_eq!(ratings(&report)[2], ("gtp", elo, true));
        assert!(!ratings(&report)[1].2);
        ratings(&report)[0].1
    });
    assert_eq!(high - low, 500);
    let resumed = venue.run("match --config a.toml --games 10 --out run --anchor other=2000");
    assert_contains_all(
        &resumed.expect(0).out,
        &["relative to other at 2000", "2000         anchor"],
    );
    for (anchor, cause) in [("x=1", "no engine is named 'x'"), ("gtp", "and a rating")] {
        assert_contains(&venue.run(&format!("report run --anchor {anchor}")).expect(2).err, cause);
    }
}

#[test]
fn a_match_of_levels_alone_still_measures_them() {
    let report = Venue::new().play(&levels(&[2, 2]), "--games 6 --json").expect(0).json();
    let anchors: Vec<_> = ratings(&report).into_iter().filter(|rating| rating.2).collect();
    assert_eq!(anchors, [("level 2 #1", 346, true)]);
}

#[test]
fn a_wrapper_around_a_level_is_measured() {
    let venue = Venue::new();
    let wrapper = venue.puppet(4, "genmove: reply = resign");
    let report = venue.play(&level_against(2, &wrapper), "--games 4 --json").expect(0).json();
    assert_eq!(ratings(&report)[0], ("level 2", 346, true));
}

#[test]
fn made_up_names_tell_engines_apart_and_stay_as_a_match_grows() {
    let venue = Venue::new();
    let names = |report: Value| -> Vec<_> {
        report["engines"].as_array().unwrap().iter().map(|one| one["name"].clone()).collect()
    };
    let mut flags = vec!["--level 3 --lag 1", "--level 4 --lag 1"];
    let played = venue.play(&unnamed(&flags), "--games 1 --out run --json").expect(0).json();
    assert_eq!(names(played), ["level 3", "level 4"]);
    assert_contains(&venue.records("run")[0], "PB[level 3]PW[level 4]");
    flags.push("--level 3 --lag 2");
    let grown = venue.play(&unnamed(&flags), "--games 1 --out run --json").expect(0).json();
    assert_eq!(names(grown), ["level 3", "level 4", "lag 2"]);

    // Here the same engine has another name.
    venue.play(&unnamed(&["--level 3 --lag 1", "--level 3"]), "--games 1 --out other").expect(0);
    assert_contains(&venue.records("other")[0], "PB[lag 1]");
    assert_eq!(names(venue.run("report run other --json").expect(0).json()).len(), 4);
}

#[test]
fn equal_ratings_share_a_rank() {
    let venue = Venue::new();
    // Rail lays its large tile and road has no room for its own, so each engine wins as rail.
    venue.write("rules", "size=3 rail_tiles=123456 road_tiles=1,1,1,1,1,1,1,1,1,1,1,1");
    let flags = "--games 2 --rules @rules --opening-moves 0 --out run --html page.html";
    let text = venue.play(&levels(&[1, 2]), flags).expect(0).out;
    for report in [text, venue.read("page.html")] {
        assert_contains_all(&report, &["=1. level 1", "=1. level 2"]);
    }
    let report = venue.run("report run --json").expect(0).json();
    assert_eq!(
        [&report["ratings"][1]["rank"], &report["ratings"][1]["tied"]],
        [&json!(1), &json!(true)]
    );
}

#[test]
fn the_page_stands_alone_and_names_stay_text() {
    let venue = Venue::new();
    let mut engines = levels(&[2, 1]);
    engines[3] = "</script><i>\"&".to_owned();
    venue.play(&engines, "--games 500 --sprt 0,50 --out run --html run/match.html").expect(0);
    venue.run("report run --html again.html").expect(0);
    let page = venue.read("run/match.html");
    assert_eq!(page, venue.read("again.html"));
    let name = "&lt;/script&gt;&lt;i&gt;&quot;&amp;";
    let parts = ["Crosstable", "<polyline", "<circle", "H1 accepted", "Results by side"];
    assert_contains_all(&page, &parts);
    assert_contains_all(
        &page,
        &[&format!("1. {name}"), &format!("<b>{name}</b> wins as road by ")],
    );
    assert_eq!(page.matches("<button data-replay").count(), venue.records("run").len());
    for outside in ["<i>", " src=", "href=", "url("] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn the_page_has_the_games_without_a_folder_too_in_under_two_kilobytes_each() {
    let venue = Venue::new();
    venue.play(&levels(&[2, 1]), "--games 1000 --html page.html").expect(0);
    let page = venue.read("page.html");
    assert_eq!(page.matches("<button data-replay").count(), 1000);
    assert!(page.len() < 2_000_000, "{}", page.len());
}

#[test]
fn the_page_of_a_released_folder_tells_its_forfeits_in_words() {
    let venue = Venue::new();
    venue.copy_sample("match-1", "one");
    venue.copy_sample("match-3", "three");
    venue.run("report one three --html page.html").expect(0);
    let parts = ["tired.sh resigned.", "frail.sh crashed.", "Standard error: three"];
    assert_contains_all(&venue.read("page.html"), &parts);
}

#[test]
fn several_matches_are_rated_together() {
    let venue = Venue::new();
    venue.play(&levels(&[2, 1]), "--games 20 --out lower").expect(0);
    venue.play(&levels(&[2, 4]), "--games 20 --out upper").expect(0);
    let report = venue.run("report lower upper lower --json").expect(0).json();
    let names: Vec<_> = ratings(&report).iter().map(|rating| rating.0).collect();
    assert_eq!(names, ["level 4", "level 2", "level 1"]);
    assert_eq!(report["games"], 40);
    assert_contains(&venue.run("report nowhere").expect(2).err, "match.json");
}
