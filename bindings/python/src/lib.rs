//! The compiled part of the Python package. `railroad_engine/_native.pyi` has its types.

mod batch;
mod bot;
mod chance;
mod convert;
mod cores;
mod encoding;
mod game;
mod openings;
mod serve;
mod signals;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "it is Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    use crate::{
        batch::Batch, bot::Bot, convert::describe_move, encoding::Encoding, game::Game,
        openings::even_openings, serve::Server,
    };
}
