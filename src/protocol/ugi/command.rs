//! The grammar of UGI.

use std::time::Duration;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, not, opt, recognize, rest, value};
use nom::multi::{many0, many1_count};
use nom::sequence::preceded;

use crate::game::Side;
use crate::notation::{ParseError, Parsed, WrittenMove, whole, word};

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
    Go(Vec<Limit>),
    Query(Question),
}

#[derive(Clone, Copy)]
pub enum Question {
    FirstPlayersTurn,
    GameOver,
    Result,
}

#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "bot"), expect(dead_code))]
pub enum Limit {
    Clock(Side, Duration),
    Increment(Side, Duration),
    MoveTime(Duration),
    Depth(u64),
    Nodes(u64),
    Infinite,
}

fn keyword<'a>(wanted: &'static str) -> impl Parser<&'a str, Output = (), Error = ParseError> {
    word.map_opt(move |found: &str| found.eq_ignore_ascii_case(wanted).then_some(()))
}

/// One or more words, up to a keyword or the end.
fn words_before<'a>(
    end: &'static str,
) -> impl Parser<&'a str, Output = &'a str, Error = ParseError> {
    recognize(many1_count((not(keyword(end)), word))).map(str::trim)
}

/// A number that is cut to fit: an overdrawn clock is an empty one.
fn count(input: &str) -> Parsed<'_, u64> {
    const MOST: i64 = 1 << 40;
    let read =
        |text: &str| text.parse::<i64>().map_err(|_| ParseError::not(text, "a whole number"));
    cut(word.map_res(read)).map(|count| count.clamp(0, MOST) as u64).parse(input)
}

fn limit(input: &str) -> Parsed<'_, Limit> {
    let time = |name| preceded(keyword(name), count).map(Duration::from_millis);
    alt((
        time("p1time").map(|time| Limit::Clock(Side::Rail, time)),
        time("p2time").map(|time| Limit::Clock(Side::Road, time)),
        time("p1inc").map(|time| Limit::Increment(Side::Rail, time)),
        time("p2inc").map(|time| Limit::Increment(Side::Road, time)),
        time("movetime").map(Limit::MoveTime),
        preceded(keyword("depth"), count).map(Limit::Depth),
        preceded(keyword("nodes"), count).map(Limit::Nodes),
        value(Limit::Infinite, keyword("infinite")),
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
        preceded(keyword("go"), many0(limit)).map(Command::Go),
        preceded(keyword("query"), cut(question)).map(Command::Query),
    ));
    whole(known.map(Some).or(value(None, rest)), line)
}
