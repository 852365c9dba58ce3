//! The arguments of an analysis, in Leela Zero's syntax: words in any order.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, value};
use nom::multi::many0;
use nom::sequence::preceded;

use super::arguments::{Argument, Name};
use crate::game::{IllegalMove, Side, Size};
use crate::grammar::{Parsed, keyword, word};
use crate::notation::{ParseError, WrittenMove};
use crate::session::{Extra, Focus, Restriction, RestrictionKind};

/// The moves that are reported unless the words ask for more.
const USUAL_MOVES: usize = 10;

#[derive(Default)]
pub struct SearchWords {
    pub side: Option<Side>,
    /// A bare number: an interval or an effort, as the command has it.
    pub number: Option<u32>,
    pub interval: Option<u32>,
    pub extras: Vec<Extra>,
    min_moves: Option<usize>,
    max_moves: Option<usize>,
    restrictions: Vec<WrittenRestriction>,
}

#[derive(Clone)]
struct WrittenRestriction {
    kind: RestrictionKind,
    side: Side,
    moves: Vec<WrittenMove>,
    plies: u32,
}

#[derive(Clone)]
enum Word {
    Side(Side),
    Number(u32),
    Interval(u32),
    Include(Vec<Extra>),
    MinMoves(usize),
    MaxMoves(usize),
    Restriction(WrittenRestriction),
}

impl SearchWords {
    pub fn focus(&self, size: Size) -> Result<Focus, IllegalMove> {
        let mut restrictions = Vec::new();
        for WrittenRestriction { kind, side, moves, plies } in self.restrictions.iter().cloned() {
            let moves = moves.iter().map(|named| named.on_board(size)).collect::<Result<_, _>>()?;
            restrictions.push(Restriction { kind, side, moves, plies });
        }
        let min_moves = self.min_moves.unwrap_or(0);
        let max_moves = self.max_moves.or(Some(USUAL_MOVES.max(min_moves)));
        Ok(Focus { restrictions, min_moves, max_moves })
    }

    fn add(mut self, word: Word) -> Result<SearchWords, ParseError> {
        let (what, was_given) = match word {
            Word::Side(side) => ("the player", self.side.replace(side).is_some()),
            Word::Number(number) => ("the number", self.number.replace(number).is_some()),
            Word::Interval(time) => ("the interval", self.interval.replace(time).is_some()),
            Word::MinMoves(count) => ("minmoves", self.min_moves.replace(count).is_some()),
            Word::MaxMoves(count) => ("maxmoves", self.max_moves.replace(count).is_some()),
            Word::Include(extras) => {
                self.extras.extend(extras);
                return Ok(self);
            }
            Word::Restriction(restriction) => {
                self.restrictions.push(restriction);
                return Ok(self);
            }
        };
        if was_given {
            Err(ParseError::new(format_args!("{what} is given twice")))
        } else {
            Ok(self)
        }
    }
}

impl Argument for SearchWords {
    fn parse(input: &str) -> Parsed<'_, SearchWords> {
        let collect =
            |words: Vec<Word>| words.into_iter().try_fold(SearchWords::default(), SearchWords::add);
        many0(search_word).map_res(collect).parse(input)
    }
}

fn search_word(input: &str) -> Parsed<'_, Word> {
    let count = || alt((value(usize::MAX, keyword("all")), u32::parse.map(|count| count as usize)));
    let extras = |Name(list): Name| list.split(',').map(str::parse).collect();
    let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    alt((
        word.map_res(str::parse).map(Word::Side),
        preceded(keyword("interval"), u32::parse).map(Word::Interval),
        preceded(keyword("minmoves"), count()).map(Word::MinMoves),
        preceded(keyword("maxmoves"), count()).map(Word::MaxMoves),
        preceded(keyword("include"), cut(Name::parse.map_res(extras))).map(Word::Include),
        restriction.map(Word::Restriction),
        word.map_opt(|text| is_number(text).then_some(text)).and_then(u32::parse).map(Word::Number),
    ))
    .parse(input)
}

/// `allow` or `avoid`, then `PLAYER MOVE,MOVE,… UNTIL`.
fn restriction(input: &str) -> Parsed<'_, WrittenRestriction> {
    let kind = alt((
        value(RestrictionKind::Allow, keyword("allow")),
        value(RestrictionKind::Avoid, keyword("avoid")),
    ));
    // Go programs list `resign` as a move, which no search tries.
    let list = |Name(list): Name| {
        list.split(',').filter(|&text| text != "resign").map(str::parse).collect()
    };
    (kind, Side::parse, cut(Name::parse.map_res(list)), u32::parse)
        .map(|(kind, side, moves, plies)| WrittenRestriction { kind, side, moves, plies })
        .parse(input)
}
