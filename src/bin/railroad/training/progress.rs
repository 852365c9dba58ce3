//! A run's progress: a line of text, a row of `progress.csv`, and the curves of `progress.svg`.

use std::fmt;
use std::fs::File;
use std::path::Path;

use anyhow::Context;
use plotters::prelude::*;
use railroad_engine::train::Losses;

use super::Folder;
use crate::text::shown;

const TABLE: &str = "progress.csv";
const PLOT: &str = "progress.svg";
/// Each panel's title, and the columns that it shows.
const PANELS: [(&str, &[&str]); 3] = [
    ("Policy loss", &["policy", "validation_policy"]),
    ("Value loss", &["value", "validation_value"]),
    ("Score of new weights against the best", &["match_score"]),
];
const COLOURS: [RGBColor; 2] = [RGBColor(31, 119, 180), RGBColor(214, 96, 20)];
/// More would not show.
const MOST_POINTS: usize = 1000;

/// Where a run stands after a round.
pub struct Progress {
    pub round: u64,
    pub core_hours: f64,
    pub match_share: f64,
    pub examples: u64,
    pub samples: u64,
    pub training: Losses,
    pub validation: Losses,
    pub match_score: Option<f64>,
    pub best: u64,
}

impl Progress {
    /// Names and values; those that the round did not measure are empty.
    fn columns(&self) -> Vec<(String, String)> {
        let decimal =
            |value: Option<f64>| value.map(|value| format!("{value:.4}")).unwrap_or_default();
        let mut columns = Vec::from(
            [
                ("round", self.round.to_string()),
                ("core_hours", decimal(Some(self.core_hours))),
                ("examples", self.examples.to_string()),
                ("samples", self.samples.to_string()),
                ("best", self.best.to_string()),
                ("match_score", decimal(self.match_score)),
                ("match_share", decimal(Some(self.match_share))),
            ]
            .map(|(name, value)| (name.to_owned(), value)),
        );
        for (prefix, losses) in [("", self.training), ("validation_", self.validation)] {
            for (name, mean) in losses.means() {
                columns.push((
                    format!("{prefix}{name}"),
                    decimal((losses.examples > 0).then_some(mean)),
                ));
            }
        }
        columns
    }

    pub fn add_to(&self, folder: &Folder) -> anyhow::Result<()> {
        let path = folder.file(TABLE);
        self.append(&path).with_context(|| format!("cannot write {}", shown(&path)))?;
        folder.write(
            PLOT,
            plot(&path).with_context(|| format!("cannot plot {}", shown(&path)))?.as_bytes(),
        )
    }

    fn append(&self, path: &Path) -> anyhow::Result<()> {
        let (names, values): (Vec<_>, Vec<_>) = self.columns().into_iter().unzip();
        let file = File::options().create(true).append(true).open(path)?;
        let is_new = file.metadata()?.len() == 0;
        let mut table = csv::Writer::from_writer(file);
        if is_new {
            table.write_record(names)?;
        }
        table.write_record(values)?;
        Ok(table.flush()?)
    }
}

/// The columns that fit a line of a terminal, and the verdict of a match.
impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: [&str; 7] = [
            "round",
            "core_hours",
            "examples",
            "best",
            "match_score",
            "validation_policy",
            "validation_value",
        ];
        let is_shown =
            |(name, value): &(String, String)| SHOWN.contains(&&**name) && !value.is_empty();
        let shown = self.columns().into_iter().filter(is_shown);
        f.write_str(&Vec::from_iter(shown.map(|(name, value)| format!("{name} {value}"))).join(" "))
    }
}

/// A column against the core-hours, thinned out evenly. It skips what is not a number.
fn curve(table: &Path, column: &str) -> anyhow::Result<Vec<(f64, f64)>> {
    let mut table = csv::ReaderBuilder::new().flexible(true).from_path(table)?;
    let names = table.headers()?.clone();
    let point = |row: csv::StringRecord| {
        let number = |name| {
            let text = row.get(names.iter().position(|own| own == name)?)?;
            text.parse().ok().filter(|number: &f64| number.is_finite())
        };
        number("core_hours").zip(number(column))
    };
    let (mut points, mut step) = (Vec::new(), 1);
    for (index, point) in table.into_records().map_while(Result::ok).filter_map(point).enumerate() {
        if index % step == 0 {
            points.push(point);
        }
        if points.len() > MOST_POINTS {
            points = points.into_iter().step_by(2).collect();
            step *= 2;
        }
    }
    Ok(points)
}

fn plot(table: &Path) -> anyhow::Result<String> {
    let mut svg = String::new();
    let page = SVGBackend::with_string(&mut svg, (800, 900)).into_drawing_area();
    page.fill(&WHITE)?;
    for ((title, columns), panel) in PANELS.into_iter().zip(page.split_evenly((PANELS.len(), 1))) {
        let curves = columns
            .iter()
            .map(|column| curve(table, column))
            .collect::<anyhow::Result<Vec<_>>>()?;
        let (hours, values): (Vec<_>, Vec<_>) = curves.iter().flatten().copied().unzip();
        let [latest, most] = [&hours, &values].map(|all| all.iter().copied().fold(0.0, f64::max));
        let least = values.into_iter().fold(most, f64::min);
        let mut chart = ChartBuilder::on(&panel)
            .caption(title, ("sans-serif", 20))
            .margin(12)
            .x_label_area_size(40)
            .y_label_area_size(50)
            .build_cartesian_2d(0.0..latest.max(0.01), least - 0.01..most + 0.01)?;
        chart.configure_mesh().max_light_lines(0).x_desc("core-hours").draw()?;
        for ((&column, points), colour) in columns.iter().zip(curves).zip(COLOURS) {
            let sample = move |(x, y)| PathElement::new([(x, y), (x + 16, y)], colour);
            chart
                .draw_series(LineSeries::new(points, colour).point_size(1))?
                .label(column)
                .legend(sample);
        }
        chart.configure_series_labels().position(SeriesLabelPosition::UpperRight).draw()?;
    }
    page.present()?;
    drop(page);
    Ok(svg)
}
