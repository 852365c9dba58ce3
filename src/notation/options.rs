//! The `key=value` options of a new game.

use std::fmt;
use std::str::FromStr;

use nom::Parser;
use nom::character::complete::{char, digit1};
use nom::combinator::opt;
use nom::sequence::preceded;

use super::ParseError;
use crate::game::{Connect, Edges, Rules, Side, Size, TileSet};
use crate::grammar::{number, settings, whole};
use crate::rng::Rng;
use crate::text::quoted;

/// What `newgame` takes: the rules, who starts, and a seed.
///
/// ```
/// use railroad_engine::notation::{First, GameOptions};
///
/// let options: GameOptions = "size=6 first=toss".parse()?;
/// assert_eq!((options.rules.size.width(), options.first), (6, First::Toss));
/// assert_eq!(GameOptions::from_file("size = 6  # small\nfirst = toss")?, options);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    /// The rules.
    pub rules: Rules,
    /// Who starts.
    pub first: First,
    /// For the toss and the bot.
    pub seed: Option<u64>,
}

/// Who starts a game.
///
/// ```
/// # use railroad_engine::{game::*, notation::*};
/// assert_eq!("road".parse(), Ok(First::Named(Side::Road)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum First {
    /// Whoever moves first.
    #[default]
    Either,
    /// This player.
    Named(Side),
    /// The winner of a coin toss.
    Toss,
}

impl First {
    /// The player who must open, if any.
    pub fn decide(self, rng: &mut Rng) -> Option<Side> {
        match self {
            First::Either => None,
            First::Named(side) => Some(side),
            First::Toss => Some(Side::ALL[rng.below(2) as usize]),
        }
    }
}

impl FromStr for First {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<First, ParseError> {
        match text.parse() {
            Ok(side) => Ok(First::Named(side)),
            Err(_) if text.eq_ignore_ascii_case("toss") => Ok(First::Toss),
            Err(_) => Err(ParseError::not(text, "a first player: use rail, road or toss")),
        }
    }
}

const RULE_KEYS: &str =
    "size, connect, edges, tiles, rail_tiles, road_tiles, rail_penalty, road_penalty";

impl FromStr for GameOptions {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<GameOptions, ParseError> {
        let mut first = First::Either;
        let mut seed = None;
        let rules = read_rules(text, |key, value| {
            match (key, value) {
                ("first", _) => first = value.parse()?,
                ("seed", _) => seed = Some(number(value, 0..=u64::MAX)?),
                _ => {
                    return Err(ParseError::not(
                        key,
                        format_args!("an option: use {RULE_KEYS}, first, seed"),
                    ));
                }
            }
            Ok(())
        })?;
        Ok(GameOptions { rules, first, seed })
    }
}

impl GameOptions {
    /// The game that they describe.
    pub fn game(&self) -> crate::game::Game {
        crate::game::Game::new(&self.rules, self.first.decide(&mut Rng::seeded_or_fresh(self.seed)))
    }

    /// Reads a file of options. It may have `#` comments, spaces around `=`, and
    /// tiles that are split by spaces or run over several lines.
    pub fn from_file(file: &str) -> Result<GameOptions, ParseError> {
        let lines = file.lines().map(|line| line.split('#').next().unwrap_or_default());
        let text = lines.collect::<Vec<_>>().join(" ").replace(',', " ").replace('=', " = ");
        let words: Vec<_> = text.split_whitespace().collect();
        let mut options = String::new();
        for (index, word) in words.iter().enumerate() {
            let is_key = words.get(index + 1) == Some(&"=");
            if is_key {
                options.push(' ');
            } else if *word != "=" && !options.is_empty() && !options.ends_with('=') {
                options.push(',');
            }
            options.push_str(word);
        }
        options.parse()
    }
}

/// Options such as `size=6x4 connect=own`; those left out keep their defaults.
impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Rules, ParseError> {
        read_rules(text, |key, _| {
            Err(ParseError::not(key, format_args!("a rule: use {RULE_KEYS}")))
        })
    }
}

