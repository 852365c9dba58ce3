//! Training examples, and their files: NumPy's `.npy` format, with one record for each
//! position. docs/training.md describes the fields.

use std::fmt;

use crate::bot::eval::Forecast;
use crate::game::{
    Bitboard, Cell, Connect, Direction, Edges, Half, Pattern, Placement, Position, Rules, Setup,
    Side, Size, Slot, Symmetry, Tile, TileSet,
};

/// The most moves that an example names.
pub const NAMED_MOVES: usize = 16;

const FIELDS: &str = "[('size', 'u1', (2,)), ('connect_own', 'u1'), ('edges_adjacent', 'u1'), \
    ('board', 'u1', (10, 10)), ('final_owners', 'u1', (10, 10)), ('hands', 'u1', (2, 35)), \
    ('lost', 'u1', (2, 35)), ('moves', 'u1', (16, 3)), ('policy', '<f4', (16,)), \
    ('win', '<f4'), ('margin', '<f4')]";
const BOARD: usize = 4;
const FINAL_OWNERS: usize = BOARD + 100;
const HANDS: usize = FINAL_OWNERS + 100;
const LOST: usize = HANDS + 2 * Tile::COUNT;
const MOVES: usize = LOST + 2 * Tile::COUNT;
const POLICY: usize = MOVES + 3 * NAMED_MOVES;
const WIN: usize = POLICY + 4 * NAMED_MOVES;
const MARGIN: usize = WIN + 4;
const RECORD_BYTES: usize = MARGIN + 4;

const MAGIC: &[u8; 8] = b"\x93NUMPY\x01\x00";
/// A multiple of 64, as the format asks.
const HEADER_BYTES: usize = 384;

/// An example as it is stored.
pub type Record = [u8; RECORD_BYTES];

/// A position, and what the network should have said of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub position: Position,
    pub forecast: Forecast,
    /// The probabilities of a few moves; all others share the rest.
    pub policy: Vec<(Placement, f32)>,
    /// The cells that the side to move, and its opponent, covered when the game ended.
    pub final_cells: [Bitboard; 2],
}

fn place_of(cell: Cell) -> usize {
    usize::from(cell.row() * 10 + cell.column())
}

impl Example {
    pub fn to_record(&self) -> Record {
        let position = &self.position;
        let mut record = [0; RECORD_BYTES];
        record[..BOARD].copy_from_slice(&[
            position.size().width(),
            position.size().height(),
            (position.connect() == Connect::Own).into(),
            (position.edges() == Edges::Adjacent).into(),
        ]);
        for (view, side) in [position.turn(), !position.turn()].into_iter().enumerate() {
            let owner = view as u8 + 1;
            for placement in position.placements(side) {
                let spine = placement.slot().spine();
                for (half, spine) in placement.halves().into_iter().zip([spine, spine.opposite()]) {
                    let points: u8 = half.points().map(|direction| 1 << direction as u8).sum();
                    record[BOARD + place_of(half.cell())] =
                        owner << 6 | (spine as u8) << 4 | points;
                }
            }
            for cell in self.final_cells[view].cells() {
                record[FINAL_OWNERS + place_of(cell)] = owner;
            }
            for tile in Tile::all() {
                let offset = view * Tile::COUNT + tile.index();
                record[HANDS + offset] = position.hand(side).copies(tile) as u8;
                record[LOST + offset] = position.captured(side).copies(tile) as u8;
            }
        }
        for (index, (placement, probability)) in self.policy.iter().enumerate().take(NAMED_MOVES) {
            let slot = placement.slot();
            record[MOVES + 3 * index..][..3].copy_from_slice(&[
                place_of(slot.anchor()) as u8,
                slot.is_upright().into(),
                placement.pattern().index() as u8,
            ]);
            record[POLICY + 4 * index..][..4].copy_from_slice(&probability.to_le_bytes());
        }
        record[WIN..][..4].copy_from_slice(&self.forecast.win.to_le_bytes());
        record[MARGIN..][..4].copy_from_slice(&self.forecast.margin.to_le_bytes());
        record
    }

