//! An analysis as JSON.

use serde_json::{Value, json};

use super::texts;
use crate::session::{Analysis, MoveAnalysis};

pub fn analysis(analysis: &Analysis) -> Value {
    json!({
        "player": analysis.side.to_string(),
        "winrate": rounded(analysis.evaluation.win_rate, 4),
        "margin": rounded(analysis.evaluation.margin, 2),
        "proved": analysis.evaluation.proved,
        "playouts": analysis.playouts,
        "moves": analysis.moves.iter().map(move_analysis).collect::<Value>(),
    })
}

fn move_analysis(analysis: &MoveAnalysis) -> Value {
    json!({
        "move": analysis.played.to_string(),
        "visits": analysis.visits,
        "winrate": rounded(analysis.evaluation.win_rate, 4),
        "margin": rounded(analysis.evaluation.margin, 2),
        "proved": analysis.evaluation.proved,
        "prior": rounded(analysis.prior, 6),
        "pv": texts(&analysis.line),
    })
}

fn rounded(value: f32, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    // Adding zero turns -0.0 into 0.0.
    (f64::from(value) * scale).round() / scale + 0.0
}
