//! What the system or a person does to a running match.

use super::venue::*;
use crate::support::*;

#[cfg(unix)]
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

#[cfg(unix)]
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

#[cfg(unix)]
#[test]
fn a_game_in_which_the_referee_was_suspended_is_played_again() {
    let venue = Venue::new();
    let engines = venue
        .against_puppet(2, "genmove, once: signal STOP referee; sleep 3000; signal CONT referee");
    let played = venue.play_after("echo $$ > referee", &engines, "--games 2 --tc 2.5+1 --json");
    let played = played.expect(0);
    assert_contains(&played.err, "game 1: the referee stood still for");
    assert_eq!([&played.json()["games"], &played.json()["forfeits"]], [2, 0]);
}

#[cfg(unix)]
#[test]
fn a_killed_supervisor_stops_the_match_and_leaves_no_orphan() {
    for signal in ["KILL", "TERM"] {
        let venue = Venue::new();
        let rule = format!("genmove, game 4, once: spawn 2; signal {signal} supervisor; hang");
        let engines = venue.against_puppet(2, &rule);
        let stopped = venue.play(&engines, "--games 4 --out run").expect(2);
        assert_contains(&stopped.err, "supervisor was killed");
        if cfg!(target_os = "linux") {
            venue.assert_no_survivors();
        }
        let resumed = venue.play(&engines, "--games 4 --out run --json").expect(0);
        assert_contains(&resumed.err, "resuming: 2 of 4");
        assert_eq!(resumed.json()["forfeits"], 0);
    }
}

#[cfg(unix)]
#[test]
fn a_first_interrupt_lets_the_game_finish_and_a_second_does_not() {
    for (signal, status, games) in [("INT", 2, 3), ("INTS", -1, 2)] {
        let venue = Venue::new();
        let engines =
            venue.against_puppet(2, &format!("genmove, game 4, once: signal {signal} referee"));
        let flags = "--games 6 --out run --json";
        let stopped = venue.play_after("echo $$ > referee", &engines, flags).expect(status);
        assert_eq!(venue.results("run").len(), games, "{}", stopped.err);
        let report = venue.play(&engines, flags).expect(0).json();
        assert_eq!([&report["games"], &report["forfeits"]], [6, 0]);
    }
}

#[cfg(windows)]
#[test]
fn a_key_on_the_console_lets_the_game_finish_and_reaches_no_engine() {
    use std::os::windows::process::CommandExt;

    use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW};

    let venue = Venue::new();
    let engines =
        venue.against_puppet(2, "genmove, game 4, once: append asked; await pressed; sleep 1000");
    let mut console = std::process::Command::new(std::env::current_exe().unwrap());
    console.args([crate::puppet::processes::CHILD_FLAG, "interrupt"]).current_dir(venue.root());
    console.args(venue.referee(&engines, "--games 6 --out run --json").get_args());
    console.creation_flags(CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP);
    let report = finish(console, "").expect(2).json();
    assert_eq!([&report["games"], &report["forfeits"]], [3, 0]);
}