    /// The record's image under a symmetry, with rail to move; `None` if it is damaged.
    pub fn from_record(record: &Record, symmetry: Symmetry) -> Option<Example> {
        let size = Size::new(record[0], record[1])?;
        let number = |at: usize| {
            Some(f32::from_le_bytes(*record[at..].first_chunk()?)).filter(|read| read.is_finite())
        };
        let mut final_cells = [Bitboard::EMPTY; 2];
        for cell in size.cells() {
            if let Some(view) = record[FINAL_OWNERS + place_of(cell)].checked_sub(1) {
                *final_cells.get_mut(usize::from(view))? |= Bitboard::of(symmetry.cell(size, cell));
            }
        }
        let mut policy = Vec::with_capacity(NAMED_MOVES);
        for (index, &named) in record[MOVES..POLICY].as_chunks().0.iter().enumerate() {
            if named != [0; 3] {
                let placement = symmetry.placement(size, read_move(named, size)?);
                policy.push((placement, number(POLICY + 4 * index)?));
            }
        }
        let forecast = Forecast { win: number(WIN)?, margin: number(MARGIN)? };
        Some(Example {
            position: read_position(record, size, symmetry)?,
            forecast,
            policy,
            final_cells,
        })
    }
}

fn read_move([place, upright, points]: [u8; 3], size: Size) -> Option<Placement> {
    let slot = Slot::new(Cell::new(place % 10, place / 10)?, upright != 0);
    let fits = size.contains(slot.anchor().neighbour(slot.spine())?) && (1..64).contains(&points);
    fits.then(|| Placement::at(slot, Pattern::new(points)))
}

fn read_position(record: &Record, size: Size, symmetry: Symmetry) -> Option<Position> {
    let half = |cell: Cell| {
        let byte = record[BOARD + place_of(cell)];
        Half::new(cell, Direction::ALL.into_iter().filter(|&way| byte >> way as u8 & 1 != 0))
    };
    let mut board = [Vec::new(), Vec::new()];
    for cell in size.cells() {
        let byte = usize::from(record[BOARD + place_of(cell)]);
        let spine = Direction::ALL[byte >> 4 & 3];
        if byte != 0 && matches!(spine, Direction::North | Direction::East) {
            let other = cell.neighbour(spine).filter(|&other| size.contains(other))?;
            let placement = Placement::new(half(cell), half(other)).ok()?;
            board.get_mut((byte >> 6).checked_sub(1)?)?.push(symmetry.placement(size, placement));
        }
    }
    let tiles = |start: usize| {
        let copies = |tile: Tile| usize::from(record[start + tile.index()]);
        let images = |tile| std::iter::repeat_n(symmetry.tile(tile), copies(tile));
        TileSet::new(Tile::all().flat_map(images)).ok()
    };
    let mut rules = Rules::default();
    rules.size = symmetry.size(size);
    rules.connect = if record[2] != 0 { Connect::Own } else { Connect::Any };
    rules.edges = if record[3] != 0 { Edges::Adjacent } else { Edges::Any };
    let hands = [tiles(HANDS)?, tiles(HANDS + Tile::COUNT)?];
    let captured = [tiles(LOST)?, tiles(LOST + Tile::COUNT)?];
    Setup { rules, turn: Side::Rail, board, hands, captured }.build().ok()
}

/// The records of one file.
pub struct Examples(Vec<u8>);

#[derive(Debug, PartialEq, Eq)]
pub enum ExamplesError {
    Foreign,
    Damaged,
}

impl fmt::Display for ExamplesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            ExamplesError::Foreign => "it is not a file of training examples",
            ExamplesError::Damaged => "it is damaged",
        })
    }
}

impl std::error::Error for ExamplesError {}

impl Examples {
    pub fn new(records: &[Record]) -> Examples {
        let count = records.len();
        let text = format!("{{'descr': {FIELDS}, 'fortran_order': False, 'shape': ({count},), }}");
        let length = HEADER_BYTES - MAGIC.len() - 2;
        let mut bytes = MAGIC.to_vec();
        bytes.extend((length as u16).to_le_bytes());
        bytes.extend(format!("{text:width$}\n", width = length - 1).bytes());
        bytes.extend(records.as_flattened());
        Examples(bytes)
    }

