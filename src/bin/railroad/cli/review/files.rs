//! A player's worst positions, as a regression file and as a page.

use maud::{PreEscaped, html};

use super::weaknesses::{Case, Weaknesses};
use crate::html::{page, scrolling};
use crate::notation::{Marks, draw_marked};
use crate::streams::commands::{play_command, start_command};
use crate::text::printable;

/// Other moves may be as good as the better one, so each test only forbids the mistake.
pub fn regression_file(weaknesses: &Weaknesses) -> String {
    let mut lines = vec![format!("# The worst moves of {}.", printable(&weaknesses.player))];
    for (number, case @ Case { mistake, before, .. }) in (1..).zip(&weaknesses.worst) {
        lines.push(format!("\n# {case}\n# {}\n# {}", mistake.remark, mistake.explanation.sentence));
        lines.push(start_command(&before.start()));
        lines.extend(before.turns().map(|turn| play_command(turn.side, turn.played)));
        lines.push(format!(
            "{number} genmove {}\n#? avoid [{}]",
            mistake.player, mistake.remark.played
        ));
    }
    lines.join("\n") + "\n"
}

pub fn html(weaknesses: &Weaknesses) -> String {
    let contents = html! {
        p { (weaknesses.headline()) ". " (weaknesses.verdict().unwrap_or_default()) }
        @for (title, rows) in weaknesses.tables() {
            h2 { "By " (title) }
            (scrolling(title, html! { table {
                thead { tr { @for name in [title, "mistakes", "games lost", "points lost"] { th scope="col" { (name) } } } }
                tbody { @for (name, figures) in rows { tr {
                    th scope="row" { (name) }
                    td { (figures.mistakes) }
                    td { (format!("{:.2}", figures.loss)) }
                    td { (figures.points.round()) }
                } } }
            } }))
        }
        @for case in &weaknesses.worst {
            h2 { (case) }
            p { (case.mistake.remark) ". " b { (case.mistake.explanation.sentence) } }
            div.picture role="img" aria-label="The played move, beside the better one" { (PreEscaped(picture(case))) }
        }
    };
    page("Rail/Road review", contents)
}

fn picture(Case { mistake, before, .. }: &Case) -> String {
    let mut marks = Marks::default();
    (marks.played, marks.better) = (Some(mistake.remark.played), Some(mistake.remark.better));
    marks.cells = mistake.explanation.cells.clone();
    draw_marked(before, [None; 2], &marks).expect("both moves were played from there")
}
