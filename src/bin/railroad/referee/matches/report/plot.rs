//! The plots of a report, as SVG.

use super::{Report, SprtReport};
use crate::text::xml_escaped;

const WIDTH: f64 = 760.0;
const MARGIN: f64 = 24.0;
const PATH_HEIGHT: f64 = 300.0;
/// More points than this would not show.
const MOST_POINTS: usize = 1500;

/// Maps values to pixels.
struct Axis {
    values: [f64; 2],
    pixels: [f64; 2],
}

impl Axis {
    fn around(values: impl Iterator<Item = f64>, pixels: [f64; 2]) -> Axis {
        let widen = |[low, high]: [f64; 2], value: f64| [low.min(value), high.max(value)];
        let [low, high] = values.fold([f64::MAX, f64::MIN], widen);
        Axis { values: [low, if high > low { high } else { low + 1.0 }], pixels }
    }

    fn pixel(&self, value: f64) -> f64 {
        let [low, high] = self.values;
        let [from, to] = self.pixels;
        from + (to - from) * (value - low) / (high - low)
    }

    /// Round values with at most so many steps between them, of 1, 2 or 5 times a power of ten.
    fn ticks(&self, steps: f64) -> impl Iterator<Item = f64> {
        let [low, high] = self.values;
        let least = (high - low) / steps;
        let exponent = least.log10().floor() as i32;
        // Read as a decimal, so that it prints as one.
        let scaled =
            move |number: i64| format!("{number}e{exponent}").parse::<f64>().unwrap_or(0.0);
        let factor = [1, 2, 5].into_iter().find(|&factor| scaled(factor) >= least).unwrap_or(10);
        let step = scaled(factor);
        ((low / step).ceil() as i64..=(high / step).floor() as i64)
            .map(move |tick| scaled(tick * factor))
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
        r#"<svg class="plot" role="img" aria-label="{description}" viewBox="0 0 {WIDTH} {height}">{parts}</svg>"#
    )
}

/// Grid lines down to `bottom`, with their values and a title below.
fn horizontal_scale(axis: &Axis, bottom: f64, title: &str) -> Vec<String> {
    let mut parts = Vec::new();
    for tick in axis.ticks(8.0).filter(|tick| tick.fract() == 0.0) {
        let x = axis.pixel(tick);
        parts.push(line("grid", [x, 0.0], [x, bottom]));
        parts.push(label("middle", [x, bottom + MARGIN / 2.0], &tick.to_string()));
    }
    let middle = (axis.pixels[0] + axis.pixels[1]) / 2.0;
    parts.push(label("middle", [middle, bottom + 1.4 * MARGIN], title));
    parts
}

/// A dot for each rating, on a bar for its interval. Each row is a picture of its own, as wide as the
/// window allows, so that the name beside it is text that wraps.
pub(super) fn ratings(report: &Report) -> String {
    let ends = report.ratings.iter().flat_map(|rating| rating.elo_interval);
    let percent = Axis::around(ends, [8.0, 92.0]);
    let ticks = || percent.ticks(5.0).map(|tick| (tick, percent.pixel(tick)));
    let grid: String = ticks()
        .map(|(_, x)| format!(r#"<line class="grid" x1="{x:.1}%" x2="{x:.1}%" y2="100%"/>"#))
        .collect();
    let mut html = "<figure class=\"bars\">\n".to_owned();
    for rating in &report.ratings {
        let name = xml_escaped(&rating.name);
        let elo = report.rating_text(rating.elo);
        let [low, high] = rating.elo_interval.map(|end| percent.pixel(end));
        let x = percent.pixel(rating.elo);
        html += &format!(
            "<span>{name}</span><svg role=\"img\" aria-label=\"{elo}\">{grid}\
             <line class=\"interval\" x1=\"{low:.1}%\" x2=\"{high:.1}%\" y1=\"50%\" y2=\"50%\"/>\
             <circle cx=\"{x:.1}%\" cy=\"50%\" r=\"4.5\"><title>{elo}</title></circle></svg>\n"
        );
    }
    let scale: String = ticks()
        .map(|(tick, x)| format!(r#"<text x="{x:.1}%" y="70%" text-anchor="middle">{tick}</text>"#))
        .collect();
    let title = if report.is_anchored() { "Elo" } else { "Elo above the mean" };
    html + &format!(
        "<span></span><svg aria-hidden=\"true\">{scale}</svg>\n\
         <figcaption>{title}, with 95% intervals</figcaption></figure>\n"
    )
}

/// The log-likelihood ratio after each pair, between its bounds.
pub(super) fn llr(sprt: &SprtReport) -> String {
    let mut path = vec![0.0];
    path.extend(sprt.path.iter().map(|&llr| f64::from(llr)));
    let [lower, upper] = sprt.bounds;
    let marks = [
        (lower, format!("accept H0: {} Elo", sprt.test.elo0)),
        (upper, format!("accept H1: {} Elo", sprt.test.elo1)),
    ];
    by_pair("LLR after each pair of games", &path, sprt.bounds, &marks)
}

/// A value at the start and after each pair, on a scale that holds `range`, with labelled lines across.
pub fn by_pair(title: &str, path: &[f64], range: [f64; 2], marks: &[(f64, String)]) -> String {
    let last = path.len() - 1;
    let [left, right] = [3.0 * MARGIN, WIDTH - MARGIN];
    let pairs = Axis::around([0.0, last as f64].into_iter(), [left, right]);
    let values = Axis::around(path.iter().copied().chain(range), [PATH_HEIGHT - MARGIN, MARGIN]);

    let mut parts = horizontal_scale(&pairs, PATH_HEIGHT, title);
    for tick in values.ticks(8.0) {
        let y = values.pixel(tick);
        parts.push(line("grid", [left, y], [right, y]));
        parts.push(label("end", [left - MARGIN / 3.0, y], &tick.to_string()));
    }
    for (value, text) in marks {
        let y = values.pixel(*value);
        let outwards = if y > PATH_HEIGHT / 2.0 { MARGIN / 2.0 } else { -MARGIN / 2.0 };
        parts.push(line("bound", [left, y], [right, y]));
        parts.push(label("start", [left + MARGIN / 3.0, y + outwards], text));
    }
    let shown = (0..last).step_by(path.len().div_ceil(MOST_POINTS)).chain([last]);
    let points: Vec<_> = shown
        .map(|pair| format!("{:.1},{:.1}", pairs.pixel(pair as f64), values.pixel(path[pair])))
        .collect();
    parts.push(format!(r#"<polyline points="{}"/>"#, points.join(" ")));
    svg(&xml_escaped(title), PATH_HEIGHT + 2.0 * MARGIN, &parts)
}
