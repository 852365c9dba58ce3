//! The fuzz targets. Each panics if its input breaks a promise. `scripts/checks/fuzz.sh` builds
//! the program as a fuzzer of them, and `cargo test` runs each on a few seeded inputs.

mod engine;
mod scripts;

use std::fmt::Display;
use std::io::Cursor;
use std::str::FromStr;

use engine::{count_replies, serve, session};

use crate::game::{Cell, Game, Move, Position, Rules, TileSet};
use crate::notation::{GameOptions, PlayerMove, draw_svg};
use crate::record::Record;
use crate::session::{Focus, Limits, Session};
use crate::streams::Dialect;
use crate::streams::analyze::{self, Plan};
use crate::text::decode;

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match &*std::env::var("TARGET").unwrap_or_default() {
    "notation" => notation(bytes),
    "record" => record(bytes),
    "requests" => requests(bytes),
    "lines" => lines(bytes),
    "gtp" => gtp(bytes, false),
    "gogui" => gtp(bytes, true),
    "ugi" => ugi(bytes),
    other => panic!("'{other}' is no target"),
});

fn reads_back<T: FromStr + Display>(text: &str) -> Option<T> {
    let value = text.parse::<T>().ok()?;
    let written = value.to_string();
    assert_eq!(written.parse::<T>().ok().map(|again| again.to_string()), Some(written));
    Some(value)
}

/// Moves, options, rule files, position strings, and the referee's files.
pub fn notation(bytes: &[u8]) {
    let text = decode(bytes);
    crate::referee::fuzz_parsers(&text);
    reads_back::<Move>(&text);
    reads_back::<Cell>(&text);
    reads_back::<TileSet>(&text);
    reads_back::<Rules>(&text);
    if let Ok(options) = text.parse::<GameOptions>() {
        assert_eq!(GameOptions::from_file(&text), Ok(options));
    }
    if let Ok(options) = GameOptions::from_file(&text) {
        assert_eq!(options.rules.to_string().parse(), Ok(options.rules));
    }
    if let Ok(typed) = text.parse::<PlayerMove>() {
        let _ = typed.resolve(&Game::new(&Rules::default(), None));
    }
    if let Some(position) = reads_back::<Position>(&text) {
        let mut session = session();
        session.new_game(Game::from_position(position));
        draw_svg(session.game(), [None; 2]);
        session.generate_move(position.turn()).expect("the bot's move is legal");
    }
}

/// SGF files: what is read, written and read again is equal, also after each kind of edit.
pub fn record(bytes: &[u8]) {
    let Ok(record) = Record::from_bytes(bytes) else { return };
    require_stable(&record);
    record.tree();
    assert!(Record::each_from_bytes(bytes).expect("it is text").count() >= record.game_count());
    let printed: Record = record.text_without_blank_lines().parse().expect("it reads back");
    assert!(printed.game().turns().eq(record.game().turns()));
    assert_eq!(printed.comment(0), record.comment(0));

    let mut session = session();
    session.open(record);
    session.go_to(bytes.len() % (session.game().move_count() + 1)).expect("the line is this long");
    if let Some(turn) = session.variations().pop() {
        session.play(turn.side, turn.played).expect("a variation is legal");
    }
    session.set_comment("]\\");
    assert_eq!(session.comment().as_deref(), Some("]\\"));
    // Each may be refused, but must leave a record that loads.
    for edit in [Session::promote, Session::delete_variation, Session::undo] {
        let _ = edit(&mut session);
        require_stable(session.record());
    }
}

fn require_stable(record: &Record) {
    let again = Record::from_bytes(record.to_string().as_bytes()).expect("it reads back");
    assert_eq!(&again, record);
    assert!(again.game().turns().eq(record.game().turns()));
    assert_eq!(again.result(), record.result());
}

