//! A report for a terminal.

use std::fmt;

use super::super::standings::{Standings, TracedFault};
use super::super::stats::elo;
use super::table::{Table, elo_text};
use super::{Figures, Report};
use crate::text::printable;

/// With more than these, a terminal shows no overview; the JSON and the page have all.
const MOST_PAIRINGS: usize = 10;
const WIDEST_CROSSTABLE: usize = 16;
const MOST_LIVE_ROWS: usize = 12;

/// The first engine's results on one line.
pub fn headline(standings: &Standings) -> String {
    let Figures { wins, draws, losses, elo, .. } = Figures::of(&standings.of_first_engine());
    let mut line = format!("+{wins} ={draws} -{losses}");
    if let Some(elo) = elo {
        line += &format!(", Elo {}", elo_text(elo));
    }
    if let Some(sprt) = &standings.sprt {
        line += &format!(", LLR {:+.2}", sprt.llr());
    }
    line
}

impl Report {
    /// The leaders, while the match runs.
    pub fn live_table(&self) -> String {
        let mut table = self.ratings_table();
        table.rows.truncate(MOST_LIVE_ROWS);
        let sprt = self.sprt.as_ref().map(|sprt| sprt.sentence()).unwrap_or_default();
        format!("{table}{sprt}").trim_end().to_owned()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.pairings.len() <= MOST_PAIRINGS {
            for pairing in &self.pairings {
                let [one, other] = pairing.engines.each_ref().map(|name| printable(name));
                write!(f, "{one} against {other}\n{}", pairing.figures)?;
            }
        } else {
            let Figures { games, faults, resignations, .. } = self.overall;
            writeln!(f, "games {games}: faults {faults}, resignations {resignations}")?;
        }
        let has_crosstable = (3..=WIDEST_CROSSTABLE).contains(&self.ratings.len());
        if !self.ratings.is_empty() {
            let basis = printable(&self.ratings_relative_to);
            write!(f, "\nRatings, relative to {basis}\n{}", self.ratings_table())?;
        }
        let tables = [
            has_crosstable.then(|| self.crosstable()),
            Some(self.sides_table()),
            Some(self.time_table()),
            Some(self.forfeits_table()),
        ];
        for table in tables.into_iter().flatten().filter(|table| !table.rows.is_empty()) {
            write!(f, "\n{}\n{table}", table.title)?;
        }
        for engine in &self.engines {
            if let Some(TracedFault { game, forfeit, files }) = engine.traced_faults.first() {
                let name = &engine.name;
                writeln!(
                    f,
                    "\n{}",
                    printable(&format!("First fault of {name}: game {game}, {forfeit}"))
                )?;
                writeln!(f, "  its standard error: {}", printable(&files.stderr))?;
                writeln!(f, "  the commands to pipe into it: {}", printable(&files.commands))?;
            }
        }
        if !self.notes.is_empty() || self.sprt.is_some() {
            writeln!(f)?;
        }
        for note in &self.notes {
            writeln!(f, "note: {}", printable(note))?;
        }
        self.sprt.as_ref().map_or(Ok(()), |sprt| writeln!(f, "{}", sprt.sentence()))
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Figures { games, wins, draws, losses, faults, resignations, .. } = self;
        writeln!(
            f,
            "  games {games}: wins {wins}, draws {draws}, losses {losses}, faults {faults}, \
             resignations {resignations}"
        )?;
        if let Some(margin) = self.mean_margin {
            writeln!(f, "  mean margin {margin:+.1} points")?;
        }
        let Some(score) = self.score else { return Ok(()) };
        write!(f, "  score {:.1}%", 100.0 * score)?;
        let Some(interval) = self.score_interval else { return writeln!(f) };
        let [low, high] = interval.map(|end| 100.0 * end);
        writeln!(f, " (95% interval {low:.1} to {high:.1})")?;
        let [low, high] = interval.map(|end| elo_text(elo(end)));
        writeln!(f, "  Elo {} (95% interval {low} to {high})", elo_text(elo(score)))?;
        writeln!(f, "  pairs by points, 0 to 2: {:?}", self.pentanomial.0)
    }
}

/// Names come last, since they may be of any width.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines =
            vec![(self.columns.iter().map(|title| printable(title)).collect(), "engine")];
        for row in &self.rows {
            let cells: Vec<_> = row.cells.iter().map(|cell| printable(&cell.text)).collect();
            lines.push((cells, &row.label));
        }
        let width_of = |column: usize| {
            lines.iter().map(|(cells, _)| cells[column].chars().count()).max().unwrap_or(0)
        };
        let widths: Vec<_> = (0..self.columns.len()).map(width_of).collect();
        for (cells, label) in &lines {
            for (cell, width) in cells.iter().zip(&widths) {
                write!(f, "  {}{cell}", " ".repeat(width - cell.chars().count()))?;
            }
            writeln!(f, "  {}", printable(label))?;
        }
        Ok(())
    }
}
