//! The other end of the protocol.

/// Whoever sends an [`Engine`](super::Engine) its commands. A `String` is one that only collects
/// the replies, and the [module](super) has an example of that.
pub trait Controller {
    /// Takes the next whole lines of a reply, and says whether anybody still reads.
    fn send(&mut self, text: &str) -> bool;

    /// Whether no further line has come. An analysis and pondering go on for that long.
    fn is_quiet(&mut self) -> bool {
        false
    }

    /// Whether `# interrupt` has come, which ends any search.
    fn is_interrupted(&mut self) -> bool {
        false
    }

    /// Called when an analysis has nothing left to search. Its reply ends once this returns.
    fn wait_for_line(&mut self) {}

    /// Whether replies may hold colour codes.
    fn takes_colour(&self) -> bool {
        false
    }

    /// Takes a remark for a person, which is no part of a reply.
    fn note(&mut self, _text: &str) {}
}

impl Controller for String {
    fn send(&mut self, text: &str) -> bool {
        self.push_str(text);
        true
    }
}
