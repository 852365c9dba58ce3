//! `railroad tune`, on an engine whose best value is known.

use std::process::Stdio;

use serde_json::json;

use super::venue::*;
use crate::support::*;

const QUICK: &str = "--rules size=6 --opening-moves 2";

/// Its option `dial` goes from 0 to 9, and each step away from 7 costs 140 Elo.
fn engine_with_dial(venue: &Venue, further_rules: &str) -> String {
    let rule = |dial: i32| {
        format!(
            "set_option dial {dial}: replace set_option elo {}\n",
            1350 - 140 * (dial - 7).abs()
        )
    };
    venue.puppet(1, &(further_rules.to_owned() + &String::from_iter((0..=9).map(rule))))
}

fn tuner(venue: &Venue, engine: &str, flags: &str) -> std::process::Command {
    let mut command = railroad(venue.root(), &["tune", "-e", engine]);
    command.args(QUICK.split(' ')).args(flags.split(' '));
    command
}

fn tune(venue: &Venue, engine: &str, flags: &str) -> Finished {
    finish(tuner(venue, engine, flags), "")
}

#[test]
fn it_finds_the_best_value_from_far_away_and_its_match_confirms_that() {
    let venue = Venue::new();
    let engine = engine_with_dial(&venue, "");
    let flags = "--parameter dial=0,0,9 --games 1200 --concurrency 1 --out run --json";
    let report = tune(&venue, &engine, flags).expect(0).json();
    assert_eq!(report["parameters"], json!({"dial": 7}));
    assert_contains_all(&venue.read("run/report.html"), &["<h2>dial: 7, from 0</h2>", "<polyline"]);
    assert_eq!(venue.run("report run --json").expect(0).json(), report);

    let test = report["match"].as_str().unwrap();
    assert_contains_all(
        test,
        &["tuned --option dial=7", "start --option dial=0", "--rules size=6"],
    );
    #[cfg(unix)]
    {
        let mut shell = std::process::Command::new("sh");
        shell
            .args(["-c", &test.replacen("railroad", &own_engine(""), 1)])
            .current_dir(venue.root());
        assert_contains(&finish(shell, "").expect(0).out, "accepted");
    }
}

#[test]
fn a_killed_tuning_resumes_and_ends_as_if_nothing_had_happened() {
    let venue = Venue::new();
    let engine = engine_with_dial(&venue, "genmove, game 9, once: hang\n");
    let flags =
        |out| format!("--parameter dial=2,0,9 --games 40 --concurrency 1 --out {out} --json");
    let killed = Engine::of(tuner(&venue, &engine, &flags("run")));
    wait_until("the engine hangs", || venue.path("done").exists());
    drop(killed);
    let so_far = venue.run("report run --json").json();
    assert!((2..40).contains(&so_far["games"].as_u64().unwrap()), "{so_far}");

    let resumed = tune(&venue, &engine, &flags("run")).expect(0).json();
    assert_eq!(resumed, tune(&venue, &engine, &flags("whole")).expect(0).json());
    assert_eq!(venue.read("run/pairs/000020.json"), venue.read("whole/pairs/000020.json"));
}

#[test]
fn workers_share_the_pairs_and_give_one_result() {
    let venue = Venue::new();
    let engine = engine_with_dial(&venue, "genmove: await go\nnewgame: log games.log\n");
    let flags = "--parameter dial=2,0,9 --games 60 --concurrency 1 --out run --json";
    let workers = [(); 3].map(|()| {
        tuner(&venue, &engine, flags).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
    });
    wait_until("each has a pair", || venue.path("run/pairs/000003.json").exists());
    venue.write("go", "");
    let [one, other, third] = workers.map(|worker| worker.wait_with_output().unwrap());
    assert!(one.status.success() && one == other && one == third, "{one:?} {other:?} {third:?}");
    assert_contains(&String::from_utf8(one.stdout).unwrap(), "\"games\":60");
    // Both engines of each game, and each worker's trial of them.
    assert!((120..=126).contains(&venue.read("games.log").lines().count()));
}

#[test]
fn a_wrong_call_is_refused_before_any_game() {
    let venue = Venue::new();
    let engine = own_engine("--level 3");
    tune(&venue, &engine, "--parameter elo=500,400,900 --games 2 --out run").expect(0);
    venue.play(&levels(&[1, 2]), "--games 2 --out match").expect(0);
    for (flags, cause) in [
        ("--parameter elo=500,900,400", "MIN must be below MAX"),
        ("--parameter depth=1,0,9", "depth"),
        ("--parameter level=1,1,99", "level"),
        ("--parameter level=1,1,3 --parameter Level=1,1,3", "given twice"),
        ("--parameter playouts=5,1,9 --playouts 3", "would override"),
        ("--parameter elo=600,400,900 --out run", "other parameters"),
        ("--parameter elo=500,400,900 --out run --movetime 50", "other settings"),
        ("--parameter elo=500,400,900 --out match", "holds a match"),
    ] {
        assert_contains(&tune(&venue, &engine, &format!("{flags} --games 4")).expect(2).err, cause);
    }
    assert_contains(&venue.play(&levels(&[1, 2]), "--games 2 --out run").expect(2).err, "tuning");
    assert_eq!(venue.run("report run --json").expect(0).json()["games"], 2);
}

#[test]
fn the_released_folder_is_read() {
    let sample = project_file("tests/formats/tuning-1");
    let report = run_in(&sample, &["report", ".", "--json"]).expect(0).json();
    assert_eq!([&report["parameters"], &report["games"]], [&json!({"chance": 1.7374}), &json!(8)]);
}
