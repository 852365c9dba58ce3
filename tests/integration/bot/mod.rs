//! The bot, through the protocol. Nothing here is timed: a search that must
//! stop is given a limit of hours, so failing to stop is a hang.

mod copying;
mod fair_start;
#[cfg(feature = "train")]
mod training;

use std::collections::HashSet;
use std::fs;

use crate::support::*;

const FOR_EVER: [&str; 2] = ["--movetime", "86400000"];

fn without_timing(report: &str) -> Vec<&str> {
    report
        .split_whitespace()
        .take_while(|&word| word != "seconds")
        .chain(report.lines().skip(1))
        .collect()
}

#[test]
fn the_bench_signature_is_pinned_and_the_portable_code_agrees() {
    for arguments in [&["bench"][..], &["bench", "--random-games", "3000"]] {
        let mut portable = railroad(".".as_ref(), arguments);
        portable.env("RAILROAD_PORTABLE", "1");
        let (portable, best) = (finish(portable, "").expect(0).out, transcript(arguments, ""));
        assert_eq!(without_timing(&portable), without_timing(&best));
        if arguments.len() == 1 {
            assert_contains(&portable, "code portable\nsignature bd4599631b643604\n");
        }
    }
}

#[test]
fn a_seed_plays_alike_however_its_game_is_set_up() {
    let game = |flags: &[&str], commands: &[&str]| {
        let mut engine = Engine::start(&[&["--level", "3"], flags].concat());
        commands.iter().for_each(|command| drop(engine.ok(command)));
        engine.play_out()
    };
    let first = game(&["--seed", "1", "--rules", "size=6"], &[]);
    assert_eq!(game(&["--seed", "1"], &["boardsize 6", "newgame size=6"]), first);
    assert_eq!(game(&[], &["genmove", "newgame size=6 seed=1"]), first);
    assert_ne!(game(&["--seed", "1"], &["genmove", "newgame size=6"]), first);
}

#[test]
fn a_seed_and_an_effort_fix_the_game() {
    let game = |seed| Engine::start(&["--playouts", "50", "--seed", seed]).play_out();
    assert_eq!(game("1"), game("1"));
    assert_ne!(game("1"), game("2"));
    let mut used = Engine::start(&["--playouts", "50"]);
    used.play_out();
    used.ok("newgame seed=1");
    assert_eq!(used.play_out(), game("1"));
}

#[test]
fn the_bot_beats_greedy_play_under_any_rules() {
    let many = format!("tiles={}", ["36,14,123456,1,25"; 10].join(","));
    let mut engine = Engine::start(&[]);
    for rules in ["", "size=6", "size=10x4", "connect=own", "edges=adjacent size=8", &many] {
        let mut lead = 0;
        for (first, seed) in [("rail", 1), ("road", 2)] {
            engine.ok(&format!("newgame {rules} first={first} seed={seed}"));
            while let Some(side) = engine.ok("status").strip_prefix("turn ") {
                engine.ok(if side == "rail" { "set_option level 6" } else { "set_option level 2" });
                engine.ok("genmove");
            }
            lead += engine
                .ok("final_score")
                .replace("B+", "")
                .replace("W+", "-")
                .parse::<i32>()
                .unwrap();
        }
        assert!(lead > 10, "{rules}: {lead}");
    }
}

#[test]
fn every_level_plays_the_smallest_games_to_the_end_and_then_passes() {
    for level in 1..=9 {
        let mut engine = Engine::start(&["--level", &level.to_string(), "--threads", "2"]);
        for setup in
            ["newgame size=3", "newgame size=3x4 tiles=1", &format!("position {FORCED_PASS}")]
        {
            engine.ok(setup);
            engine.play_out();
            let end = engine.state();
            assert_eq!(
                ["genmove rail", "genmove road", "hint"].map(|command| engine.ok(command)),
                ["pass"; 3]
            );
            assert_eq!(engine.state(), end);
        }
    }
}

