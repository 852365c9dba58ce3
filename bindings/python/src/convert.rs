//! The engine's values and failures, as Python's.

use std::str::FromStr;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyList, PyType};
use railroad_engine::game::{Move, Size};
use railroad_engine::learning::Encoding;
use railroad_engine::view::{Failure, FailureKind};
use serde::Serialize;
use serde::de::DeserializeOwned;

const MOVES: &str = "railroad_engine.moves";

pyo3::import_exception!(railroad_engine.moves, IllegalMove);

pub fn error(why: impl Into<Failure>) -> PyErr {
    let failure = why.into();
    if failure.kind() != FailureKind::IllegalMove {
        return PyValueError::new_err(failure.to_string());
    }
    let (rule, cells) = failure.broken_rule();
    IllegalMove::new_err((failure.to_string(), rule, cells))
}

pub fn parse<T: FromStr<Err: Into<Failure>>>(text: &str) -> PyResult<T> {
    text.parse().map_err(error)
}

pub fn texts(items: impl Iterator<Item: ToString>) -> Vec<String> {
    items.map(|item| item.to_string()).collect()
}

/// As dictionaries and lists, with the protocol's keys.
pub fn plain(py: Python<'_>, value: impl Serialize) -> PyResult<Bound<'_, PyAny>> {
    let text =
        serde_json::to_string(&value).map_err(|why| PyValueError::new_err(why.to_string()))?;
    py.import("json")?.call_method1("loads", (text,))
}

pub type Keyword<'py> = Option<Bound<'py, PyAny>>;

/// Keyword arguments, read as the protocol's JSON with the same keys would be.
pub fn from_keywords<T: DeserializeOwned, const N: usize>(
    py: Python,
    names: [&str; N],
    values: [Keyword; N],
) -> PyResult<T> {
    let given =
        names.into_iter().zip(values).filter(|(_, value)| value.is_some()).into_py_dict(py)?;
    // Sets, generators and arrays become lists, and NumPy's numbers plain ones.
    let as_lists = [("default", py.import(MOVES)?.getattr("_plain")?)].into_py_dict(py)?;
    let text: String =
        py.import("json")?.call_method("dumps", (given,), Some(&as_lists))?.extract()?;
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&text)).map_err(
        |why| {
            let cause = why.inner().to_string();
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
            PyValueError::new_err(format!("{}: {cause}", why.path()))
        },
    )
}

/// Each move has one object, since a game lists thousands.
pub fn move_object(py: Python<'_>, played: Move) -> PyResult<&Bound<'_, PyAny>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    static OBJECTS: PyOnceLock<Vec<PyOnceLock<Py<PyAny>>>> = PyOnceLock::new();
    let largest = Encoding::new(Size::default());
    let objects = OBJECTS
        .get_or_init(py, || (0..largest.action_count()).map(|_| PyOnceLock::new()).collect());
    let action = largest.action(played).expect("the largest board has every move");
    let make = || CLASS.import(py, MOVES, "Move")?.call1((played.to_string(),)).map(Bound::unbind);
    Ok(objects[action].get_or_try_init(py, make)?.bind(py))
}

pub fn move_list(py: Python<'_>, moves: impl Iterator<Item = Move>) -> PyResult<Bound<'_, PyList>> {
    PyList::new(py, moves.map(|played| move_object(py, played)).collect::<PyResult<Vec<_>>>()?)
}

/// A move's canonical text, its tile and its cells.
#[pyfunction]
pub fn describe_move(text: &str) -> PyResult<(String, Option<String>, Vec<String>)> {
    let played: Move = parse(text)?;
    let tile = played.placement().map(|placement| placement.tile().to_string());
    let cells = played.placement().into_iter().flat_map(|placement| placement.cells());
    Ok((played.to_string(), tile, texts(cells)))
}