/// Reads the rule options, and hands every other key to `other`.
pub(super) fn read_rules(
    text: &str,
    mut other: impl FnMut(&str, &str) -> Result<(), ParseError>,
) -> Result<Rules, ParseError> {
    let mut rules = Rules::default();
    let mut settings = settings(text)?;
    // One player's tiles win over both players', in whichever order they come.
    settings.sort_by_key(|(key, _)| key != "tiles");
    for (key, value) in &settings {
        let mut deal = |sides: &[Side]| {
            let tiles = value.parse()?;
            sides.iter().try_for_each(|&side| rules.set_tiles(side, tiles)).map_err(ParseError::new)
        };
        match key.as_str() {
            "tiles" => deal(&Side::ALL)?,
            "rail_tiles" => deal(&[Side::Rail])?,
            "road_tiles" => deal(&[Side::Road])?,
            "rail_penalty" => read_penalty(&mut rules, Side::Rail, value)?,
            "road_penalty" => read_penalty(&mut rules, Side::Road, value)?,
            "size" => rules.size = value.parse()?,
            "connect" => rules.connect = choose(key, value, &CONNECT_NAMES)?,
            "edges" => rules.edges = choose(key, value, &EDGES_NAMES)?,
            _ => other(key, value)?,
        }
    }
    Ok(rules)
}

fn read_penalty(rules: &mut Rules, side: Side, text: &str) -> Result<(), ParseError> {
    let points = number(text, 0..=Rules::MAX_STARTING_PENALTY)?;
    rules.set_starting_penalty(side, points).map_err(ParseError::new)
}

pub(super) const CONNECT_NAMES: [(&str, Connect); 2] =
    [("any", Connect::Any), ("own", Connect::Own)];
pub(super) const EDGES_NAMES: [(&str, Edges); 2] =
    [("any", Edges::Any), ("adjacent", Edges::Adjacent)];

pub(super) fn choose<T: Copy>(
    key: &str,
    value: &str,
    names: &[(&str, T); 2],
) -> Result<T, ParseError> {
    let [(one, _), (other, _)] = names;
    (names.iter().find(|(name, _)| *name == value).map(|entry| entry.1)).ok_or_else(|| {
        ParseError::not(value, format_args!("a value of {key}: use {one} or {other}"))
    })
}

/// `N` or `WxH`.
impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Size, ParseError> {
        let sides = (digit1, opt(preceded(char('x').or(char('X')), digit1)));
        let (width, height) =
            whole(sides, text).map_err(|_| ParseError::not(text, "a size: use N or WxH"))?;
        let length = |digits: &str| digits.parse().unwrap_or(u8::MAX);
        Size::new(length(width), length(height.unwrap_or(width))).ok_or_else(|| {
            let text = quoted(text);
            let least = Size::MIN;
            let most = Size::MAX;
            let mut error =
                ParseError::new(format!("each side must be {least} to {most}, not {text}"));
            error.is_about_size = true;
            error
        })
    }
}

/// The rules that do not concern tiles. A penalty of 0 is left out, for engines that know none.
pub(super) fn board_rules_text(rules: &Rules) -> String {
    let connect = CONNECT_NAMES[rules.connect as usize].0;
    let edges = EDGES_NAMES[rules.edges as usize].0;
    let mut text = format!("size={} connect={connect} edges={edges}", rules.size);
    for side in Side::ALL {
        if let points @ 1.. = rules.starting_penalty(side) {
            text += &format!(" {side}_penalty={points}");
        }
    }
    text
}

pub(super) fn tile_list(tiles: &TileSet) -> String {
    tiles.to_string().replace(' ', ",")
}

/// Every option but a penalty of 0, so that the text does not depend on what the defaults are.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = board_rules_text(self);
        let [rail, road] = Side::ALL.map(|side| tile_list(self.tiles(side)));
        if rail == road {
            write!(f, "{board} tiles={rail}")
        } else {
            write!(f, "{board} rail_tiles={rail} road_tiles={road}")
        }
    }
}
