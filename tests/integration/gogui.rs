//! GoGui's dialect, click by click.

use std::collections::BTreeSet;

use crate::support::*;

fn view(engine: &mut Engine) -> [String; 4] {
    ["side_to_move", "legal_moves", "board", "board_gfx"]
        .map(|part| engine.ok(&format!("gogui-rules_{part}")))
}

/// Every placement that up to `depth` clicks can make.
fn reachable(engine: &mut Engine, depth: usize, found: &mut BTreeSet<String>) {
    for point in engine.ok("gogui-rules_legal_moves").split(' ') {
        engine.ok(&format!("play black {point}"));
        match engine.ok("history").strip_prefix("rail ") {
            Some(placement) => drop(found.insert(placement.to_owned())),
            None if depth > 1 => reachable(engine, depth - 1, found),
            None => {}
        }
        engine.ok("undo");
    }
}

#[test]
fn every_legal_placement_can_be_clicked() {
    let sparse = "position rr1 turn=rail rail_board=e5w-f5 rail_hand=1,12,13,14,15,16,25,123,1246,123456 road_hand=1";
    for (setup, depth) in [(sparse, 3), ("newgame size=3 first=rail", 2 + 22)] {
        let (mut engine, mut found) = (Engine::start(&["--gogui"]), BTreeSet::new());
        engine.ok(setup);
        reachable(&mut engine, depth, &mut found);
        assert_eq!(found, engine.ok("legal_moves").split(' ').map(str::to_owned).collect());
    }
}

#[test]
fn two_processes_keep_in_step_through_repeated_clicks_and_undo() {
    for size in ["10", "4"] {
        let [mut player, mut ruler] =
            [(); 2].map(|()| Engine::start(&["--gogui", "--level", "4", "--seed", "1"]));
        player.ok(&format!("boardsize {size}"));
        ruler.ok(&format!("boardsize {size}"));
        let mut views = vec![view(&mut ruler)];
        while let Some([side, legal, ..]) = views.last().filter(|view| !view[1].is_empty()) {
            let click = player.ok(&format!("genmove {side}"));
            assert!(legal.split(' ').any(|point| point == click));
            ruler.ok(&format!("play {side} {click}"));
            assert_contains(&ruler.refusal(&format!("play {side} {click}")), "illegal move");
            views.push(view(&mut ruler));
            assert_eq!(views.last(), Some(&view(&mut player)));
        }
        assert_contains(&ruler.ok("gogui-rules_final_result"), "Penalties: rail");
        for expected in views.iter().rev().skip(1) {
            ruler.ok("undo");
            assert_eq!(&view(&mut ruler), expected);
        }
    }
}

#[test]
fn the_bot_finishes_a_move_that_a_person_began() {
    let mut engine = Engine::start(&["--gogui", "--level", "1"]);
    ["play b K10", "play b K9", "genmove b"].iter().for_each(|command| drop(engine.ok(command)));
    let history = engine.ok("history");
    assert!(history.starts_with("rail k9") && history.contains("-k10"), "{history}");
    engine.ok("play w A1");
    engine.ok("clear_board");
    assert_eq!(engine.ok("gogui-rules_legal_moves").split(' ').count(), 100);
}

#[test]
fn a_game_from_the_real_gogui_replays() {
    let commands = std::fs::read_to_string(project_file("tests/formats/gogui-1.gtp")).unwrap();
    let (mut engine, mut last_click) = (Engine::start(&["--gogui"]), "");
    for command in commands.lines().filter(|line| !line.starts_with('#')) {
        // It sends some clicks twice, and ignores the error.
        if command == last_click {
            engine.refusal(command)
        } else {
            engine.ok(command)
        };
        if !command.starts_with("gogui") {
            last_click = if command.starts_with("play") { command } else { "" };
        }
    }
    let end = ["legal_moves", "captured_count", "final_result"]
        .map(|part| engine.ok(&format!("gogui-rules_{part}")));
    assert_eq!(end, ["", "0 7", "Road (white) wins by 84. Penalties: rail 84, road 0."]);
}

fn click_in_placement(engine: &mut Engine, side: &str) {
    let moves = engine.ok("history").lines().count();
    while engine.ok("history").lines().count() == moves {
        engine.ok(&format!("genmove {side}"));
    }
}

#[test]
fn the_clock_is_charged_for_each_placement() {
    let mut engine = Engine::start(&["--gogui"]);
    engine.ok("time_settings 2 0 0");
    let mut left = 2.0;
    for _ in 0..3 {
        click_in_placement(&mut engine, "black");
        click_in_placement(&mut engine, "white");
        let now: f64 = engine.ok("clock black").split(' ').next().unwrap().parse().unwrap();
        assert!(now < left || now == 0.0, "{now}");
        left = now;
    }
}

#[test]
fn the_bot_ponders_after_its_last_click() {
    let mut engine = Engine::start(&["--gogui", "--playouts", "10", "--ponder"]);
    click_in_placement(&mut engine, "black");
    let mut polls = 0;
    wait_until("pondering has added playouts", || {
        polls += 1;
        let visits: u32 = engine.ok("evaluate 1").split(' ').nth(4).unwrap().parse().unwrap();
        visits > polls + 100
    });
}

#[test]
fn the_prompt_and_the_last_tile_are_drawn_on_the_board() {
    let mut engine = Engine::start(&["--gogui"]);
    for (click, parts) in [
        ("E5", ["LABEL A10 2nd\nCOLOR #ffffff B10\nLABEL B10 cell", "click the other cell"]),
        ("F5", ["LABEL E5 pick\nLABEL F5 tile", "VAR W A10 W B10"]),
        ("A10", ["LABEL A10 pick\nLABEL B10 cell", "COLOR #ffff00 E5 F5"]),
    ] {
        engine.ok(&format!("play b {click}"));
        let drawing = engine.ok("gogui-rules_board_gfx");
        for part in parts {
            assert_contains(&drawing, part);
        }
    }
}
