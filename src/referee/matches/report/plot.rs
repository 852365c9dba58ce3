//! The plots of a report, as SVG.

use super::table::elo_text;
use super::{RatingReport, SprtReport};
use crate::text::xml_escaped;

const WIDTH: f64 = 760.0;
const MARGIN: f64 = 24.0;
const ROW_HEIGHT: f64 = 24.0;
/// The room for names, and how many letters fit there.
const NAME_WIDTH: f64 = 200.0;
const LONGEST_NAME: usize = 24;
const LLR_HEIGHT: f64 = 300.0;
/// More points than this would not show.
const MOST_POINTS: usize = 1500;

/// Maps values to pixels.
struct Axis {
    values: [f64; 2],
    pixels: [f64; 2],
}

impl Axis {
    /// Spans the values and 0.
    fn around(values: impl Iterator<Item = f64>, pixels: [f64; 2]) -> Axis {
        let widen = |[low, high]: [f64; 2], value: f64| [low.min(value), high.max(value)];
        let [low, high] = values.fold([0.0, 0.0], widen);
        Axis { values: [low, high.max(low + 1.0)], pixels }
    }

    fn pixel(&self, value: f64) -> f64 {
        let [low, high] = self.values;
        let [from, to] = self.pixels;
        from + (to - from) * (value - low) / (high - low)
    }

    /// Up to nine whole values, in steps of 1, 2 or 5 times a power of ten.
    fn ticks(&self) -> impl Iterator<Item = f64> {
        let [low, high] = self.values;
        let least = ((high - low) / 8.0).max(1.0);
        let power = 10f64.powf(least.log10().floor());
        let steps = [1.0, 2.0, 5.0].map(|factor| factor * power);
        let step = steps.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power);
        ((low / step).ceil() as i64..=(high / step).floor() as i64)
            .map(move |tick| tick as f64 * step)
    }
}

fn line(class: &str, [x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> String {
    format!(r#"<line class="{class}" x1="{x1:.1}" y1="{y1:.1}" x2="{x2:.1}" y2="{y2:.1}"/>"#)
}

fn label(anchor: &str, [x, y]: [f64; 2], text: &str) -> String {
    let text = xml_escaped(text);
    format!(r#"<text x="{x:.1}" y="{y:.1}" dy=".35em" text-anchor="{anchor}">{text}</text>"#)
}

fn svg(description: &str, height: f64, parts: &[String]) -> String {
    let parts = parts.join("\n");
    format!(
        r#"<svg role="img" aria-label="{description}" viewBox="0 0 {WIDTH} {height}">{parts}</svg>"#
    )
}

/// Grid lines down to `bottom`, with their values and a title below.
fn horizontal_scale(axis: &Axis, bottom: f64, title: &str) -> Vec<String> {
    let mut parts = Vec::new();
    for tick in axis.ticks() {
        let x = axis.pixel(tick);
        parts.push(line("grid", [x, 0.0], [x, bottom]));
        parts.push(label("middle", [x, bottom + MARGIN / 2.0], &tick.to_string()));
    }
    let middle = (axis.pixels[0] + axis.pixels[1]) / 2.0;
    parts.push(label("middle", [middle, bottom + 1.4 * MARGIN], title));
    parts
}

/// A dot for each rating, on a bar for its interval.
pub fn ratings(ratings: &[RatingReport]) -> String {
    let ends = ratings.iter().flat_map(|rating| rating.elo_interval);
    let axis = Axis::around(ends, [NAME_WIDTH + MARGIN, WIDTH - MARGIN]);
    let bottom = ROW_HEIGHT * ratings.len() as f64;
    let mut parts = horizontal_scale(&axis, bottom, "Elo above the mean, with 95% intervals");
    for (row, rating) in ratings.iter().enumerate() {
        let y = ROW_HEIGHT * (row as f64 + 0.5);
        let mut name: String = rating.name.chars().take(LONGEST_NAME).collect();
        if name != rating.name {
            name.push('…');
        }
        parts.push(label("end", [NAME_WIDTH, y], &name));
        let [low, high] = rating.elo_interval.map(|end| axis.pixel(end));
        parts.push(line("interval", [low, y], [high, y]));
        let tip = xml_escaped(&format!("{}: {}", rating.name, elo_text(rating.elo)));
        let x = axis.pixel(rating.elo);
        parts.push(format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="4.5"><title>{tip}</title></circle>"#
        ));
    }
    svg("The ratings and their intervals", bottom + 2.0 * MARGIN, &parts)
}

/// The log-likelihood ratio after each pair, between its bounds.
pub fn llr(sprt: &SprtReport) -> String {
    let mut path = vec![0.0];
    path.extend(sprt.path.iter().map(|&llr| f64::from(llr)));
    let last = path.len() - 1;
    let [left, right] = [2.0 * MARGIN, WIDTH - MARGIN];
    let pairs = Axis::around([last as f64].into_iter(), [left, right]);
    let heights = path.iter().copied().chain(sprt.bounds);
    let ratios = Axis::around(heights, [LLR_HEIGHT - MARGIN, MARGIN]);

    let mut parts = horizontal_scale(&pairs, LLR_HEIGHT, "LLR after each pair of games");
    for tick in ratios.ticks() {
        let y = ratios.pixel(tick);
        parts.push(line("grid", [left, y], [right, y]));
        parts.push(label("end", [left - MARGIN / 3.0, y], &tick.to_string()));
    }
    let [lower, upper] = sprt.bounds.map(|bound| ratios.pixel(bound));
    for (y, offset, hypothesis, elo) in
        [(lower, MARGIN / 2.0, "H0", sprt.test.elo0), (upper, -MARGIN / 2.0, "H1", sprt.test.elo1)]
    {
        parts.push(line("bound", [left, y], [right, y]));
        let text = format!("accept {hypothesis}: {elo} Elo");
        parts.push(label("start", [left + MARGIN / 3.0, y + offset], &text));
    }
    let shown = (0..last).step_by(path.len().div_ceil(MOST_POINTS)).chain([last]);
    let points: Vec<_> = shown
        .map(|pair| format!("{:.1},{:.1}", pairs.pixel(pair as f64), ratios.pixel(path[pair])))
        .collect();
    parts.push(format!(r#"<polyline points="{}"/>"#, points.join(" ")));
    svg("The log-likelihood ratio after each pair", LLR_HEIGHT + 2.0 * MARGIN, &parts)
}
