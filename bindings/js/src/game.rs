//! What `lib/game.js` documents. A list is one text of words, which crosses much faster.

use railroad_engine::game::{Move, Position, Side};
use railroad_engine::learning::Encoding;
use railroad_engine::notation::{self, GameOptions, PlayerMove, TextStyle};
use railroad_engine::openings::play_even;
use railroad_engine::record::{LazyCursor, Record};
use railroad_engine::view::{self, Preview, SavedGame, State, Threats};
use wasm_bindgen::prelude::*;

use crate::{Thrown, error, from_json, json, parse, plain_error};

#[wasm_bindgen]
pub struct Game(
    LazyCursor,
    /// The seed that its rules gave.
    Option<u64>,
);

fn words(items: impl Iterator<Item: ToString>) -> String {
    Vec::from_iter(items.map(|item| item.to_string())).join(" ")
}

/// It has a number for every move.
fn largest() -> Encoding {
    Encoding::new(Default::default())
}

fn number_of(played: Move) -> u16 {
    largest().action(played).expect("the largest board has every move") as u16
}

#[wasm_bindgen]
pub fn tile_shapes(tile: Option<String>) -> Thrown<String> {
    json(view::tile_shapes(tile.as_deref().map(parse).transpose()?))
}

impl Game {
    pub fn of(record: Record) -> Game {
        Game(LazyCursor::new(record), None)
    }

    fn now(&self) -> &Position {
        self.0.game().position()
    }
}

#[wasm_bindgen]
impl Game {
    pub fn from_rules(rules: &str) -> Thrown<Game> {
        let options = parse::<GameOptions>(rules)?;
        Ok(Game(LazyCursor::new(Record::new(options.game())), options.seed))
    }

    pub fn from_position(text: &str) -> Thrown<Game> {
        notation::game_from_position_string(text).map(Record::new).map(Game::of).map_err(error)
    }

    pub fn from_sgf(file: &[u8]) -> Thrown<Game> {
        Ok(Game::of(Record::from_bytes(file).map_err(error)?))
    }

    pub fn all_from_sgf(file: &[u8]) -> Thrown<Vec<Game>> {
        let records = Record::each_from_bytes(file).map_err(error)?.map(|(_, record)| record);
        records.map(|record| record.map(Game::of).map_err(error)).collect()
    }

    pub fn from_saved(saved: &str, seed: Option<String>) -> Thrown<Game> {
        let seed = seed.map(|seed| parse::<GameOptions>(&format!("seed={seed}"))).transpose()?;
        Ok(Game(from_json::<SavedGame>(saved)?.open().map_err(error)?, seed.and_then(|it| it.seed)))
    }

    pub fn saved(&self) -> Thrown<String> {
        json(SavedGame::of(&self.0))
    }

    pub fn seed(&self) -> Option<String> {
        self.1.map(|seed| seed.to_string())
    }

    pub fn state(&mut self) -> Thrown<String> {
        json(State::at(self.0.cursor()))
    }

    pub fn copy(&self) -> Game {
        Game(self.0.clone(), self.1)
    }

    pub fn equals(&self, other: &Game) -> bool {
        self.now() == other.now()
    }

    pub fn turn(&self) -> String {
        self.now().turn().to_string()
    }

    pub fn rules(&self) -> String {
        self.now().rules().to_string()
    }

    pub fn size(&self) -> Vec<u8> {
        vec![self.now().size().width(), self.now().size().height()]
    }

    /// As numbers, which `move_of` turns into text.
    pub fn legal_moves(&self, tile: Option<String>) -> Thrown<Vec<u16>> {
        let wanted = tile.as_deref().map(parse).transpose()?;
        let moves = self.now().legal_moves().filter(|next| wanted.is_none_or(|it| next.lays(it)));
        Ok(moves.map(number_of).collect())
    }

    pub fn move_of(number: usize) -> String {
        words(largest().move_of(number).into_iter())
    }

    pub fn is_legal(&self, text: &str) -> Thrown<bool> {
        parse::<PlayerMove>(text)?.is_legal(self.0.game()).map_err(error)
    }

