//! One thread's alpha-beta on the final margin, with null windows, down to the sealed endings.

use super::sealed::SealedEndings;
use super::settled::Settled;
use super::table::{Entry, Table};
use crate::bot::Symmetries;
use crate::bot::eval::{Evaluator, Weights};
use crate::cpu::Cpu;
use crate::game::{Move, Placement, Position, Side};

/// How often it asks whether it may go on: some ten times a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 64;
/// With this many shared cells left, the policy network orders the moves. With fewer, the subtrees
/// are too small to repay it.
const POLICY_CELLS: u32 = 10;
/// With this many, a refutation from another line no longer comes before the policy's choice: if it
/// is a poor move here, its subtree can outlast the whole proof.
const CAUTIOUS_CELLS: u32 = 20;
/// With fewer tiles in both hands the subtrees are small, however many cells there are.
const MANY_TILES: usize = 16;
/// Where these all fail, the other moves most likely do too, and so threads can divide those.
const LIKELY_MOVES: usize = 3;

/// What a thread keeps from one search to the next.
pub struct Worker {
    pub evaluator: Evaluator,
    pub nodes: u64,
    endings: SealedEndings,
    /// The last two refutations of a tile on each slot, by the side that replies.
    refutations: Vec<[Move; 2]>,
    /// The moves of all nodes on the current path, each with its rank.
    moves: Vec<(Move, f32)>,
    /// Where it begins among the unlikely moves, as a share of them.
    offset: f32,
}

impl Worker {
    pub fn new(weights: &Weights, offset: f32) -> Worker {
        Worker {
            evaluator: Evaluator::new(weights),
            nodes: 0,
            endings: SealedEndings::new(),
            refutations: vec![[Move::Pass; 2]; 2 << u8::BITS],
            moves: Vec::new(),
            offset,
        }
    }

    /// Whether the side to move can end with a lead of `goal`: a result of at least `goal` is a lower
    /// bound on its lead, any other an upper bound. `None` if `go_on`, which gets the nodes, says no.
    pub fn prove(
        &mut self,
        cpu: impl Cpu,
        table: &Table,
        (position, goal): (&Position, i32),
        go_on: &mut dyn FnMut(u64) -> bool,
    ) -> Option<i32> {
        self.moves.clear();
        AlphaBeta { cpu, table, worker: self, go_on }.prove(position, goal, Move::Pass)
    }
}

/// The key of a position in the table.
#[inline(always)]
pub fn key_of(position: &Position, settled: Option<Settled>) -> u64 {
    match settled {
        Some(settled) => settled.key(),
        None => position.key(),
    }
}

struct AlphaBeta<'a, C> {
    cpu: C,
    table: &'a Table,
    worker: &'a mut Worker,
    go_on: &'a mut dyn FnMut(u64) -> bool,
}

/// The search of one position's moves.
struct Node<'a> {
    position: &'a Position,
    goal: i32,
    /// The most that its moves have led to so far, and the move that did.
    result: i32,
    best: Move,
}

