//! Game records, in SGF FF\[4\].
//!
//! A [`Record`] is a whole file: variations, comments, properties that this
//! program does not know, and further games. The game is read from it, and what
//! is not edited is written back as it came.

mod cursor;
mod error;
#[cfg_attr(not(feature = "bot"), allow(dead_code, reason = "only a review explains"))]
mod explanation;
mod header;
mod lazy_cursor;
mod line_result;
mod merge;
mod moves;
mod read;
#[cfg_attr(not(feature = "bot"), allow(dead_code, reason = "only a review writes remarks"))]
mod remark;
mod result;
mod sgf;
mod survey;
mod tidy;
mod tree;

use std::fmt;
use std::sync::OnceLock;

use web_time::SystemTime;

pub use cursor::{Cursor, NavigationError};
pub use error::RecordError;
pub use explanation::{Cause, Explanation};
pub use lazy_cursor::LazyCursor;
pub use merge::{MergeError, Merged};
#[cfg(feature = "bot")]
pub(crate) use remark::write_accuracy;
pub use remark::{Chances, Remark};
pub use result::{GameResult, WinBy};
pub use survey::Survey;
pub use tree::TreeNode;

use crate::game::{Game, Side};
use crate::text::printable;
use error::Fault;
use header::PLAYERS;
use moves::MoveNode;
use sgf::{Collection, Journal, Node, NodeId};

/// The property of a move that no player chose.
pub(crate) const DRAWN_BY_LOT: &str = "DL";

/// The properties that say which game this is, and that only a game's moves may change.
const OF_THE_GAME: [&str; 13] =
    ["B", "W", "AB", "AW", "AE", "CA", "GM", "RV", "SZ", "RU", "RP", "PL", "RE"];

/// A game with all that was noted about it; as text, an SGF file.
///
/// ```
/// use railroad_engine::game::Side;
/// use railroad_engine::record::Record;
///
/// let text = "(;GM[Rail/Road]EV[Club]PB[North];B[a3w-b3e](;W[a1n-b1e])(;W[e5w-f5e]))";
/// let record: Record = text.parse()?;
/// assert_eq!(record.player(Side::Rail), Some("North"));
/// assert_eq!(record.game().move_count(), 2);
/// assert!(record.to_string().contains("(;W[e5w-f5e])"));
/// assert_eq!(record.to_string().parse::<Record>()?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// Its first game's main line is legal, and has a node for each move.
    sgf: Collection,
    start: Game,
    main_line: MainLine,
    /// Read from the tree when first needed, and again after an edit.
    texts: OnceLock<Texts>,
}

#[derive(Clone, Debug)]
struct MainLine {
    game: Game,
    /// The root, and then the node of each move.
    nodes: Vec<NodeId>,
}

impl MainLine {
    /// As far as it keeps to the rules.
    fn of(sgf: &Collection, start: &Game) -> (MainLine, Option<Fault>) {
        let mut game = start.clone();
        let (line, fault) = moves::follow(sgf, sgf.root(), &mut game);
        let nodes = [sgf.root()].into_iter().chain(line.iter().map(|step| step.node)).collect();
        (MainLine { game, nodes }, fault)
    }

    fn end(&self) -> NodeId {
        self.nodes[self.nodes.len() - 1]
    }
}

#[derive(Clone, Debug)]
struct Texts {
    players: [Option<String>; 2],
    /// By the number of moves played.
    comments: Vec<Option<String>>,
}

impl Record {
    /// A record of the game, with no names yet.
    pub fn new(game: Game) -> Record {
        let mut sgf = Collection::new(header::write(&game));
        let mut nodes = vec![sgf.root()];
        for turn in game.turns() {
            nodes.push(sgf.add(nodes.last().copied(), moves::node_of(turn)));
        }
        let mut start = game.clone();
        start.truncate(0);
        let main_line = MainLine { game, nodes };
        let mut record = Record { sgf, start, main_line, texts: OnceLock::new() };
        record.reset_result();
        record
    }

    /// The main line of the first game.
    pub fn game(&self) -> &Game {
        &self.main_line.game
    }

    /// The games in the file. All but the first are only kept; [`Record::each_from_bytes`] reads them.
    pub fn game_count(&self) -> usize {
        self.sgf.roots().len()
    }

    /// Who played a side.
    pub fn player(&self, side: Side) -> Option<&str> {
        self.texts().players[side].as_deref()
    }

    /// Names who played a side.
    pub fn set_player(&mut self, side: Side, name: &str) {
        self.root_mut().set(PLAYERS[side], &printable(name.trim()));
    }

    /// The comment on the position after this many moves of the main line.
    pub fn comment(&self, moves: usize) -> Option<&str> {
        self.texts().comments.get(moves)?.as_deref()
    }

    /// The result that the record states, or else the board's.
    pub fn result(&self) -> GameResult {
        self.stated_result().unwrap_or_else(|| GameResult::of_board(self.game().position()))
    }

    /// Gives the main line a result that its moves do not, such as a loss on time.
    pub fn set_result(&mut self, result: GameResult) {
        self.root_mut().set("RE", &result.to_string());
    }

