//! The whole engine, with its streams and its files in memory.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Cursor, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::protocol::{self, Console, Dialect, Files};
use crate::record::{FileError, Record};
use crate::session::{Options, Session};

/// A session whose searches are over at once.
pub fn session() -> Session {
    let mut session = Session::new(Some(1));
    let options = Options { playouts: Some(3), memory_mib: 1, ..Options::default() };
    session.set_options(options).expect("the options are in range");
    session
}

/// All that the engine prints for this input.
pub fn serve(input: Vec<u8>, dialect: Dialect) -> String {
    let output = Rc::default();
    let console = Console::new(Cursor::new(input), SharedOutput(Rc::clone(&output)), false);
    protocol::serve(session(), console, Box::new(FilesInMemory::default()), dialect)
        .expect("memory takes any output");
    String::from_utf8(output.take()).expect("replies are UTF-8")
}

/// The number of GTP replies, each of which must be well framed.
pub fn count_replies(output: &str) -> usize {
    assert!(output.is_empty() || output.ends_with("\n\n"));
    output.split_terminator("\n\n").inspect(|reply| assert!(reply.starts_with(['=', '?']))).count()
}

struct SharedOutput(Rc<RefCell<Vec<u8>>>);

impl Write for SharedOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Default)]
struct FilesInMemory(HashMap<PathBuf, String>);

impl Files for FilesInMemory {
    fn exists(&self, path: &Path) -> bool {
        self.0.contains_key(path)
    }

    fn load(&self, path: &Path, most_moves: usize) -> Result<Record, FileError> {
        let text =
            self.0.get(path).ok_or_else(|| FileError::io(path, ErrorKind::NotFound.into()))?;
        Ok(Record::from_bytes_up_to(text.as_bytes(), most_moves).expect("what was saved loads"))
    }

    fn save(&mut self, record: &Record, path: &Path) -> Result<(), FileError> {
        self.0.insert(path.to_owned(), record.to_string());
        Ok(())
    }
}
