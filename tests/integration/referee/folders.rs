//! Match folders: resuming, growing, merging, and what must never be lost.

use std::fs;

use serde_json::json;

use super::venue::*;
use crate::support::*;

#[test]
fn a_killed_match_resumes_to_the_same_games() {
    let venue = Venue::new();
    let engines = levels(&[4, 3]);
    let flags = "--concurrency 2 --json --out run --games 300";
    let referee = Engine::of(venue.referee(&engines, flags));
    wait_until("some games have ended", || venue.results("run").len() >= 10);
    assert_contains(&venue.play(&engines, flags).expect(2).err, "another referee is using run");
    let running = venue.run("report run --json").expect(0).json();
    drop(referee);
    assert_eq!(running["games"].as_u64().unwrap() + running["missing"].as_u64().unwrap(), 300);
    assert!(venue.results("run").len() < 300);

    venue.write("run/results.jsonl", venue.read("run/results.jsonl") + "{\"game\":19");
    let resumed = venue.play(&engines, flags).expect(0).json();
    let whole = venue.play(&engines, "--games 300 --json --out whole").expect(0).json();
    assert_eq!(venue.results("run").len(), 300);
    assert_eq!(resumed["pentanomial"], whole["pentanomial"]);
    assert!(venue.games("run") == venue.games("whole"));

    let refusal = venue.play(&levels(&[4, 2]), "--out run --games 10 --seed 5").expect(2).err;
    let parts = ["engine 2 command", "seed (there 1, here 5)", "games (there 300, here 10)"];
    assert_contains_all(&refusal, &parts);
}

#[test]
fn a_match_grows_by_games_and_engines_and_keeps_what_it_has() {
    let venue = Venue::new();
    let mut kept = Vec::new();
    for (engines, games, total) in [
        (&[1, 2, 3][..], 3, 9),
        (&[1, 2, 3], 4, 12),
        (&[1, 2, 3, 1], 5, 30),
        (&[1, 2, 3, 1], 6, 36),
    ] {
        let flags = format!("--games {games} --out run --json");
        let report = venue.play(&levels(engines), &flags).expect(0).json();
        for pairing in report["pairings"].as_array().unwrap() {
            assert_eq!(pairing["games"], games);
            let pairs = pairing["pentanomial"].as_array().unwrap();
            assert_eq!(pairs.iter().map(|count| count.as_u64().unwrap()).sum::<u64>(), games / 2);
        }
        let records = venue.records("run");
        assert!(records.starts_with(&kept));
        assert_eq!([records.len(), venue.results("run").len()], [total; 2]);
        kept = records;
    }
    let refusal = venue.play(&levels(&[1, 2]), "--games 6 --out run").expect(2);
    assert_contains(&refusal.err, "engines (there 4, here 2)");
}

#[test]
fn an_undecided_sprt_goes_on_with_more_games() {
    let venue = Venue::new();
    let test = |flags: &str| venue.play(&levels(&[2, 1]), &format!("--sprt 0,50 --json {flags}"));
    test("--games 4 --out run").expect(1);
    let longer = test("--games 1000 --out run").expect(0).json();
    assert_eq!(longer["sprt"], test("--games 1000").expect(0).json()["sprt"]);
    assert_eq!(test("--games 2000 --out run").expect(0).json()["games"], longer["games"]);
}

#[test]
fn merged_shards_are_the_games_of_one_run() {
    let venue = Venue::new();
    let engines = levels(&[1, 2, 3]);
    let whole = venue.play(&engines, "--games 7 --json --out whole").expect(0).json();
    for shard in 1..=3 {
        venue.play(&engines, &format!("--games 7 --shard {shard}/3 --out {shard}")).expect(0);
    }
    assert_contains(
        &venue.run("merge 1 2 --out all").expect(1).err,
        "7 games of the match are in none",
    );
    for call in ["merge 3 1 1 --out all --json", "report 1 2 3 all --json"] {
        let merged = venue.run(call).expect(0).json();
        assert_eq!((&merged["games"], &merged["pairings"]), (&json!(21), &whole["pairings"]));
    }
    assert!(venue.games("all") == venue.games("whole"));
    venue.play(&engines, "--games 2 --gauntlet --out other").expect(0);
    assert_eq!(venue.results("other").len(), 4);
    assert_contains(&venue.run("merge 1 other --out bad").expect(2).err, "gauntlet");
}

