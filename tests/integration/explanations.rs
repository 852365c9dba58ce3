//! Plans, ownership, the raw policy, causes, and `review --player`.

use std::collections::BTreeSet;

use railroad_engine::game::{Cell, Effect, Game, Move, Position, Side};
use railroad_engine::record::{Cause, Explanation, Record};
use railroad_engine::session::{Extra, Limits, Mistake, SearchRequest, Session, plans};
use serde_json::Value;

use crate::support::*;

const RULES: &str = "size=6 first=rail";

fn session_at(position: &Position) -> Session {
    let mut session = Session::new(Some(1));
    session.resume(Game::from_position(*position));
    session
}

/// Road plays at level 5, and rail as `choose` says when it is told that level's move.
fn game_of(seed: u64, rules: &str, mut choose: impl FnMut(&Position, Move) -> Move) -> Game {
    let mut session = Session::new(Some(seed));
    session.set_option("level", "5").unwrap();
    session.start(&format!("{rules} seed={seed}").parse().unwrap());
    while !session.position().is_over() {
        let (position, side) = (*session.position(), session.position().turn());
        let best = session.search(side.into()).unwrap().chosen.unwrap();
        session
            .play(side, if side == Side::Rail { choose(&position, best) } else { best })
            .unwrap();
    }
    session.game().clone()
}

fn cells_of(played: Move) -> Vec<Cell> {
    played.placement().map_or(Vec::new(), |tile| tile.cells().into())
}

fn held(position: &Position, side: Side) -> BTreeSet<Cell> {
    position
        .placements(side)
        .flat_map(|tile| tile.cells())
        .chain(position.territory(side))
        .collect()
}

/// Each move with its player and its effect, and the last position.
fn replay(mut position: Position, line: &[Move]) -> (Vec<(Side, Move, Effect)>, Position) {
    let step = |&played: &Move| {
        let step = (position.turn(), played, position.preview(played).unwrap());
        position.play(played).unwrap();
        step
    };
    (line.iter().map(step).collect(), position)
}

fn assert_is_fact(position: Position, mistake: &Mistake) {
    let Explanation { cause, points, decisive, cells, line, .. } = &mistake.explanation;
    let (side, played) = (position.turn(), mistake.remark.played);
    let (actual, end) = replay(position, &[&[played], &line[..]].concat());
    let (better, better_end) = replay(position, &mistake.better_line);
    let effect_in = |steps: &[(Side, Move, Effect)], mover| {
        steps.iter().find(|step| (step.0, Some(step.1)) == (mover, *decisive)).unwrap().2.clone()
    };
    let cells = BTreeSet::from_iter(cells.iter().copied());
    let captured = |effect: Effect| {
        (effect.points(), BTreeSet::from_iter(effect.captures.iter().flat_map(|tile| tile.cells())))
    };
    match cause {
        Cause::AllowedCapture => assert_eq!(captured(effect_in(&actual, !side)), (*points, cells)),
        Cause::MissedCapture => assert_eq!(captured(effect_in(&better, side)), (*points, cells)),
        Cause::AllowedLoop => {
            assert_eq!(BTreeSet::from_iter(effect_in(&actual, !side).encloses), cells)
        }
        Cause::WastedTile => {
            effect_in(&better, side);
            let tile = |of: Move| of.placement().unwrap().tile();
            assert_eq!(tile(decisive.unwrap()), tile(played));
            assert!(cells.iter().all(|&cell| end.tile_at(cell).is_none()));
        }
        Cause::LostRoom => {
            effect_in(&actual, !side);
            if end.is_over() && better_end.is_over() {
                assert_eq!(&held(&better_end, side) - &held(&end, side), cells);
            }
        }
        Cause::BadPacking => {
            assert!(cells.is_subset(&position.territory(side).collect()) && *points > 0)
        }
        _ => assert!(decisive.is_none() && cells.is_empty()),
    }
}

