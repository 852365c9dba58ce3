//! Any SGF tree survives loading and saving, as a slow and obvious reader sees it.

use railroad_engine::game::{Move, Position, Side};
use railroad_engine::record::Record;

use crate::support::*;

#[derive(Clone, Debug, Default, PartialEq)]
struct Tree {
    /// Names, and values with their escapes.
    properties: Vec<(String, Vec<String>)>,
    children: Vec<Tree>,
}

fn random_property(dice: &mut Dice) -> (String, Vec<String>) {
    const NAMES: [&str; 8] = ["C", "BM", "XY", "LB", "N", "CoPyright", "zz", "TR"];
    const PIECES: [&str; 14] =
        ["a", " ", "\n", "\n\n", "\\]", "\\\\", "\\:", ":", "[", "(;", ")", "能", "\\\n", "\t"];
    let value = |dice: &mut Dice| (0..dice.below(5)).map(|_| *dice.pick(&PIECES)).collect();
    let name = dice.pick(&NAMES).to_string();
    (name, (0..=dice.below(3) / 2 * dice.below(3)).map(|_| value(dice)).collect())
}

/// With a position, a node whose moves are legal from there; without, a node of anything.
fn random_tree(dice: &mut Dice, mut position: Option<Position>, depth: usize) -> Tree {
    let mut tree = Tree::default();
    match &mut position {
        Some(position) if !position.is_over() && dice.below(4) > 0 => {
            let played = *dice.pick(&position.legal_moves().collect::<Vec<_>>());
            let value = if played == Move::Pass { String::new() } else { played.to_string() };
            tree.properties.push((["B", "W"][position.turn()].into(), vec![value]));
            position.play(played).unwrap();
        }
        None if dice.below(2) == 0 => tree.properties.push(("AB".into(), vec!["pd".into()])),
        _ => {}
    }
    for _ in 0..dice.below(3) {
        tree.properties.insert(dice.below(tree.properties.len() + 1), random_property(dice));
    }
    for index in 0..if depth == 0 { 0 } else { *dice.pick(&[0, 1, 1, 1, 1, 1, 2, 3]) } {
        let position = position.filter(|_| index == 0 || dice.below(3) > 0);
        tree.children.push(random_tree(dice, position, depth - 1));
    }
    tree
}

fn random_collection(dice: &mut Dice) -> Vec<Tree> {
    const RULES: &str = "size=4 tiles=36,14,25";
    let start = Position::new(&RULES.parse().unwrap(), Side::Rail);
    let property = |name: &str, value: &str| (name.to_owned(), vec![value.to_owned()]);
    let mut games = Vec::new();
    for index in 0..=dice.below(3) {
        let mut root = Tree { properties: vec![property("CA", "UTF-8")], children: Vec::new() };
        root.properties.extend([property("GM", "Rail/Road"), property("RU", RULES)]);
        root.properties.extend([property("RE", "B+R"), random_property(dice)]);
        for _ in 0..dice.below(3) {
            root.children.push(random_tree(dice, (index == 0).then_some(start), 9));
        }
        games.push(root);
    }
    games
}

/// Writes a tree with white space, and needless brackets, anywhere.
fn write(tree: &Tree, dice: &mut Dice, text: &mut String) {
    let gap = |dice: &mut Dice| *dice.pick(&["", "", " ", "\n", "\n\n\t"]);
    text.extend([";", gap(dice)]);
    for (name, values) in &tree.properties {
        text.push_str(name);
        for value in values {
            text.extend([gap(dice), "[", value, "]", gap(dice)]);
        }
    }
    let needs_brackets = tree.children.len() > 1 || dice.below(8) == 0;
    for child in &tree.children {
        text.extend(needs_brackets.then(|| ["(", gap(dice)].concat()));
        write(child, dice, text);
        text.extend(needs_brackets.then(|| [")", gap(dice)].concat()));
    }
}

/// The trees that start here, up to a closing bracket or the end.
fn read(text: &mut &str) -> Vec<Tree> {
    let mut trees = Vec::new();
    loop {
        if take(text, "(") {
            trees.extend(read(text));
            assert!(take(text, ")"), "{text}");
        } else if take(text, ";") {
            let properties = std::iter::from_fn(|| read_property(text)).collect();
            trees.push(Tree { properties, children: read(text) });
        } else {
            return trees;
        }
    }
}

