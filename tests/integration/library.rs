//! The library as another program uses it, on a time source that the tests drive.

use std::sync::Mutex;
use std::time::{Duration, Instant, SystemTime};

use railroad_engine::game::{Game, IllegalMove, Move, Side, TimeControl};
use railroad_engine::notation::{TextStyle, draw_svg, draw_text};
use railroad_engine::record::{GameResult, NavigationError, Record, WinBy};
use railroad_engine::session::*;
use railroad_engine::view::State;

use crate::support::*;

/// Ten seconds pass between any two looks at it.
struct Ticking(Mutex<Instant>);

impl TimeSource for Ticking {
    fn now(&self) -> Instant {
        let mut now = self.0.lock().unwrap();
        *now += Duration::from_secs(10);
        *now
    }

    fn calendar_time(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(1_772_323_200)
    }
}

fn session(change: impl FnOnce(&mut Options)) -> Session {
    let mut session = Session::with_time_source(Some(1), Ticking(Mutex::new(Instant::now())));
    let mut options = Options::default();
    change(&mut options);
    session.set_options(options).unwrap();
    session
}

#[test]
fn a_program_plays_navigates_analyses_reviews_and_draws_a_game() {
    let mut session = session(|options| options.level = Level::new(8));
    session.start(&"size=6 first=rail".parse().unwrap());
    while session.result() == GameResult::Open {
        let ours = session.position().legal_moves().next().unwrap();
        session.play(Side::Rail, ours).unwrap();
        session.generate_move(Side::Road).unwrap();
    }
    let result = session.result();
    assert_eq!(result.winner(), Some(Side::Road));

    let played = session.line().nth(2).unwrap().played;
    session.go_to(2).unwrap();
    let avoid = Restriction {
        kind: RestrictionKind::Avoid,
        side: Side::Rail,
        moves: vec![played],
        plies: 1,
    };
    let focus = Focus { restrictions: vec![avoid], min_moves: 12, max_moves: Some(12) };
    let analysis = session.search(SearchRequest::from(Limits::playouts(5)).focus(focus)).unwrap();
    assert_eq!(analysis.moves.iter().filter(|each| each.played != played).count(), 12);

    let review = session.review(Limits::playouts(200), None, 3).unwrap();
    assert!(review.rail.accuracy < review.road.accuracy && review.marked.len() == 3, "{review:?}");
    session.play(Side::Rail, analysis.chosen.unwrap()).unwrap();
    let record: Record = session.record().to_string().parse().unwrap();
    let tree = record.tree();
    assert_eq!((record.result(), tree.last().unwrap().played), (result, analysis.chosen));
    assert_eq!(tree[review.marked[0].move_number].remark, Some(review.marked[0].remark));

    assert_eq!(serde_json::json!(State::of(&session))["move_number"], 3);
    assert_contains(&draw_svg(session.game(), [Some("Ann"), None]), "Ann");
    assert_contains(&draw_text(session.game(), TextStyle::default()), "road to move");
}

#[test]
fn only_the_bots_own_moves_are_charged_to_its_clock() {
    let seconds = Duration::from_secs;
    let mut session = session(|options| options.level = Level::new(1));
    session.set_time_control(Some(TimeControl::fischer(seconds(60), seconds(2))));
    session.generate_move(Side::Rail).unwrap();
    let reply = session.search(Side::Road.into()).unwrap().chosen.unwrap();
    assert_eq!(session.generate_move(Side::Rail), Err(IllegalMove::OutOfTurn(Side::Road)));
    session.play(Side::Road, reply).unwrap();
    assert_eq!(
        Side::ALL.map(|side| session.clock(side).left()),
        [52, 60].map(|left| Some(seconds(left)))
    );

    session.set_time_control(TimeControl::canadian(seconds(5), seconds(30), 2));
    session.generate_move(Side::Rail).unwrap();
    let clock = session.clock(Side::Rail);
    assert_eq!((clock.left(), clock.moves_due()), (Some(seconds(25)), 1));
    session.new_game(Game::new(&Default::default(), None));
    assert_eq!(session.clock(Side::Rail).left(), Some(seconds(5)));
    assert_contains(&session.record().to_string(), "DT[2026-03-01]");
}

#[test]
fn the_bot_resigns_only_when_told_that_it_may() {
    let lost =
        "rr1 size=5 turn=rail rail_hand=1,1 rail_lost=123456,123456 road_board=c3n-d3s road_hand=1";
    for percent in [0, 5] {
        let mut session = session(|options| {
            options.playouts = Some(2000);
            options.resign_percent = percent;
        });
        session.new_game(Game::from_position(lost.parse().unwrap()));
        let decision = session.generate_move(Side::Rail).unwrap();
        assert_eq!(decision == Decision::Resign, percent > 0);
        let resigned = GameResult::Win(Side::Road, WinBy::Resignation);
        assert_eq!(session.record().result() == resigned, percent > 0);
    }
    let script = format!("position {lost}\ngenmove b\nresult\n");
    for flags in [&["--resign", "5"][..], &["--resign", "5", "--gogui"]] {
        assert_eq!(transcript(flags, &script), "= \n\n= resign\n\n= W+R\n\n");
    }
}

#[test]
fn a_watcher_ends_a_search_and_errors_are_typed() {
    let mut session = session(|options| options.move_time = Some(Duration::from_secs(86_400)));
    assert_eq!(session.undo(), Err(NavigationError::AtStart));
    assert!(
        !session.search(SearchRequest::for_proof().watcher(|_| false)).unwrap().evaluation.proved
    );
    assert_eq!(session.review(SearchRequest::for_analysis().watcher(|_| false), None, 5), None);
    let decision =
        session.generate_move(SearchRequest::for_move().watcher(|search| search.playouts() < 50));
    assert!(matches!(decision, Ok(Decision::Play(Move::Place(_)))));
    assert_eq!(session.redo(), Err(NavigationError::LineTooShort(1)));
    assert_eq!(session.analyze(Limits::playouts(20)).side, Side::Road);
}
