//! The properties that have one value, of which the later stays. Those that only make sense
//! together are one *field*.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use super::comment::WRITERS;
use super::ranks::RANK;
use super::{ID, MergeError, checksum};
use crate::record::OF_THE_GAME;
use crate::record::header::PLAYERS;
use crate::record::line_result::LINE_RESULT;
use crate::record::remark::OWN_MARK;
use crate::record::sgf::Node;

/// A word `field:time:checksum` for each field that has been edited.
pub const STAMPS: &str = "RH";
/// A field has the name of its first property.
const MARK: &[&str] = &["BM", "DO", "IT", "TE", OWN_MARK];
const REMARK: &[&str] = &["RL", "RC", "RX"];
/// They tell of the file or of the time that a move left, or are merged in ways of their own.
const NO_FIELDS: [&str; 9] = ["AP", "FF", "BL", "WL", "C", ID, RANK, STAMPS, WRITERS];

pub fn is_mark(field: &str) -> bool {
    [MARK[0], REMARK[0]].contains(&field)
}

pub fn is_marked(node: &Node) -> bool {
    Fields::of(node).values.keys().any(|field| is_mark(field))
}

fn group_of(name: &str) -> Option<&'static [&'static str]> {
    [MARK, REMARK].into_iter().find(|group| group.contains(&name))
}

struct Fields {
    /// Each with its properties, in one spelling.
    values: BTreeMap<String, BTreeSet<String>>,
    stamps: BTreeMap<String, (i64, String)>,
}

impl Fields {
    fn of(node: &Node) -> Fields {
        let mut values = BTreeMap::<_, BTreeSet<_>>::new();
        for property in node.properties() {
            let name = property.name();
            let is_unnamed = PLAYERS.contains(&&*name) && property.line().is_empty();
            if !is_unnamed && !NO_FIELDS.contains(&&*name) && !OF_THE_GAME.contains(&&*name) {
                let field = group_of(&name).map_or(name.clone(), |group| group[0].into());
                values.entry(field).or_default().insert(name + &property.values().join("]["));
            }
        }
        let read = |word: &str| {
            let [field, time, sum] = Vec::from_iter(word.split(':'))[..] else { return None };
            Some((field.to_owned(), (time.parse().ok()?, sum.to_owned())))
        };
        let stamps = node.value(STAMPS).unwrap_or_default().split(' ').filter_map(read).collect();
        Fields { values, stamps }
    }

    fn checksum(&self, field: &str) -> String {
        checksum(&String::from_iter(self.values.get(field).into_iter().flatten().cloned()))
    }

    /// When it was last changed.
    fn time(&self, field: &str) -> i64 {
        let Some((time, sum)) = self.stamps.get(field) else { return 0 };
        time.saturating_add((*sum != self.checksum(field)).into())
    }

    /// Only a result can be withdrawn, and no review overrules a person's mark.
    fn weight(&self, field: &str) -> (bool, bool, i64, bool) {
        let value = self.values.get(field);
        let is_persons = field == MARK[0] && value.is_some_and(|mark| !mark.contains(OWN_MARK));
        (value.is_some() || field == LINE_RESULT, is_persons, self.time(field), value.is_some())
    }

    fn in_either(&self, other: &Fields) -> BTreeSet<String> {
        let stamped = self.stamps.keys().chain(other.stamps.keys());
        self.values.keys().chain(other.values.keys()).chain(stamped).cloned().collect()
    }
}

fn write_stamps(stamps: &BTreeMap<String, (i64, String)>, node: &mut Node) {
    let words = stamps.iter().map(|(field, (time, sum))| format!("{field}:{time}:{sum}"));
    if !stamps.is_empty() {
        node.set(STAMPS, &Vec::from_iter(words).join(" "));
    }
}

/// Stamps on a node the fields in which its two states differ.
pub fn stamp(before: &Node, after: &Node, now: i64, node: &mut Node) {
    let (before, after) = (Fields::of(before), Fields::of(after));
    let mut stamps = before.stamps.clone();
    for field in before.in_either(&after) {
        if before.values.get(&field) != after.values.get(&field) {
            let stamp = (now.max(before.time(&field).saturating_add(1)), after.checksum(&field));
            stamps.insert(field, stamp);
        }
    }
    write_stamps(&stamps, node);
}

/// Gives the fields whose values it has taken from the other node.
pub fn merge(node: &mut Node, other: &Node) -> Result<Vec<String>, MergeError> {
    let (own, theirs) = (Fields::of(node), Fields::of(other));
    let (mut taken, mut stamps) = (Vec::new(), own.stamps.clone());
    for field in own.in_either(&theirs) {
        let differs = own.values.get(&field) != theirs.values.get(&field);
        match own.weight(&field).cmp(&theirs.weight(&field)) {
            Ordering::Equal if differs => return Err(MergeError::Undecided(field)),
            Ordering::Equal | Ordering::Greater => continue,
            Ordering::Less => {}
        }
        match theirs.stamps.get(&field) {
            Some(stamp) => stamps.insert(field.clone(), stamp.clone()),
            None => stamps.remove(&field),
        };
        if differs {
            group_of(&field).unwrap_or(&[&field]).iter().for_each(|name| node.copy(name, other));
            taken.push(field);
        }
    }
    if stamps.is_empty() {
        node.remove(STAMPS);
    }
    write_stamps(&stamps, node);
    Ok(taken)
}
