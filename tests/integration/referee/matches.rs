//! `railroad match` and `railroad merge`.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::support::*;

/// A match between levels, with more arguments.
fn levels(folder: &Path, levels: &[u8], more: &str) -> std::process::Command {
    let mut command = railroad(folder, &["match"]);
    for level in levels {
        command.args([
            "-e",
            &own_engine(&format!("--level {level}")),
            "--name",
            &format!("level {level}"),
        ]);
    }
    command.args(more.split(' '));
    command
}

fn play(folder: &Path, engines: &[u8], more: &str) -> Finished {
    finish(levels(folder, engines, more), "")
}

fn records(folder: &Path) -> Vec<String> {
    let mut paths: Vec<_> =
        fs::read_dir(folder.join("games")).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn results(folder: &Path) -> usize {
    fs::read_to_string(folder.join("results.jsonl")).unwrap_or_default().lines().count()
}

#[test]
fn pairs_share_an_opening_with_sides_swapped_and_the_report_adds_up() {
    let folder = tempfile::tempdir().unwrap();
    let report =
        play(folder.path(), &[2, 1], "--games 40 --concurrency 2 --out run --json --log traffic")
            .expect(0)
            .json();
    let games = records(&folder.path().join("run"));
    let count = |parts: [&str; 2]| {
        games.iter().filter(|game| parts.iter().any(|part| game.contains(part))).count()
    };
    assert_eq!(report["wins"], count(["PW[level 1]RE[B+", "PW[level 2]RE[W+"]));
    assert_eq!(report["losses"], count(["PW[level 1]RE[W+", "PW[level 2]RE[B+"]));
    assert_eq!((&report["games"], &report["forfeits"], games.len()), (&json!(40), &json!(0), 40));
    assert!(
        report["elo_interval"][0].as_f64().unwrap() > 0.0
            && report["mean_margin"].as_f64().unwrap() > 0.0
    );
    let opening = |game: &String| game.lines().skip(3).take(2).collect::<String>();
    for pair in games.chunks(2) {
        assert!(pair[0].contains("PB[level 2]") && pair[1].contains("PB[level 1]"));
        assert_eq!(opening(&pair[0]), opening(&pair[1]));
    }
    assert_ne!(opening(&games[0]), opening(&games[2]));
    assert_contains(
        &fs::read_to_string(folder.path().join("traffic")).unwrap(),
        "] < genmove rail\n",
    );
}

#[test]
fn a_killed_match_resumes_to_the_same_games() {
    let folder = tempfile::tempdir().unwrap();
    let (run, arguments) =
        (folder.path().join("run"), "--games 200 --concurrency 2 --json --out run");
    let referee = Engine::of(levels(folder.path(), &[4, 3], arguments));
    wait_until("some games have ended", || results(&run) >= 10);
    assert_contains(
        &play(folder.path(), &[4, 3], arguments).expect(2).err,
        "another referee is using run",
    );
    drop(referee);
    assert!(results(&run) < 200);
    let torn = fs::read_to_string(run.join("results.jsonl")).unwrap() + "{\"game\":19";
    fs::write(run.join("results.jsonl"), torn).unwrap();
    let resumed = play(folder.path(), &[4, 3], arguments).expect(0).json();
    let whole = play(folder.path(), &[4, 3], "--games 200 --json --out whole").expect(0).json();
    assert_eq!((results(&run), &resumed["pentanomial"]), (200, &whole["pentanomial"]));
    assert!(records(&run) == records(&folder.path().join("whole")));

    let refusal = play(folder.path(), &[4, 2], &format!("{arguments} --seed 5")).expect(2).err;
    ["engine 2 command", "seed (there 1, here 5)"]
        .iter()
        .for_each(|part| assert_contains(&refusal, part));
}

#[test]
fn merged_shards_are_the_games_of_one_run() {
    let folder = tempfile::tempdir().unwrap();
    let whole = play(folder.path(), &[1, 2, 3], "--games 7 --json --out whole").expect(0).json();
    for shard in 1..=3 {
        play(folder.path(), &[1, 2, 3], &format!("--games 7 --shard {shard}/3 --out {shard}"))
            .expect(0);
    }
    assert_contains(
        &run_in(folder.path(), &["merge", "1", "2", "--out", "all"]).expect(1).err,
        "7 games of the match are in none",
    );
    let merged =
        run_in(folder.path(), &["merge", "3", "1", "1", "--out", "all", "--json"]).expect(0).json();
    assert_eq!((&merged["games"], &merged["pairings"]), (&json!(21), &whole["pairings"]));
    assert!(records(&folder.path().join("all")) == records(&folder.path().join("whole")));
    play(folder.path(), &[1, 2, 3], "--games 2 --gauntlet --out other").expect(0);
    assert_eq!(results(&folder.path().join("other")), 4);
    assert_contains(
        &run_in(folder.path(), &["merge", "1", "other", "--out", "bad"]).expect(2).err,
        "gauntlet",
    );
}

#[test]
fn sprt_stops_early_and_its_status_says_which_way() {
    for (engines, games, status, verdict) in
        [([2, 1], 2000, 0, "h1"), ([1, 2], 2000, 1, "h0"), ([2, 1], 2, 1, "undecided")]
    {
        let report = play(".".as_ref(), &engines, &format!("--games {games} --sprt -10,50 --json"))
            .expect(status)
            .json();
        assert_eq!(report["sprt"]["verdict"], verdict);
        assert!(report["games"].as_u64().unwrap() < 200);
    }
}

#[test]
fn an_openings_file_reads_the_same_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = "--games 4 --openings book --rules size=6 --out run";
    for form in saved_forms("# two openings\nB3E-a3w a1n-b1e\nc2s-c3w # one move\n") {
        fs::write(folder.path().join("book"), form).unwrap();
        // Other openings would be other settings, and refused.
        play(folder.path(), &[1, 2], arguments).expect(0);
    }
    let games = records(&folder.path().join("run"));
    assert!(
        games[1].contains("]\n;B[a3w-b3e]\n;W[a1n-b1e]") && games[2].contains("]\n;B[c2s-c3w]")
    );
    fs::write(folder.path().join("book"), "\na3w-b3e b3w-c3e").unwrap();
    assert_contains(
        &play(folder.path(), &[1, 2], arguments).expect(2).err,
        "book: line 2: move 2: b3 is already taken",
    );
}

