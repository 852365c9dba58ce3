//! `self-play`, `fit`, `train` and `anchor`.

use std::fs;
use std::path::Path;

use crate::support::*;

const EMBEDDED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bot/eval/weights.bin");
const HEADER_BYTES: usize = 448;
const RECORD_BYTES: usize = 466;

fn run(folder: &Path, call: &str) -> String {
    run_in(folder, &call.split(' ').collect::<Vec<_>>()).expect(0).out
}

/// Small enough for a round to take a fraction of a second.
const SMALL_RUN: &str =
    "--games 3 --playouts 8 --window 400 --batch 32 --match-games 2 --threads 2";

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

/// A column of `progress.csv`, without its empty cells.
fn progress(folder: &Path, column: &str) -> Vec<f64> {
    let table = text_of(folder, "progress.csv");
    let index = table.lines().next().unwrap().split(',').position(|name| name == column).unwrap();
    table.lines().skip(1).filter_map(|row| row.split(',').nth(index)?.parse().ok()).collect()
}

#[test]
fn a_killed_run_resumes_and_keeps_all_that_it_had() {
    let folder = tempfile::tempdir().unwrap();
    let call = format!("train . --layers 2 {SMALL_RUN}");
    let words = Vec::from_iter(call.split(' '));
    let mut first = Engine::of(railroad(folder.path(), &words));
    first.line_starting("round 2 ");
    assert_contains(&run_in(folder.path(), &words).expect(2).err, "another process leads");
    first.child.kill().unwrap();
    first.child.wait().unwrap();
    let (rounds, files) =
        (progress(folder.path(), "round").len(), names_in(&folder.path().join("examples")));
    let kept = |name: &String| fs::read(folder.path().join("examples").join(name)).unwrap();
    let examples = Vec::from_iter(files.iter().map(kept));

    run(folder.path(), &format!("{call} --rounds 2"));
    assert!(Vec::from_iter(files.iter().map(kept)) == examples);
    for column in ["round", "samples", "core_hours"] {
        let values = progress(folder.path(), column);
        assert!(values.len() == rounds + 2 && values.is_sorted(), "{column} {values:?}");
    }
    assert!(!progress(folder.path(), "validation_policy").is_empty());
    assert_contains(&text_of(&folder, "progress.svg"), "<polyline");
}

#[test]
fn weights_are_the_best_only_after_they_have_won_a_match() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(EMBEDDED, folder.path().join("given.bin")).unwrap();
    let until_verdict = |name: &str, flags: &str| {
        let path = folder.path().join(name);
        wait_until("a match has ended", || {
            let small = SMALL_RUN.replace("--match-games 2", "--match-games 4");
            run(folder.path(), &format!("train {name} {small} --rounds 4 {flags}"));
            !progress(&path, "match_score").is_empty()
        });
        (progress(&path, "match_score")[0], fs::read(path.join("best.bin")).unwrap())
    };
    // One layer of nine, fitted at a wild rate, is far weaker.
    let (score, best) = until_verdict("worse", "--weights given.bin --layers 1 --rate 1");
    assert!(score < 0.5 && best == fs::read(EMBEDDED).unwrap());

    run(folder.path(), "train better --layers 1 --rounds 0");
    for name in ["latest.bin", "checkpoint/fitted.bin"] {
        fs::copy(EMBEDDED, folder.path().join("better").join(name)).unwrap();
    }
    let (score, best) = until_verdict("better", "--teacher given.bin --rate 0");
    assert!(score > 0.5 && best != fs::read(folder.path().join("better/weights-0.bin")).unwrap());
    assert!(folder.path().join("better/weights-1.bin").exists());
}

#[test]
fn a_workers_games_are_fitted_and_its_validation_games_are_not() {
    let folder = tempfile::tempdir().unwrap();
    run(folder.path(), "train . --layers 1 --rounds 0");
    assert_eq!(
        run(folder.path(), "train . --worker --games 6 --playouts 8 --rounds 2"),
        "games 6\ngames 6\n"
    );
    let handed_in = |kind: &str| {
        let names = names_in(folder.path()).into_iter().filter(|name| name.starts_with(kind));
        let size = |name: String| fs::metadata(folder.path().join(name)).unwrap().len() as usize;
        names.map(|name| (size(name) - HEADER_BYTES) / RECORD_BYTES).sum::<usize>()
    };
    let examples = handed_in("examples-");
    assert!(examples > 32 && handed_in("validation-") > 0);
    run(folder.path(), &format!("train . {SMALL_RUN} --rounds 1"));
    assert_eq!(progress(folder.path(), "examples"), [examples as f64]);
    assert_eq!(names_in(&folder.path().join("validation")), ["000001.npy", "000002.npy"]);
    assert_eq!(handed_in("examples-") + handed_in("validation-"), 0);
}

