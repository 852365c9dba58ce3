use std::collections::HashSet;

use super::*;
use crate::bot::{MoveAnalysis, solver};
use crate::game::Move;
use crate::rng::Rng;

fn searcher(bytes: usize) -> Searcher {
    Searcher::new(Settings { weights: Weights::default(), tuning: Tuning::DEFAULT, bytes }, 1)
}

fn after_random_moves(rules: &str, count: usize, rng: &mut Rng) -> Position {
    let mut position = Position::new(&rules.parse().unwrap(), Side::Rail);
    for _ in 0..count {
        position.play_unchecked(position.random_move(rng));
    }
    position
}

fn middle_game() -> Position {
    after_random_moves("", 8, &mut Rng::new(1))
}

fn search(searcher: &mut Searcher, root: &Position, focus: &Focus, playouts: u64, threads: usize) {
    searcher.set_root(root, focus, None);
    searcher.visit_min_moves(&mut |_, _| true);
    searcher.run(Budget { playouts, deadline: None, threads }, &mut |_, _| true);
}

fn proof(of: &MoveAnalysis) -> Option<i32> {
    of.evaluation.proved.then_some(of.evaluation.margin as i32)
}

fn count_nodes(searcher: &Searcher) -> usize {
    let mut count = 0;
    searcher.graph.for_each_node(|_| count += 1);
    count
}

#[test]
fn a_full_graph_frees_nodes_and_keeps_most_of_its_memory_in_use() {
    const BYTES: usize = 1 << 20;
    let [roomy, tight] = [64 * BYTES, BYTES].map(|bytes| {
        let mut searcher = searcher(bytes);
        search(&mut searcher, &middle_game(), &Focus::default(), 20_000, 1);
        let candidates = searcher.report().moves(usize::MAX);
        assert_eq!(candidates.iter().map(|candidate| candidate.visits).sum::<u32>(), 20_000);
        searcher
    });
    assert!(roomy.graph.bytes() > 3 * BYTES);
    assert!(count_nodes(&roomy) > 3 * count_nodes(&tight));
    assert!((BYTES / 4 * 3..BYTES / 32 * 33).contains(&tight.graph.bytes()));
}

#[test]
fn mirror_images_are_one_move_unless_more_moves_are_asked_for() {
    let start = after_random_moves("size=3 tiles=36,14,25", 0, &mut Rng::new(1));
    let symmetries = Symmetries::of(&start);
    let mut searcher = searcher(1 << 20);
    for (min_moves, expected) in [(0, 5), (5, 5), (usize::MAX, 36), (5, 5)] {
        search(&mut searcher, &start, &Focus { min_moves, ..Focus::default() }, 2000, 1);
        let moves = searcher.report().moves(usize::MAX);
        let firsts = moves.iter().filter(|each| symmetries.is_first_image(each.played));
        assert_eq!((moves.len(), firsts.count()), (expected, 5));
    }
}

#[test]
fn threads_lose_no_visit_and_list_no_move_twice() {
    for bytes in [1 << 19, 64 << 20] {
        let mut searcher = searcher(bytes);
        let small_board = after_random_moves("size=6", 3, &mut Rng::new(1));
        search(&mut searcher, &small_board, &Focus::default(), 10_000, 16);
        assert_eq!(searcher.split().0.with_root(|root| root.visits), Some(10_001));
        searcher.graph.for_each_node(|node| {
            assert!(!node.is_being_visited());
            assert_eq!(node.visits, 1 + node.edges.iter().map(|edge| edge.visits).sum::<u32>());
            let moves: HashSet<_> = node.edges.iter().map(|edge| edge.played).collect();
            assert_eq!(moves.len(), node.edges.len());
        });
    }
}

#[test]
fn two_move_orders_share_a_node() {
    let after = |moves: [&str; 3]| {
        let mut position = Position::new(&Rules::default(), Side::Rail);
        for text in ["e5w-f5e", "b9n-c9n"].into_iter().chain(moves) {
            position.play(text.parse().unwrap()).unwrap();
        }
        position
    };
    let mut searcher = searcher(64 << 20);
    search(&mut searcher, &after(["g5nw-h5e", "b10s-c10n", "c5nw-d5es"]), &Focus::default(), 50, 1);
    searcher.set_root(&after(["c5nw-d5es", "b10s-c10n", "g5nw-h5e"]), &Focus::default(), None);
    assert_eq!(searcher.split().0.with_root(|root| root.visits), Some(51));
}

