//! Which program an entry runs, and that the games of two builds never count as one's.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use super::venue::*;
use crate::support::*;

fn write_program(venue: &Venue, name: &str, level: u8) {
    venue.write_wrapper(name, level, "");
    fs::set_permissions(venue.path(name), PermissionsExt::from_mode(0o755)).unwrap();
}

#[test]
fn a_changed_program_or_script_is_refused_by_name() {
    for command in ["./new", "sh new", "env -i sh ./new.sh --log new.log", "new"] {
        let venue = Venue::new();
        let script = if command.contains(".sh") { "new.sh" } else { "new" };
        let engines =
            [level_against(2, command), vec!["--name".into(), "candidate".into()]].concat();
        let play = |flags: &str| {
            let mut referee = venue.referee(&engines, &format!("--games 4 {flags}"));
            referee.env("PATH", format!("{}:/usr/bin:/bin", venue.root().display()));
            finish(referee, "")
        };
        write_program(&venue, script, 1);
        venue.write("new.log", "old lines");
        play("--shard 1/2 --out one").expect(0);
        play("--seed 5 --out earlier").expect(0);

        // The same bytes are the same build, and a log is no part of it.
        write_program(&venue, script, 1);
        venue.write("new.log", "more lines");
        play("--shard 1/2 --out one").expect(0);

        write_program(&venue, script, 4);
        let refusal = play("--shard 1/2 --out one").expect(2).err;
        assert_contains_all(
            &refusal,
            &["another build of candidate (", script, "--replay 'candidate'"],
        );
        play("--shard 2/2 --out other").expect(0);
        venue.run("merge other --out half").expect(1);
        for call in ["merge one other --out all", "merge one --out half", "report one other"] {
            assert_contains(&venue.run(call).expect(2).err, "another build of candidate");
        }

        let report = venue.run("report earlier other --json").expect(0).json();
        assert_eq!(report["engines"].as_array().unwrap().len(), 3);
        assert_contains(
            &report["notes"].to_string(),
            "candidate #2 and candidate #3 are two builds",
        );
    }
}

#[test]
fn a_replay_gives_the_new_builds_verdict_and_keeps_the_old_games_aside() {
    let venue = Venue::new();
    let engines = ["-e", "./new", "-e", &own_engine("--level 2")].map(String::from);
    let flags = "--games 400 --sprt 0,50 --out run --json";
    write_program(&venue, "new", 4);
    let passed = venue.play(&engines, flags).expect(0).json();
    let old_games = venue.records("run");

    write_program(&venue, "new", 1);
    venue.play(&engines, flags).expect(2);
    let failed = venue.play(&engines, &format!("{flags} --replay new")).expect(1).json();
    assert_eq!(failed["sprt"]["verdict"], "h0");
    assert_eq!(venue.play(&engines, flags).expect(1).json(), failed);
    assert_eq!(venue.records("run/replaced/1"), old_games);
    assert_eq!(venue.run("report run/replaced/1 --json").expect(0).json(), passed);
}

#[test]
fn a_replay_touches_only_that_entrys_games_and_none_if_it_cannot_play() {
    let venue = Venue::new();
    let engines = [levels(&[1, 2]), vec!["-e".into(), "sh bot.sh".into()]].concat();
    let play = |flags: &str| {
        venue.play(&engines, format!("--games 2 --out run --json {flags}").trim_end())
    };
    venue.write_wrapper("bot.sh", 1, "genmove*) exit ;;");
    assert_eq!(play("").expect(0).json()["faults"], 4);
    let before = venue.records("run");

    assert_contains(
        &play("--replay bott").expect(2).err,
        "there are 'level 1', 'level 2', 'bot.sh'",
    );
    venue.write("bot.sh", "exit 1");
    assert_contains(&play("--replay bot.sh --skip-broken").expect(2).err, "its games stay");
    assert_eq!(venue.records("run"), before);

    venue.write_wrapper("bot.sh", 1, "");
    let mended = play("--replay bot.sh").expect(0);
    assert_contains_all(
        &mended.err,
        &["4 games are put aside in run/replaced/1", "resuming: 2 of 6"],
    );
    assert_eq!([&mended.json()["games"], &mended.json()["faults"]], [6, 0]);
    assert_eq!([&venue.records("run")[0], &venue.records("run")[3]], [&before[0], &before[3]]);
    let traces = |folder: &str| fs::read_dir(venue.path(folder).join("forfeits")).unwrap().count();
    assert_eq!([traces("run"), traces("run/replaced/1")], [0, 8]);
}

#[test]
fn a_program_in_an_entrys_folder_comes_before_one_on_the_path() {
    let venue = Venue::new();
    for (folder, level) in [("ann", 4), ("bo", 1), ("path", 1)] {
        write_program(&venue, &format!("{folder}/bot"), level);
    }
    venue.write_wrapper("path/bot", 1, "genmove*) exit ;;");
    let entry = |dir| format!("[[engine]]\ncommand = 'bot'\ndir = '{dir}'\n");
    venue.write("class.toml", entry("ann") + &entry("bo"));
    let play = || {
        let mut referee = venue.referee(&[], "--config class.toml --games 4 --json");
        referee.env("PATH", format!("{}:/usr/bin:/bin", venue.path("path").display()));
        finish(referee, "")
    };
    let report = play().expect(0).json();
    assert_eq!(report["pairings"][0]["engines"], json!(["ann", "bo"]));
    assert_eq!([&report["wins"], &report["forfeits"]], [4, 0]);

    fs::set_permissions(venue.path("bo/bot"), PermissionsExt::from_mode(0o644)).unwrap();
    assert_contains(&play().expect(2).err, "Permission denied");
}