impl<C: Cpu> AlphaBeta<'_, C> {
    /// See [`Worker::prove`]. `last` led to the position; a null move is a pass.
    fn prove(&mut self, position: &Position, goal: i32, last: Move) -> Option<i32> {
        self.cpu.run(
            #[inline(always)]
            || {
                if let Some(lead) = self.worker.endings.lead(position) {
                    return Some(lead);
                }
                let side = position.turn();
                if !position.can_place(side) {
                    return self.after(position, goal, Move::Pass);
                }
                let (lead, settled) = (position.lead(side), Settled::of(position));
                let key = key_of(position, settled);
                let mut entry = self.table.get(key).unwrap_or_else(|| first_entry(position));
                let (least, most) = (lead + i32::from(entry.least), lead + i32::from(entry.most));
                if least >= goal || most < goal {
                    return Some(if least >= goal { least } else { most });
                }
                let endings = &mut self.worker.endings;
                if let Some(settled) = settled
                    && let Some(bound) = settled.deciding_bound(goal, endings)
                {
                    return Some(bound);
                }

                let earlier_nodes = self.worker.nodes;
                self.count_node()?;
                let slot = last.placement().map_or(0, |tile| tile.slot().index());
                let place = 2 * usize::from(slot) + side as usize;
                let [latest, older] = self.worker.refutations[place];
                let mut node = Node { position, goal, result: i32::MIN, best: Move::Pass };
                let may_wait = settled.is_some() && last != Move::Pass;
                let favourites = if cells_to_contest(position) < CAUTIOUS_CELLS {
                    [entry.best, latest, older]
                } else {
                    [entry.best, Move::Pass, Move::Pass]
                };
                self.try_moves(&mut node, favourites, may_wait)?;
                if node.result < goal {
                    entry.most = (node.result - lead) as i16;
                } else {
                    (entry.least, entry.best) = ((node.result - lead) as i16, node.best);
                    if node.best != latest {
                        self.worker.refutations[place] = [node.best, latest];
                    }
                }
                entry.effort = entry.effort.max((self.worker.nodes - earlier_nodes).ilog2() as u8);
                self.table.put(key, entry);
                Some(node.result)
            },
        )
    }

    /// The same for the position after a move, from the view of the side that makes it.
    #[inline(always)]
    fn after(&mut self, position: &Position, goal: i32, next: Move) -> Option<i32> {
        Some(-self.prove(&position.after(next), 1 - goal, next)?)
    }

    /// Says whether the move reaches the goal.
    #[inline(always)]
    fn try_move(&mut self, node: &mut Node, next: Move) -> Option<bool> {
        let lead = self.after(node.position, node.goal, next)?;
        if lead > node.result {
            (node.result, node.best) = (lead, next);
        }
        Some(lead >= node.goal)
    }

    /// Until one reaches the goal. A favourite mostly does, and then no move has to be listed.
    #[inline(always)]
    fn try_moves(&mut self, node: &mut Node, favourites: [Move; 3], may_wait: bool) -> Option<()> {
        let position = node.position;
        for (index, &next) in favourites.iter().enumerate() {
            let is_new = next != Move::Pass && !favourites[..index].contains(&next);
            if is_new && position.check(next).is_ok() && self.try_move(node, next)? {
                return Some(());
            }
        }
        let first = self.worker.moves.len();
        self.list_moves(position, &favourites);
        let territory = position.enclosed(position.turn());
        let mut after_waiting = None;
        for index in first..self.worker.moves.len() {
            // A sealed ending is no node, but many of them take time too.
            if (index - first) % 8 == 7 {
                self.count_node()?;
            }
            let next = self.worker.moves[index].0;
            if may_wait
                && next.placement().is_some_and(|tile| territory.contains(tile.slot().anchor()))
            {
                let most = match after_waiting {
                    Some(most) => most,
                    None => *after_waiting.insert(self.after(position, node.goal, Move::Pass)?),
                };
                if most < node.goal {
                    node.result = node.result.max(most);
                    continue;
                }
            }
            if self.try_move(node, next)? {
                break;
            }
        }
        self.worker.moves.truncate(first);
        Some(())
    }

    /// Adds all moves but those that were tried, in the order for this thread.
    #[inline(always)]
    fn list_moves(&mut self, position: &Position, tried: &[Move]) {
        let Worker { evaluator, moves, offset, .. } = &mut *self.worker;
        let (side, first) = (position.turn(), moves.len());
        if cells_to_contest(position) >= POLICY_CELLS {
            let symmetries = Symmetries::of(position);
            let is_needed = |next| !tried.contains(&next) && symmetries.is_first_image(next);
            moves.extend(evaluator.score_moves(position).iter().filter(|entry| is_needed(entry.0)));
        } else {
            for slot in position.open_slots(side).iter() {
                for pattern in position.fitting(side, slot).iter() {
                    let next = Move::Place(Placement::at(slot, pattern));
                    if !tried.contains(&next) {
                        let after = position.after(next);
                        // Points first, and then leaving the opponent little room.
                        let replies = after.open_slots(!side).running_counts()[4] as f32;
                        moves.push((next, after.lead(side) as f32 - replies));
                    }
                }
            }
        }
        moves[first..].sort_unstable_by(|one, other| {
            other.1.total_cmp(&one.1).then(one.0.code().cmp(&other.0.code()))
        });
        if let Some(unlikely) = moves.get_mut(first + LIKELY_MOVES..) {
            unlikely.rotate_left((*offset * unlikely.len() as f32) as usize);
        }
    }

    #[inline(always)]
    fn count_node(&mut self) -> Option<()> {
        self.worker.nodes += 1;
        let nodes = self.worker.nodes;
        (!nodes.is_multiple_of(NODES_BETWEEN_CHECKS) || (self.go_on)(nodes)).then_some(())
    }
}

/// A measure of the subtree's size.
#[inline(always)]
fn cells_to_contest(position: &Position) -> u32 {
    let tiles = position.hand(Side::Rail).len() + position.hand(Side::Road).len();
    if tiles < MANY_TILES { 0 } else { position.shared_cells().pairable().count() }
}

/// Nobody gains more than their whole hand and all opposing tiles on the board.
#[inline(always)]
fn first_entry(position: &Position) -> Entry {
    let [most, loss] = [position.turn(), !position.turn()].map(|side| {
        (position.hand(side).value() + position.value_on(position.covered(!side))) as i16
    });
    Entry { least: -loss, most, best: Move::Pass, effort: 0 }
}
