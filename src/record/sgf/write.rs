//! From trees to text.

use std::fmt;

use super::{Collection, NodeId};

impl fmt::Display for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (text_before, root) in &self.games {
            f.write_str(text_before)?;
            self.write_game(f, *root)?;
        }
        f.write_str(&self.trailer)
    }
}

impl Collection {
    fn write_game(&self, f: &mut fmt::Formatter<'_>, root: NodeId) -> fmt::Result {
        // The first node after each bracket that is open.
        let mut open = Vec::new();
        let mut next = Some(root);
        while let Some(first) = next {
            open.push(first);
            next = self.write_sequence(f, first)?;
            while next.is_none()
                && let Some(finished) = open.pop()
            {
                next = self.next_sibling(finished);
                f.write_str(if next.is_some() { ")\n" } else { ")" })?;
            }
        }
        Ok(())
    }

    /// Writes an opening bracket and the nodes up to a fork. Gives the fork's first variation.
    fn write_sequence(
        &self,
        f: &mut fmt::Formatter<'_>,
        first: NodeId,
    ) -> Result<Option<NodeId>, fmt::Error> {
        f.write_str("(")?;
        for node in self.main_line(first) {
            write!(f, ";{}", self[node].text())?;
            if self.is_fork(node) {
                return Ok(self.first_child(node));
            }
        }
        Ok(None)
    }
}
