//! `railroad tactics`: tests of play with proved answers, from records.

use std::fs;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};

use crate::cli::progress::Progress;
use crate::cli::{batch, workers, write_file};
use crate::game::{Game, Move, Position, Rules};
use crate::session::{Level, SearchRequest, Session, Strength};
use crate::storage;
use crate::text::shown;
use railroad_engine::train::few_winning_moves;

/// Find positions in which few moves win, prove them, and write them as graded regression files
#[derive(clap::Args)]
pub struct Arguments {
    /// Records, or folders of them; a game gives at most one test
    #[arg(required = true)]
    records: Vec<PathBuf>,
    /// The folder for 1-easy.tst, 2-medium.tst and 3-hard.tst
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// The tests in each file
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    count: u16,
}

const MOST_ANSWERS: usize = 6;
/// At most one legal move in so many wins.
const MOVES_PER_ANSWER: usize = 3;
/// For one proof, which is about a tenth of a second.
const USUAL_NODES: u64 = 40_000;
/// Hard tests lie deeper, and mostly where a player missed a win and then lost narrowly.
const NODES_AFTER_NARROW_LOSS: u64 = 300_000;
const NARROW_LOSS: RangeInclusive<i32> = -4..=0;
/// The seeds with which each level tries a position.
const TRIES: u32 = 12;

struct Grade {
    file: &'static str,
    meaning: &'static str,
    admits: fn(Finds) -> bool,
}

const GRADES: [Grade; 3] = [
    Grade {
        file: "1-easy.tst",
        meaning: "Level 3 often finds these",
        admits: |Finds { beginner, master, .. }| (5..=10).contains(&beginner) && master == TRIES,
    },
    Grade {
        file: "2-medium.tst",
        meaning: "Level 3 seldom finds these, and level 9 mostly does",
        admits: |Finds { beginner, master, .. }| (2..5).contains(&beginner) && master >= 9,
    },
    Grade {
        file: "3-hard.tst",
        meaning: "Level 9 seldom finds these",
        admits: |Finds { master, .. }| master <= 3,
    },
];

/// How often levels 3, 5 and 9 play a winning move.
#[derive(Clone, Copy)]
struct Finds {
    beginner: u32,
    keen: u32,
    master: u32,
}

struct Tactic {
    game: Game,
    answers: Vec<Move>,
    finds: Finds,
}

pub fn run(Arguments { records, out, count }: Arguments) -> anyhow::Result<ExitCode> {
    let count = usize::from(count);
    let mut games = Vec::new();
    for given in &records {
        for path in batch::find_records(given)? {
            for (_, record) in storage::load_games(&path)? {
                games.push(record?.game().clone());
            }
        }
    }
    // A test starts with `newgame`, so that any engine can take it.
    games.retain(|game| game.start().is_start());
    fs::create_dir_all(&out).with_context(|| format!("cannot create {}", shown(&out)))?;

    let mut chosen = GRADES.map(|_| Vec::new());
    let progress = Progress::new(Some(GRADES.len() * count), "tests");
    let mut studied = 0;
    let threads = vec![tactics_of; workers::for_all_cores(1)];
    for tactics in workers::in_order(games.into_iter(), threads)? {
        studied += 1;
        let mut tactics = tactics?;
        // The hard ones are the rarest.
        for (grade, list) in GRADES.iter().zip(&mut chosen).rev() {
            let found = tactics.iter().position(|tactic| (grade.admits)(tactic.finds));
            if let Some(index) = found.filter(|_| list.len() < count) {
                list.push(tactics.swap_remove(index));
                // The search takes long, so what it has found is kept at once.
                write_file(&out.join(grade.file), file_text(grade, list))?;
                progress.step();
                break;
            }
        }
        if chosen.iter().all(|list| list.len() == count) {
            break;
        }
    }

    let counts @ [easy, medium, hard] = chosen.map(|list| list.len());
    progress.print(&format!("games {studied} easy {easy} medium {medium} hard {hard}\n"))?;
    ensure!(counts == [count; 3], "these games hold too few tactics for --count {count}");
    Ok(ExitCode::SUCCESS)
}

/// The earliest first.
fn tactics_of(whole: Game) -> Vec<Tactic> {
    let mut session = Session::new(Some(1));
    let mut tactic = |(moves, position): (usize, Position)| {
        let most = MOST_ANSWERS.min(position.legal_moves().count() / MOVES_PER_ANSWER);
        let is_narrow = NARROW_LOSS.contains(&whole.position().lead(position.turn()));
        let nodes = if is_narrow { NODES_AFTER_NARROW_LOSS } else { USUAL_NODES };
        let mut answers = few_winning_moves(&position, most, nodes)?;
        answers.sort_by_key(Move::to_string);
        let mut game = whole.clone();
        game.truncate(moves);
        session.resume(game.clone());
        let [beginner, keen, master] = [3, 5, 9].map(|level| finds(&mut session, level, &answers));
        Some(Tactic { game, answers, finds: Finds { beginner, keen, master } })
    };
    whole.positions().enumerate().filter_map(&mut tactic).collect()
}

fn finds(session: &mut Session, level: u8, answers: &[Move]) -> u32 {
    let strength = Level::new(level).map_or(Strength::Full, Strength::Level);
    let is_found = |seed: &u32| {
        // Far from the seed that `regress` gives, so that its figures are not those that chose the tests.
        session.reseed(1000 + u64::from(*seed));
        let analysis = session.search(SearchRequest::for_move().strength(strength));
        analysis.is_ok_and(|found| found.chosen.is_some_and(|chosen| answers.contains(&chosen)))
    };
    (0..TRIES).filter(is_found).count() as u32
}

fn file_text(grade: &Grade, tactics: &mut [Tactic]) -> String {
    tactics.sort_by_key(|Tactic { finds, game, .. }| {
        let found = finds.beginner + finds.keen + finds.master;
        (3 * TRIES - found, game.position().legal_moves().count())
    });
    let mut text = format!(
        "# From `railroad tactics`: the solver has proved that only the listed moves win.\n\
         # {}. The easiest come first.\n",
        grade.meaning
    );
    for (number, Tactic { game, answers, .. }) in (1..).zip(tactics) {
        let (start, rules) = (game.start(), game.start().rules());
        let options = if rules == Rules::default() { String::new() } else { format!(" {rules}") };
        text += &format!("\nnewgame first={}{options}\n", start.turn());
        for turn in game.turns() {
            text += &format!("play {} {}\n", turn.side, turn.played);
        }
        let answers = Vec::from_iter(answers.iter().map(Move::to_string)).join(" ");
        text += &format!("{number} genmove {}\n#? best [{answers}]\n", game.position().turn());
    }
    text
}
