//! What a player could win soon.

use schemars::JsonSchema;
use serde::Serialize;

use super::Preview;
use crate::game::{Move, Position, Side, Threat};

/// What a player could win if it were that player's turn: the reply to `threats`.
///
/// ```
/// use railroad_engine::{game::Side, session::Session, view::Threats};
///
/// let mut session = Session::new(None);
/// session.play(Side::Rail, "a2w-b2e".parse()?)?;
/// let threats = serde_json::to_value(Threats::of(session.position(), Side::Rail))?;
/// assert_eq!(threats["threats"][0]["encloses"].as_array().map(Vec::len), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Threats {
    player: Side,
    /// All that one tile can capture or enclose, the largest first. They are exact.
    threats: Vec<ShownThreat>,
    /// The best few loops that lack two or three tiles. The opponent may stop them.
    #[cfg(feature = "bot")]
    plans: Vec<plan::Plan>,
}

/// A move that captures or encloses.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Threat")]
struct ShownThreat {
    #[serde(flatten)]
    preview: Preview,
    /// The value of the tiles that it captures.
    points: u32,
}

impl Threats {
    /// Of either player.
    pub fn of(position: &Position, player: Side) -> Threats {
        let show = |Threat { tile, effect }| ShownThreat {
            points: effect.points(),
            preview: Preview::new(player, Move::Place(tile), effect),
        };
        Threats {
            player,
            threats: position.threats(player).into_iter().map(show).collect(),
            #[cfg(feature = "bot")]
            plans: crate::session::plans(position, player)
                .into_iter()
                .map(plan::Plan::from)
                .collect(),
        }
    }
}

#[cfg(feature = "bot")]
mod plan {
    use super::*;
    use crate::game::{Cell, Placement};
    use crate::session;

    /// A loop that lacks a few tiles.
    #[derive(Clone, Debug, Serialize, JsonSchema)]
    pub struct Plan {
        /// The fewest that it takes.
        tiles: usize,
        /// The empty cells that its line must run through.
        needs: Vec<Cell>,
        captures: Vec<Placement>,
        encloses: Vec<Cell>,
        /// The value of the tiles that it would capture.
        points: u32,
    }

    impl From<session::Plan> for Plan {
        fn from(session::Plan { tiles, needs, effect }: session::Plan) -> Plan {
            Plan {
                tiles,
                needs,
                points: effect.points(),
                captures: effect.captures,
                encloses: effect.encloses,
            }
        }
    }
}
