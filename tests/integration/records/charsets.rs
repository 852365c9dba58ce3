//! Records in character sets other than Unicode.

use railroad_engine::game::Side;
use railroad_engine::record::Record;

use crate::support::*;

const SHIFT_JIS: &[u8] = b"(;GM[Rail/Road]CA[Shift_JIS];B[a3w-b3e]C[\x8d\xcb\x94\x5c];W[a1n-b1e])";
const GB2312: &[u8] = b"(;GM[Rail/Road]PB[\xcc\xfa\xc2\xb7]CA[GB2312])";

#[test]
fn a_character_that_ends_in_a_backslash_costs_no_move() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.sgf"), SHIFT_JIS).unwrap();
    let mut engine = Engine::of(railroad(folder.path(), &[]));
    engine.ok("loadsgf game.sgf");
    assert_eq!(engine.ok("history"), "rail a3w-b3e\nroad a1n-b1e");
    engine.ok("savesgf game.sgf");
    let saved = text_of(&folder, "game.sgf");
    assert!(saved.contains("CA[UTF-8]") && saved.contains("C[才能]"), "{saved}");
}

#[test]
fn names_are_read_as_unicode_or_else_as_ca_says() {
    let files: [(&[u8], &str); 6] = [
        (GB2312, "铁路"),
        (b"(;GM[Rail/Road]PB[\x80 \x93Zo\xeb\x94])", "€ “Zoë”"),
        (b"(;GM[Rail/Road]PB[\x94\x5c]CA[ sjis ])", "能"),
        (b"(;GM[Rail/Road]CA[windows-1251]PB[\xc8\xe2\xe0\xed])", "Иван"),
        // Converted by an editor, which left CA as it was.
        ("(;GM[Rail/Road]CA[Shift_JIS]PB[才能])".as_bytes(), "才能"),
        (b"(;GM[Rail/Road]CA[UTF-8]PB[Zo\xeb])", "Zoë"),
    ];
    for (file, name) in files {
        assert_eq!(Record::from_bytes(file).unwrap().player(Side::Rail), Some(name));
    }
}

#[test]
fn each_game_of_a_joined_file_has_its_own_character_set() {
    let utf8 = "(;CA[UTF-8]PB[Zoë])".as_bytes();
    let saved = Record::from_bytes(&[SHIFT_JIS, GB2312, utf8].concat()).unwrap().to_string();
    assert!(["才能", "铁路", "Zoë"].iter().all(|name| saved.contains(name)), "{saved}");
    assert_eq!(saved.matches("CA[UTF-8]").count(), 3);
}

#[test]
fn a_character_set_that_is_unknown_or_untrue_is_refused() {
    let error = |file: &[u8]| Record::from_bytes(file).unwrap_err().to_string();
    assert_contains(&error(b"(;GM[Rail/Road]CA[Martian]PB[\xe9])"), "'Martian' is no known");
    assert_contains(&error(b"(;GM[Rail/Road]CA[EUC-KR]PB[\xff])"), "neither UTF-8 nor 'EUC-KR'");
}