#[test]
fn a_wider_and_deeper_network_is_fitted_alike_on_any_threads_and_plays() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(project_file("tests/formats/examples-2.npy"), folder.path().join("games.npy"))
        .unwrap();
    fs::copy(EMBEDDED, folder.path().join("given.bin")).unwrap();
    let [one, five] = [1, 5].map(|threads| {
        let flags = "--channels 128 --layers 11 --batch 160 --samples 320 --rate 0.05";
        run(
            folder.path(),
            &format!(
                "fit games.npy --weights given.bin {flags} --threads {threads} --out wide.bin"
            ),
        );
        fs::read(folder.path().join("wide.bin")).unwrap()
    });
    assert!(one == five);
    assert_contains(&String::from_utf8_lossy(&one[..100]), r#""channels":128,"layers":11"#);
    let [best, portable] = ["RAILROAD_BEST", "RAILROAD_PORTABLE"].map(|variable| {
        let mut engine = railroad(folder.path(), &["--weights", "wide.bin", "--seed", "1"]);
        engine.env(variable, "1");
        finish(engine, "even_opening\nevaluate 20\n").expect(0).out
    });
    assert!(best.contains("winrate") && best == portable);
    let refusal = run_in(folder.path(), &["fit", "games.npy", "--out", "x", "--channels", "96"]);
    assert_contains(&refusal.expect(2).err, "give 64, 128, 192 or 256");
}

#[test]
fn anchors_make_up_for_weaker_weights() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(project_file("tests/formats/examples-2.npy"), folder.path().join("games.npy"))
        .unwrap();
    fs::copy(EMBEDDED, folder.path().join("given.bin")).unwrap();
    run(folder.path(), "fit games.npy --weights given.bin --layers 4 --samples 0 --out weak.bin");
    let output = run(folder.path(), "anchor weak.bin --out anchored.bin --games 16");
    let effort = output.split_once("elo 1378 effort ").unwrap().1.lines().next().unwrap();
    assert!(effort.parse::<u32>().unwrap() > 1500, "{output}");
    let game = |weights: &str, flag: &str, value: &str| {
        let flags = ["--weights", weights, flag, value, "--seed", "1"];
        Engine::of(railroad(folder.path(), &flags)).play_out()
    };
    assert_ne!(game("anchored.bin", "--level", "4"), game("weak.bin", "--level", "4"));
}

#[test]
fn rounded_weights_play_the_same_and_the_embedded_ones_are_rounded() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(project_file("tests/formats/weights-2.bin"), folder.path().join("given.bin")).unwrap();
    run(folder.path(), "round-weights given.bin --out rounded.bin");
    run(folder.path(), "round-weights embedded --out again.bin");
    let bytes = |name| fs::read(folder.path().join(name)).unwrap();
    assert!(
        bytes("given.bin") != bytes("rounded.bin")
            && fs::read(EMBEDDED).unwrap() == bytes("again.bin")
    );
    let [given, rounded] = ["given.bin", "rounded.bin"].map(|name| {
        finish(railroad(folder.path(), &["--weights", name, "--seed", "1"]), "evaluate 50\n").out
    });
    assert!(given.contains("winrate") && given == rounded);
}

#[test]
fn a_released_training_folder_resumes() {
    let folder = tempfile::tempdir().unwrap();
    for (sample, name) in [("weights-2.bin", "weights-0.bin"), ("examples-1.npy", "examples-0.npy")]
    {
        fs::copy(project_file("tests/formats").join(sample), folder.path().join(name)).unwrap();
    }
    let sample = |name| fs::read(project_file("tests/formats").join(name)).unwrap();
    run(folder.path(), &format!("train . {SMALL_RUN} --rounds 1"));
    assert!(
        fs::read(folder.path().join("examples/000001.npy")).unwrap() == sample("examples-1.npy")
    );
    assert!(fs::read(folder.path().join("weights-0.bin")).unwrap() == sample("weights-2.bin"));
    assert_contains(
        &String::from_utf8_lossy(&fs::read(folder.path().join("latest.bin")).unwrap()),
        r#""layers":5"#,
    );
}