#[test]
fn each_cause_is_a_fact_that_its_lines_show_and_a_record_keeps() {
    let (mut dice, mut seen) = (Dice(3), BTreeSet::new());
    for seed in 0..16 {
        let slips = |position: &Position, best| {
            if dice.below(3) > 0 {
                best
            } else {
                *dice.pick(&Vec::from_iter(position.legal_moves()))
            }
        };
        let game = game_of(seed, RULES, slips);
        let mut session = Session::new(Some(1));
        session.open(Record::new(game.clone()));
        let review = session.review(Limits::playouts(300), None, 99).unwrap();
        let tree = session.record().to_string().parse::<Record>().unwrap().tree();
        for mistake in review.marked {
            assert_is_fact(game.positions().nth(mistake.move_number - 1).unwrap(), &mistake);
            let node = &tree[mistake.move_number];
            assert_eq!(
                (node.explanation.as_ref(), node.comment.as_str()),
                (Some(&mistake.explanation), "")
            );
            seen.insert(mistake.explanation.cause);
        }
    }
    assert!(seen.len() >= 5, "{seen:?}");
    for (name, cause) in [("keeping", Cause::WastedTile), ("packing", Cause::BadPacking)] {
        // With the tile 135 there is a second best line, in which the tile is not needed.
        let text = text_of(project_file("docs/pictures"), &format!("{name}.sgf"));
        let record: Record = text.replace("13,25,135,136,236", "13,25,136,236").parse().unwrap();
        let (start, played) = (record.game().start(), record.game().turns().next().unwrap().played);
        let mistake = session_at(&start).explain(played, Limits::playouts(2000)).unwrap().unwrap();
        assert_eq!((mistake.explanation.cause, mistake.explanation.points), (cause, 3));
        assert_is_fact(start, &mistake);
    }
}

#[test]
fn a_plan_needs_empty_cells_and_the_ladder_starts_with_one() {
    let record: Record = text_of(project_file("docs/pictures"), "ladder.sgf").parse().unwrap();
    let plan = &plans(&record.game().start(), Side::Rail)[0];
    assert_eq!(plan.needs, ["c4", "c5", "c6"].map(|cell| cell.parse().unwrap()));
    assert_eq!((plan.tiles, plan.effect.points()), (2, 3));
    let mut count = 0;
    for position in game_of(1, "first=rail", |_, best| best).positions() {
        for plan in Side::ALL.into_iter().flat_map(|side| plans(&position, side)) {
            assert!(plan.needs.iter().all(|&cell| position.tile_at(cell).is_none()), "{position}");
            assert!((plan.tiles..=2 * plan.tiles).contains(&plan.needs.len()), "{position}");
            count += 1;
        }
    }
    assert!(count > 20, "{count}");
}

#[test]
fn ownership_is_exact_in_a_solved_ending_and_changes_no_search() {
    let record: Record = text_of(project_file("docs/pictures"), "ladder.sgf").parse().unwrap();
    for position in record.game().positions() {
        let request = || SearchRequest::from(Limits::playouts(2000));
        let mut analysis =
            session_at(&position).search(request().include([Extra::Ownership])).unwrap();
        let line = analysis.moves.first().map_or(&[][..], |best| &best.line);
        let (end, side) = (replay(position, line).1, position.turn());
        assert!(analysis.evaluation.proved && end.is_over());
        let ownership = analysis.ownership.take().unwrap();
        assert_eq!(ownership.len(), 36);
        for (cell, share) in ownership {
            let holds = |side| f32::from(held(&end, side).contains(&cell));
            assert_eq!(share, holds(side) - holds(!side), "{position} {cell}");
        }
        assert_eq!(analysis.moves, session_at(&position).search(request()).unwrap().moves);
    }
}

#[test]
fn the_policy_has_every_legal_move_and_sums_to_one() {
    for position in game_of(2, RULES, |_, best| best).positions() {
        let policy = session_at(&position).raw_evaluation(&position).policy.0;
        let texts = |moves: Vec<Move>| BTreeSet::from_iter(moves.iter().map(Move::to_string));
        assert_eq!(
            texts(policy.iter().map(|entry| entry.0).collect()),
            texts(position.legal_moves().collect())
        );
        let sum: f64 = policy.iter().map(|entry| f64::from(entry.1)).sum();
        assert!(position.is_over() || (sum - 1.0).abs() < 1e-6, "{sum}");
    }
}

fn folder_of(games: impl Iterator<Item = Game>) -> tempfile::TempDir {
    let folder = folder_with(&[("games/other.sgf", "(;GM[Rail/Road]PB[Ann];B[a3w-b3e])")]);
    for (number, mut record) in games.map(Record::new).enumerate() {
        record.set_player(Side::Rail, "<flawed>");
        std::fs::write(folder.path().join(format!("games/{number}.sgf")), record.to_string())
            .unwrap();
    }
    folder
}

fn review_player(folder: &tempfile::TempDir, more: &[&str]) -> Finished {
    let flags = ["review", "games", "--player", "<flawed>", "--playouts", "300", "--seed", "1"];
    run_in(folder.path(), &[&flags, more].concat()).expect(0)
}

