//! Prints what `all.sh` makes the other languages' files from: the JSON Schema of the `page` or
//! of the `packages`, or the page's `limits`.

use railroad_engine::game::{Rules, Size, TileSet};
use railroad_engine::record::{Record, TreeNode};
use railroad_engine::session::{Analysis, Evaluation, Extra, Level, RawEvaluation, Strength};
use railroad_engine::view::board::host::{Launch, ListedFile};
use railroad_engine::view::board::{Answer, MAX_GAME_BYTES, Request};
use railroad_engine::view::{Preview, Reviewed, State, Threats};
use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Map, Value, json};

/// Keeps a doc comment's first paragraph, since the rest is for readers of Rust. Numbers lose their widths.
fn plain(schema: &mut Schema) {
    if let Some(Value::String(text)) = schema.get_mut("description") {
        let first = text.split("\n\n").next().unwrap_or_default().replace('\n', " ");
        let sentences = first.split_inclusive(". ").filter(|each| !each.contains("has an example"));
        *text =
            String::from_iter(sentences).replace("[`", "`").replace("`]", "`").trim().to_owned();
    }
    for key in ["format", "minimum", "maximum", "default"] {
        schema.remove(key);
    }
}

fn definitions<T: schemars::JsonSchema>(settings: SchemaSettings) -> Map<String, Value> {
    let mut generator = settings.with_transform(RecursiveTransform(plain)).into_generator();
    generator.subschema_for::<T>();
    generator.take_definitions(true)
}

fn columns() -> String {
    let first_row = Size::default().cells().filter(|cell| cell.row() == 0);
    first_row.filter_map(|cell| cell.to_string().chars().next()).collect()
}

fn main() {
    let read = SchemaSettings::draft07;
    let written = || read().for_serialize();
    let output = match std::env::args().nth(1).as_deref() {
        Some("packages") => {
            let all = definitions::<(
                Analysis,
                Evaluation,
                Extra,
                Preview,
                RawEvaluation,
                Reviewed,
                State,
                Threats,
                TreeNode,
            )>(written());
            json!({ "definitions": all })
        }
        Some("page") => {
            // Whoever works on the page has the Rust source, and so needs no copy of its comments.
            let bare =
                || RecursiveTransform(|schema: &mut Schema| drop(schema.remove("description")));
            let mut all = definitions::<Request>(read().with_transform(bare()));
            let answers = written().with_transform(bare());
            all.extend(definitions::<(Answer, Evaluation, Launch, ListedFile)>(answers));
            json!({ "definitions": all })
        }
        _ => json!({
            "columns": columns(),
            "elo": Strength::HIGHEST_ELO,
            "fileBytes": Record::MAX_BYTES,
            "gameBytes": MAX_GAME_BYTES,
            "levels": Vec::from_iter((1..).map_while(Level::new).map(Level::elo)),
            "penalty": Rules::MAX_STARTING_PENALTY,
            "sides": { "least": Size::MIN, "most": Size::MAX },
            "tiles": TileSet::MAX_LEN,
        }),
    };
    println!("{output}");
}
