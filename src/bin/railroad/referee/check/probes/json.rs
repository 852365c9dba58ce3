//! Optional commands that answer in JSON. An engine may add keys, and give lists in any order.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::examples::{EXAMPLE, ILLEGAL};
use crate::referee::check::trial::Trial;
use crate::text::quoted;

/// The value at a path of keys, with its list in order.
fn value_at(object: &Value, path: &str) -> Option<Value> {
    let mut value = object.pointer(&format!("/{path}"))?.clone();
    // A size is the one list that is no set.
    if let Some(items) = value.as_array_mut().filter(|_| path != "size") {
        items.sort_by_key(Value::to_string);
    }
    Some(value)
}

fn compare(place: &str, reply: &str, expected: &Value, paths: &[&str]) -> Result<()> {
    let actual: Value = serde_json::from_str(reply)
        .with_context(|| format!("{place} gave {}, which is not JSON", quoted(reply)))?;
    ensure!(!reply.contains('\n'), "{place} gave more than one line");
    for path in paths {
        let found = value_at(&actual, path).with_context(|| format!("{place} lacks {path}"))?;
        let wanted = value_at(expected, path).unwrap_or_default();
        ensure!(found == wanted, "{place} gave {path} as {found}, not {wanted}");
    }
    Ok(())
}

fn same(trial: &mut Trial, command: &str, paths: &[&str]) -> Result<()> {
    let (actual, expected) = trial.both(command)?;
    compare(&trial.place_of(command), &actual, &serde_json::from_str(&expected)?, paths)
}

pub fn state(trial: &mut Trial) -> Result<()> {
    let mut paths = ["size", "turn", "move_number", "result"].map(str::to_owned).to_vec();
    for side in ["rail", "road"] {
        let keys = ["board", "hand", "lost", "territory", "penalty"];
        paths.extend(keys.map(|key| format!("{side}/{key}")));
    }
    let paths: Vec<_> = paths.iter().map(String::as_str).collect();
    trial.replay("first=rail", |trial| {
        let (actual, expected) = trial.both("state")?;
        let place = trial.place_of("state");
        compare(&place, &actual, &serde_json::from_str(&expected)?, &paths)?;
        // A position string may list its parts in any order.
        let actual: Value = serde_json::from_str(&actual)?;
        let position = actual["position"].as_str().and_then(|text| text.parse().ok());
        ensure!(position == Some(trial.position()), "{place} gave another position");
        Ok(())
    })
}

pub fn preview(trial: &mut Trial) -> Result<()> {
    for next in trial.known_game("first=rail", 0)? {
        if next.placement().is_some() {
            same(trial, &format!("preview {next}"), &["move", "tile", "captures", "encloses"])?;
        }
        trial.play(next)?;
    }
    trial.run_all(&EXAMPLE)?;
    ILLEGAL.iter().try_for_each(|illegal| trial.refused(&format!("preview {illegal}")))
}

pub fn tile_shapes(trial: &mut Trial) -> Result<()> {
    same(trial, "tile_shapes 13", &["13"])?;
    same(trial, "tile_shapes", &["1", "36", "135", "123456"])
}

pub fn last_error(trial: &mut Trial) -> Result<()> {
    trial.run_all(&EXAMPLE)?;
    trial.refused("play road d1w-d2n")?;
    let reply = trial.ask("last_error")?.text;
    let expected = json!({ "rule": "taken", "cells": ["d1"] });
    compare("'last_error' after a move onto d1", &reply, &expected, &["rule", "cells"])
}
