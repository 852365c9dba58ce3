//! Moving through the record, and editing it.

use super::Session;
use crate::game::Turn;
use crate::record::{NavigationError, Remark};

impl Session {
    /// The moves of the present line, those beyond the present place too.
    pub fn line(&self) -> impl ExactSizeIterator<Item = Turn> {
        self.cursor.line()
    }

    /// The legal moves that the record has from here, the main line's first.
    pub fn variations(&self) -> Vec<Turn> {
        self.cursor.variations()
    }

    /// Goes to the position after this many moves of the present line. Nothing is dropped.
    ///
    /// ```
    /// use railroad_engine::game::Side;
    /// use railroad_engine::session::Session;
    ///
    /// let mut session = Session::new(None);
    /// session.open("(;GM[Rail/Road];B[a3w-b3e];W[a1n-b1e])".parse()?);
    /// session.go_to(1)?;
    /// session.play(Side::Road, "e5w-f5e".parse()?)?;
    /// session.promote()?;
    /// session.go_to(1)?;
    /// let moves: Vec<_> = session.variations().iter().map(|turn| turn.played.to_string()).collect();
    /// assert_eq!(moves, ["e5w-f5e", "a1n-b1e"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn go_to(&mut self, moves: usize) -> Result<(), NavigationError> {
        self.cursor.go_to(moves)?;
        self.note_change();
        Ok(())
    }

    /// Goes one move on along the present line.
    pub fn redo(&mut self) -> Result<(), NavigationError> {
        self.go_to(self.game().move_count() + 1)
    }

    /// Steps back over the last move, and over a pass that it implied. Nothing is dropped, but the
    /// move that is played next gets its rank, so the game that is really played stays the main line.
    pub fn take_back(&mut self) -> Result<(), NavigationError> {
        self.cursor.take_back()?;
        self.note_change();
        Ok(())
    }

    /// As [`Session::take_back`], but it undoes all that [`Session::play`] did to the record. If that was
    /// edited since, or loaded, a move is dropped unless it has a comment, a mark or anything after it.
    pub fn undo(&mut self) -> Result<(), NavigationError> {
        self.cursor.undo()?;
        self.note_change();
        Ok(())
    }

    /// Takes back the last move, and drops it with all that follows it. Other variations stay.
    pub fn delete_variation(&mut self) -> Result<(), NavigationError> {
        self.cursor.delete_variation()?;
        self.note_change();
        Ok(())
    }

    /// Makes the present line the main line, whose result is the record's.
    pub fn promote(&mut self) -> Result<(), NavigationError> {
        self.cursor.promote()
    }

    #[cfg(feature = "bot")]
    pub(crate) fn end_line(&mut self) -> Result<(), NavigationError> {
        self.cursor.end_line()
    }

    /// The comment on the present position.
    pub fn comment(&self) -> Option<String> {
        self.cursor.comment()
    }

    #[cfg(feature = "bot")]
    pub(crate) fn set_own_comment(&mut self, text: &str) {
        self.cursor.set_own_comment(text);
    }

    /// What a review says of the last move. The comment repeats it.
    pub fn remark(&self) -> Option<Remark> {
        self.cursor.remark()
    }

    /// Sets the comment on the present position; an empty text removes it.
    pub fn set_comment(&mut self, text: &str) {
        self.cursor.set_comment(text);
    }
}