#[test]
fn a_released_run_resumes_with_its_counts_and_its_match() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("checkpoint")).unwrap();
    for (sample, name) in [
        ("weights-4.bin", "weights-28.bin"),
        ("weights-4.bin", "checkpoint/candidate.bin"),
        ("training-2/checkpoint/state.json", "checkpoint/state.json"),
        ("training-2/progress.csv", "progress.csv"),
    ] {
        fs::copy(project_file("tests/formats").join(sample), folder.path().join(name)).unwrap();
    }
    run(folder.path(), &format!("train . {SMALL_RUN} --rounds 1"));
    assert_eq!(progress(folder.path(), "round"), [162.0, 163.0, 164.0]);
    assert_eq!(progress(folder.path(), "best")[2], 28.0);
    assert!(progress(folder.path(), "examples")[2] > 2_698_003.0);
}

#[test]
fn examples_without_starting_penalties_mean_what_they_meant() {
    let call = "fit examples-1.npy --validate examples-1.npy --weights weights-2.bin --samples 0";
    let folder = tempfile::tempdir().unwrap();
    for name in ["examples-1.npy", "weights-2.bin"] {
        fs::copy(project_file("tests/formats").join(name), folder.path().join(name)).unwrap();
    }
    assert_contains(
        &run(folder.path(), &format!("{call} --out same.bin")),
        "policy 2.6197 value 0.3343 margin 0.1061",
    );
}

#[cfg(feature = "referee")]
#[test]
fn a_tactic_is_found_again_in_its_game() {
    let suite = fs::read_to_string(project_file("tests/regression/tactics/1-easy.tst")).unwrap();
    let test = suite.split("\n\n").nth(2).unwrap().replace("2 genmove", "1 genmove");
    let folder = tempfile::tempdir().unwrap();
    let script = format!("{test}\nsavesgf game.sgf\n");
    finish(railroad(folder.path(), &[]), &script).expect(0);

    let call = ["tactics", "game.sgf", "--out", "found", "--count", "1"];
    let finished = run_in(folder.path(), &call).expect(2);
    assert_contains(&finished.err, "too few tactics for --count 1");
    assert_contains(&finished.out, "games 1 easy 1 medium 0 hard 0");
    assert_contains(&fs::read_to_string(folder.path().join("found/1-easy.tst")).unwrap(), &test);
}

#[test]
fn training_shards_add_up_and_other_seeds_play_other_games() {
    let folder = tempfile::tempdir().unwrap();
    let records = |flags: &str| {
        run(folder.path(), &format!("self-play --games 2 --playouts 16 --out part.npy {flags}"));
        fs::read(folder.path().join("part.npy")).unwrap().split_off(HEADER_BYTES)
    };
    let shards = [records("--shard 1/2"), records("--shard 2/2")];
    assert!(shards.iter().all(|shard| shard.len() >= RECORD_BYTES));
    assert!(records("--threads 2") == shards.concat());
    assert!(!shards.contains(&records("--shard 1/2 --seed 0")));
    assert!(!shards.contains(&records("--shard 1/2 --seed 2")));
}

#[test]
fn training_goes_on_from_given_weights_and_names_a_damaged_file() {
    let folder = tempfile::tempdir().unwrap();
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/examples-2.npy");
    fs::copy(sample, folder.path().join("games.npy")).unwrap();
    fs::copy(EMBEDDED, folder.path().join("given.bin")).unwrap();
    let policy_loss = |flags: &str| {
        let output = run(folder.path(), &format!("fit games.npy --validate games.npy {flags}"));
        output.lines().last().unwrap().split(' ').nth(2).unwrap().parse::<f32>().unwrap()
    };
    let given = policy_loss("--weights given.bin --samples 0 --out same.bin");
    assert!(policy_loss("--weights given.bin --samples 512 --rate 0.01 --out new.bin") < given);
    assert!(policy_loss("--samples 0 --out random.bin") > given + 1.0);
    let report = |weights| {
        let engine = railroad(folder.path(), &["--weights", weights, "--seed", "1"]);
        finish(engine, "evaluate 5\n").expect(0).out
    };
    assert_ne!(report("random.bin"), report("same.bin"));

    let mut bytes = fs::read(sample).unwrap();
    bytes[HEADER_BYTES + RECORD_BYTES] = 11;
    fs::write(folder.path().join("bad.npy"), bytes).unwrap();
    let refusal = run_in(folder.path(), &["fit", "bad.npy", "--out", "none.bin"]).expect(2).err;
    assert_contains(&refusal, "example 1 of bad.npy is damaged");
    assert!(!folder.path().join("none.bin").exists());
}
