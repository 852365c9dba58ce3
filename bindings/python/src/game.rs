//! `Game`: a record and a place in it.

use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::exceptions::{PyIndexError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};
use railroad_engine::game::{self, Position, Side};
use railroad_engine::notation::{self, GameOptions, Marks, PlayerMove, TextStyle};
use railroad_engine::openings::play_even;
use railroad_engine::record::{LazyCursor, NavigationError, Record};
use railroad_engine::view::{Preview, SavedGame, Threats};

use crate::convert::{Keyword, error, from_keywords, move_list, move_object, parse, plain, texts};

/// A game, with the record of its moves and variations.
///
/// `rules` are the options of the protocol's `newgame`. Two games are equal if their positions
/// are, so do not move in one that is the key of a dictionary.
///
/// >>> game = Game("size=6 first=rail")
/// >>> game.push("a3w-b3e")
/// >>> game.turn, game.penalty("rail"), game.pop()
/// ('road', 82, Move('a3w-b3e'))
#[pyclass(module = "railroad_engine")]
pub struct Game(
    pub LazyCursor,
    /// The seed that its rules gave.
    Option<u64>,
);

/// The record, the moves of the present line, and how many of those are played.
type Pickled = (String, Vec<String>, usize);

impl Game {
    pub fn of(game: game::Game) -> Game {
        Game::of_record(Record::new(game))
    }

    pub fn of_record(record: Record) -> Game {
        Game(LazyCursor::new(record), None)
    }

    fn picture(&self, marks: &Marks) -> PyResult<String> {
        let players = Side::ALL.map(|side| self.0.player(side));
        notation::draw_marked(self.0.game(), players, marks).map_err(error)
    }

    pub fn now(&self) -> &Position {
        self.0.game().position()
    }
}

fn refusal(why: NavigationError) -> PyErr {
    match why {
        NavigationError::BrokenLine(_) => PyValueError::new_err(why.to_string()),
        _ => PyIndexError::new_err(why.to_string()),
    }
}

