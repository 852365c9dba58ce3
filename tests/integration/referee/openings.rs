//! Opening books, and `railroad openings`.

use std::collections::BTreeSet;
use std::fs;

use railroad_engine::game::{Position, Side};

use super::venue::*;
use crate::support::*;

#[test]
fn an_openings_file_reads_the_same_however_it_was_saved() {
    let venue = Venue::new();
    let flags = "--games 4 --openings book --rules size=6 --out run";
    for form in saved_forms("# two openings\nB3E-a3w a1n-b1e\nc2s-c3w # one move\n") {
        venue.write("book", form);
        // Other openings would be other settings, and refused.
        venue.play(&levels(&[1, 2]), flags).expect(0);
    }
    let games = venue.games("run");
    assert_eq!(games[1][..2], ["B[a3w-b3e]", "W[a1n-b1e]"]);
    assert_eq!(games[2][0], "B[c2s-c3w]");
    venue.write("book", "\na3w-b3e b3w-c3e");
    let refusal = venue.play(&levels(&[1, 2]), flags).expect(2);
    assert_contains(&refusal.err, "book: line 2: move 2: b3 is already taken");
}

#[test]
fn no_opening_is_a_game_that_is_over() {
    let venue = Venue::new();
    venue.write("rules", "size=3 tiles=36");
    let play =
        |flags: &str| venue.play(&levels(&[1, 2]), &format!("--games 2 --rules @rules {flags}"));
    venue.write("book", "a1w-b1e\n\na1w-b1e a2w-b2e\n");
    assert_contains(&play("--openings book").expect(2).err, "book: line 3: the game is over");
    play("--openings book --opening-depth 1").expect(0);
    assert_contains(&play("--opening-moves 2").expect(2).err, "leaves no game to play");
    let played = play("--json").expect(0);
    assert_contains(&played.err, "no even opening was found");
    assert_eq!(played.json()["engines"][0]["moves"], 1);
}

/// The first two moves of each pair of games.
fn openings_of(venue: &Venue, flags: &str) -> Vec<String> {
    let out = flags.replace(['-', ' ', '='], "");
    venue.play(&levels(&[1, 2]), &format!("{flags} --out {out}")).expect(0);
    let line = |game: &[String]| {
        game[..2].iter().map(|node| &node[2..node.len() - 1]).collect::<Vec<_>>().join(" ")
    };
    let games = venue.games(&out);
    games
        .chunks(2)
        .inspect(|pair| assert_eq!(pair[0][..2], pair[1][..2]))
        .map(|pair| line(&pair[0]))
        .collect()
}

/// For the side to move, in hundredths of a per cent.
fn win_rate(judge: &mut Engine, rules: &str, line: &str) -> u32 {
    judge.ok(&format!("newgame {rules} first=rail"));
    for played in line.split(' ') {
        judge.ok(&format!("play {played}"));
    }
    let info = judge.ok("evaluate 300");
    info.split(' ').skip_while(|&word| word != "winrate").nth(1).unwrap().parse().unwrap()
}

#[test]
fn near_seeds_share_no_opening() {
    let venue = Venue::new();
    for flags in ["--games 80", "--games 80 --opening-moves 2"] {
        let all = (1..=3).flat_map(|seed| openings_of(&venue, &format!("{flags} --seed {seed}")));
        assert_eq!(all.collect::<BTreeSet<_>>().len(), 120);
    }
}

#[test]
fn the_default_openings_are_even_under_any_rules() {
    let venue = Venue::new();
    let mut judge = Engine::start(&["--seed", "9"]);
    for rules in ["size=10", "size=7"] {
        let mut count_even = |flags: &str| {
            let lines = openings_of(&venue, &format!("--games 24 --rules {rules} {flags}"));
            lines
                .iter()
                .filter(|line| (2500..7500).contains(&win_rate(&mut judge, rules, line)))
                .count()
        };
        let [even, random] = ["--concurrency 2", "--opening-moves 2"].map(&mut count_even);
        assert!(even >= 11 && random <= 7, "{rules}: {even} and {random} of 12");
    }
}

