//! A report as one page that needs no other file. Only its board needs a script.

use maud::{Markup, html};

use super::table::{Cell, Table};
use super::{Figures, Report, plot};
use crate::html::{page, scrolling};
use crate::text::printable;

impl Report {
    pub fn html(&self) -> String {
        let Figures { games, faults, resignations, .. } = self.overall;
        let name = |engine: usize| printable(&self.engines[engine].name);
        let contents = html! {
            p {
                "Engines: " (self.engines.len()) ". Games: " (games) ". Faults: " (faults)
                ". Resignations: " (resignations) "."
            }
            @if !self.ratings.is_empty() {
                div.ratings { (section(&self.ratings_table())) }
                p { "The ratings are relative to " (printable(&self.ratings_relative_to)) "." }
            }
            @if self.ratings.iter().any(|rating| rating.tied) { p { "A rank with = is a tie." } }
            (notes(&self.notes))
            @if let Some(sprt) = &self.sprt {
                h2 { (name(0)) " against " (name(1)) }
                p { (sprt.sentence()) "." }
                (scrolling("The course of the test", plot::llr(sprt)))
            }
            @if !self.ratings.is_empty() {
                (plot::ratings(self))
                (section(&self.crosstable()))
                p { "Each row's points, and its games, against the engine of each rank." }
                (section(&self.sides_table()))
                (section(&self.forfeits_table()))
                (section(&self.time_table()))
            }
            @if !self.listing.games.is_empty() { (self.games_html()) }
        };
        page("Rail/Road match report", contents)
    }
}

pub fn notes(notes: &[String]) -> Markup {
    html! { @if !notes.is_empty() { ul.notes { @for note in notes { li { (printable(note)) } } } } }
}

fn section(table: &Table) -> Markup {
    let contents = html! {
        table {
            thead { tr { th scope="col" { "engine" } @for name in &table.columns { th scope="col" { (name) } } } }
            tbody {
                @for row in &table.rows {
                    tr { th scope="row" { (printable(&row.label)) } @for cell in &row.cells { (table_cell(cell)) } }
                }
            }
        }
    };
    html! {
        h2 { (table.title) }
        @if table.rows.is_empty() { p { "None." } } @else { (scrolling(table.title, contents)) }
    }
}

/// A result is tinted, the more the further it is from even.
fn table_cell(cell: &Cell) -> Markup {
    let class = cell.score.map(|score| if score >= 0.5 { "ahead" } else { "behind" });
    let style = cell.score.map(|score| format!("--share:{:.0}%", 90.0 * (score - 0.5).abs()));
    html! { td class=[class] style=[style] { (printable(&cell.text)) } }
}
