//! Copies of a game that are edited apart and merged.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, SystemTime};

use railroad_engine::game::Side;
use railroad_engine::record::{Cursor, GameResult, MergeError, Record};

use crate::support::*;

const START: &str = "(;GM[Rail/Road]PL[B]RU[size=5];B[a3w-b3e]C[From a file];W[a1n-b1e])";

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

fn edited(before: &Record, author: &str, second: u64, edit: impl FnOnce(&mut Cursor)) -> Record {
    let mut cursor = Cursor::new(before.clone());
    edit(&mut cursor);
    let mut after = cursor.record().clone();
    after.note_changes(before, author, SystemTime::UNIX_EPOCH + Duration::from_secs(second));
    record(&after.to_string())
}

fn merged<'a>(copies: impl IntoIterator<Item = &'a Record>) -> Record {
    let merge = |mut all: Record, next: Record| {
        all.merge(&next).unwrap();
        record(&all.to_string())
    };
    copies.into_iter().cloned().reduce(merge).unwrap()
}

fn play(cursor: &mut Cursor, played: &str) {
    cursor.play(cursor.game().position().turn(), played.parse().unwrap()).unwrap();
}

/// Each line with its comment and mark, in the order of the variations.
fn contents(record: &Record) -> Vec<(String, String, Option<&'static str>)> {
    let mut lines: Vec<(String, _, _)> = Vec::new();
    for node in record.tree() {
        let line = node.parent.zip(node.played).map(|(up, last)| format!("{} {last}", lines[up].0));
        lines.push((line.unwrap_or_default(), node.comment, node.mark));
    }
    lines
}

fn words_in(comment: &str) -> BTreeSet<String> {
    comment.lines().map(str::to_owned).collect()
}

/// `replaced` collects the lines of all comments that someone has written over.
fn edit_at_random(
    before: &Record,
    author: &str,
    step: u64,
    dice: &mut Dice,
    replaced: &mut BTreeSet<String>,
) -> Record {
    let mut cursor = Cursor::new(before.clone());
    let moves = dice.below(cursor.line().len() + 1);
    cursor.go_to(moves).unwrap();
    let (position, action) = (*cursor.game().position(), dice.below(8));
    match action {
        0..3 if !position.is_over() => {
            let choices = Vec::from_iter(position.legal_moves().take(3));
            cursor.play(position.turn(), *dice.pick(&choices)).unwrap();
            if action > 0 {
                cursor.promote().unwrap();
            }
        }
        3..6 => {
            replaced.extend(words_in(&cursor.comment().unwrap_or_default()));
            cursor.set_comment(&format!("Note {step}\nwith ] and {step}"));
        }
        6 => _ = cursor.delete_variation(),
        _ => {}
    }
    let mut after = cursor.record().clone();
    if action == 7 && moves > 0 {
        after.set_property(moves, "TE", ["1", "2"][dice.below(2)]);
    }
    after.note_changes(before, author, SystemTime::UNIX_EPOCH + Duration::from_secs(step));
    after
}

#[test]
fn random_copies_merge_alike_in_every_order_and_lose_nothing() {
    let mut side_by_side = 0;
    for seed in 0..150 {
        let mut dice = Dice(seed);
        let mut copies = [(); 3].map(|()| record(START));
        let (mut saves, mut replaced) = (vec![record(START)], BTreeSet::new());
        for step in 1..=24 {
            let own = dice.below(3);
            if dice.below(4) == 0 {
                copies[own] = merged([&copies[own], dice.pick(&saves)]);
            } else {
                copies[own] = edit_at_random(
                    &copies[own],
                    ["ann", "bob", "eve"][own],
                    step,
                    &mut dice,
                    &mut replaced,
                );
            }
            saves.push(copies[own].clone());
        }
        let [a, b, c] = copies.each_ref();
        let all = merged([a, b, c]);
        for order in [[a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]] {
            assert_eq!(contents(&merged(order)), contents(&all), "seed {seed}");
        }
        let kept = BTreeMap::from_iter(contents(&all).into_iter().map(|it| (it.0, (it.1, it.2))));
        for copy in [a, b, c] {
            assert_eq!(merged([&all, copy]), all, "seed {seed}");
            for (line, comment, mark) in contents(copy) {
                let (words, kept_mark) = (words_in(&kept[&line].0), kept[&line].1);
                assert!(kept_mark.is_some() || mark.is_none(), "seed {seed}");
                assert!(!words.is_empty() || comment.is_empty(), "seed {seed}");
                assert!((&words_in(&comment) - &replaced).is_subset(&words), "seed {seed}");
            }
        }
        side_by_side += kept.values().filter(|(comment, _)| comment.lines().count() > 2).count();
    }
    assert!(side_by_side > 50, "{side_by_side}");
}

#[test]
fn a_correction_stays_whenever_the_older_text_comes() {
    let comment =
        |from, author, second, text| edited(from, author, second, |at| at.set_comment(text));
    let start = record(START);
    let (first, other) = (comment(&start, "ann", 1, "Goood"), comment(&start, "bob", 2, "Bad"));
    let emptied = comment(&first, "ann", 3, "");
    let corrected = comment(&emptied, "ann", 4, "Good");
    for order in [[&first, &other, &corrected], [&corrected, &other, &first]] {
        assert_eq!(merged(order).comment(2), Some("Bad\nGood"));
    }
    // Bob's clock is behind, but he has seen what he corrects.
    assert_eq!(
        merged([&corrected, &comment(&corrected, "bob", 0, "Fine")]).comment(2),
        Some("Fine")
    );
}

