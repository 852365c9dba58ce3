//! Several referees that play one match into one folder.

use std::process::{Child, Stdio};

use serde_json::Value;

use super::venue::*;
use crate::support::*;

fn start(venue: &Venue, engines: &[String], flags: &str) -> Child {
    let mut referee =
        venue.referee(engines, &format!("{flags} --concurrency 1 --out run --shared"));
    referee.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
}

fn report_of(worker: Child) -> Value {
    let output = worker.wait_with_output().unwrap();
    assert!(output.status.success());
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn four_workers_of_which_one_is_killed_and_one_is_late_give_the_verdict_of_one() {
    let venue = Venue::new();
    let new = ["-e".to_owned(), venue.puppet(3, "genmove, game 3: append waiting yes; await go")];
    let engines = [&new[..], &levels(&[2])].concat();
    let flags = "--games 2000 --sprt 0,30 --json";
    let [mut killed, one, other] = [(); 3].map(|()| start(&venue, &engines, flags));
    let waiting = || std::fs::read_to_string(venue.path("waiting")).unwrap_or_default();
    wait_until("each waits in a game", || waiting().lines().count() == 3);
    assert_contains(&venue.play(&engines, &format!("{flags} --out run")).expect(2).err, "referee");

    killed.kill().and_then(|()| killed.wait()).unwrap();
    let late = start(&venue, &engines, flags);
    venue.write("go", "");
    let shared = [one, other, late].map(report_of);
    let alone =
        venue.play(&engines, &format!("{flags} --concurrency 1 --out alone")).expect(0).json();
    for report in shared {
        assert_eq!(report["sprt"], alone["sprt"]);
    }
    let games = venue.games("alone");
    assert_eq!(venue.games("run")[..games.len()], games);
    assert!(!venue.path("run/shared").exists());
    assert_eq!(venue.results("run").len(), venue.games("run").len());
}

#[test]
fn a_slow_game_is_waited_for_however_many_quick_ones_end() {
    let venue = Venue::new();
    let new = ["-e".to_owned(), venue.puppet(4, "genmove, once: await go")];
    let engines = [&new[..], &levels(&[1])].concat();
    let flags = "--games 200 --sprt 0,100 --json";
    let slow = start(&venue, &engines, flags);
    wait_until("its first game is held up", || venue.path("done").exists());
    let quick = start(&venue, &engines, flags);
    wait_until("all the others have ended", || {
        venue.run("report run --json").json()["games"] == 199
    });
    assert_eq!(venue.run("report run --json").json()["sprt"]["verdict"], "undecided");

    venue.write("go", "");
    for report in [slow, quick].map(report_of) {
        assert_eq!(report["sprt"]["verdict"], "h1");
    }
}

#[test]
fn a_folder_that_all_its_workers_left_is_resumed_with_or_without_them() {
    let venue = Venue::new();
    let engines = venue.against_puppet(2, "genmove, game 4, once: hang");
    let mut killed = start(&venue, &engines, "--games 6");
    wait_until("its engine hangs", || venue.path("done").exists());
    killed.kill().and_then(|()| killed.wait()).unwrap();

    let kept = venue.run("report run --json").json()["games"].as_u64().unwrap();
    assert!(kept >= 2);
    let resumed = venue.play(&engines, "--games 6 --out run").expect(0);
    assert_contains(&resumed.err, &format!("resuming: {kept} of 6"));
    assert_eq!(report_of(start(&venue, &engines, "--games 8 --json"))["games"], 8);
    assert_eq!(venue.results("run").len(), 8);
    let other = venue.play(&engines, "--games 8 --seed 9 --out run --shared").expect(2);
    assert_contains(&other.err, "seed");
}
