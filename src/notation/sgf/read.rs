//! From SGF nodes to a game.

use super::syntax::{Node, Property, walk_main_line};
use super::{FORMAT_VERSION, GAME_NAME, Record, RecordError};
use crate::game::{Game, Position, Rules, Side};
use crate::notation::{ParseError, WrittenMove};
use crate::text::quoted;

impl Record {
    /// Reads the first game of a file, up to `most_moves` moves of its main line.
    pub(crate) fn read(file: &str, most_moves: usize) -> Result<Record, RecordError> {
        Record::read_with(file, most_moves, |_, _| ())
    }

    /// As [`Record::read`]; `seen` gets each node, and the record up to and with it.
    pub(super) fn read_with(
        file: &str,
        most_moves: usize,
        mut seen: impl FnMut(&Node, &Record),
    ) -> Result<Record, RecordError> {
        let (mut record, mut moves) = (None::<Record>, 0);
        walk_main_line(file, |node| {
            let record = match &mut record {
                Some(record) => record,
                none => none.insert(read_root(file, node)?),
            };
            if let Some(setup) = ["AB", "AW", "AE"].into_iter().find_map(|name| node.get(name)) {
                return Err(at(file, setup, "AB, AW and AE set up stones; give a position in RP"));
            }
            if let Some((side, written)) = move_of(file, node)? {
                moves += 1;
                if moves <= most_moves {
                    play(&mut record.game, side, &written.line())
                        .map_err(|why| at(file, written, format!("move {moves}: {why}")))?;
                } else if record.game.is_open_to_either() {
                    record.game = Game::new(&record.game.start().rules(), Some(side));
                }
            }
            if moves > most_moves {
                record.result = None;
            } else {
                node.all("C").for_each(|comment| record.add_comment(&comment.text()));
                seen(node, record);
            }
            Ok(())
        })?;
        record.ok_or_else(|| RecordError::new(file, 0, "the game has no node"))
    }
}

fn at(file: &str, property: &Property, why: impl ToString) -> RecordError {
    RecordError::new(file, property.span.start, &why.to_string())
}

fn move_of<'a>(
    file: &str,
    node: &'a Node,
) -> Result<Option<(Side, &'a Property<'a>)>, RecordError> {
    let rail = node.all("B").map(|written| (Side::Rail, written));
    let mut moves = rail.chain(node.all("W").map(|written| (Side::Road, written)));
    let two_moves = |written| at(file, written, "a node holds two moves");
    match (moves.next(), moves.next()) {
        (_, Some((_, second))) => Err(two_moves(second)),
        (Some((_, both)), None) if both.has_more_values => Err(two_moves(both)),
        (only, None) => Ok(only),
    }
}

fn play(game: &mut Game, side: Side, text: &str) -> Result<(), String> {
    let written = match text.replace(' ', "").as_str() {
        "" => WrittenMove::Pass,
        text => text.parse().map_err(|why: ParseError| why.to_string())?,
    };
    // Some programs close a game with passes.
    if written == WrittenMove::Pass && game.position().is_over() {
        return Ok(());
    }
    (written.on_board(game.position().size()).and_then(|played| game.play(side, played)))
        .map_err(|why| format!("{} is illegal: {why}", quoted(text)))
}

fn read_root(file: &str, root: &Node) -> Result<Record, RecordError> {
    check_format(file, root)?;
    fn parsed<T>(
        file: &str,
        root: &Node,
        name: &str,
        parse: impl Fn(&str) -> Result<T, ParseError>,
    ) -> Result<Option<T>, RecordError> {
        // A line may have been wrapped inside a list.
        let read = |found: &Property| parse(&found.line().replace(", ", ","));
        (root
            .get(name)
            .map(|found| read(found).map_err(|why| at(file, found, format!("{name}: {why}")))))
        .transpose()
    }
    let size = parsed(file, root, "SZ", |text| text.replace(':', "x").parse())?;
    let rules = parsed(file, root, "RU", |text| {
        let mut rules: Rules = text.parse()?;
        if !text.to_ascii_lowercase().contains("size=") {
            rules.size = size.unwrap_or_default();
        }
        Ok(rules)
    })?;
    let game = match parsed(file, root, "RP", str::parse::<Position>)? {
        Some(start) => Game::from_position(start),
        None => {
            let mut plain = Rules::default();
            plain.size = size.unwrap_or_default();
            Game::new(&rules.unwrap_or(plain), parsed(file, root, "PL", str::parse)?)
        }
    };
    let actual = game.start().rules();
    if size.is_some_and(|size| size != actual.size) || rules.is_some_and(|rules| rules != actual) {
        return Err(RecordError::new(file, root.end, "SZ, RU and RP disagree about the rules"));
    }
    let mut record = Record::new(game);
    for (side, name) in Side::ALL.into_iter().zip(["PB", "PW"]) {
        record.players[side] = root.get(name).map(Property::line).filter(|name| !name.is_empty());
    }
    // A result by points follows from the moves; only the others need keeping.
    let by_decision =
        |result: &String| result.contains('+') && !result.ends_with(|c: char| c.is_ascii_digit());
    record.result = root.get("RE").map(Property::line).filter(by_decision);
    Ok(record)
}

fn check_format(file: &str, root: &Node) -> Result<(), RecordError> {
    let Some(game) = root.get("GM") else {
        let why = format!("without GM[{GAME_NAME}] this is a record of Go, SGF's default");
        return Err(RecordError::new(file, root.end, &why));
    };
    match game.line() {
        name if name.eq_ignore_ascii_case(GAME_NAME) => {}
        name if name == "1" => {
            return Err(at(
                file,
                game,
                format!("this is a record of Go (GM[1]), not of {GAME_NAME}"),
            ));
        }
        name => {
            return Err(at(
                file,
                game,
                format!("this is a record of game {}, not of {GAME_NAME}", quoted(&name)),
            ));
        }
    }
    let Some(version) = root.get("RV") else { return Ok(()) };
    match version.line().parse::<u64>() {
        Ok(1..=FORMAT_VERSION) => Ok(()),
        Ok(newer @ 1..) => Err(at(
            file,
            version,
            format!("record format version {newer} is newer than this program's {FORMAT_VERSION}"),
        )),
        _ => Err(at(file, version, ParseError::not(&version.line(), "a record format version"))),
    }
}
