//! The rules and the opponent of a game of self-play.

use crate::bot::{Bot, Options, Strength, Weights};
use crate::game::{Connect, Edges, Position, Rules, Side, Size, Tile, TileSet};
use crate::rng::Rng;

/// The shares of the games against each unlike opponent. The rest start with a few random moves.
const COPIER_SHARE: f32 = 0.16;
const EMPTY_BOARD_SHARE: f32 = 0.08;
const EARLIER_WEIGHTS_SHARE: f32 = 0.05;
const WEAK_LEVEL_SHARE: f32 = 0.03;
const MOST_RANDOM_MOVES: u32 = 4;
/// The share of the games in which a side that is far ahead gets a penalty, and does not concede.
const PENALISED_SHARE: f32 = 0.5;
/// About as much work as the rest of a game.
const PLANNING: u64 = 3000;

/// How one game is played.
pub struct Setting {
    pub start: Position,
    /// The moves at the start that are random but even.
    pub random_moves: usize,
    pub is_penalised: bool,
    pub opponent: Opponent,
    /// The positions that may still be judged for plans against a copier.
    pub planning: u64,
}

/// Who moves for a side in place of the search. That still judges each position, so the examples are
/// the bot's own opinions, of positions that it would not reach by itself.
pub enum Opponent {
    None,
    /// It plays the image of each move, unless that loses more than this much utility.
    Copier {
        tolerance: f32,
    },
    Other {
        side: Side,
        bot: Box<Bot>,
    },
}

impl Setting {
    pub fn draw(earlier: &[Weights], playouts: u32, rng: &mut Rng) -> Setting {
        let mut setting = Setting {
            start: Position::new(&draw_rules(rng), Side::Rail),
            random_moves: 1 + rng.below(MOST_RANDOM_MOVES) as usize,
            is_penalised: rng.fraction() < PENALISED_SHARE,
            opponent: Opponent::None,
            planning: PLANNING,
        };
        let mut lot = rng.fraction();
        let mut is_drawn = |share: f32| {
            lot -= share;
            (-share..0.0).contains(&lot)
        };
        let mut options = Options { memory_mib: 16, ..Options::default() };
        if is_drawn(COPIER_SHARE) {
            let tolerance = [0.4, 0.8, f32::MAX][rng.below(3) as usize];
            // Most players know no plan, and what copying is worth against them must be learned too.
            setting.planning *= u64::from(rng.below(3) == 0);
            setting.opponent = Opponent::Copier { tolerance };
            setting.random_moves = usize::from(rng.below(4) == 0);
            vary_symmetric_start(&mut setting.start, rng);
        } else if is_drawn(EMPTY_BOARD_SHARE) {
            setting.random_moves = 0;
            vary_symmetric_start(&mut setting.start, rng);
        } else if is_drawn(EARLIER_WEIGHTS_SHARE) && !earlier.is_empty() {
            options.weights = earlier[rng.below(earlier.len() as u32) as usize].clone();
            options.playouts = Some(playouts.div_ceil(2).into());
            setting.opponent = other(options, rng);
        } else if is_drawn(WEAK_LEVEL_SHARE) {
            options.elo = Some(rng.below(Strength::HIGHEST_ELO));
            setting.opponent = other(options, rng);
        }
        setting
    }
}

fn other(options: Options, rng: &mut Rng) -> Opponent {
    let bot = Box::new(Bot::new(options, Some(rng.next_u64())));
    Opponent::Other { side: Side::ALL[rng.below(2) as usize], bot }
}

/// What copying is worth depends on the size and on who is ahead, so those vary more in such games.
fn vary_symmetric_start(start: &mut Position, rng: &mut Rng) {
    if rng.below(4) == 0 {
        let mut rules = start.rules();
        let length = Size::MAX - 1 - rng.below(4) as u8;
        rules.size = Size::new(length, length).unwrap_or_default();
        *start = Position::new(&rules, Side::Rail);
    }
    if rng.below(6) == 0 {
        start.penalise(Side::ALL[rng.below(2) as usize], 1 + rng.below(8));
    }
}

/// Mostly the standard ones.
fn draw_rules(rng: &mut Rng) -> Rules {
    let mut rules = Rules::default();
    if rng.below(8) == 0 {
        let mut length = || Size::MAX - rng.below(8).min(rng.below(8)) as u8;
        rules.size = Size::new(length(), length()).unwrap_or_default();
        rules.connect = if rng.below(4) == 0 { Connect::Own } else { Connect::Any };
        rules.edges = if rng.below(4) == 0 { Edges::Adjacent } else { Edges::Any };
        if rng.below(3) == 0 {
            let count = 4 + rng.below(36);
            let tiles =
                (0..count).filter_map(|_| Tile::all().nth(rng.below(Tile::COUNT as u32) as usize));
            let tiles = TileSet::new(tiles).expect("under 50 tiles");
            for side in Side::ALL {
                rules.set_tiles(side, tiles).expect("at least 4 tiles");
            }
        }
    }
    rules
}