#[test]
fn each_engine_gets_its_own_limits() {
    let folder = tempfile::tempdir().unwrap();
    play(folder.path(), &[1, 2], "--games 1 --movetime 7,8 --playouts 9 --log fixed").expect(0);
    play(folder.path(), &[1, 2], "--games 1 --tc 100+0.5,200 --log clock").expect(0);
    let log = ["fixed", "clock"]
        .map(|name| fs::read_to_string(folder.path().join(name)).unwrap())
        .concat();
    for line in [
        "1 [3] < set_option movetime 7",
        "2 [4] < set_option movetime 8",
        "2 [4] < set_option playouts 9",
        "1 [3] < time_increment 100 0.5",
        "2 [4] < time_left road 200.000 0",
    ] {
        assert_contains(&log, line);
    }
    assert_contains(
        &play(folder.path(), &[1, 2], "--games 1 --movetime 1,2,3").expect(2).err,
        "3 values for 2 engines",
    );
}

#[test]
fn the_released_match_folder_still_opens() {
    let (folder, sample) = (tempfile::tempdir().unwrap(), project_file("tests/formats/match-1"));
    let report =
        run_in(folder.path(), &["merge", sample.to_str().unwrap(), "--out", "copy", "--json"])
            .expect(0)
            .json();
    assert_eq!([&report["games"], &report["wins"], &report["forfeits"]], [2, 2, 1]);
    assert_eq!(records(&folder.path().join("copy")), records(&sample));
    let settings = folder.path().join("copy/match.json");
    fs::write(
        &settings,
        fs::read_to_string(&settings).unwrap().replace("\"format\": 1", "\"format\": 2"),
    )
    .unwrap();
    assert_contains(
        &run_in(folder.path(), &["merge", "copy", "--out", "again"]).expect(2).err,
        "format 2 is newer",
    );
}

#[cfg(unix)]
#[test]
fn a_full_disk_stops_the_match_and_loses_no_finished_game() {
    let folder = tempfile::tempdir().unwrap();
    let referee = levels(folder.path(), &[1, 2], "--games 60 --concurrency 2 --out run --json");
    let mut limited = std::process::Command::new("sh");
    limited
        .args(["-c", "ulimit -f 4; exec \"$@\"", "sh", RAILROAD])
        .args(referee.get_args())
        .current_dir(&folder);
    assert_contains(&finish(limited, "").expect(2).err, "results.jsonl: File too large");
    let resumed = finish(referee, "").expect(0);
    assert_contains(&resumed.err, "resuming");
    assert_eq!((&resumed.json()["games"], results(&folder.path().join("run"))), (&json!(60), 60));
}