#[test]
fn what_the_search_proves_is_what_the_solver_finds() {
    let rules = ["size=5", "size=4x6 connect=own", "size=6x4 edges=adjacent"];
    let rules = rules.map(|rules| format!("{rules} tiles=36,36,14,25,13,1346,123456"));
    let mut rng = Rng::new(2);
    let mut open_roots_proved = 0;
    let lead = |position: &Position| {
        let means =
            solver::Means { weights: &Weights::default(), table_bytes: 1 << 20, threads: 1 };
        solver::solve(position, means, &mut |_| true).unwrap().lead
    };
    for rules in rules.iter().cycle().take(60) {
        let mut game = vec![after_random_moves(rules, 2, &mut rng)];
        while let Some(last) = game.last().filter(|last| !last.is_sealed()) {
            game.push(last.after(last.random_move(&mut rng)));
        }
        let position = game[game.len().saturating_sub(2 + rng.below(2) as usize)];
        let mut searcher = searcher(1 << 20);
        search(&mut searcher, &position, &Focus { min_moves: 500, ..Focus::default() }, 1500, 1);
        if let Some(proved) = searcher.report().proved() {
            assert_eq!(proved, lead(&position), "{position}");
            let best = searcher.report().moves(1).pop();
            assert!(best.is_none_or(|best| proof(&best) == Some(proved)), "{position}");
            open_roots_proved += u32::from(!position.is_sealed());
        }
        for candidate in searcher.report().moves(6) {
            if let Some(proved) = proof(&candidate) {
                assert_eq!(proved, -lead(&position.after(candidate.played)), "{position}");
            }
        }
    }
    assert!(open_roots_proved >= 10, "{open_roots_proved}");
}

fn restricted(kind: RestrictionKind, side: Side, moves: &[Move], plies: u32) -> Focus {
    let restriction = Restriction { kind, side, moves: moves.to_vec(), plies };
    Focus { restrictions: vec![restriction], ..Focus::default() }
}

#[test]
fn restrictions_hold_for_their_plies_and_leave_no_trace() {
    let root = middle_game();
    let mut searcher = searcher(64 << 20);
    let mut lines = |focus: &Focus| {
        search(&mut searcher, &root, focus, 500, 1);
        Vec::from_iter(searcher.report().moves(usize::MAX).into_iter().map(|one| one.line))
    };
    let free = lines(&Focus::default());
    let [best, reply] = [free[0][0], free[0][1]];
    let unlikely: Vec<_> = root.legal_moves().take(2).collect();
    assert!(free.iter().all(|line| !unlikely.contains(&line[0])));

    let avoiding = lines(&restricted(RestrictionKind::Avoid, root.turn(), &[best], 1));
    assert!(!avoiding.is_empty() && avoiding.iter().all(|line| line[0] != best));
    let allowing = lines(&restricted(RestrictionKind::Allow, root.turn(), &unlikely, 1));
    assert!(!allowing.is_empty() && allowing.iter().all(|line| unlikely.contains(&line[0])));
    let replies = lines(&restricted(RestrictionKind::Allow, !root.turn(), &[reply], 2));
    assert!(replies.iter().all(|line| line.get(1).is_none_or(|&second| second == reply)));
    assert!(replies.iter().any(|line| line.len() > 3));
    let too_short = lines(&restricted(RestrictionKind::Allow, !root.turn(), &[Move::Pass], 1));
    assert!(too_short[0].len() > 1);
    assert!(lines(&restricted(RestrictionKind::Allow, root.turn(), &[Move::Pass], 1)).is_empty());
    assert!(lines(&Focus::default()).iter().any(|line| line[0] == best));
}

#[test]
fn a_restricted_root_is_not_proved_by_its_worse_moves() {
    let root: Position =
        "rr1 size=4x3 turn=rail rail_board=a1w-b1e rail_hand=1346,36 road_hand= road_lost=12"
            .parse()
            .unwrap();
    let mut searcher = searcher(1 << 20);
    let dead_end = ["c1w-d1e".parse().unwrap()];
    search(
        &mut searcher,
        &root,
        &restricted(RestrictionKind::Allow, Side::Rail, &dead_end, 1),
        50,
        1,
    );
    assert_eq!(proof(&searcher.report().analysis().moves[0]), Some(-2));
    assert_eq!(searcher.report().proved(), None);
    search(&mut searcher, &root, &Focus::default(), 500, 1);
    assert_eq!(searcher.report().proved(), Some(2));
}

#[test]
fn min_moves_reaches_every_first_move() {
    let root = Position::new(&Rules::default(), Side::Rail);
    let mut searcher = searcher(1 << 20);
    for (min_moves, expected) in [(30, 30), (usize::MAX, 7740)] {
        searcher.set_root(&root, &Focus { min_moves, ..Focus::default() }, None);
        searcher.visit_min_moves(&mut |_, _| true);
        assert_eq!(searcher.report().moves(usize::MAX).len(), expected);
    }
}
