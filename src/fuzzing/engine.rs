//! The whole engine, with its streams and its files in memory.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Cursor, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::protocol::{self, Console, Dialect, Files};
use crate::session::Session;

/// A session whose searches are over at once.
pub fn session() -> Session {
    let mut session = Session::new(Some(1));
    for (name, value) in [("playouts", "3"), ("memory", "1")] {
        session.set_option(name, value).expect("the option is in range");
    }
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
struct FilesInMemory(HashMap<PathBuf, Vec<u8>>);

impl Files for FilesInMemory {
    fn exists(&self, path: &Path) -> bool {
        self.0.contains_key(path)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.get(path).cloned().ok_or(ErrorKind::NotFound.into())
    }

    fn write(&mut self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.0.insert(path.to_owned(), contents.into());
        Ok(())
    }
}
