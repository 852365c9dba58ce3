//! Engines that share a machine: what they do off turn, and what they use.

use super::venue::*;

/// Plays one game between an engine with busy processes, and an opponent that watches them. Gives
/// for each of that one's moves how many of them were paused, and the report.
fn paused_on_each_move(spinners: usize) -> (Vec<usize>, serde_json::Value) {
    let venue = Venue::new();
    // In a session of its own, a process is out of the engine's group.
    let spin = "setsid sh -c 'while :; do :; done' & echo $! >> pids";
    let cases = format!("genmove*) [ -e pids ] || for _ in $(seq {spinners}); do {spin}; done ;;");
    venue.write_wrapper("greedy.sh", 1, &cases);
    let count = "for pid in $(cat pids); do cat /proc/$pid/stat; done | grep -c ') T' >> paused";
    venue.write_wrapper("watcher.sh", 1, &format!("genmove*) sleep 0.2; {count} ;;"));
    let engines = ["-e", "sh greedy.sh", "-e", "sh watcher.sh"].map(String::from);
    let flags = "--games 1 --rules size=6 --opening-moves 0 --json";
    let report = venue.play(&engines, flags).expect(0).json();
    assert_eq!([report["forfeits"].as_u64(), Some(venue.survivors() as u64)], [Some(0); 2]);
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
    assert!(paused.contains(&usize::from(!has_spare_core)), "{paused:?}");

    let [greedy, watcher] = [0, 1].map(|engine| &report["engines"][engine]);
    let cpu = |engine: &serde_json::Value| engine["cpu_seconds"].as_f64().unwrap();
    assert!(cpu(watcher) < watcher["seconds"].as_f64().unwrap(), "{report}");
    assert!(!has_spare_core || cpu(greedy) > 0.0, "{report}");
}

#[test]
fn the_peak_memory_is_that_of_all_an_engines_processes() {
    let venue = Venue::new();
    venue.write_wrapper("engine.sh", 1, "genmove*) : ${large:=$(head -c 50000000 /dev/zero | tr '\\0' y)}; [ -e big ] || { touch big; large=1; } ;;");
    venue.play(&level_against(1, "sh engine.sh"), "--games 2 --out run").expect(0);
    let report = venue.run("report run --json").expect(0).json();
    let [small, large] =
        [0, 1].map(|one| report["engines"][one]["peak_memory_mib"].as_f64().unwrap());
    assert!(small > 1.0 && large > small + 45.0, "{report}");
}