#[test]
fn merge_refuses_folders_that_disagree_on_a_game() {
    let venue = Venue::new();
    let engines = venue.against_puppet(2, "genmove rail, once: reply = resign");
    for folder in ["one", "other"] {
        venue.play(&engines, &format!("--games 2 --out {folder}")).expect(0);
    }
    let before = venue.read("one/results.jsonl");
    for call in ["merge one other --out all", "merge other --out one", "report one other"] {
        assert_contains(&venue.run(call).expect(2).err, "game 2 differs");
    }
    assert!(!venue.path("all").exists());
    assert_eq!(venue.read("one/results.jsonl"), before);
}

#[test]
fn the_released_match_folders_still_open() {
    for (sample, figures) in
        [("match-1", [2, 2, 1]), ("match-2", [6, 3, 2]), ("match-3", [6, 4, 2])]
    {
        let venue = Venue::new();
        venue.copy_sample(sample, "old");
        let report = venue.run("merge old --out copy --json").expect(0).json();
        assert_eq!([&report["games"], &report["wins"], &report["forfeits"]], figures);
        assert_eq!(venue.records("copy"), venue.records("old"));

        // The records alone say as much.
        fs::remove_file(venue.path("old/results.jsonl")).unwrap();
        assert_eq!(venue.run("report old --json").expect(0).json()["pairings"], report["pairings"]);
    }
    let venue = Venue::new();
    venue.write("new/match.json", "{\"format\": 4}");
    assert_contains(&venue.run("merge new --out copy").expect(2).err, "format 4 is newer");
}

/// Gives a sample's engine another command, since it was a script for `sh`.
fn replace_shell_script(venue: &Venue, old: &str) -> String {
    let command = venue.puppet(1, "");
    let [old, new] = [old, &command].map(|text| format!("\"command\": {}", json!(text)));
    venue.write("run/match.json", venue.read("run/match.json").replace(&old, &new));
    venue.install(RAILROAD, "railroad");
    command
}

#[test]
fn a_folder_of_format_1_grows() {
    let venue = Venue::new();
    venue.copy_sample("match-1", "run");
    let old = venue.records("run");
    let tired = replace_shell_script(&venue, "sh tired.sh");
    let mut engines = ["-e", &tired, "--name", "sh tired.sh"].map(String::from).to_vec();
    engines.splice(..0, ["-e", "./railroad --level 5", "--name", ""].map(String::from));
    let flags = "--games 3 --movetime 1000 --rules size=5 --out run --json";
    assert_eq!(venue.play(&engines, flags).expect(0).json()["games"], 3);

    engines.extend(["-e".into(), "./railroad --level 2".into()]);
    let report = venue.play(&engines, flags).expect(0).json();
    assert_eq!([&report["games"], &report["resignations"], &report["faults"]], [9, 1, 0]);
    assert_contains(&venue.read("run/match.json"), "\"format\": 3");
    assert!(venue.records("run").starts_with(&old));
    assert_eq!(report["engines"][0]["name"], "./railroad --level 5");
}