    pub fn push(&mut self, text: &str) -> Thrown<()> {
        let (side, played) = parse::<PlayerMove>(text)?.resolve(self.0.game()).map_err(error)?;
        self.0.play(side, played).map_err(error)
    }

    /// `chance` serves if the rules gave no seed, since the module has little chance of its own.
    pub fn even_opening(&mut self, chance: u32) -> Thrown<String> {
        let seed = self.1.or(Some(chance.into()));
        Ok(words(play_even(self.0.cursor(), seed).map_err(error)?.into_iter()))
    }

    /// The move's number.
    pub fn pop(&mut self) -> Thrown<u16> {
        self.0.undo().map(number_of).map_err(plain_error)
    }

    pub fn preview(&self, text: &str) -> Thrown<String> {
        json(Preview::in_game(self.0.game(), &parse(text)?).map_err(error)?)
    }

    pub fn history(&self) -> String {
        words(self.0.game().turns().map(|turn| turn.played))
    }

    pub fn penalty(&self, player: &str) -> Thrown<u32> {
        Ok(self.now().penalty(parse(player)?))
    }

    pub fn territory(&self, player: &str) -> Thrown<String> {
        Ok(words(self.now().territory(parse(player)?)))
    }

    pub fn hand(&self, player: &str) -> Thrown<String> {
        Ok(self.now().hand(parse(player)?).to_string())
    }

    pub fn captured(&self, player: &str) -> Thrown<String> {
        Ok(self.now().captured(parse(player)?).to_string())
    }

    pub fn placements(&self, player: &str) -> Thrown<String> {
        Ok(words(self.now().placements(parse(player)?)))
    }

    pub fn is_over(&self) -> bool {
        self.now().is_over()
    }

    pub fn result(&self) -> String {
        self.0.result().to_string()
    }

    pub fn winner(&self) -> Option<String> {
        self.0.result().winner().map(|side| side.to_string())
    }

    pub fn resign(&mut self, player: &str) -> Thrown<()> {
        self.0.cursor().resign(parse(player)?).map_err(error)
    }

    pub fn position(&self) -> String {
        notation::position_string(self.0.game())
    }

    pub fn sgf(&self) -> String {
        self.0.record().to_string()
    }

    pub fn svg(&self, marks: &str) -> Thrown<String> {
        let players = Side::ALL.map(|side| self.0.player(side));
        notation::draw_marked(self.0.game(), players, &from_json(marks)?).map_err(error)
    }

    pub fn threats(&self, player: &str) -> Thrown<String> {
        json(Threats::of(self.now(), parse(player)?))
    }

    pub fn text(&self) -> String {
        notation::draw_text(self.0.game(), TextStyle::default())
    }

    pub fn tree(&self) -> Thrown<String> {
        json(self.0.record().tree())
    }

    pub fn line(&self) -> String {
        words(self.0.line().iter().map(|turn| turn.played))
    }

    pub fn variations(&self) -> String {
        words(self.0.variations().iter().map(|turn| turn.played))
    }

    pub fn go_to(&mut self, moves: usize) -> Thrown<()> {
        self.0.cursor().go_to(moves).map_err(plain_error)
    }

    pub fn promote(&mut self) -> Thrown<()> {
        self.0.cursor().promote().map_err(plain_error)
    }

    pub fn delete_variation(&mut self) -> Thrown<()> {
        self.0.cursor().delete_variation().map_err(plain_error)
    }

    pub fn comment(&self) -> String {
        self.0.comment().unwrap_or_default()
    }

    pub fn set_comment(&mut self, text: &str) {
        self.0.cursor().set_comment(text);
    }

    pub fn player_name(&self, player: &str) -> Thrown<Option<String>> {
        Ok(self.0.player(parse(player)?).map(str::to_owned))
    }

    pub fn set_player_name(&mut self, player: &str, name: &str) -> Thrown<()> {
        self.0.cursor().set_player(parse(player)?, name);
        Ok(())
    }
}
