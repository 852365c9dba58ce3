//! `self-play`, `fit` and `train`.

use std::fs;
use std::path::Path;

use crate::support::*;

const EMBEDDED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bot/eval/weights.bin");
const HEADER_BYTES: usize = 448;
const RECORD_BYTES: usize = 466;

fn run(folder: &Path, call: &str) -> String {
    run_in(folder, &call.split(' ').collect::<Vec<_>>()).expect(0).out
}

#[test]
fn training_resumes_to_the_same_weights() {
    let folder = tempfile::tempdir().unwrap();
    let plan = "--games 2 --playouts 16 --samples 256";
    for part in
        ["whole --generations 2 --threads 1", "parts --generations 1", "parts --generations 2"]
    {
        run(folder.path(), &format!("train {part} {plan}"));
    }
    let weights = |path: &str| fs::read(folder.path().join(path)).unwrap();
    assert!(weights("whole/weights-1.bin") == weights("parts/weights-1.bin"));
    assert!(weights("whole/weights-1.bin") != weights("whole/weights-0.bin"));
}

#[test]
fn rounded_weights_play_the_same_and_the_embedded_ones_are_rounded() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(project_file("tests/formats/weights-2.bin"), folder.path().join("given.bin")).unwrap();
    fs::copy(EMBEDDED, folder.path().join("embedded.bin")).unwrap();
    run(folder.path(), "round-weights given.bin --out rounded.bin");
    run(folder.path(), "round-weights embedded.bin --out again.bin");
    let bytes = |name| fs::read(folder.path().join(name)).unwrap();
    assert!(
        bytes("given.bin") != bytes("rounded.bin") && bytes("embedded.bin") == bytes("again.bin")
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
    let output = run(folder.path(), "train . --generations 2 --games 1 --playouts 16 --samples 64");
    assert!(output.starts_with("generation 1 ") && output.lines().count() == 1, "{output}");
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