#[test]
fn an_engine_that_never_defends_is_told_so_with_tests_and_pictures() {
    let ignores_danger = |position: &Position, best| {
        let threats = position
            .threats(Side::Road)
            .into_iter()
            .map(|threat| (threat.tile.cells().to_vec(), threat.effect));
        let plans = plans(position, Side::Road).into_iter().map(|plan| (plan.needs, plan.effect));
        let dangers = threats.chain(plans).filter(|(_, effect)| effect.points() > 0);
        let near =
            Vec::from_iter(dangers.flat_map(|(cells, effect)| [cells, effect.encloses].concat()));
        let mut policy = session_at(position).raw_evaluation(position).policy.0;
        policy.retain(|&(next, _)| cells_of(next).iter().all(|cell| !near.contains(cell)));
        policy.iter().max_by(|one, other| one.1.total_cmp(&other.1)).map_or(best, |entry| entry.0)
    };
    let folder = folder_of((0..8).map(|seed| game_of(seed, "size=8 first=road", ignores_danger)));
    let out = review_player(&folder, &["--json", "--tst", "worst.tst", "--html", "worst.html"]).out;
    let objects =
        Vec::from_iter(out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let summary = &objects[8];
    assert_eq!(
        (objects.len(), &summary["player"], &summary["games"]),
        (9, &"<flawed>".into(), &8.into())
    );
    assert!(
        objects.iter().any(|game| game["marked"][0]["cause"].is_string())
            && summary["causes"]["allowed_capture"]["loss"].is_f64()
    );
    let page = text_of(&folder, "worst.html");
    assert_contains(&page, "Its main weakness: allowing captures.");
    assert!(!page.contains("<flawed>") && page.matches("better: ").count() == 10);
    let own = own_engine("--playouts 300");
    assert_contains(
        &run_in(folder.path(), &["regress", "-e", &own, "worst.tst"]).expect(0).out,
        "10 passed",
    );

    let refusal = run_in(folder.path(), &["review", "games", "--player", "ann"]).expect(2).err;
    assert_contains(&refusal, "no player is called 'ann': there are '<flawed>', 'Ann'");
    let refusal =
        run_in(folder.path(), &["review", "games", "--player", "Ann", "--html", "games/0.sgf"]);
    assert_contains(&refusal.expect(2).err, "would be overwritten");
}

#[test]
fn an_engine_that_packs_at_random_is_told_so() {
    let mut dice = Dice(1);
    let mut packs_at_random = |position: &Position, _| {
        let best = session_at(position)
            .search(SearchRequest::for_move().limits(Limits::playouts(300)))
            .unwrap()
            .chosen
            .unwrap();
        let own = Vec::from_iter(position.territory(Side::Rail));
        let inside = Vec::from_iter(
            position
                .legal_moves()
                .filter(|&next| cells_of(next).iter().all(|cell| own.contains(cell))),
        );
        if inside.contains(&best) { *dice.pick(&inside) } else { best }
    };
    let folder =
        folder_of((0..8).map(|seed| game_of(seed, "size=8 first=rail", &mut packs_at_random)));
    assert_contains(&review_player(&folder, &[]).out, "Its main weakness: packing badly.");
}

#[test]
fn a_picture_has_what_its_flags_ask_for() {
    let draw = |flags: &str| {
        let arguments =
            Vec::from_iter(["render", "capture.sgf"].into_iter().chain(flags.split(' ')));
        run_in(&project_file("docs/pictures"), &arguments).expect(0).out
    };
    // Moves 2 and 4 have been captured.
    let numbers = draw("--numbers");
    assert_eq!(
        [1, 2, 3, 4, 5].map(|number| numbers.matches(&format!("\">{number}</text></g>")).count()),
        [1, 0, 1, 0, 1]
    );
    assert!(draw("--ownership --playouts 100").matches("class=\"holder rail\"").count() >= 4);
    assert_contains(&draw("--move 4 --better --playouts 500"), "played: a2s-b2n");
}

#[test]
fn gogui_and_the_terminal_tell_of_threats() {
    let mut gogui = Engine::start(&["--gogui", "--playouts", "100"]);
    gogui.ok("loadsgf docs/pictures/capture.sgf 5");
    assert_contains(&gogui.ok("gogui-threats"), "rail threatens c1nsw-d1nes (4 points, 4 cells)");
    gogui.ok("loadsgf docs/pictures/capture.sgf");
    assert_contains(&gogui.ok("gogui-ownership"), "INFLUENCE A1 1.00 B1 1.00");
    if cfg!(feature = "terminal") {
        let folder =
            folder_with(&[("game.sgf", &text_of(project_file("docs/pictures"), "packing.sgf"))]);
        let game = railroad(folder.path(), &["play", "--load", "game.sgf", "--side", "rail"]);
        let told = finish(game, "threats\nwhy\n").expect(0).out;
        assert_contains(&told, "road has no threat.");
        assert_contains(&told, "It packs the territory badly on d5 d6");
    }
}
