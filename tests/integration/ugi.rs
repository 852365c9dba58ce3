//! The UGI dialect.

use crate::support::*;

fn start(flags: &[&str]) -> Engine {
    let mut engine = Engine::start(flags);
    engine.send("ugi");
    engine.line_starting("ugiok");
    engine
}

fn query(engine: &mut Engine, question: &str) -> String {
    engine.send(&format!("query {question}"));
    engine.line().strip_prefix("response ").unwrap().to_owned()
}

#[test]
fn a_whole_game_agrees_with_gtp() {
    let (mut engine, mut judge) = (start(&["--seed", "1"]), Engine::start(&[]));
    let limits = ["nodes 20", "depth 1", "movetime 1", "p1time 50 p2time -3 p1inc 1 p2inc 0"];
    let mut position = "position startpos moves".to_owned();
    engine.send("uginewgame");
    for limit in limits.iter().cycle() {
        engine.send(&position);
        if query(&mut engine, "gameover") == "true" {
            break;
        }
        assert_eq!(query(&mut engine, "result"), "none");
        assert_eq!(query(&mut engine, "p1turn") == "true", judge.ok("status") == "turn rail");
        engine.send(&format!("go {limit}"));
        let chosen = engine.line_starting("bestmove ").replace("bestmove", "");
        judge.ok(&format!("play{chosen}"));
        position += &chosen;
    }
    let result = query(&mut engine, "result").replace("p1win", "rail").replace("p2win", "road");
    assert_eq!(judge.ok("status"), format!("over {result}"));
    engine.send("go nodes 5");
    assert_eq!(engine.line(), "bestmove pass");
}

#[test]
fn isready_and_stop_are_answered_during_a_search() {
    let mut engine = start(&[]);
    for go in
        ["go infinite", "go movetime 86400000", &format!("position fen {FORCED_PASS}\ngo infinite")]
    {
        engine.send(&format!("{go}\nisready"));
        let first = std::iter::repeat_with(|| engine.line()).find(|line| !line.starts_with("info"));
        assert_eq!(first.unwrap(), "readyok");
        engine.send("stop");
        assert_eq!(engine.line_starting("bestmove").split(' ').count(), 2);
    }
}

#[test]
fn the_end_of_input_stops_only_an_open_ended_search() {
    let output = transcript(&[], "ugi\ngo nodes 500\ngo infinite\n");
    assert_contains(&output, " nodes 500 ");
    assert_eq!(output.matches("bestmove").count(), 2);
}

#[test]
fn a_bad_line_is_reported_and_changes_nothing() {
    let mut engine = start(&[]);
    engine.send("position startpos moves a3w-b3e");
    for (line, cause) in [
        (
            "position startpos moves a1n-b1e a2s-b2n a1n-b1e",
            "illegal move: move 3: a1 is already taken",
        ),
        ("position startpos moves what", "syntax error"),
        ("position fen rr1", "syntax error: a position needs"),
        ("setoption name rules value size=99", "unacceptable size"),
        ("setoption name ownbook value false", "syntax error: 'ownbook' is not an option"),
        ("fly", "unknown command"),
    ] {
        engine.send(line);
        assert_contains(&engine.line(), &format!("info string {cause}"));
        assert_eq!(query(&mut engine, "p1turn"), "false");
    }
}

#[test]
fn every_go_gets_a_bestmove() {
    let too_long = format!("go nodes 5 {}", "x ".repeat(40_000));
    for (go, complaint) in [
        ("go p1time 500 p2time 500 movestogo 20", None),
        ("go movetime 2.5", None),
        ("go mate 3 nodes 7", Some("go: 'mate 3' is passed over")),
        ("go nodes many", Some("go: 'nodes many' is passed over")),
        ("go nodes", Some("go: 'nodes' is passed over")),
        (&too_long, Some("the line is longer than")),
    ] {
        let output = transcript(&["--playouts", "20"], format!("\nugi\n{go}\n"));
        assert_eq!(output.matches("bestmove ").count(), 1, "{output}");
        assert_eq!(output.contains("info string"), complaint.is_some(), "{output}");
        assert_contains(&output, complaint.unwrap_or_default());
    }
}

#[test]
fn the_seed_option_fixes_the_moves() {
    let moves = |seed: u32| {
        let input = format!("ugi\nsetoption name seed value {seed}\nuginewgame\ngo\ngo\n");
        transcript(&["--level", "1"], input)
    };
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}
