//! Training examples, and their files: NumPy's `.npy` format, with one record for each
//! position. docs/training.md describes the fields.

use std::fmt;
use std::mem::offset_of;

use zerocopy::little_endian::F32;
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes, KnownLayout};

use crate::bot::eval::Forecast;
use crate::game::{
    Bitboard, Cell, Connect, Direction, Edges, Half, Pattern, Placement, Position, Rules, Setup,
    Side, Size, Slot, Symmetry, Tile, TileSet,
};

/// The most moves that an example names.
pub const NAMED_MOVES: usize = 16;

/// The fields of every release's files. Later ones add [`STARTING_PENALTIES`].
const FIELDS: &str = "[('size', 'u1', (2,)), ('connect_own', 'u1'), ('edges_adjacent', 'u1'), \
    ('board', 'u1', (10, 10)), ('final_owners', 'u1', (10, 10)), ('hands', 'u1', (2, 35)), \
    ('lost', 'u1', (2, 35)), ('moves', 'u1', (16, 3)), ('policy', '<f4', (16,)), \
    ('win', '<f4'), ('margin', '<f4')";
const STARTING_PENALTIES: &str = "('starting_penalties', 'u1', (2,))";

const MAGIC: &[u8; 8] = b"\x93NUMPY\x01\x00";
/// A multiple of 64, as the format asks.
const HEADER_BYTES: usize = 448;