#[test]
fn a_folder_of_format_2_finishes_its_pairs_on_their_own_openings() {
    let venue = Venue::new();
    venue.copy_sample("match-2", "run");
    let (old, games) = (venue.records("run"), venue.games("run"));
    let lines: Vec<_> = venue
        .results("run")
        .iter()
        .filter(|line| line["game"] != 2)
        .map(|line| format!("{line}\n"))
        .collect();
    venue.write("run/results.jsonl", lines.concat());
    fs::remove_file(venue.path("run/games/000002.sgf")).unwrap();
    let frail = json!(replace_shell_script(&venue, "sh frail.sh"));
    venue.write(
        "a.toml",
        format!("games = 4\nrules = 'size=5'\ntime-margin = 20\nout = 'run'\njson = true
        [[engine]]\nname = 'over UGI'\ncommand = './railroad'\nprotocol = 'ugi'\noptions.level = 5\ntc = '10+0.1'
        [[engine]]\nname = 'level 6'\ncommand = './railroad --level 6'\ndir = '.'
        [[engine]]\nname = 'frail'\ncommand = {frail}"),
    );
    let resumed = venue.run("match --config a.toml").expect(0);
    assert_contains(&resumed.err, "resuming: 5 of 12");
    let records = venue.records("run");
    assert_eq!((records.len(), &records[0], &records[2..6]), (12, &old[0], &old[2..]));
    assert_eq!(venue.games("run")[1][..2], games[1][..2]);

    // From now on its builds are known.
    venue.puppet(2, "");
    assert_contains(&venue.run("match --config a.toml").expect(2).err, "another build of frail");
}

#[cfg(unix)]
#[test]
fn a_full_disk_stops_the_match_and_loses_no_finished_game() {
    let venue = Venue::new();
    let flags = "--games 60 --concurrency 2 --out run --json";
    let stopped = venue.play_after("ulimit -f 16", &levels(&[1, 2]), flags).expect(2);
    assert_contains(&stopped.err, "results.jsonl: File too large");
    let finished = venue.records("run");
    let resumed = venue.play(&levels(&[1, 2]), flags).expect(0);
    assert_contains(&resumed.err, &format!("resuming: {} of 60", finished.len()));
    assert_eq!([&resumed.json()["games"], &json!(venue.results("run").len())], [60, 60]);
}

#[test]
fn results_that_are_replaced_mid_match_are_noticed_and_not_lost() {
    let damages = ["empty FILE", "remove FILE", "copy FILE copy; move copy FILE"];
    // Under Wine a file that is open can be neither removed nor replaced.
    for damage in &damages[..if cfg!(windows) { 1 } else { 3 }] {
        let venue = Venue::new();
        let damage = damage.replace("FILE", "run/results.jsonl");
        let engines = venue.against_puppet(2, &format!("newgame, game 5, once: {damage}"));
        let stopped = venue.play(&engines, "--games 8 --out run").expect(2);
        assert_contains(&stopped.err, "results.jsonl was changed, replaced or deleted");
        let finished = venue.records("run");
        let resumed = venue.play(&engines, "--games 8 --out run --json").expect(0);
        assert_contains_all(&resumed.err, &["resuming: 4 of 8", "restored from their records"]);
        assert!(venue.records("run").starts_with(&finished));
        assert_eq!(venue.results("run").len(), 8);
        let whole = venue.play(&engines, "--games 8 --json").expect(0).json();
        assert_eq!(resumed.json()["pairings"], whole["pairings"]);
    }
}

#[test]
fn a_deleted_record_is_noticed_and_restored() {
    let venue = Venue::new();
    let engines = venue.against_puppet(2, "newgame, game 4: move run/games/000001.sgf first");
    let played = venue.play(&engines, "--games 4 --out run").expect(0);
    assert_contains(&played.err, "000001.sgf was missing, and is restored");
    let records = venue.records("run");
    assert_eq!(records[0], venue.read("first"));

    fs::remove_dir_all(venue.path("run/games")).unwrap();
    assert_contains(&venue.play(&engines, "--games 4 --out run").expect(0).err, "000004.sgf was");
    assert_eq!(venue.records("run"), records);
}

#[test]
fn no_output_overwrites_a_record_or_an_input() {
    const RECORD: &str = "(;GM[Rail/Road]PB[someone];B[a3w-b3e])";
    let venue = Venue::new();
    let engines = levels(&[1, 2]);
    venue.play(&engines, "--games 2 --out run").expect(0);
    let files = [
        ("theirs/games/000001.sgf", RECORD),
        ("run/games/000003.sgf", RECORD),
        ("renamed", RECORD),
        ("book", "a3w-b3e\n"),
        ("rules", "size=6\n"),
        ("notes.txt", "Buy tiles\n"),
        ("run/results.jsonl", &venue.read("run/results.jsonl")),
        ("run/match.json", &venue.read("run/match.json")),
    ];
    for (name, contents) in files {
        venue.write(name, contents);
    }
    for (flags, cause) in [
        ("--out theirs", "000001.sgf would be overwritten"),
        ("--out run", "000003.sgf is not game 3 of this match"),
        ("--log renamed", "is a game record"),
        ("--html renamed", "is a game record"),
        ("--openings book --log book", "in use by this call"),
        ("--openings book --html ./book", "in use by this call"),
        ("--rules @rules --log rules", "holds something else"),
        ("--log both --html both", "in use by this call"),
        ("--log run/results.jsonl", "part of a match's folder"),
        ("--out new --log new/match.json", "part of a match's folder"),
        ("--html nowhere/page.html", "there is no folder"),
    ] {
        assert_contains(&venue.play(&engines, &format!("--games 4 {flags}")).expect(2).err, cause);
    }
    for (call, cause) in [
        ("merge run --out theirs", "000001.sgf would be overwritten"),
        ("report run --html run/match.json", "part of a match's folder"),
        ("report run --html notes.txt", "holds something else"),
        ("openings --count 1 --out renamed", "is a game record"),
        ("openings --count 1 --out notes.txt", "holds something else"),
    ] {
        assert_contains(&venue.run(call).expect(2).err, cause);
    }
    for (name, contents) in files {
        assert_eq!(venue.read(name), contents);
    }
    assert_eq!(fs::read_dir(venue.path("theirs")).unwrap().count(), 1);
}