    /// Also reads what `numpy.save` writes for an array with the same fields.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Examples, ExamplesError> {
        let (header, records) = split_header(&bytes).ok_or(ExamplesError::Foreign)?;
        let header = String::from_utf8_lossy(header).replace("'|u1'", "'u1'");
        if !header.contains(FIELDS) {
            return Err(ExamplesError::Foreign);
        }
        let shape = format!("'shape': ({},)", records.len() / RECORD_BYTES);
        if !header.contains(&shape) || !records.len().is_multiple_of(RECORD_BYTES) {
            return Err(ExamplesError::Damaged);
        }
        Ok(Examples(bytes))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn records(&self) -> &[Record] {
        split_header(&self.0).map_or(&[], |(_, records)| records.as_chunks().0)
    }
}

fn split_header(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (&length, rest) = bytes.strip_prefix(MAGIC)?.split_first_chunk()?;
    rest.split_at_checked(u16::from_le_bytes(length).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Move;
    use crate::rng::Rng;

    fn examples() -> Vec<Example> {
        let mut rng = Rng::new(1);
        let mut examples = Vec::new();
        for rules in ["", "size=5x8 connect=own", "size=4 edges=adjacent tiles=1,1,2,36,135"] {
            let mut position = Position::new(&rules.parse().unwrap(), Side::Rail);
            while let Some(next) = position.random_placement(&mut rng) {
                let after = position.after(Move::Place(next));
                if position.turn() == Side::Rail {
                    let forecast = Forecast { win: rng.fraction(), margin: -3.5 };
                    let final_cells = Side::ALL.map(|side| after.covered(side));
                    examples.push(Example {
                        position,
                        forecast,
                        policy: vec![(next, 0.5)],
                        final_cells,
                    });
                }
                position = after;
            }
        }
        examples
    }

    #[test]
    fn a_record_reads_back_and_its_images_are_the_same_game() {
        for example in examples() {
            let record = example.to_record();
            let read = Example::from_record(&record, Symmetry::nth(0)).unwrap();
            assert_eq!(read.position.to_string(), example.position.to_string());
            assert_eq!(Example { position: example.position, ..read }, example);
            for symmetry in (1..Symmetry::COUNT).map(Symmetry::nth) {
                let image = Example::from_record(&record, symmetry).unwrap();
                assert_eq!(image.position.perft(1), example.position.perft(1));
                let mut after = image.position;
                after.play(Move::Place(image.policy[0].0)).unwrap();
                assert_eq!(image.final_cells, Side::ALL.map(|side| after.covered(side)));
            }
        }
    }

    #[test]
    fn a_damaged_record_is_refused_or_is_another_position() {
        let mut rng = Rng::new(2);
        let mut refused = 0;
        for example in examples().iter().cycle().take(3000) {
            let mut record = example.to_record();
            record[rng.below(RECORD_BYTES as u32) as usize] = rng.below(256) as u8;
            match Example::from_record(&record, Symmetry::nth(rng.below(Symmetry::COUNT))) {
                Some(read) => assert!(read.position.to_string().parse::<Position>().is_ok()),
                None => refused += 1,
            }
        }
        assert!(refused > 1000, "{refused}");
    }

    #[test]
    fn a_file_that_is_cut_short_or_foreign_is_refused() {
        let records: Vec<_> = examples().iter().map(Example::to_record).collect();
        let bytes = Examples::new(&records).bytes().to_vec();
        assert_eq!(Examples::from_bytes(bytes.clone()).unwrap().records(), records);
        let refusal = |bytes: &[u8]| Examples::from_bytes(bytes.to_vec()).err();
        assert_eq!(refusal(&bytes[..bytes.len() - 1]), Some(ExamplesError::Damaged));
        assert_eq!(refusal(&bytes[..bytes.len() - RECORD_BYTES]), Some(ExamplesError::Damaged));
        assert_eq!(refusal(&bytes[1..]), Some(ExamplesError::Foreign));
    }
}
