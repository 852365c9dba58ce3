//! The plots of a report, as SVG.

use maud::{Markup, html};

use super::{Report, SprtReport};
use crate::text::printable;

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
        // More decimals would only lengthen the page.
        (10.0 * (from + (to - from) * (value - low) / (high - low))).round() / 10.0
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

fn line(class: &str, [x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> Markup {
    html! { line class=(class) x1=(x1) y1=(y1) x2=(x2) y2=(y2) {} }
}

fn label(anchor: &str, [x, y]: [f64; 2], text: impl ToString) -> Markup {
    html! { text x=(x) y=(y) dy=".35em" text-anchor=(anchor) { (printable(&text.to_string())) } }
}

/// A dot for each rating, on a bar for its interval. Each row is a picture of its own, as wide as the
/// window allows, so that the name beside it is text that wraps.
pub(super) fn ratings(report: &Report) -> Markup {
    let ends = report.ratings.iter().flat_map(|rating| rating.elo_interval);
    let axis = Axis::around(ends, [8.0, 92.0]);
    let at = |elo| format!("{}%", axis.pixel(elo));
    html! {
        figure.bars {
            @for rating in &report.ratings {
                @let (elo, [low, high]) = (report.rating_text(rating.elo), rating.elo_interval);
                span { (printable(&rating.name)) }
                svg role="img" aria-label=(elo) {
                    @for tick in axis.ticks(5.0) { line.grid x1=(at(tick)) x2=(at(tick)) y2="100%" {} }
                    line.interval x1=(at(low)) x2=(at(high)) y1="50%" y2="50%" {}
                    circle cx=(at(rating.elo)) cy="50%" r="4.5" { title { (elo) } }
                }
            }
            span {}
            svg aria-hidden="true" {
                @for tick in axis.ticks(5.0) { text x=(at(tick)) y="70%" text-anchor="middle" { (tick) } }
            }
            figcaption { "Elo" @if !report.is_anchored() { " above the mean" } ", with 95% intervals" }
        }
    }
}

/// The log-likelihood ratio after each pair, between its bounds.
pub(super) fn llr(sprt: &SprtReport) -> Markup {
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
pub fn by_pair(title: &str, path: &[f64], range: [f64; 2], marks: &[(f64, String)]) -> Markup {
    let last = path.len() - 1;
    let [left, right] = [3.0 * MARGIN, WIDTH - MARGIN];
    let pairs = Axis::around([0.0, last as f64].into_iter(), [left, right]);
    let values = Axis::around(path.iter().copied().chain(range), [PATH_HEIGHT - MARGIN, MARGIN]);
    let shown = (0..last).step_by(path.len().div_ceil(MOST_POINTS)).chain([last]);
    let points =
        shown.map(|pair| format!("{},{}", pairs.pixel(pair as f64), values.pixel(path[pair])));
    html! {
        svg.plot role="img" aria-label=(printable(title)) viewBox={ "0 0 " (WIDTH) " " (PATH_HEIGHT + 2.0 * MARGIN) } {
            @for tick in pairs.ticks(8.0).filter(|tick| tick.fract() == 0.0) {
                @let x = pairs.pixel(tick);
                (line("grid", [x, 0.0], [x, PATH_HEIGHT]))
                (label("middle", [x, PATH_HEIGHT + MARGIN / 2.0], tick))
            }
            (label("middle", [(left + right) / 2.0, PATH_HEIGHT + 1.4 * MARGIN], title))
            @for tick in values.ticks(8.0) {
                @let y = values.pixel(tick);
                (line("grid", [left, y], [right, y]))
                (label("end", [left - MARGIN / 3.0, y], tick))
            }
            @for (value, text) in marks {
                @let y = values.pixel(*value);
                @let outwards = if y > PATH_HEIGHT / 2.0 { MARGIN / 2.0 } else { -MARGIN / 2.0 };
                (line("bound", [left, y], [right, y]))
                (label("start", [left + MARGIN / 3.0, y + outwards], text))
            }
            polyline points=(Vec::from_iter(points).join(" ")) {}
        }
    }
}
