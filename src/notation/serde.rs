//! In JSON, moves and the like are their text.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::json;

use super::options::{CONNECT_NAMES, EDGES_NAMES};
use crate::game::{Cell, Move, Placement, Position, Rules, Side, Tile};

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

as_text!(Cell, Move, Placement, Position, Side, Tile);
from_text!(Move, Side);

/// The object with `size`, `connect` and `edges`, and `tiles` and `penalties` for each side.
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [rail, road] = Side::ALL.map(|side| Vec::from_iter(self.tiles(side).iter()));
        let penalties = Side::ALL.map(|side| self.starting_penalty(side));
        let object = json!({
            "size": [self.size.width(), self.size.height()],
            "connect": CONNECT_NAMES[self.connect as usize].0,
            "edges": EDGES_NAMES[self.edges as usize].0,
            "tiles": { "rail": rail, "road": road },
            "penalties": { "rail": penalties[0], "road": penalties[1] },
        });
        object.serialize(serializer)
    }
}
