//! A report as one page that needs no other file. Only its board needs a script.

use super::table::{Cell, Table};
use super::{Figures, Report, plot};
use crate::text::xml_escaped;

/// A page up to its heading, which holds no user's text.
pub fn head(title: &str) -> String {
    let style = include_str!("page.css");
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
<main>
<h1>{title}</h1>
"#
    )
}

impl Report {
    pub fn html(&self) -> String {
        let Figures { games, faults, resignations, .. } = self.overall;
        let engines = self.engines.len();
        let mut page = head("Rail/Road match report");
        page += &format!(
            "<p>Engines: {engines}. Games: {games}. Faults: {faults}. Resignations: {resignations}.</p>\n"
        );
        if !self.ratings.is_empty() {
            page += &format!("<div class=\"ratings\">{}</div>\n", section(&self.ratings_table()));
            page += &format!(
                "<p>The ratings are relative to {}.</p>\n",
                xml_escaped(&self.ratings_relative_to)
            );
        }
        if self.ratings.iter().any(|rating| rating.tied) {
            page += "<p>A rank with = is a tie.</p>\n";
        }
        if !self.notes.is_empty() {
            page += "<ul class=\"notes\">\n";
            for note in &self.notes {
                page += &format!("<li>{}</li>\n", xml_escaped(note));
            }
            page += "</ul>\n";
        }
        if let Some(sprt) = &self.sprt {
            let [first, second] = [0, 1].map(|engine| xml_escaped(&self.engines[engine].name));
            page += &format!("<h2>{first} against {second}</h2>\n<p>{}.</p>\n", sprt.sentence());
            page += &scrolling("The course of the test", &plot::llr(sprt));
        }
        if !self.ratings.is_empty() {
            page += &plot::ratings(self);
            page += &section(&self.crosstable());
            page += "<p>Each row's points, and its games, against the engine of each rank.</p>\n";
            page += &section(&self.sides_table());
            page += &section(&self.forfeits_table());
            page += &section(&self.time_table());
        }
        page + &self.games_html() + "</main>\n</html>\n"
    }
}

/// For what may be wider than the window.
pub fn scrolling(title: &str, contents: &str) -> String {
    format!(
        "<section class=\"scroll\" aria-label=\"{title}\" tabindex=\"0\">{contents}</section>\n"
    )
}

fn section(table: &Table) -> String {
    let heading = format!("<h2>{}</h2>\n", table.title);
    if table.rows.is_empty() {
        return heading + "<p>None.</p>\n";
    }
    let mut html = "<table>\n<thead><tr><th scope=\"col\">engine</th>".to_owned();
    for column in &table.columns {
        html += &format!("<th scope=\"col\">{column}</th>");
    }
    html += "</tr></thead>\n<tbody>\n";
    for row in &table.rows {
        let label = xml_escaped(&row.label);
        html += &format!("<tr><th scope=\"row\">{label}</th>");
        html.extend(row.cells.iter().map(table_cell));
        html += "</tr>\n";
    }
    heading + &scrolling(table.title, &(html + "</tbody>\n</table>"))
}

/// A result is tinted, the more the further it is from even.
fn table_cell(cell: &Cell) -> String {
    let text = xml_escaped(&cell.text);
    let Some(score) = cell.score else { return format!("<td>{text}</td>") };
    let class = if score >= 0.5 { "ahead" } else { "behind" };
    let share = 90.0 * (score - 0.5).abs();
    format!("<td class=\"{class}\" style=\"--share:{share:.0}%\">{text}</td>")
}
