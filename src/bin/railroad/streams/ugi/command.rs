//! The grammar of UGI.

use std::time::Duration;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, not, opt, recognize, rest, value};
use nom::multi::{many0, many1, many1_count};
use nom::sequence::preceded;

use crate::game::Side;
use crate::grammar::{Parsed, keyword, whole, word};
use crate::notation::{ParseError, WrittenMove};

#[derive(Clone)]
pub enum Command<'a> {
    Ugi,
    IsReady,
    NewGame,
    Stop,
    Quit,
    SetOption {
        name: &'a str,
        value: &'a str,
    },
    /// From the start, or from a position string.
    Position(Option<&'a str>, Vec<WrittenMove>),
    Go(Vec<GoWord<'a>>),
    Query(Question),
}

#[derive(Clone, Copy)]
pub enum Question {
    FirstPlayersTurn,
    GameOver,
    Result,
}

#[derive(Clone)]
pub enum GoWord<'a> {
    Clock(Side, Duration),
    Increment(Side, Duration),
    MoveTime(Duration),
    Depth(u64),
    Nodes(u64),
    MovesToGo(u64),
    Infinite,
    SearchMoves(Vec<WrittenMove>),
    /// Passed over, as UCI asks: a controller that gets no `bestmove` waits for ever.
    Unknown(&'a str),
}

/// One or more words, up to a keyword or the end.
fn words_before<'a>(
    end: &'static str,
) -> impl Parser<&'a str, Output = &'a str, Error = ParseError> {
    recognize(many1_count((not(keyword(end)), word))).map(str::trim)
}

/// A number that is cut to fit: an overdrawn clock is an empty one.
fn count(input: &str) -> Parsed<'_, u64> {
    const MOST: f64 = (1u64 << 40) as f64;
    let read = |text: &str| text.parse().ok().filter(|count: &f64| count.is_finite());
    word.map_opt(read).map(|count| count.clamp(0.0, MOST) as u64).parse(input)
}

fn go_word(input: &str) -> Parsed<'_, GoWord<'_>> {
    let time = |name| preceded(keyword(name), count).map(Duration::from_millis);
    alt((
        time("p1time").map(|time| GoWord::Clock(Side::Rail, time)),
        time("p2time").map(|time| GoWord::Clock(Side::Road, time)),
        time("p1inc").map(|time| GoWord::Increment(Side::Rail, time)),
        time("p2inc").map(|time| GoWord::Increment(Side::Road, time)),
        time("movetime").map(GoWord::MoveTime),
        preceded(keyword("depth"), count).map(GoWord::Depth),
        preceded(keyword("nodes"), count).map(GoWord::Nodes),
        preceded(keyword("movestogo"), count).map(GoWord::MovesToGo),
        value(GoWord::Infinite, keyword("infinite")),
        preceded(keyword("searchmoves"), many1(word.map_res(str::parse))).map(GoWord::SearchMoves),
        word.map(GoWord::Unknown),
    ))
    .parse(input)
}

fn position(input: &str) -> Parsed<'_, Command<'_>> {
    let start = alt((
        value(None, keyword("startpos")),
        preceded(keyword("fen"), words_before("moves")).map(Some),
    ));
    let (input, (start, moves)) =
        (start, opt(preceded(keyword("moves"), many0(word)))).parse(input)?;
    let moves: Result<_, _> = moves.into_iter().flatten().map(str::parse).collect();
    Ok((input, Command::Position(start, moves.map_err(nom::Err::Failure)?)))
}

fn option(input: &str) -> Parsed<'_, Command<'_>> {
    (keyword("name"), words_before("value"), opt(preceded(keyword("value"), rest)))
        .map(|((), name, value)| Command::SetOption { name, value: value.unwrap_or("").trim() })
        .parse(input)
}

fn question(input: &str) -> Parsed<'_, Question> {
    alt((
        value(Question::FirstPlayersTurn, keyword("p1turn")),
        value(Question::GameOver, keyword("gameover")),
        value(Question::Result, keyword("result")),
    ))
    .parse(input)
}

/// `Ok(None)` if the first word is no command.
pub fn parse(line: &str) -> Result<Option<Command<'_>>, ParseError> {
    let known = alt((
        value(Command::Ugi, keyword("ugi")),
        value(Command::IsReady, keyword("isready")),
        value(Command::NewGame, keyword("uginewgame")),
        value(Command::Stop, keyword("stop")),
        value(Command::Quit, keyword("quit")),
        preceded(keyword("setoption"), cut(option)),
        preceded(keyword("position"), cut(position)),
        preceded(keyword("go"), many0(go_word)).map(Command::Go),
        preceded(keyword("query"), cut(question)).map(Command::Query),
    ));
    whole(known.map(Some).or(value(None, rest)), line)
}
