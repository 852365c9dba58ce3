//! A short, seeded run of what the fuzzers do at length: damaged input must
//! get an error, never a panic or a broken frame.

use railroad_engine::game::{Move, Position, Rules};
use railroad_engine::notation::Record;

use crate::support::*;

fn damage(text: &str, dice: &mut Dice) -> String {
    let mut chars: Vec<_> = text.chars().collect();
    for _ in 0..dice.below(4) {
        let (at, stray) = (
            dice.below(chars.len() + 1),
            *dice.pick(&[
                '(', ')', '[', ']', ';', '\\', '=', ',', '-', ' ', '0', '9', 'k', 'é', '\0', '"',
            ]),
        );
        match dice.below(3) {
            0 => chars.insert(at, stray),
            1 if at < chars.len() => chars[at] = stray,
            _ => drop(chars.drain(at..(at + dice.below(4)).min(chars.len()))),
        }
    }
    chars.into_iter().collect()
}

#[test]
fn damaged_notation_is_refused_or_reads_back() {
    let (mut dice, mut accepted) = (Dice(1), 0);
    let sample = |name| std::fs::read_to_string(project_file(name)).unwrap();
    let (record, position) =
        (sample("tests/formats/record-1.sgf"), sample("tests/formats/position-1.txt"));
    fn reads_back<T: std::str::FromStr + ToString>(text: &str) -> u32 {
        let Ok(written) = text.parse::<T>().map(|value| value.to_string()) else { return 0 };
        assert_eq!(
            written.parse::<T>().ok().map(|value| value.to_string()),
            Some(written),
            "{text}"
        );
        1
    }
    for _ in 0..2000 {
        accepted += reads_back::<Record>(&damage(&record, &mut dice));
        accepted += reads_back::<Position>(&damage(&position, &mut dice));
        accepted += reads_back::<Rules>(&damage("size=9x5 connect=own tiles=36,14", &mut dice));
        accepted += reads_back::<Move>(&damage("j10nw-k10es", &mut dice));
    }
    assert!((2000..7000).contains(&accepted), "{accepted}");
}

#[test]
fn each_damaged_command_gets_exactly_one_framed_reply() {
    let position = format!("position {FORCED_PASS}");
    let commands = [
        "newgame size=4 tiles=36,14,123456",
        "newgame size=3",
        "genmove",
        "genmove b",
        "genmove w",
        "undo",
        "showboard",
        "play a1w-b1e",
        "play b a1",
        "play w b2",
        "play pass",
        "legal_moves",
        "perft 1",
        "history",
        "evaluate 9",
        "gogui-rules_board_gfx",
        "time_left b -1 0",
        "clear_board",
        "boardsize 5",
        "hint",
        &position,
    ];
    for flags in
        [&["--playouts", "8", "--seed", "1"][..], &["--playouts", "8", "--seed", "1", "--gogui"]]
    {
        let mut dice = Dice(2);
        let script: String = (0..3000)
            .map(|id| format!("{id} {}\n", damage(commands[dice.below(commands.len())], &mut dice)))
            .collect();
        let output = transcript(flags, script);
        assert_eq!(output.split_terminator("\n\n").count(), 3000);
        for (id, reply) in output.split_terminator("\n\n").enumerate() {
            assert!(
                reply.starts_with(['=', '?']) && reply[1..].starts_with(&format!("{id} ")),
                "{reply}"
            );
        }
    }
}

#[test]
fn ugi_stays_ready_after_damaged_lines() {
    let lines = [
        "position startpos moves a3w-b3e a1n-b1e",
        "go nodes 5",
        "query result",
        "setoption name rules value size=4",
        "uginewgame",
    ];
    let mut dice = Dice(3);
    let script: String = (0..2000)
        .map(|_| damage(lines[dice.below(lines.len())], &mut dice) + "\nisready\n")
        .collect();
    let output = transcript(&["--playouts", "5"], format!("ugi\n{script}"));
    assert_eq!(output.matches("readyok\n").count(), 2000);
    let known = ["id ", "option ", "ugiok", "readyok", "info ", "bestmove ", "response "];
    assert!(output.lines().all(|line| known.iter().any(|start| line.starts_with(start))));
}
