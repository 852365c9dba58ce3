//! The whole engine, with its streams and its files in memory.

use std::cell::RefCell;
use std::collections::HashMap;
use std::error::Error;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::gtp::Files;
use crate::record::Record;
use crate::session::Session;
use crate::streams::{self, Console, Dialect};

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
    streams::serve(session(), console, FilesInMemory::default(), dialect)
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
struct FilesInMemory(RefCell<HashMap<PathBuf, String>>);

impl Files for FilesInMemory {
    fn exists(&self, path: &Path) -> bool {
        self.0.borrow().contains_key(path)
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
        Ok(self.0.borrow().get(path).ok_or("no such file")?.clone().into())
    }

    fn save(&self, path: &Path, record: &Record) -> Result<(), Box<dyn Error>> {
        self.0.borrow_mut().insert(path.to_owned(), crate::storage::text_to_save(record)?);
        Ok(())
    }
}
