//! Engines that share a machine: what they do off turn, and what they use.

use super::venue::*;

/// Plays one game between an engine with busy processes, and an opponent that watches them. Gives
/// for each of that one's moves how many of them were paused, and the report.
fn paused_on_each_move(spinners: usize) -> (Vec<usize>, serde_json::Value) {
    let venue = Venue::new();
    let greedy = venue.write_puppet("greedy.puppet", 1, &format!("genmove, once: spin {spinners}"));
    let watcher =
        venue.write_puppet("watcher.puppet", 1, "genmove: sleep 200; count-paused paused");
    let engines = ["-e", &greedy, "-e", &watcher].map(String::from);
    let flags = "--games 1 --rules size=6 --opening-moves 0 --json";
    let report = venue.play(&engines, flags).expect(0).json();
    assert_eq!(report["forfeits"], 0);
    venue.assert_no_survivors();
    (venue.read("paused").lines().map(|count| count.parse().unwrap()).collect(), report)
}

fn threads() -> usize {
    std::thread::available_parallelism().unwrap().get()
}

#[test]
fn an_engine_that_fills_the_cores_off_turn_is_paused() {
    let (paused, _) = paused_on_each_move(threads());
    assert!(paused.ends_with(&[threads(); 2]), "{paused:?}");
}

#[test]
fn an_engine_ponders_where_there_is_a_core_for_it_and_its_use_is_reported() {
    let shares_cores = std::fs::read_to_string("/sys/devices/system/cpu/smt/active");
    let has_spare_core =
        threads() > if shares_cores.is_ok_and(|flag| flag == "1\n") { 2 } else { 1 };
    let (paused, report) = paused_on_each_move(1);
    // On a busy machine its other threads may be seen waiting for a core, which costs it a turn.
    // On Windows a pause is only the lowest priority.
    assert!(paused.contains(&usize::from(!has_spare_core || cfg!(windows))), "{paused:?}");

    let [greedy, watcher] = [0, 1].map(|engine| &report["engines"][engine]);
    let cpu = |engine: &serde_json::Value| engine["cpu_seconds"].as_f64().unwrap();
    assert!(cpu(watcher) < watcher["seconds"].as_f64().unwrap(), "{report}");
    assert!(!has_spare_core || cpu(greedy) > 0.0, "{report}");
}

#[test]
fn the_peak_memory_is_that_of_all_an_engines_processes() {
    let venue = Venue::new();
    let engines = venue.against_puppet(1, "genmove, once: allocate 50; sleep 20");
    venue.play(&engines, "--games 2 --out run").expect(0);
    let report = venue.run("report run --json").expect(0).json();
    let [small, large] =
        [0, 1].map(|one| report["engines"][one]["peak_memory_mib"].as_f64().unwrap());
    assert!(small > 1.0 && large > small + 45.0, "{report}");
}
