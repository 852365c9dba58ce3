//! Why one player loses: the mistakes of many games, summed up.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::game::{Game, Position};
use crate::record::Cause;
use crate::session::Mistake;
use crate::text::printable;

/// Its fields are the keys of its JSON.
#[derive(Default, Serialize)]
pub struct Weaknesses {
    pub player: String,
    pub games: usize,
    /// The player's moves that were judged.
    pub moves: usize,
    pub causes: BTreeMap<Cause, Figures>,
    pub phases: BTreeMap<Phase, Figures>,
    /// The largest loss first.
    pub worst: Vec<Case>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Figures {
    pub mistakes: usize,
    /// In games.
    pub loss: f64,
    /// Of margin.
    pub points: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Opening,
    MiddleGame,
    Ending,
}

/// A mistake, and where it was made.
#[derive(Serialize)]
pub struct Case {
    pub file: String,
    pub game: usize,
    #[serde(flatten)]
    pub mistake: Mistake,
    /// The position before it.
    pub position: Position,
    #[serde(skip)]
    pub before: Game,
}

impl Phase {
    /// By the share of the board that is empty and nobody's.
    fn of(position: &Position) -> Phase {
        let cells = position.size().cells().count();
        let held = crate::game::Side::ALL
            .map(|side| 2 * position.placements(side).count() + position.territory(side).count());
        match 4 * (held[0] + held[1]) / cells {
            0 => Phase::Opening,
            1 | 2 => Phase::MiddleGame,
            _ => Phase::Ending,
        }
    }
}

impl Figures {
    fn add(&mut self, Mistake { loss, remark, .. }: &Mistake) {
        // Sums of rounded figures, which then do not depend on the order of the games.
        let round = |sum: f64| (1000.0 * sum).round() / 1000.0;
        self.mistakes += 1;
        self.loss = round(self.loss + loss);
        self.points =
            round(self.points + f64::from(remark.best.margin - remark.actual.margin).max(0.0));
    }
}

impl Weaknesses {
    /// Keeps no more than the `most` worst cases.
    pub fn add_game(&mut self, moves: usize, cases: Vec<Case>, most: usize) {
        self.games += 1;
        self.moves += moves;
        for case in &cases {
            self.causes.entry(case.mistake.explanation.cause).or_default().add(&case.mistake);
            self.phases.entry(Phase::of(&case.position)).or_default().add(&case.mistake);
        }
        self.worst.extend(cases);
        let place = |case: &Case| (case.file.clone(), case.game, case.mistake.move_number);
        self.worst.sort_by(|one, other| {
            other
                .mistake
                .loss
                .total_cmp(&one.mistake.loss)
                .then_with(|| place(one).cmp(&place(other)))
        });
        self.worst.truncate(most);
    }

    pub fn headline(&self) -> String {
        let mistakes: usize = self.causes.values().map(|figures| figures.mistakes).sum();
        format!(
            "{}: games {}, moves {}, mistakes {mistakes}",
            printable(&self.player),
            self.games,
            self.moves
        )
    }

    /// The costliest cause that is more than positional.
    pub fn verdict(&self) -> Option<String> {
        let concrete = self.causes.iter().filter(|(cause, _)| **cause != Cause::Positional);
        let (cause, _) = concrete.max_by(|one, other| one.1.loss.total_cmp(&other.1.loss))?;
        Some(format!("Its main weakness: {}.", in_words(*cause)))
    }

    /// By cause, the costliest first, and by phase. Each has its title.
    pub fn tables(&self) -> [(&str, Vec<(&str, Figures)>); 2] {
        let mut causes =
            Vec::from_iter(self.causes.iter().map(|(&cause, &figures)| (in_words(cause), figures)));
        causes.sort_by(|one, other| other.1.loss.total_cmp(&one.1.loss));
        let name = |phase: Phase| ["opening", "middle game", "ending"][phase as usize];
        [
            ("cause", causes),
            (
                "phase",
                self.phases.iter().map(|(&phase, &figures)| (name(phase), figures)).collect(),
            ),
        ]
    }
}

fn in_words(cause: Cause) -> &'static str {
    match cause {
        Cause::AllowedCapture => "allowing captures",
        Cause::MissedCapture => "missing captures",
        Cause::AllowedLoop => "letting loops close",
        Cause::LostRoom => "giving up room",
        Cause::WastedTile => "wasting tiles",
        Cause::BadPacking => "packing badly",
        _ => "positional",
    }
}

/// Where it is.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Case { file, game, mistake, .. } = self;
        let game = if *game > 1 { format!(", game {game}") } else { String::new() };
        write!(f, "{file}{game}, move {}", mistake.move_number)
    }
}

impl fmt::Display for Weaknesses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        self.verdict().iter().try_for_each(|verdict| writeln!(f, "{verdict}"))?;
        for (title, rows) in self.tables() {
            writeln!(f, "\n  mistakes  games lost  points lost  {title}")?;
            for (name, Figures { mistakes, loss, points }) in rows {
                writeln!(f, "  {mistakes:8}  {loss:10.2}  {points:11.0}  {name}")?;
            }
        }
        for case in &self.worst {
            writeln!(
                f,
                "\n{case}\n  {}.\n  {}",
                case.mistake.remark, case.mistake.explanation.sentence
            )?;
        }
        Ok(())
    }
}