fn file<'a>(sgf: &'a Bound<PyAny>) -> PyResult<&'a [u8]> {
    match (sgf.cast::<PyString>(), sgf.cast::<PyBytes>()) {
        (Ok(text), _) => Ok(text.to_str()?.as_bytes()),
        (_, Ok(bytes)) => Ok(bytes.as_bytes()),
        _ => Err(PyTypeError::new_err("a record must be str or bytes")),
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules = ""))]
    fn new(rules: &str) -> PyResult<Game> {
        let options = parse::<GameOptions>(rules)?;
        Ok(Game(LazyCursor::new(Record::new(options.game())), options.seed))
    }

    /// The game that starts at a position string.
    #[staticmethod]
    fn from_position(text: &str) -> PyResult<Game> {
        notation::game_from_position_string(text).map(Game::of).map_err(error)
    }

    /// A record's first game, at the end of its main line. Give a file's bytes, which may be in
    /// any character set.
    #[staticmethod]
    fn from_sgf(sgf: &Bound<PyAny>) -> PyResult<Game> {
        Ok(Game::of_record(Record::from_bytes(file(sgf)?).map_err(error)?))
    }

    /// Every game of a record.
    #[staticmethod]
    fn all_from_sgf(sgf: &Bound<PyAny>) -> PyResult<Vec<Game>> {
        let games = Record::each_from_bytes(file(sgf)?).map_err(error)?;
        games.map(|(_, record)| Ok(Game::of_record(record.map_err(error)?))).collect()
    }

    /// The side to move.
    #[getter]
    fn turn(&self) -> String {
        self.now().turn().to_string()
    }

    /// The rules, as `Game` takes them.
    #[getter]
    fn rules(&self) -> String {
        self.now().rules().to_string()
    }

    /// The board's width and height.
    #[getter]
    fn size(&self) -> (u8, u8) {
        (self.now().size().width(), self.now().size().height())
    }

    /// The placements of the side to move, a lone pass if it has none, or nothing after the end.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        move_list(py, self.now().legal_moves())
    }

    /// Whether `push` would take the move.
    fn is_legal(&self, r#move: &str) -> PyResult<bool> {
        parse::<PlayerMove>(r#move)?.is_legal(self.0.game()).map_err(error)
    }

    /// Plays a move, in any form that the protocol's `play` takes. Raises `IllegalMove`.
    fn push(&mut self, r#move: &str) -> PyResult<()> {
        let (side, played) = parse::<PlayerMove>(r#move)?.resolve(self.0.game()).map_err(error)?;
        self.0.play(side, played).map_err(error)
    }

    /// On an empty board, plays two moves that leave the game even, and returns them. A `seed=` in
    /// the rules decides which.
    ///
    /// >>> Game("seed=1").even_opening() == Game("seed=1").even_opening()
    /// True
    fn even_opening<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        move_list(py, play_even(self.0.cursor(), self.1).map_err(error)?.into_iter())
    }

    /// Takes back the last move, and returns it. After `push` the record is as it was before.
    fn pop<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        move_object(py, self.0.undo().map_err(refusal)?).cloned()
    }

    /// What a move would capture and enclose. It is not played.
    ///
    /// >>> Game().preview("a2w-b2s")["tile"]
    /// '13'
    fn preview<'py>(&self, py: Python<'py>, r#move: &str) -> PyResult<Bound<'py, PyAny>> {
        plain(py, Preview::in_game(self.0.game(), &parse(r#move)?).map_err(error)?)
    }

    /// The moves so far, forced passes included.
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        move_list(py, self.0.game().turns().map(|turn| turn.played))
    }

    /// The value of a player's tiles that are in hand or lost. The lower one wins.
    fn penalty(&self, player: &str) -> PyResult<u32> {
        Ok(self.now().penalty(parse(player)?))
    }

    /// The empty cells of a player's territory.
    fn territory(&self, player: &str) -> PyResult<Vec<String>> {
        Ok(texts(self.now().territory(parse(player)?)))
    }

    /// The tiles that a player holds.
    fn hand(&self, player: &str) -> PyResult<Vec<String>> {
        Ok(texts(self.now().hand(parse(player)?).iter()))
    }

    /// The tiles that a player has lost.
    fn captured(&self, player: &str) -> PyResult<Vec<String>> {
        Ok(texts(self.now().captured(parse(player)?).iter()))
    }

    /// A player's tiles on the board, as the moves that laid them.
    fn placements<'py>(&self, py: Python<'py>, player: &str) -> PyResult<Bound<'py, PyList>> {
        move_list(py, self.now().placements(parse(player)?).map(game::Move::Place))
    }

    /// Whether neither player can place a tile.
    fn is_over(&self) -> bool {
        self.now().is_over()
    }

    /// Such as `B+8` for rail, `W+R` for road by resignation, or `0`; `Void` before the line's end.
    fn result(&self) -> String {
        self.0.result().to_string()
    }

    /// The winner by `result`; `None` for a draw, and before the end.
    fn winner(&self) -> Option<String> {
        self.0.result().winner().map(|side| side.to_string())
    }

    /// Gives the present line to the player's opponent.
    fn resign(&mut self, player: &str) -> PyResult<()> {
        self.0.cursor().resign(parse(player)?).map_err(error)
    }

    /// The position and its rules on one line.
    fn position(&self) -> String {
        notation::position_string(self.0.game())
    }

    /// The whole record, to be saved as UTF-8.
    fn sgf(&self) -> String {
        self.0.record().to_string()
    }

    /// A picture of the position, which a notebook draws. It can show the `numbers` of the moves,
    /// the largest `threats`, an analysis's `ownership`, tinted `cells`, and a `played` move beside a `better` one.
    #[pyo3(signature = (*, numbers = None, threats = None, ownership = None, cells = None, played = None, better = None))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords")]
    fn svg<'py>(
        &self,
        py: Python<'py>,
        numbers: Keyword<'py>,
        threats: Keyword<'py>,
        ownership: Keyword<'py>,
        cells: Keyword<'py>,
        played: Keyword<'py>,
        better: Keyword<'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let names = ["numbers", "threats", "ownership", "cells", "played", "better"];
        let marks = from_keywords(py, names, [numbers, threats, ownership, cells, played, better])?;
        py.import("railroad_engine.moves")?.call_method1("Picture", (self.picture(&marks)?,))
    }

    /// What a player could capture or enclose with one tile: the side to move, unless one is named.
    ///
    /// >>> Game.from_sgf("(;GM[Rail/Road];B[a2w-b2e])").threats("rail")["threats"][0]["encloses"]
    /// ['a1', 'b1']
    #[pyo3(signature = (player = None))]
    fn threats<'py>(&self, py: Python<'py>, player: Option<&str>) -> PyResult<Bound<'py, PyAny>> {
        plain(py, Threats::of(self.now(), player.map_or(Ok(self.now().turn()), parse)?))
    }

    /// The start and every move of the record, each after its parent.
    fn tree<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        plain(py, self.0.record().tree())
    }

    /// The moves of the present line, those after the present position too.
    fn line<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        move_list(py, self.0.line().into_iter().map(|turn| turn.played))
    }

    /// The moves that the record has from here, the main line's first.
    fn variations<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        move_list(py, self.0.variations().iter().map(|turn| turn.played))
    }

    /// Goes to the position after this many moves of the line. Another move then starts a variation.
    ///
    /// >>> game = Game.from_sgf("(;GM[Rail/Road];B[a3w-b3e];W[a1n-b1e])")
    /// >>> game.go_to(1)
    /// >>> game.push("e5w-f5e")
    /// >>> [(node["parent"], node["move"]) for node in game.tree()]
    /// [(None, None), (0, 'a3w-b3e'), (1, 'a1n-b1e'), (1, 'e5w-f5e')]
    fn go_to(&mut self, moves: usize) -> PyResult<()> {
        self.0.cursor().go_to(moves).map_err(refusal)
    }

    /// Makes the present line the main line.
    fn promote(&mut self) -> PyResult<()> {
        self.0.cursor().promote().map_err(refusal)
    }

    /// Takes back the last move, and drops it with all that follows it.
    fn delete_variation(&mut self) -> PyResult<()> {
        self.0.cursor().delete_variation().map_err(refusal)
    }

    /// The comment on the present position, which can be set.
    #[getter]
    fn comment(&self) -> String {
        self.0.comment().unwrap_or_default()
    }

    #[setter]
    fn set_comment(&mut self, text: &str) {
        self.0.cursor().set_comment(text);
    }

    /// The name that the record gives a player.
    fn player_name(&self, player: &str) -> PyResult<Option<&str>> {
        Ok(self.0.player(parse(player)?))
    }

    /// Names a player in the record.
    fn set_player_name(&mut self, player: &str, name: &str) -> PyResult<()> {
        self.0.cursor().set_player(parse(player)?, name);
        Ok(())
    }

    /// A copy, with the whole record.
    fn copy(&self) -> Game {
        Game(self.0.clone(), self.1)
    }

    fn __copy__(&self) -> Game {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Game {
        self.copy()
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.1.map(|seed| format!("seed={seed}")).unwrap_or_default(),)
    }

    fn __getstate__(&self) -> Pickled {
        let SavedGame { sgf, line, place } = SavedGame::of(&self.0);
        (sgf, line, place)
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&mut self, state: Pickled) -> PyResult<()> {
        let (sgf, line, place) = state;
        self.0 = SavedGame { sgf, line, place }.open().map_err(error)?;
        Ok(())
    }

    fn __eq__(&self, other: &Game) -> bool {
        self.now() == other.now()
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.now().hash(&mut hasher);
        hasher.finish()
    }

    fn __repr__(&self) -> String {
        format!("Game.from_position('{}')", self.position())
    }

    fn __str__(&self) -> String {
        notation::draw_text(self.0.game(), TextStyle::default())
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.picture(&Marks::default())
    }
}