#[test]
fn a_pair_keeps_its_even_opening_when_the_bot_changes_its_mind() {
    for (rules, keeps_line) in [("size=10", true), ("size=7", false)] {
        let venue = Venue::new();
        let flags = format!("--rules {rules} --out run --games");
        venue.play(&levels(&[1, 2]), &format!("{flags} 1")).expect(0);
        // Under another seed, other openings are found.
        venue
            .play(&levels(&[1, 2]), &format!("--rules {rules} --out other --games 1 --seed 2"))
            .expect(0);
        venue.write("run/games/000001.sgf", &venue.records("other")[0]);
        venue.write(
            "run/results.jsonl",
            if keeps_line { venue.read("other/results.jsonl") } else { String::new() },
        );
        venue.play(&levels(&[1, 2]), &format!("{flags} 2")).expect(0);
        assert_eq!(venue.games("run")[1][..2], venue.games("other")[0][..2]);
    }
}

#[test]
fn position_strings_are_openings() {
    let venue = Venue::new();
    let book = project_file("tests/formats/openings-2.txt");
    venue.write("book", fs::read(book).unwrap());
    let report = venue.play(&levels(&[1, 2]), "--games 6 --openings book --out run --json");
    assert_eq!(report.expect(0).json()["forfeits"], 0);
    let records = venue.records("run");
    assert_contains_all(&records[0], &["SZ[10]", ";B[a3w-b3e]\n;W[a1n-b1e]\n"]);
    assert_contains(
        &records[3],
        "RP[rr1 size=5x5 connect=any edges=any turn=road rail_board=a1w-b1e",
    );
    assert_contains_all(&records[4], &["SZ[4]", "PL[W]", ";W[a1w-b1e]\n"]);
    let refusal = venue.play(&levels(&[1, 2]), "--games 2 --openings book --rules size=5");
    assert_contains(&refusal.expect(2).err, "its rules are not those of --rules");
}

#[test]
fn an_engine_that_knows_no_positions_loses_no_game_for_it() {
    let venue = Venue::new();
    venue.write("book", format!("a3w-b3e\n{FORCED_PASS}"));
    let engines = venue.against_puppet(1, "list_commands: reply = newgame play genmove quit");
    let refusal = venue.play(&engines, "--games 4 --openings book");
    assert_contains(&refusal.expect(2).err, "the game starts from a position");
}

#[test]
fn records_are_openings() {
    let venue = Venue::new();
    venue.write(
        "book/a.sgf",
        "(;GM[Rail/Road];B[a3w-b3e])\n(;GM[Rail/Road]SZ[6];W[c2s-c3w];B[a1n-b1e])",
    );
    venue.write("book/b.sgf", "(;GM[Rail/Road];B[e5w-f5e](;W[a1n-b1e])(;W[a3w-b3e]))");
    venue.play(&levels(&[1, 2]), "--games 6 --openings book --out run").expect(0);
    let games = venue.games("run");
    assert_eq!(games[1][0], "B[a3w-b3e]");
    assert_eq!(games[2][..2], ["W[c2s-c3w]", "B[a1n-b1e]"]);
    assert_eq!(games[5][..2], ["B[e5w-f5e]", "W[a1n-b1e]"]);
    assert_contains(&venue.records("run")[2], "SZ[6]");

    let flags = "--games 2 --openings run/games/000001.sgf --out again";
    assert_contains(&venue.play(&levels(&[2, 1]), flags).expect(2).err, "the game is over");
    venue.play(&levels(&[2, 1]), &format!("{flags} --opening-depth 7")).expect(0);
    assert_eq!(venue.games("again")[1][..7], games[0][..7]);
    assert_eq!(venue.records("again")[1].matches("MT[").count(), venue.games("again")[1].len() - 7);
}

