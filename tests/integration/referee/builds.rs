//! Which program an entry runs, and that the games of two builds never count as one's.

use std::fs;
use std::io::Write;

use serde_json::json;

use super::venue::*;
use crate::support::*;

#[test]
fn a_changed_program_or_script_is_refused_by_name() {
    let script = puppet_command("new.puppet --log new.log");
    for (command, file) in
        [("./bin/new --level 1", "bin/new"), ("new --level 1", "new"), (&script, "new.puppet")]
    {
        let venue = Venue::new();
        let engines =
            [level_against(2, command), vec!["--name".into(), "candidate".into()]].concat();
        let play = |flags: &str| {
            let mut referee = venue.referee(&engines, &format!("--games 4 {flags}"));
            referee.env("PATH", venue.path("bin"));
            finish(referee, "")
        };
        let build = |ending: &str| {
            venue.write_puppet("new.puppet", 1, ending);
            let program = fs::File::options().append(true).open(venue.install(RAILROAD, "bin/new"));
            program.unwrap().write_all(ending.as_bytes()).unwrap();
        };
        build("");
        venue.write("new.log", "old lines");
        play("--shard 1/2 --out one").expect(0);
        play("--seed 5 --out earlier").expect(0);

        // The same bytes are the same build, and a log is no part of it.
        build("");
        venue.write("new.log", "more lines");
        play("--shard 1/2 --out one").expect(0);

        build("\n");
        let refusal = play("--shard 1/2 --out one").expect(2).err;
        assert_contains_all(
            &refusal,
            &["another build of candidate (", file, "--replay 'candidate'"],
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

/// The puppet stands for an interpreter: only the referee reads `bot.py`.
#[test]
fn a_changed_module_or_data_file_is_refused_by_name_and_an_output_is_no_change() {
    let venue = Venue::new();
    let writes = "genmove: append seen.txt more; append learnt.json more";
    let command = venue.puppet(1, writes) + " bot.py settings.json --book=book.txt seen.txt";
    venue.write("bot.py", "import brain\nmemory = open('learnt.json', 'a')");
    let parts = ["brain.py", "settings.json", "book.txt"];
    for name in parts.iter().chain(&["seen.txt", "learnt.json", "other.py"]) {
        venue.write(name, "one");
    }
    let play =
        |games| venue.play(&level_against(1, &command), &format!("--games {games} --out run"));
    play(2).expect(0);
    for name in parts {
        venue.write(name, "other");
        assert_contains(
            &play(4).expect(2).err,
            &format!("another build of engine.puppet ({name})"),
        );
        venue.write(name, "one");
    }
    for name in ["seen.txt", "learnt.json", "other.py"] {
        venue.write(name, "other");
    }
    assert_contains(&play(4).expect(0).err, "resuming: 2 of 4");
}

#[test]
fn a_replay_gives_the_new_builds_verdict_and_keeps_the_old_games_aside() {
    let venue = Venue::new();
    let engines = ["-e", &venue.puppet(4, ""), "--name", "new", "-e", &own_engine("--level 2")]
        .map(String::from);
    let flags = "--games 400 --sprt 0,50 --out run --json";
    let passed = venue.play(&engines, flags).expect(0).json();
    let old_games = venue.records("run");

    venue.puppet(1, "");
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
    let engines = [levels(&[1, 2]), vec!["-e".into(), venue.puppet(1, "genmove: exit 1")]].concat();
    let play = |flags: &str| {
        venue.play(&engines, format!("--games 2 --out run --json {flags}").trim_end())
    };
    assert_eq!(play("").expect(0).json()["faults"], 4);
    let before = venue.records("run");

    assert_contains(
        &play("--replay bott").expect(2).err,
        "there are 'level 1', 'level 2', 'engine.puppet'",
    );
    venue.puppet(1, "start: exit 1");
    assert_contains(&play("--replay engine.puppet --skip-broken").expect(2).err, "its games stay");
    assert_eq!(venue.records("run"), before);

    venue.puppet(1, "");
    let mended = play("--replay engine.puppet").expect(0);
    assert_contains_all(&mended.err, &["4 games are put aside in run", "resuming: 2 of 6"]);
    assert_eq!([&mended.json()["games"], &mended.json()["faults"]], [6, 0]);
    assert_eq!([&venue.records("run")[0], &venue.records("run")[3]], [&before[0], &before[3]]);
    let traces = |folder: &str| fs::read_dir(venue.path(folder).join("forfeits")).unwrap().count();
    assert_eq!([traces("run"), traces("run/replaced/1")], [0, 8]);
}

#[test]
fn a_program_in_an_entrys_folder_comes_before_one_on_the_path() {
    let venue = Venue::new();
    venue.install(RAILROAD, "ann/bot");
    venue.install(RAILROAD, "bo/bot");
    // This one is no engine.
    venue.install(std::env::current_exe().unwrap(), "path/bot");
    let entry = |dir| format!("[[engine]]\ncommand = 'bot --level 1'\ndir = '{dir}'\n");
    venue.write("class.toml", entry("ann") + &entry("bo"));
    let play = || {
        let mut referee = venue.referee(&[], "--config class.toml --games 4 --json");
        referee.env("PATH", venue.path("path"));
        finish(referee, "")
    };
    let report = play().expect(0).json();
    assert_eq!(report["pairings"][0]["engines"], json!(["ann", "bo"]));
    assert_eq!([&report["games"], &report["forfeits"]], [4, 0]);

    #[cfg(unix)]
    {
        let unrunnable = std::os::unix::fs::PermissionsExt::from_mode(0o644);
        fs::set_permissions(venue.path("bo/bot"), unrunnable).unwrap();
        assert_contains(&play().expect(2).err, "Permission denied");
    }
}

#[test]
fn a_bare_name_is_the_program_on_the_path_and_not_the_one_beside_the_referee() {
    let venue = Venue::new();
    venue.install(std::env::current_exe().unwrap(), "path/railroad");
    venue.puppet(1, "genmove: reply = resign");
    let play = |path: &str| {
        let mut referee =
            venue.referee(&level_against(1, "railroad engine.puppet"), "--games 2 --json");
        referee.env("PATH", venue.path(path));
        finish(referee, "")
    };
    assert_eq!(play("path").expect(0).json()["resignations"], 2);
    assert_contains(&play("empty").expect(2).err, "there is no program 'railroad' on the PATH");
}
