//! The bodies of the targets in `tests/fuzz`, here because most parsers are private.
//! Each panics if its input breaks a promise. Only `cargo fuzz` builds this module.

use std::cell::RefCell;
use std::io::{self, Cursor, Write};
use std::rc::Rc;
use std::str::FromStr;

use crate::bot::Limits;
use crate::game::{Cell, Move, Position, Rules, Side, TileSet};
use crate::notation::{First, GameOptions, Record, Remark, annotate, draw_svg};
use crate::protocol::{self, Console, Dialect, Session};
use crate::referee::matches::openings::Book;
use crate::referee::regress::parse_script;
use crate::text::decode;

fn reads_back<T: FromStr + ToString>(text: &str) -> Option<T> {
    let value = text.parse::<T>().ok()?;
    let written = value.to_string();
    assert_eq!(written.parse::<T>().ok().map(|again| again.to_string()), Some(written));
    Some(value)
}

/// Moves, options, position strings, regression files and opening lists.
pub fn notation(bytes: &[u8]) {
    let text = decode(bytes);
    let _ = (reads_back::<Move>(&text), reads_back::<Cell>(&text), reads_back::<TileSet>(&text));
    let _ = (reads_back::<Rules>(&text), text.parse::<GameOptions>(), parse_script(&text));
    let _ = Book { rules: None, first: First::Toss, depth: None }.read_list(&text);
    if let Some(position) = reads_back::<Position>(&text) {
        draw_svg(&position, None, [None; 2]);
        let chosen = session().bot.choose(&position, Limits::playouts(3), &mut |_| true).played;
        assert!(position.is_over() || position.check(chosen).is_ok());
    }
}

/// SGF records, and marking a move in them.
pub fn record(bytes: &[u8]) {
    let text = decode(bytes);
    let Some(record) = reads_back::<Record>(&text) else { return };
    let remark = Remark { number: 1, text: "]\\".into(), very_bad: true };
    let marked: Record = annotate(&text, &[remark]).unwrap().parse().unwrap();
    assert_eq!(
        (marked.game(), marked.player(Side::Rail)),
        (record.game(), record.player(Side::Rail))
    );
}

/// Raw bytes on standard input.
pub fn lines(bytes: &[u8]) {
    // Without these letters no command can touch a file or start a long search.
    let harmless = bytes.iter().filter(|byte| !b"sft".contains(&byte.to_ascii_lowercase()));
    let input = b"\xff\xfen\0\n\0"
        .iter()
        .take(if bytes.first() == Some(&0xff) { 6 } else { 0 })
        .chain(harmless);
    let input: Vec<u8> = input.copied().filter(|byte| !byte.eq_ignore_ascii_case(&b'u')).collect();
    count_replies(&serve(input, Dialect::Plain));
}

/// A `_` stands for an argument.
const GTP: &str = "newgame _ _|newgame size=3|newgame size=4x5 tiles=36,123456,14|clear_board|boardsize _|komi _|\
    play _|play _ _|genmove|genmove|genmove|genmove _|hint|reg_genmove _|undo|position|position _|\
    position rr1 size=4 turn=b rail_hand=1,36 road_hand=14 _|player_name _ _|loadsgf missing/_ _|showboard _|\
    showboard|score|status|legal_moves|is_legal _ _|territory _|hand _|history|perft 1|evaluate 3|solve 0|\
    analyze _ _|time_settings _ _ _|time_increment _ _|time_left _ _ _|set_option level _|set_option lag _|\
    set_option ponder _|help _|gogui-rules_board_gfx|gogui-rules_board|gogui-rules_legal_moves|gogui-best_move";
const UGI: &str = "ugi|uginewgame|stop|position startpos moves _ _ _|position fen _|position _ _|query _|\
    position fen rr1 size=3 turn=w rail_hand=1,36 road_hand=14 moves _ _|query result|go|go nodes 3|go depth 0|\
    go p1time _ p2time _ p1inc _ nodes 2|go movetime _ nodes 2|setoption name rules value _ _|\
    setoption name level value _|setoption name ponder value _|setoption x_";
const ARGUMENTS: &str = "b w rail pass a1 b1 a2 b2 c1 c2 c3 a3 a1w-b1e a2s-a3n c1w-c2n b2ew-b3n 0 1 3 5 -1 1e300 \
    size=3 size=5x3 connect=own edges=adjacent first=toss tiles=1,14 rail_board=a1w-b1e road_lost=36 ascii true";

/// Commands from templates, with known arguments or with raw bytes for them.
fn commands(bytes: &[u8], templates: &str) -> Vec<String> {
    let (templates, arguments): (Vec<_>, Vec<_>) =
        (templates.split('|').collect(), ARGUMENTS.split(' ').collect());
    let (mut bytes, mut commands) = (bytes.iter().map(|&byte| usize::from(byte)), Vec::new());
    while let Some(choice) = bytes.next() {
        let mut parts = templates[choice % templates.len()].split('_').peekable();
        let mut command = String::new();
        while let Some(part) = parts.next() {
            command += part;
            match parts.peek().map(|next| {
                part.ends_with(char::is_alphabetic) && next.starts_with(char::is_alphabetic)
            }) {
                Some(true) => command.push('_'),
                Some(false) => match bytes.next().unwrap_or(0) {
                    known @ ..200 => command += arguments[known % arguments.len()],
                    length => command.extend(
                        bytes
                            .by_ref()
                            .take(length - 200)
                            .map(|byte| char::from(byte.max(11) as u8)),
                    ),
                },
                None => {}
            }
        }
        commands.push(command);
    }
    commands
}

/// Sequences of GTP commands, plain or in GoGui's dialect.
pub fn gtp(bytes: &[u8], gogui: bool) {
    let commands = commands(bytes, GTP);
    let output = serve(
        (commands.join("\n") + "\n").into(),
        if gogui { Dialect::GoGui } else { Dialect::Plain },
    );
    assert_eq!(count_replies(&output), commands.len());
}

/// Sequences of UGI commands.
pub fn ugi(bytes: &[u8]) {
    let commands = commands(bytes, UGI);
    let input: String = commands.iter().map(|command| format!("{command}\nisready\n")).collect();
    let output = serve(format!("ugi\n{input}").into(), Dialect::Plain);
    assert_eq!(output.lines().filter(|line| *line == "readyok").count(), commands.len());
}

fn count_replies(output: &str) -> usize {
    assert!(output.is_empty() || output.ends_with("\n\n"));
    output.split_terminator("\n\n").inspect(|reply| assert!(reply.starts_with(['=', '?']))).count()
}

fn session() -> Session {
    let mut session = Session::new(Some(1));
    (session.bot.options.playouts, session.bot.options.memory_mib) = (Some(3), 1);
    session
}

fn serve(input: Vec<u8>, dialect: Dialect) -> String {
    struct Output(Rc<RefCell<Vec<u8>>>);
    impl Write for Output {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.borrow_mut().write(bytes)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let output = Rc::default();
    protocol::serve(
        session(),
        Console::new(Cursor::new(input), Output(Rc::clone(&output)), false),
        dialect,
    )
    .unwrap();
    String::from_utf8(output.take()).unwrap()
}