/// An example as it is stored, field for field as in the header.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Record {
    size: [u8; 2],
    connect_own: u8,
    edges_adjacent: u8,
    board: [u8; 100],
    final_owners: [u8; 100],
    hands: [[u8; Tile::COUNT]; 2],
    lost: [[u8; Tile::COUNT]; 2],
    moves: [[u8; 3]; NAMED_MOVES],
    policy: [F32; NAMED_MOVES],
    win: F32,
    margin: F32,
    starting_penalties: [u8; 2],
}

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
        let rules = position.rules();
        let mut record = Record {
            size: [position.size().width(), position.size().height()],
            connect_own: (position.connect() == Connect::Own).into(),
            edges_adjacent: (position.edges() == Edges::Adjacent).into(),
            win: self.forecast.win.into(),
            margin: self.forecast.margin.into(),
            ..Record::new_zeroed()
        };
        for (view, side) in [position.turn(), !position.turn()].into_iter().enumerate() {
            let owner = view as u8 + 1;
            record.starting_penalties[view] = rules.starting_penalty(side) as u8;
            for placement in position.placements(side) {
                let spine = placement.slot().spine();
                for (half, spine) in placement.halves().into_iter().zip([spine, spine.opposite()]) {
                    let points: u8 = half.points().map(|direction| 1 << direction as u8).sum();
                    record.board[place_of(half.cell())] = owner << 6 | (spine as u8) << 4 | points;
                }
            }
            for cell in self.final_cells[view].cells() {
                record.final_owners[place_of(cell)] = owner;
            }
            for tile in Tile::all() {
                record.hands[view][tile.index()] = position.hand(side).copies(tile) as u8;
                record.lost[view][tile.index()] = position.captured(side).copies(tile) as u8;
            }
        }
        for (index, (placement, probability)) in self.policy.iter().enumerate().take(NAMED_MOVES) {
            let slot = placement.slot();
            record.moves[index] = [
                place_of(slot.anchor()) as u8,
                slot.is_upright().into(),
                placement.pattern().index() as u8,
            ];
            record.policy[index] = F32::new(*probability);
        }
        record
    }

    /// The record's image under a symmetry, with rail to move; `None` if it is damaged.
    pub fn from_record(record: &Record, symmetry: Symmetry) -> Option<Example> {
        let size = Size::new(record.size[0], record.size[1])?;
        let number = |stored: F32| Some(stored.get()).filter(|read| read.is_finite());
        let mut final_cells = [Bitboard::EMPTY; 2];
        for cell in size.cells() {
            if let Some(view) = record.final_owners[place_of(cell)].checked_sub(1) {
                *final_cells.get_mut(usize::from(view))? |= Bitboard::of(symmetry.cell(size, cell));
            }
        }
        let mut policy = Vec::with_capacity(NAMED_MOVES);
        for (named, probability) in record.moves.into_iter().zip(record.policy) {
            if named != [0; 3] {
                let placement = symmetry.placement(size, read_move(named, size)?);
                policy.push((placement, number(probability)?));
            }
        }
        let forecast = Forecast { win: number(record.win)?, margin: number(record.margin)? };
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
        let byte = record.board[place_of(cell)];
        Half::new(cell, Direction::ALL.into_iter().filter(|&way| byte >> way as u8 & 1 != 0))
    };
    let mut board = [Vec::new(), Vec::new()];
    for cell in size.cells() {
        let byte = usize::from(record.board[place_of(cell)]);
        let spine = Direction::ALL[byte >> 4 & 3];
        if byte != 0 && matches!(spine, Direction::North | Direction::East) {
            let other = cell.neighbour(spine).filter(|&other| size.contains(other))?;
            let placement = Placement::new(half(cell), half(other)).ok()?;
            board.get_mut((byte >> 6).checked_sub(1)?)?.push(symmetry.placement(size, placement));
        }
    }
    let tiles = |counts: [u8; Tile::COUNT]| {
        let copies = |tile: Tile| usize::from(counts[tile.index()]);
        let images = |tile| std::iter::repeat_n(symmetry.tile(tile), copies(tile));
        TileSet::new(Tile::all().flat_map(images)).ok()
    };
    let mut rules = Rules::default();
    rules.size = symmetry.size(size);
    rules.connect = if record.connect_own != 0 { Connect::Own } else { Connect::Any };
    rules.edges = if record.edges_adjacent != 0 { Edges::Adjacent } else { Edges::Any };
    for (side, points) in Side::ALL.into_iter().zip(record.starting_penalties) {
        rules.set_starting_penalty(side, points.into()).ok()?;
    }
    let hands = [tiles(record.hands[0])?, tiles(record.hands[1])?];
    let captured = [tiles(record.lost[0])?, tiles(record.lost[1])?];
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
        let fields = format!("{FIELDS}, {STARTING_PENALTIES}]");
        let text = format!("{{'descr': {fields}, 'fortran_order': False, 'shape': ({count},), }}");
        let length = HEADER_BYTES - MAGIC.len() - 2;
        let mut bytes = MAGIC.to_vec();
        bytes.extend((length as u16).to_le_bytes());
        bytes.extend(format!("{text:width$}\n", width = length - 1).bytes());
        bytes.extend(records.as_bytes());
        Examples(bytes)
    }

    /// Also reads what `numpy.save` writes for an array with the same fields.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Examples, ExamplesError> {
        let (header, records) = split_header(&bytes).ok_or(ExamplesError::Foreign)?;
        let header = String::from_utf8_lossy(header).replace("'|u1'", "'u1'");
        let has_penalties = header.contains(&format!("{FIELDS}, {STARTING_PENALTIES}]"));
        if !has_penalties && !header.contains(&format!("{FIELDS}]")) {
            return Err(ExamplesError::Foreign);
        }
        let width = if has_penalties {
            size_of::<Record>()
        } else {
            offset_of!(Record, starting_penalties)
        };
        let count = records.len() / width;
        if records.len() != count * width || !header.contains(&format!("'shape': ({count},)")) {
            return Err(ExamplesError::Damaged);
        }
        if has_penalties {
            return Ok(Examples(bytes));
        }
        let mut widened = vec![Record::new_zeroed(); count];
        for (record, stored) in widened.iter_mut().zip(records.chunks(width)) {
            record.as_mut_bytes()[..width].copy_from_slice(stored);
        }
        Ok(Examples::new(&widened))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn records(&self) -> &[Record] {
        let records = split_header(&self.0).and_then(|(_, rest)| <[_]>::ref_from_bytes(rest).ok());
        records.unwrap_or_default()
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
        for rules in
            ["", "size=5x8 connect=own road_penalty=9", "size=4 edges=adjacent tiles=1,1,2,36,135"]
        {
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
            record.as_mut_bytes()[rng.below(size_of::<Record>() as u32) as usize] =
                rng.below(256) as u8;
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
        assert_eq!(
            Examples::from_bytes(bytes.clone()).unwrap().records().as_bytes(),
            records.as_bytes()
        );
        let refusal = |bytes: &[u8]| Examples::from_bytes(bytes.to_vec()).err();
        assert_eq!(refusal(&bytes[..bytes.len() - 1]), Some(ExamplesError::Damaged));
        assert_eq!(
            refusal(&bytes[..bytes.len() - size_of::<Record>()]),
            Some(ExamplesError::Damaged)
        );
        assert_eq!(refusal(&bytes[1..]), Some(ExamplesError::Foreign));
    }
}