#[test]
fn suggestions_are_legal_and_not_played() {
    let mut engine = Engine::after_example(&["--playouts", "30"]);
    let before = engine.state();
    for command in ["hint", "reg_genmove road"] {
        let suggested = engine.ok(command);
        assert_eq!(
            (engine.ok(&format!("is_legal {suggested}")), engine.state()),
            ("true".into(), before.clone())
        );
    }
    assert_contains(&engine.refusal("genmove rail"), "out of turn");
}

fn visits(report: &str) -> u64 {
    report.lines().map(|line| line.split(' ').nth(4).unwrap().parse::<u64>().unwrap()).sum()
}

#[test]
fn a_reported_margin_is_one_that_can_happen() {
    let mut engine = Engine::start(&[]);
    engine.ok("position rr1 turn=rail rail_board=a5w-b5e,c5w-d5e,e5w-f5e,g5w-h5en rail_hand=36,36,1346,123456 road_hand= road_lost=1");
    let report = engine.ok("evaluate 30");
    assert!(report.lines().count() > 1, "{report}");
    for line in report.lines() {
        assert!(line.split(' ').nth(8).unwrap().parse::<f32>().unwrap() <= 1.0, "{line}");
    }
}

#[test]
fn the_tree_is_kept_between_moves() {
    let mut engine = Engine::after_example(&["--playouts", "2000"]);
    engine.ok("genmove");
    assert!(visits(&engine.ok("evaluate 1")) > 100);
    engine.ok("clear_board");
    assert_eq!(visits(&engine.ok("evaluate 1")), 1);
}

#[test]
fn pondering_searches_between_commands() {
    let mut engine = Engine::after_example(&["--playouts", "10", "--ponder"]);
    engine.ok("genmove");
    let mut polls = 0;
    wait_until("pondering has added playouts", || {
        polls += 1;
        visits(&engine.ok("evaluate 1")) > polls + 500
    });
}

/// The search's own tests check that nodes are freed. Here the system would refuse them:
/// without the limit, this search holds about 50 MiB.
#[cfg(target_os = "linux")]
#[test]
fn a_search_outlives_its_memory_limit_and_that_of_the_system() {
    for flags in ["--memory 1", "--memory 4096", "--memory 4096 --threads 64"] {
        let mut limited = std::process::Command::new("sh");
        limited.arg("-c").arg(format!("ulimit -v 50000 && exec \"$0\" {flags}"));
        limited.arg(railroad(".".as_ref(), &[]).get_program());
        // A small board fills the memory three times as quickly.
        let script = "newgame size=6 first=rail\nevaluate 150000\n";
        let output = finish(limited, script).expect(0).out;
        let report = output.rsplit_once("= ").unwrap().1.trim_end();
        assert!(visits(report) > 100_000, "{flags}: {report}");
    }
}

#[test]
fn many_threads_in_little_memory_give_a_move() {
    let mut engine = Engine::start(&["--threads", "256", "--memory", "1", "--playouts", "3000"]);
    let suggested = engine.ok("reg_genmove rail");
    assert_eq!(engine.ok(&format!("is_legal rail {suggested}")), "true");
}

#[test]
fn a_middling_strength_plays_some_moves_by_the_policy_alone_unless_it_is_given_an_effort() {
    let searched_moves = |effort: u32| {
        let mut engine = Engine::start(&["--elo", "1920", "--seed", "1"]);
        engine.ok(&format!("set_option playouts {effort}"));
        let is_searched = |_: &u32| {
            engine.ok("genmove");
            !engine.ok("last_evaluation").is_empty()
        };
        (0..12).filter(is_searched).count()
    };
    assert!((1..12).contains(&searched_moves(0)));
    assert_eq!(searched_moves(5), 12);
}