#[test]
fn an_edit_without_stamps_is_later_than_what_it_was_made_to() {
    let saved = edited(&record(START), "ann", 1, |cursor| {
        cursor.set_player(Side::Rail, "An");
        cursor.go_to(1).unwrap();
        cursor.set_comment("Goood");
        play(cursor, "c1n-d1e");
    });
    let mut cursor =
        Cursor::new(record(&saved.to_string().replace("Goood", "Good").replace("[An]", "[Ann]")));
    cursor.go_to(1).unwrap();
    play(&mut cursor, "c1n-d1e");
    cursor.promote().unwrap();
    for all in [merged([&saved, cursor.record()]), merged([cursor.record(), &saved])] {
        assert_eq!(contents(&all), contents(cursor.record()));
        assert_eq!(all.property(0, "PB").unwrap(), "Ann");
    }
}

#[test]
fn a_text_without_stamps_gives_way_only_to_one_that_has_all_its_words() {
    let with = |text: &str| record(&format!("(;GM[Rail/Road]C[{text}])"));
    for (longer, lines) in
        [("Loses 1, I think", 1), ("Loses 1!", 1), ("Loses 18", 2), ("Loses 1.5", 2)]
    {
        let all = merged([&with("Loses 1"), &with(longer)]);
        assert_eq!(all.comment(0).unwrap().lines().count(), lines, "{longer}");
        assert_contains(all.comment(0).unwrap(), longer);
    }
}

#[test]
fn a_replaced_move_stays_a_variation_even_if_its_sender_has_deleted_it() {
    let sent = edited(&record(START), "ann", 1, |cursor| play(cursor, "c2s-c3w"));
    let deleted = edited(&sent, "ann", 2, |cursor| cursor.delete_variation().unwrap());
    let replaced = edited(&deleted, "ann", 3, |cursor| play(cursor, "c3w-d3n"));
    let answered = edited(&sent, "bob", 4, |cursor| play(cursor, "a2s-b2n"));
    for all in [merged([&replaced, &answered]), merged([&answered, &replaced])] {
        assert!(all.game().turns().eq(replaced.game().turns()));
        assert_eq!(all.tree().len(), 6);
    }
    assert!(answered.clone().merge(&replaced).unwrap().replaces_main_line);
}

#[test]
fn a_resignation_outlasts_a_move_that_crossed_it_until_it_is_withdrawn() {
    let start = record(START);
    let resigned = edited(&start, "bob", 1, |at| at.resign(Side::Road).unwrap());
    let crossed = edited(&start, "ann", 2, |cursor| play(cursor, "c2s-c3w"));
    for all in [merged([&resigned, &crossed]), merged([&crossed, &resigned])] {
        assert_eq!((all.game().move_count(), all.result().to_string()), (3, "B+R".into()));
    }
    let mut withdrawn = start.clone();
    withdrawn.note_changes(&resigned, "bob", SystemTime::UNIX_EPOCH);
    assert_eq!(merged([&resigned, &withdrawn, &resigned]).result(), GameResult::Open);
}

#[test]
fn a_review_joins_a_persons_comment_and_mark() {
    let reviewed = record(&text_of(project_file("tests/formats"), "record-1.review-4.sgf"));
    let tree = reviewed.tree();
    let number = tree.iter().position(|node| node.remark.is_some()).unwrap();
    let mut own = Record::new(reviewed.game().clone());
    own.add_comment(number, "Mine");
    own.set_property(number, "IT", "");
    own.merge(&reviewed).unwrap();
    let node = &own.tree()[number];
    assert_eq!((node.mark, node.remark), (Some("!?"), tree[number].remark));
    assert!(node.comment.contains("Mine") && !node.comment.contains("better is"));
    assert_contains(own.comment(number).unwrap(), &node.remark.unwrap().to_string());
}

#[test]
fn what_cannot_be_merged_changes_nothing() {
    let mut own = record(&START.replace("C[From a file]", "TE[1]"));
    let before = own.clone();
    for (other, why) in [
        (START.replace("size=5", "size=6"), MergeError::OtherGame),
        (START.replace("C[From a file]", ";C[On a node of its own]"), MergeError::OtherGame),
        (START.replace("C[From a file]", "DO[]"), MergeError::Undecided("BM".into())),
    ] {
        assert_eq!(own.merge(&record(&other)), Err(why));
        assert_eq!(own, before);
    }
}

#[test]
fn the_stamps_of_the_released_sample_still_count() {
    let sample = record(&text_of(project_file("tests/formats"), "record-1-merged.sgf"));
    assert_eq!(sample.id().as_deref(), Some("club-1"));
    let corrected = edited(&sample, "eve", 9, |cursor| play(cursor, "a2s-b2n"));
    let all = merged([&record(START), &corrected, &sample]);
    assert_eq!([all.comment(1), all.comment(2)], [Some("Corrected"), Some("Ann's\nBob's")]);
}
