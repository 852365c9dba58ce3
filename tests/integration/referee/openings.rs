//! Opening books, and `railroad openings`.

use std::collections::BTreeSet;
use std::fs;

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

#[cfg(unix)]
#[test]
fn an_engine_that_knows_no_positions_loses_no_game_for_it() {
    let venue = Venue::new();
    venue.write("book", format!("a3w-b3e\n{FORCED_PASS}"));
    venue.write_wrapper("engine.sh", 1, "list_commands) reply '= newgame play genmove quit' ;;");
    let refusal = venue.play(&level_against(1, "sh engine.sh"), "--games 4 --openings book");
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
        judge.ok("newgame size=6 first=rail");
        for played in line.split(' ') {
            judge.ok(&format!("play {played}"));
        }
        let info = judge.ok("evaluate 300");
        let win_rate = info.split(' ').skip_while(|&word| word != "winrate").nth(1).unwrap();
        assert!((3000..7000).contains(&win_rate.parse::<u32>().unwrap()), "{line}: {info}");
    }

    venue.write("rules", "size=3 tiles=36");
    let refusal = venue.run("openings --count 5 --rules @rules --out none").expect(2);
    assert_contains(&refusal.err, "only 0 distinct, even openings");
    assert!(!venue.path("none").exists());
}
