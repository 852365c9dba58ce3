//! Taking changes to a tree back exactly, at a cost that does not depend on its size.

use super::tree::Entry;
use super::{Collection, NodeId};

#[derive(Clone, Debug)]
pub(super) enum Change {
    /// With what it was before.
    Edited(NodeId, Entry),
    /// It was vacant, or new.
    Taken(NodeId),
    /// The last vacant entry became so.
    Freed,
}

/// The changes of one step.
#[derive(Clone, Debug)]
pub struct Journal {
    changes: Vec<Change>,
    /// The tree's after them.
    version: u64,
}

/// A journal that is being written. It holds any that was open before.
pub struct OpenJournal(Option<Vec<Change>>);

impl Collection {
    pub fn open_journal(&mut self) -> OpenJournal {
        OpenJournal(self.changes.replace(Vec::new()))
    }

    pub fn close_journal(&mut self, OpenJournal(outer): OpenJournal) -> Journal {
        let changes = std::mem::replace(&mut self.changes, outer).unwrap_or_default();
        Journal { changes, version: self.version }
    }

    /// Lets the changes stand, as part of any journal that is still open.
    pub fn keep(&mut self, journal: Journal) {
        if let Some(outer) = &mut self.changes {
            outer.extend(journal.changes);
        }
    }

    /// Whether the tree has not changed since.
    pub fn can_revert(&self, journal: &Journal) -> bool {
        journal.version == self.version
    }

    /// Says whether it could.
    pub fn revert(&mut self, journal: Journal) -> bool {
        if !self.can_revert(&journal) {
            return false;
        }
        for change in journal.changes.into_iter().rev() {
            self.version -= 1;
            match change {
                Change::Edited(id, entry) => self.entries[id.index()] = entry,
                Change::Taken(id) => self.vacant.push(id),
                Change::Freed => _ = self.vacant.pop(),
            }
        }
        true
    }

    pub(super) fn note(&mut self, change: impl FnOnce(&Collection) -> Change) {
        self.version += 1;
        if let Some(mut changes) = self.changes.take() {
            changes.push(change(self));
            self.changes = Some(changes);
        }
    }
}