#[test]
fn a_shuffled_book_has_each_opening_once_in_the_order_of_the_seed() {
    let venue = Venue::new();
    let book: Vec<_> = (1..=9).map(|row| format!("a{row}w-b{row}e")).collect();
    venue.write("book", book.join("\n"));
    let order = |seed: u8, out: &str| {
        let flags = format!("--games 18 --openings book --shuffle --seed {seed} --out {out}");
        venue.play(&levels(&[1, 2]), &flags).expect(0);
        venue.games(out).iter().step_by(2).map(|game| game[0].clone()).collect::<Vec<_>>()
    };
    let shuffled = order(1, "one");
    assert!(!shuffled.is_sorted());
    assert_eq!(shuffled.iter().collect::<BTreeSet<_>>().len(), 9);
    assert_eq!(order(1, "same"), shuffled);
    assert_ne!(order(2, "other"), shuffled);
}

#[test]
fn a_match_with_a_large_book_resumes() {
    let venue = Venue::new();
    venue.write("book", "a3w-b3e a1n-b1e c2s-c3w a2s-b2n\n".repeat(450_000));
    venue.play(&levels(&[1, 2]), "--games 2 --openings book --out run").expect(0);
    assert!(venue.path("run/match.json").metadata().unwrap().len() > 16 << 20);
    let resumed = venue.play(&levels(&[1, 2]), "--games 3 --openings book --out run").expect(0);
    assert_contains(&resumed.err, "resuming: 2 of 3");
}

#[test]
fn found_openings_are_distinct_and_even_and_depend_only_on_the_seed() {
    let venue = Venue::new();
    let find = "openings --count 6 --rules size=6 --playouts 300";
    venue.run(&format!("{find} --concurrency 1 --out book")).expect(0);
    let book = venue.read("book");
    assert_eq!(book.lines().collect::<BTreeSet<_>>().len(), 6);
    assert_eq!(venue.run(&format!("{find} --concurrency 3")).expect(0).out, book);
    assert_ne!(venue.run(&format!("{find} --seed 2")).expect(0).out, book);
    venue.play(&levels(&[1, 2]), "--games 2 --rules size=6 --openings book").expect(0);

    let mut judge = Engine::start(&["--seed", "9"]);
    for line in book.lines() {
        assert!((3000..7000).contains(&win_rate(&mut judge, "size=6", line)), "{line}");
    }

    venue.write("rules", "size=3 tiles=36");
    let refusal = venue.run("openings --count 5 --rules @rules --out none").expect(2);
    assert_contains(&refusal.err, "only 0 distinct, even openings");
    assert!(!venue.path("none").exists());
}

#[test]
fn no_opening_is_symmetric_but_in_a_folder_that_was_begun_so() {
    // Here many random openings are.
    let venue = Venue::new();
    venue.write("rules", "size=4x3 tiles=36,36");
    let flags = "--rules @rules --opening-moves 2 --out";
    let symmetric_openings = |out: &str| {
        let is_symmetric = |game: &&Vec<String>| {
            let mut position = Position::new(&"size=4x3 tiles=36,36".parse().unwrap(), Side::Rail);
            game[..2]
                .iter()
                .for_each(|node| position.play(node[2..node.len() - 1].parse().unwrap()).unwrap());
            position.is_symmetric()
        };
        venue.games(out).iter().filter(is_symmetric).count()
    };
    venue.play(&levels(&[1, 2]), &format!("--games 200 {flags} new")).expect(0);
    assert_eq!(symmetric_openings("new"), 0);

    venue.play(&levels(&[1, 2]), &format!("--games 2 {flags} old")).expect(0);
    venue.write("old/match.json", venue.read("old/match.json").replace("asymmetric", "random"));
    venue.play(&levels(&[1, 2]), &format!("--games 200 {flags} old")).expect(0);
    assert!(symmetric_openings("old") > 0);
}
