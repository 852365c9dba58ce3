//! In JSON, moves and the like are their text. The other languages' types are made from the schemas.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::ParseError;
use super::options::{CONNECT_NAMES, EDGES_NAMES, choose};
use crate::game::{Cell, Move, Placement, Position, Rules, Side, Size, Tile, TileSet};

macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

macro_rules! from_text {
    ($($type:ty),*) => {$(
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$type, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}

/// For types whose JSON is that of another type.
macro_rules! same_schema {
    ($($type:ty),* => $shown:ty) => {$(
        impl schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                generator.subschema_for::<$shown>()
            }
        }
    )*};
}
pub(crate) use same_schema;

as_text!(Cell, Move, Placement, Position, Side, Tile);
from_text!(Cell, Move, Side, Tile);
same_schema!(Cell, Move, Placement, Position, Tile => String);
same_schema!(Rules => RuleOptions);

impl JsonSchema for Side {
    fn schema_name() -> Cow<'static, str> {
        "Side".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "enum": Side::ALL })
    }
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub(crate) struct BySide<T> {
    pub rail: T,
    pub road: T,
}

impl<T> BySide<T> {
    pub fn of(value: impl Fn(Side) -> T) -> BySide<T> {
        BySide { rail: value(Side::Rail), road: value(Side::Road) }
    }

    pub fn each(&self) -> [(Side, &T); 2] {
        [(Side::Rail, &self.rail), (Side::Road, &self.road)]
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Rules")]
struct RuleOptions {
    size: (u8, u8),
    connect: String,
    edges: String,
    tiles: BySide<Vec<Tile>>,
    // The first boards stored rules without them.
    #[serde(default)]
    penalties: BySide<u32>,
}

impl RuleOptions {
    fn rules(self) -> Result<Rules, ParseError> {
        let mut rules = Rules::default();
        rules.size =
            Size::new(self.size.0, self.size.1).ok_or(ParseError::new("no board has that size"))?;
        rules.connect = choose("connect", &self.connect, &CONNECT_NAMES)?;
        rules.edges = choose("edges", &self.edges, &EDGES_NAMES)?;
        for (side, tiles) in self.tiles.each() {
            let tiles = TileSet::new(tiles.iter().copied());
            tiles.and_then(|tiles| rules.set_tiles(side, tiles)).map_err(ParseError::new)?;
        }
        for (side, &points) in self.penalties.each() {
            rules.set_starting_penalty(side, points).map_err(ParseError::new)?;
        }
        Ok(rules)
    }
}

/// The object with `size`, `connect` and `edges`, and `tiles` and `penalties` for each side.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let options = RuleOptions {
            size: (self.size.width(), self.size.height()),
            connect: CONNECT_NAMES[self.connect as usize].0.to_owned(),
            edges: EDGES_NAMES[self.edges as usize].0.to_owned(),
            tiles: BySide::of(|side| self.tiles(side).iter().collect()),
            penalties: BySide::of(|side| self.starting_penalty(side)),
        };
        options.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        RuleOptions::deserialize(deserializer)?.rules().map_err(de::Error::custom)
    }
}