    /// Notes the day, in UTC, on which the game was played.
    pub fn set_date(&mut self, moment: SystemTime) {
        let seconds = moment.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
        if let Ok(moment) = jiff::Timestamp::from_second(seconds as i64) {
            self.root_mut()
                .set("DT", &jiff::tz::Offset::UTC.to_datetime(moment).date().to_string());
        }
    }

    /// Adds a paragraph to the comment of a move on the main line; 0 is the start.
    /// A move that the game lacks gets none.
    pub fn add_comment(&mut self, moves: usize, text: &str) {
        let Some(node) = self.node_mut(moves) else { return };
        let mut paragraphs: Vec<_> = node.all("C").map(|comment| comment.text()).collect();
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.push(text.to_owned());
        node.set("C", &paragraphs.join("\n"));
    }

    /// The moves that the players were given: those that are marked as drawn by lot, or a referee's.
    /// That times each later one (`MT`), or notes why there was none (`FR`).
    pub fn opening_length(&self) -> usize {
        let length = self.game().move_count();
        let first_chosen = (0..length).find(|moves| self.property(moves + 1, "MT").is_some());
        let drawn = (1..=length).take_while(|&moves| self.property(moves, DRAWN_BY_LOT).is_some());
        first_chosen.or(self.property(0, "FR").map(|_| length)).unwrap_or_else(|| drawn.count())
    }

    /// The value of an SGF property on a move of the main line; 0 is the root.
    pub fn property(&self, moves: usize, name: &str) -> Option<String> {
        self.sgf[*self.main_line.nodes.get(moves)?].value(name)
    }

    /// Sets such a property, and says whether it did. The move must exist, and the name must be
    /// in capitals and hold no move, rule or result.
    ///
    /// ```
    /// let mut record: railroad_engine::record::Record = "(;GM[Rail/Road])".parse()?;
    /// assert!(record.set_property(0, "EV", "Club") && !record.set_property(0, "SZ", "19"));
    /// assert_eq!(record.property(0, "EV").as_deref(), Some("Club"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_property(&mut self, moves: usize, name: &str, value: &str) -> bool {
        let is_name = !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_uppercase());
        let node = self.node_mut(moves).filter(|_| is_name && !OF_THE_GAME.contains(&name));
        node.map(|node| node.set(name, value)).is_some()
    }

    fn node_mut(&mut self, moves: usize) -> Option<&mut Node> {
        let node = *self.main_line.nodes.get(moves)?;
        Some(self.edit(node))
    }

    /// The file in a form that a GTP reply can carry, in which a blank line would end it.
    pub fn text_without_blank_lines(&self) -> String {
        let mut sgf = self.sgf.clone();
        sgf.fill_blank_lines();
        sgf.to_string()
    }

    fn root_mut(&mut self) -> &mut Node {
        self.edit(self.sgf.root())
    }

    fn edit(&mut self, node: NodeId) -> &mut Node {
        self.texts.take();
        &mut self.sgf[node]
    }

    fn stated_result(&self) -> Option<GameResult> {
        self.sgf[self.sgf.root()].value("RE")?.parse().ok()
    }

    /// Lets the board decide the result.
    fn reset_result(&mut self) {
        self.set_result(GameResult::of_board(self.game().position()));
    }

    /// To be called when the main line has got this further move.
    fn extend_main_line(&mut self, next: MoveNode) {
        let was_open = self.stated_result() == Some(GameResult::Open);
        if !was_open {
            self.leave_result_on_line();
        }
        moves::replay(&mut self.main_line.game, next.turn);
        self.main_line.nodes.push(next.node);
        self.texts.take();
        if !was_open || self.game().position().is_over() {
            self.reset_result();
        }
    }

    /// Takes changes back, unless others have followed them. `end` was the main line's before them.
    fn revert(&mut self, journal: Journal, end: NodeId) -> bool {
        if !self.sgf.revert(journal) {
            return false;
        }
        self.texts.take();
        match self.main_line.nodes.iter().rposition(|&node| node == end) {
            Some(moves) => {
                self.main_line.nodes.truncate(moves + 1);
                self.main_line.game.truncate(moves);
            }
            None => self.main_line = MainLine::of(&self.sgf, &self.start).0,
        }
        true
    }

    fn texts(&self) -> &Texts {
        self.texts.get_or_init(|| {
            let root = &self.sgf[self.sgf.root()];
            let name = |property| Some(root.get(property)?.line()).filter(|name| !name.is_empty());
            let nodes = &self.main_line.nodes;
            let comment = |moves: usize| {
                let following = self.sgf.main_line(nodes[moves]);
                let own = following.take_while(|node| Some(node) != nodes.get(moves + 1));
                moves::comment_of(&self.sgf, own)
            };
            Texts { players: PLAYERS.map(name), comments: (0..nodes.len()).map(comment).collect() }
        })
    }
}

/// The SGF file, which is to be saved as UTF-8.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sgf.fmt(f)
    }
}

/// Records are equal if they make the same file.
impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Record {}