#[test]
fn a_level_plays_the_same_whatever_was_searched_before() {
    for strength in [["--level", "3"], ["--level", "6"], ["--elo", "2400"]] {
        let flags = [&strength[..], &["--seed", "1"]].concat();
        let game = Engine::start(&flags).play_out();
        let mut engine = Engine::start(&[&flags[..], &["--ponder", "--threads", "2"]].concat());
        for expected in &game[..12] {
            engine.ok("evaluate 500");
            assert_eq!(&engine.ok("reg_genmove"), expected, "{strength:?}");
            assert!(
                engine.ok("lz-genmove_analyze minmoves 30").ends_with(expected),
                "{strength:?}"
            );
        }
    }
}

#[test]
fn a_higher_elo_wins_and_a_level_is_its_elo() {
    let mut engine = Engine::start(&[]);
    for [weak, strong] in [[0, 600], [600, 1200], [1200, 1800]] {
        let mut wins = 0;
        for seed in 1..=10 {
            engine.ok(&format!("newgame first=road seed={seed}"));
            while let Some(side) = engine.ok("status").strip_prefix("turn ") {
                engine
                    .ok(&format!("set_option elo {}", if side == "rail" { strong } else { weak }));
                engine.ok("genmove");
            }
            wins += u32::from(engine.ok("final_score").starts_with("B+"));
        }
        assert!(wins >= 8, "{strong} won {wins} against {weak}");
    }
    let game = |flag, value| Engine::start(&[flag, value, "--seed", "1"]).play_out();
    assert_eq!(game("--elo", "0"), game("--level", "1"));
    assert_eq!(game("--elo", "1834"), game("--level", "5"));
    engine.ok("set_option level 0");
    assert_contains(&engine.ok("options"), "elo -1");
}

#[test]
fn each_constant_of_the_search_changes_it() {
    let report = |flags: &[&str]| {
        Engine::after_example(&[flags, &["--seed", "1"]].concat()).ok("evaluate 300")
    };
    let mut reports = HashSet::from([report(&[])]);
    for flag in [
        "--exploration",
        "--fpu-reduction",
        "--policy-temperature",
        "--margin-utility",
        "--noise-pruning",
        "--tile-sharpening",
        "--tile-penalty",
    ] {
        assert!(reports.insert(report(&[flag, "3000"])), "{flag}");
        assert_contains(&run_in(".".as_ref(), &[flag, "10001"]).expect(2).err, flag);
    }
}

#[test]
fn weights_load_from_a_file_and_bad_ones_are_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let embedded = include_bytes!("../../../src/bot/eval/weights.bin");
    let load = |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).unwrap();
        finish(railroad(folder.path(), &["--weights", name, "--seed", "1"]), "evaluate 20\n")
    };
    let usual = transcript(&["--seed", "1"], "evaluate 20\n");
    assert_eq!(load("same.bin", embedded).expect(0).out, usual);
    assert_contains(&load("cut.bin", &embedded[..1000]).expect(2).err, "cut.bin: it is damaged");
    assert_contains(&load("game.sgf", b"(;)").expect(2).err, "game.sgf: it is not a weights file");
}

#[test]
fn stored_weights_search_as_they_did() {
    // Those of the search when the samples were stored.
    let constants = "--exploration 1350 --early-exploration 1000 --fpu-reduction 150 \
                     --policy-temperature 1600 --history 0 --caution 0";
    let search = |name: &str| {
        let sample = format!("tests/formats/{name}");
        let mut engine = railroad(&project_file("."), &["--weights", &sample, "--seed", "1"]);
        engine.args(constants.split(' '));
        finish(engine, "loadsgf docs/pictures/board.sgf 9\nevaluate 300\n").expect(0).out
    };
    let found = "info move c4sw-c5nw visits 198 winrate 9533 margin 8.7 prior 6415";
    assert_contains(&search("weights-2.bin"), found);
    let found = "info move c4sw-c5nw visits 221 winrate 9695 margin 9.9 prior 6092";
    assert_contains(&search("weights-3.bin"), found);
    let found = "info move c4sw-c5nw visits 211 winrate 9697 margin 9.3 prior 5887";
    assert_contains(&search("weights-4.bin"), found);
}

