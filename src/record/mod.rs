//! Game records, in SGF FF\[4\].
//!
//! A [`Record`] is a whole file: variations, comments, properties that this
//! program does not know, and further games. The game is read from it, and what
//! is not edited is written back as it came.

mod cursor;
mod error;
mod file;
#[cfg(feature = "referee")]
mod games;
mod header;
mod moves;
#[cfg(feature = "gui")]
mod outline;
mod read;
#[cfg(any(feature = "bot", feature = "gui"))]
mod remark;
mod result;
mod sgf;
#[cfg(feature = "bot")]
mod variation;

use std::fmt;
use std::sync::OnceLock;
use std::time::SystemTime;

pub use cursor::NavigationError;
pub use error::RecordError;
pub use result::{GameResult, WinBy};

pub(crate) use cursor::Cursor;
pub(crate) use file::FileError;
#[cfg(any(feature = "bot", feature = "gui"))]
pub(crate) use remark::{BETTER_LINE, Remark};
pub(crate) use sgf::Node;
#[cfg(feature = "gui")]
pub(crate) use {outline::OutlineNode, remark::Chances};

use crate::game::{Game, Side};
use crate::text::printable;
use header::PLAYERS;
use sgf::{Collection, NodeId};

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
    /// Read from the tree when first needed, and again after an edit.
    main_line: OnceLock<MainLine>,
    texts: OnceLock<Texts>,
    /// What `RE` is known to say. Each move sets it, mostly to what it was.
    written_result: Option<GameResult>,
}

#[derive(Clone, Debug)]
struct MainLine {
    game: Game,
    /// The root, and then the node of each move.
    nodes: Vec<NodeId>,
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
        let main_line = OnceLock::from(MainLine { game, nodes });
        let mut record =
            Record { sgf, start, main_line, texts: OnceLock::new(), written_result: None };
        record.reset_result();
        record
    }

    /// The main line of the first game.
    pub fn game(&self) -> &Game {
        &self.main_line().game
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

    /// Gives the game a result that its moves do not.
    pub(crate) fn set_result(&mut self, result: GameResult) {
        if self.written_result != Some(result) {
            self.root_mut().set("RE", &result.to_string());
            self.written_result = Some(result);
        }
    }

    /// Notes the day, in UTC, on which the game was played.
    pub(crate) fn set_date(&mut self, moment: SystemTime) {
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

    /// The node of a move on the main line, or with 0 the root. Its move and the
    /// rules must be left alone.
    pub(crate) fn node_mut(&mut self, moves: usize) -> Option<&mut Node> {
        let node = *self.main_line().nodes.get(moves)?;
        Some(self.edit(node))
    }

    /// The file in a form that a GTP reply can carry, in which a blank line would end it.
    pub(crate) fn text_without_blank_lines(&self) -> String {
        let mut sgf = self.sgf.clone();
        sgf.fill_blank_lines();
        sgf.to_string()
    }

    fn root_mut(&mut self) -> &mut Node {
        self.edit(self.sgf.root())
    }

    fn edit(&mut self, node: NodeId) -> &mut Node {
        self.texts.take();
        if node == self.sgf.root() {
            self.written_result = None;
        }
        &mut self.sgf[node]
    }

    fn stated_result(&self) -> Option<GameResult> {
        GameResult::read(&self.sgf[self.sgf.root()].get("RE")?.line())
    }

    /// Lets the board decide the result.
    fn reset_result(&mut self) {
        self.set_result(GameResult::of_board(self.game().position()));
    }

    /// To be called when the main line has become this game, whose result then holds.
    fn note_new_main_line(&mut self, game: &Game) {
        self.main_line.take();
        self.set_result(GameResult::of_board(game.position()));
    }

    fn main_line(&self) -> &MainLine {
        self.main_line.get_or_init(|| {
            let mut game = self.start.clone();
            let (line, _) = moves::follow(&self.sgf, self.sgf.root(), &mut game);
            let mut nodes = vec![self.sgf.root()];
            nodes.extend(line.iter().map(|step| step.node));
            MainLine { game, nodes }
        })
    }

    fn texts(&self) -> &Texts {
        self.texts.get_or_init(|| {
            let root = &self.sgf[self.sgf.root()];
            let name = |property| Some(root.get(property)?.line()).filter(|name| !name.is_empty());
            let nodes = &self.main_line().nodes;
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
