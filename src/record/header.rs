//! The root of a record: which game this is, and how it starts.

use super::error::{Cause, Fault};
use super::sgf::{Collection, Node, Property};
use crate::game::{Game, Position, Rules, Size};
use crate::notation::ParseError;

/// The value of `GM`. SGF has no number for this game.
pub const GAME_NAME: &str = "Rail/Road";
/// The value of `RV`. Raise it when older programs would misread new records.
pub const FORMAT_VERSION: u64 = 1;
/// How SGF names the sides.
pub const COLOURS: [&str; 2] = ["B", "W"];
/// The properties of the players' names.
pub const PLAYERS: [&str; 2] = ["PB", "PW"];

/// The root for a game, with no names and no result.
pub fn write(game: &Game) -> Node {
    let start = game.start();
    let size = start.size();
    let dimensions = if size.width() == size.height() {
        size.width().to_string()
    } else {
        format!("{}:{}", size.width(), size.height())
    };
    let format = [
        ("FF", "4"),
        ("CA", "UTF-8"),
        ("GM", GAME_NAME),
        ("RV", &FORMAT_VERSION.to_string()),
        ("AP", concat!("railroad:", env!("CARGO_PKG_VERSION"))),
        ("SZ", &dimensions),
    ];
    let rules = [("RU", &*start.rules().to_string())];
    let names = PLAYERS.map(|property| (property, ""));
    if !start.is_start() {
        return Node::new(&[&format, &rules, &[("RP", &start.to_string())], &names]);
    }
    let first = game.first().map(|side| ("PL", COLOURS[side]));
    Node::new(&[&format, &rules, &[first.as_slice(), &names].concat()])
}

/// The game before its first move.
pub fn read(sgf: &Collection) -> Result<Game, Fault> {
    let root = Root(sgf);
    root.check_format()?;
    let size: Option<Size> = root.parsed("SZ", |text| text.replace(':', "x").parse())?;
    let rules = root.parsed("RU", |text| {
        let mut rules: Rules = text.parse()?;
        if !text.to_ascii_lowercase().contains("size=") {
            rules.size = size.unwrap_or_default();
        }
        Ok(rules)
    })?;
    let game = match root.parsed("RP", str::parse::<Position>)? {
        Some(start) => Game::from_position(start),
        None => {
            let mut standard = Rules::default();
            standard.size = size.unwrap_or_default();
            Game::new(&rules.unwrap_or(standard), root.parsed("PL", str::parse)?)
        }
    };
    let actual = game.start().rules();
    if size.is_some_and(|size| size != actual.size) || rules.is_some_and(|rules| rules != actual) {
        let culprit = root.get("RU").or_else(|| root.get("SZ"));
        return Err(root.fault(culprit, Cause::RulesDisagree));
    }
    Ok(game)
}

struct Root<'a>(&'a Collection);

impl Root<'_> {
    fn get(&self, name: &str) -> Option<Property<'_>> {
        self.0[self.0.root()].get(name)
    }

    fn fault(&self, property: Option<Property>, cause: Cause) -> Fault {
        let offset = property.map_or(0, |property| property.offset());
        Fault { node: self.0.root(), offset, cause }
    }

    fn parsed<T>(
        &self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, ParseError>,
    ) -> Result<Option<T>, Fault> {
        let Some(property) = self.get(name) else { return Ok(None) };
        // A line may have been wrapped inside a list.
        match parse(&property.line().replace(", ", ",")) {
            Ok(value) => Ok(Some(value)),
            Err(why) => Err(self.fault(Some(property), Cause::BadValue { property: name, why })),
        }
    }

    fn check_format(&self) -> Result<(), Fault> {
        let Some(game) = self.get("GM") else { return Err(self.fault(None, Cause::NoGameName)) };
        let name = game.line();
        if !name.eq_ignore_ascii_case(GAME_NAME) {
            return Err(self.fault(Some(game), Cause::OtherGame(name)));
        }
        let Some(version) = self.get("RV") else { return Ok(()) };
        let cause = match version.line().parse() {
            Ok(1..=FORMAT_VERSION) => return Ok(()),
            Ok(newer @ 1..) => Cause::NewerFormat(newer),
            _ => Cause::BadFormat(version.line()),
        };
        Err(self.fault(Some(version), cause))
    }
}
