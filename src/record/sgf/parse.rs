//! From text to trees.

use std::fmt;

use super::grammar::property;
use super::{Collection, Node, NodeId};
use crate::text::quoted;

/// The deepest that variations may lie inside each other.
const MAX_NESTING: usize = 1000;
/// Room for every property of FF[4] in one node, many times over.
const MAX_PROPERTIES: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    NoGame,
    CutShort { missing: char },
    NotSgf { text: String },
    PropertyOutsideNode,
    TooManyProperties,
    NestedTooDeep,
}

/// Where each node's properties start in the file, for messages.
pub struct NodeOffsets(Vec<usize>);

impl NodeOffsets {
    pub fn of(&self, node: NodeId) -> usize {
        self.0[node.index()]
    }
}

/// Reads a file. The first game must be well formed; from a later one that is
/// not, the rest is kept as text. An error comes with its offset in the file.
pub fn parse(file: &str) -> Result<(Collection, NodeOffsets), (usize, SyntaxError)> {
    let mut parser = Parser::new(file);
    let mut trailer = file;
    while let Some(start) = find_game(trailer) {
        parser.rest = &trailer[start..];
        match parser.game() {
            Ok(root) => parser.collection.games.push((trailer[..start].into(), root)),
            Err(error) if parser.collection.games.is_empty() => {
                return Err((parser.offset(), error));
            }
            Err(_) => break,
        }
        trailer = parser.rest;
    }
    if parser.collection.games.is_empty() {
        return Err((0, SyntaxError::NoGame));
    }
    parser.collection.trailer = trailer.into();
    Ok((parser.collection, NodeOffsets(parser.offsets)))
}

/// The file up to the end of its first game, and the rest. If that game is the last, or is not
/// well formed, the whole file is the first part.
pub fn split_first_game(file: &str) -> (&str, &str) {
    let mut parser = Parser::new(&file[find_game(file).unwrap_or(file.len())..]);
    let is_followed = parser.game().is_ok() && find_game(parser.rest).is_some();
    file.split_at(file.len() - if is_followed { parser.rest.len() } else { 0 })
}

/// A game starts at `(;`, whatever stands before it.
fn find_game(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices('(').map(|(at, _)| at);
    brackets.find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

struct Parser<'a> {
    file: &'a str,
    rest: &'a str,
    collection: Collection,
    offsets: Vec<usize>,
}

impl Parser<'_> {
    fn new(file: &str) -> Parser<'_> {
        Parser { file, rest: file, collection: Collection::without_games(), offsets: Vec::new() }
    }

    fn offset(&self) -> usize {
        self.file.len() - self.rest.len()
    }

    /// Reads the game that starts here, and gives its root.
    fn game(&mut self) -> Result<NodeId, SyntaxError> {
        let mut root = None;
        let mut last_node = None;
        // The node before each bracket that is open.
        let mut forks = Vec::new();
        loop {
            self.rest = self.rest.trim_start();
            match self.rest.chars().next() {
                Some(';') => {
                    self.rest = &self.rest[1..];
                    self.offsets.push(self.offset());
                    let node = self.node()?;
                    last_node = Some(self.collection.add(last_node, node));
                    root = root.or(last_node);
                }
                Some('(') if forks.len() == MAX_NESTING => return Err(SyntaxError::NestedTooDeep),
                Some('(') => {
                    self.rest = &self.rest[1..];
                    forks.push(last_node);
                }
                Some(')') => {
                    self.rest = &self.rest[1..];
                    last_node = forks.pop().flatten();
                    if forks.is_empty() {
                        return root.ok_or(SyntaxError::NoGame);
                    }
                }
                _ => return Err(self.what_is_wrong()),
            }
        }
    }

    fn node(&mut self) -> Result<Node, SyntaxError> {
        let start = self.offset();
        for count in 0.. {
            self.rest = self.rest.trim_start();
            match property(self.rest) {
                Ok(_) if count == MAX_PROPERTIES => return Err(SyntaxError::TooManyProperties),
                Ok((rest, _)) => self.rest = rest,
                Err(_) => break,
            }
        }
        Ok(Node::of_text(&self.file[start..self.offset()]))
    }

    fn what_is_wrong(&self) -> SyntaxError {
        if self.rest.is_empty() {
            SyntaxError::CutShort { missing: ')' }
        } else if !self.rest.contains(']') {
            SyntaxError::CutShort { missing: ']' }
        } else if property(self.rest).is_ok() {
            SyntaxError::PropertyOutsideNode
        } else {
            SyntaxError::NotSgf { text: quoted(self.rest) }
        }
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SyntaxError::NoGame => write!(f, "no SGF game: one starts with '(;'"),
            SyntaxError::CutShort { missing } => {
                write!(f, "the record is cut short: a '{missing}' is missing")
            }
            SyntaxError::NotSgf { text } => write!(f, "this is not SGF: {text}"),
            SyntaxError::PropertyOutsideNode => {
                write!(f, "a property stands outside any node: a ';' is missing")
            }
            SyntaxError::TooManyProperties => {
                write!(f, "a node has more than {MAX_PROPERTIES} properties")
            }
            SyntaxError::NestedTooDeep => {
                write!(f, "variations are nested deeper than the limit of {MAX_NESTING}")
            }
        }
    }
}