fn read_property(text: &mut &str) -> Option<(String, Vec<String>)> {
    *text = text.trim_start();
    let name: String = text.chars().take_while(char::is_ascii_alphabetic).collect();
    *text = text.strip_prefix(&name).filter(|_| !name.is_empty())?;
    let mut values = Vec::new();
    while take(text, "[") {
        let mut chars = text.chars();
        let mut value = String::new();
        while let Some(c) = chars.next().filter(|&c| c != ']') {
            value.push(c);
            value.extend((c == '\\').then(|| chars.next().unwrap()));
        }
        *text = chars.as_str();
        values.push(value);
    }
    Some((name, values))
}

fn take(text: &mut &str, mark: &str) -> bool {
    text.trim_start().strip_prefix(mark).map(|rest| *text = rest).is_some()
}

fn random_file(dice: &mut Dice) -> (Vec<Tree>, String) {
    let games = random_collection(dice);
    let mut text = String::new();
    for game in &games {
        text.push('(');
        write(game, dice, &mut text);
        text.push_str(")\n");
    }
    (games, text)
}

#[test]
fn any_tree_survives_loading_and_saving() {
    let mut dice = Dice(1);
    let mut forks = 0;
    for _ in 0..1000 {
        let (games, text) = random_file(&mut dice);
        let record: Record = text.parse().unwrap_or_else(|why| panic!("{why}\n{text}"));
        let saved = record.to_string();
        assert_eq!(read(&mut saved.as_str()), games, "{text}\n{saved}");
        assert_eq!(saved.parse(), Ok(record));
        forks += saved.matches(")\n(").count();
    }
    assert!(forks > 3000, "the trees are too plain: {forks}");
}

#[test]
fn any_comment_survives_being_printed_and_sent_back() {
    let mut dice = Dice(2);
    let folder = tempfile::tempdir().unwrap();
    let mut engine = Engine::of(railroad(folder.path(), &[]));
    let mut with_blank_line = 0;
    for _ in 0..100 {
        let (_, text) = random_file(&mut dice);
        engine.ok(&format!("putsgf {}", percent_encoded(&text)));
        let printed = engine.ok("printsgf");
        engine.ok(&format!("putsgf {}", percent_encoded(&printed)));
        engine.ok("savesgf copy.sgf");
        let [original, copy] = [text, text_of(&folder, "copy.sgf")].map(|text| {
            let record: Record = text.parse().unwrap();
            let comments = (0..10).map(|moves| record.comment(moves).map(str::to_owned));
            comments.collect::<Vec<_>>()
        });
        assert_eq!(copy, original);
        with_blank_line += original.iter().flatten().filter(|text| text.contains("\n\n")).count();
    }
    assert!(with_blank_line > 5);
}

#[test]
fn a_record_of_a_million_nodes_loads_and_saves_in_any_shape() {
    let line = ";C[note]".repeat(1_000_000);
    let fan = "(;B[a1n-b1e])\n".repeat(1_000_000);
    for nodes in [&line, fan.trim_end()] {
        let text = format!("(;GM[Rail/Road]CA[UTF-8]RE[Void]{nodes})");
        assert!(text.parse::<Record>().unwrap().to_string() == text);
    }
}

#[test]
fn properties_are_read_wherever_sgf_allows_them() {
    let saved = |text: &str| text.parse::<Record>().unwrap().to_string().replace("CA[UTF-8]", "");
    for (file, expected) in [
        (";RE[W+R]PB[Ann];B[a3w-b3e])", "PB[Ann]RE[W+R];;B[a3w-b3e])"),
        ("RE[Void];RE[W+R];B[a3w-b3e])", "RE[W+R];;B[a3w-b3e])"),
        (
            "(;B[a3w-b3e]RE[B+T])(;B[e5w-f5e]RE[W+R]))",
            "RE[B+T](;B[a3w-b3e])\n(;B[e5w-f5e]LR[W+R]))",
        ),
        ("B[a3w-b3e]BM[1]C[x])", "RE[Void];B[a3w-b3e]C[x]BM[1]\n)"),
    ] {
        assert_eq!(saved(&format!("(;GM[Rail/Road]{file}")), format!("(;GM[Rail/Road]{expected}"));
    }
    let record: Record = "(\x0b;GM[Rail/Road]\x0bC[a\n\rb\r\n\r\nc\x0bd\\\n\re])".parse().unwrap();
    assert_eq!(record.comment(0), Some("a\nb\n\nc de"));
}