/// The requests of `railroad analyze`: each line that is not blank gets answers in JSON.
pub fn requests(bytes: &[u8]) {
    let plan = Plan {
        limits: Limits::playouts(2),
        focus: Focus::default(),
        extras: vec![crate::session::Extra::Policy],
        seed: 1,
    };
    let rules = "size=4".parse().expect("these are rules");
    // The last line ends whatever long searches the others start.
    let input = [bytes, b"\n{\"action\": \"terminate_all\"}\n"].concat();
    for questions in analyze::requests(Cursor::new(input), rules, plan).expect("a thread starts") {
        for question in questions.expect("memory can be read").iter().take(2) {
            let answer = question.answer(&mut session());
            let answer: serde_json::Value = serde_json::from_str(&answer).expect("it is JSON");
            assert_eq!(answer["error"].is_string(), question.is_refused());
            assert_ne!(
                answer["moves"].is_array() || answer["action"].is_string(),
                question.is_refused()
            );
        }
    }
}

/// Raw bytes on standard input.
pub fn lines(bytes: &[u8]) {
    // The last line ends whatever long searches the others start.
    let line_end: &[u8] = if bytes.contains(&b'\n') { b"\n" } else { b"\r" };
    let input = [bytes, line_end, b"# interrupt", line_end].concat();
    let output = serve(input, Dialect::Plain);
    if !output.starts_with("id name") {
        count_replies(&output);
    }
}

/// Sequences of GTP commands, plain or in GoGui's dialect.
pub fn gtp(bytes: &[u8], gogui: bool) {
    let commands = scripts::commands(bytes, scripts::GTP);
    let dialect = if gogui { Dialect::GoGui } else { Dialect::Plain };
    let output = serve((commands.join("\n") + "\n").into(), dialect);
    assert_eq!(count_replies(&output), commands.len());
}

/// Sequences of UGI commands.
pub fn ugi(bytes: &[u8]) {
    let commands = scripts::commands(bytes, scripts::UGI);
    let input: String = commands.iter().map(|command| format!("{command}\nisready\n")).collect();
    let output = serve(format!("ugi\n{input}# interrupt\n").into(), Dialect::Plain);
    let replies = |start| output.lines().filter(|line| line.starts_with(start)).count();
    assert_eq!(replies("readyok"), commands.len());
    let searches = commands.iter().filter(|command| command.starts_with("go")).count();
    assert_eq!(replies("bestmove"), searches);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    /// Bytes from the sample, a few of them changed.
    fn damaged(sample: &str, rng: &mut Rng) -> Vec<u8> {
        let mut bytes = Vec::from(sample);
        for _ in 0..rng.below(3) {
            let [to, from] = [(); 2].map(|()| rng.below(bytes.len() as u32) as usize);
            bytes[to] = bytes[from];
        }
        bytes
    }

    #[test]
    fn the_parsers_hold_on_damaged_samples() {
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            notation(&damaged("size=4x5 tiles=36,14 first=toss", &mut rng));
            notation(&damaged("rr1 size=4 turn=b rail_hand=1,36 road_hand=14", &mut rng));
            notation(&damaged("road 236 c3-d3 90", &mut rng));
            let request =
                r#"{"id":1,"moves":["a1n-b1e"],"move_numbers":[0,1],"avoid_moves":["pass"]}"#;
            requests(&damaged(request, &mut rng));
            record(&damaged(
                "(;GM[Rail/Road]C[a\n\nb];B[a3w-b3e](;C[x];W[a1n-b1e])(;W[e5w-f5e];B[]))(;)",
                &mut rng,
            ));
        }
    }

    #[test]
    fn the_dialects_hold_on_random_commands() {
        let mut rng = Rng::new(2);
        for _ in 0..30 {
            let bytes: Vec<_> = (0..40).map(|_| rng.next_u64() as u8).collect();
            gtp(&bytes, false);
            gtp(&bytes, true);
            ugi(&bytes);
            lines(&damaged("savesgf a\nloadsgf a 1\nsolve 9999\n7 status # x\r\n", &mut rng));
        }
    }
}
