//! Regression files: commands with the replies that they must get.

mod case;
mod examinee;
mod expectation;
mod file;
mod from_record;
mod junit;
mod script;

pub use case::{CaseStatus, FileResult, PassMark};
pub use file::{Mode, TestFile};
pub use from_record::script_of;
pub use junit::junit;
#[cfg(any(fuzzing, test))]
pub use script::parse as parse_script;

/// The tests of play that come with the program.
pub static TACTICS: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/tests/regression/tactics");