#[test]
fn analysis_streams_until_the_next_command_or_the_end() {
    let mut engine = Engine::after_example(&[]);
    engine.send("7 analyze road 1");
    assert_eq!(engine.line(), "=7 ");
    for _ in 0..2 {
        let line = engine.line();
        let keys: Vec<_> = line.split(' ').skip(1).step_by(2).take(7).collect();
        assert_eq!(keys, ["move", "visits", "winrate", "margin", "prior", "order", "pv"]);
    }
    engine.send("score");
    assert!(engine.reply().lines().all(|line| line.starts_with("info move ")));
    assert_eq!(engine.reply(), "= rail 77 road 84");
    let output = transcript(&[], "analyze\n");
    assert!(output.starts_with("= \ninfo move ") && output.ends_with("\n\n"));
}

#[test]
fn an_interrupt_stops_a_search() {
    let mut engine = Engine::start(&FOR_EVER);
    engine.send("genmove\n# interrupt");
    assert_eq!(engine.reply(), engine.ok("history").replace("rail", "="));
    engine.send("solve 86400\n# interrupt");
    assert_eq!(engine.reply(), "? interrupted: not solved yet");
}

#[test]
fn an_overdrawn_clock_gives_a_move_at_once_and_ends_with_its_game() {
    let mut engine = Engine::start(&["--playouts", "300", "--seed", "1"]);
    for command in ["time_left rail -5 0", "time_left road 0 0", "genmove", "genmove"] {
        engine.ok(command);
    }
    assert!(visits(&engine.ok("evaluate 1")) < 5);
    engine.ok("newgame seed=1");
    assert_eq!(
        engine.ok("genmove"),
        Engine::start(&["--playouts", "300", "--seed", "1"]).ok("genmove")
    );
}

#[test]
fn solve_gives_a_line_to_its_result_or_says_that_time_ran_out() {
    let mut engine = Engine::start(&["--level", "1", "--seed", "4"]);
    assert_eq!(engine.refusal("solve 0.01"), "out of time: not solved within 0.01 s");
    engine.play_out();
    (0..6).for_each(|_| drop(engine.ok("undo")));
    let solution = engine.ok("solve 100");
    let (result, line) = solution.split_once(' ').unwrap();
    line.split(' ').for_each(|next| drop(engine.ok(&format!("play {next}"))));
    assert!(engine.ok("status").starts_with("over"));
    assert_eq!([engine.ok("final_score"), engine.ok("solve")], [result; 2]);
}

#[test]
fn a_proof_that_is_cut_short_still_gives_its_best_move() {
    let mut engine = Engine::start(&["--playouts", "20000"]);
    engine.ok("newgame size=6x3 first=rail seed=2");
    for next in ["c2nsw-d2nes", "b2esw-b3new", "a1ns-b1nes"] {
        engine.ok(&format!("play {next}"));
    }
    engine.ok("genmove");
    assert!(engine.ok("solve 1000").starts_with("B+4 "));
}

#[test]
fn a_small_board_gets_the_best_first_move_and_no_sideline() {
    let mut engine = Engine::start(&["--playouts", "50000"]);
    engine.ok("newgame size=6x3 first=rail seed=9");
    assert_eq!(engine.ok("genmove"), "c2nsw-d2nes");
}

#[test]
fn options_are_listed_set_and_kept_in_range() {
    let mut engine = Engine::start(&["--level", "4"]);
    engine.ok("set_option Hash 16");
    assert_eq!(
        engine.refusal("set_option threads 257"),
        "syntax error: threads: '257' is not a whole number from 1 to 256"
    );
    let released = "level 4\nthreads 1\nmovetime 0\nplayouts 0\nmemory 16\nlag 20\nponder false\n";
    assert!(engine.ok("options").starts_with(&format!("{released}resign 0\nelo -1\n")));
    assert_contains(&run_in(".".as_ref(), &["--threads", "0"]).expect(2).err, "--threads");
}
