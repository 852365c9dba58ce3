//! From a fuzzer's bytes to commands that get past the parser.

/// A `{}` stands for an argument.
pub const GTP: &[&str] = &[
    "newgame {} {}",
    "newgame size=3",
    "newgame size=4x5 tiles=36,123456,14",
    "clear_board",
    "boardsize {}",
    "komi {}",
    "play {}",
    "play {} {}",
    "play {} {} {}",
    "genmove",
    "genmove",
    "genmove",
    "genmove {}",
    "hint",
    "reg_genmove {}",
    "undo",
    "position",
    "position {}",
    "position rr1 size=4 turn=b rail_hand=1,36 road_hand=14 {}",
    "player_name {} {}",
    "savesgf game",
    "loadsgf game",
    "loadsgf game {}",
    "printsgf",
    "putsgf_part {}",
    "putsgf (;GM[Rail/Road]SZ[4](;B[{}]C[{}])(;W[{}]))",
    "goto {}",
    "goto 1",
    "redo",
    "variations",
    "promote",
    "delete_variation",
    "resign",
    "result",
    "comment {}",
    "put_comment {}",
    "state",
    "preview {} {}",
    "tile_shapes {}",
    "last_error",
    "showboard {}",
    "showboard",
    "score",
    "status",
    "legal_moves {}",
    "is_legal {} {}",
    "territory {}",
    "hand {}",
    "history",
    "perft 1",
    "evaluate 3",
    "evaluate 3 {} {} {} {}",
    "evaluate_position 3 allow {} {} {}",
    "last_evaluation",
    "solve 0",
    "analyze {} {}",
    "lz-analyze avoid {} {},{} {}",
    "lz-genmove_analyze {} {} {} {}",
    "time_settings {} {} {}",
    "time_increment {} {}",
    "time_left {} {} {}",
    "clock",
    "set_option level {}",
    "set_option lag {}",
    "set_option ponder {}",
    "set_option resign {}",
    "help {}",
    "gogui-rules_board_gfx",
    "gogui-rules_board",
    "gogui-rules_legal_moves",
    "gogui-best_move",
];

pub const UGI: &[&str] = &[
    "ugi",
    "uginewgame",
    "stop",
    "position startpos moves {} {} {}",
    "position fen {}",
    "position {} {}",
    "position fen rr1 size=3 turn=w rail_hand=1,36 road_hand=14 moves {} {}",
    "query {}",
    "query result",
    "go",
    "go {} {}",
    "go nodes 3",
    "go depth 0",
    "go p1time {} p2time {} p1inc {} movestogo {} nodes 2",
    "go movetime {} nodes 2",
    "setoption name rules value {} {}",
    "setoption name level value {}",
    "setoption name ponder value {}",
    "setoption name seed value {}",
    "setoption x{}",
];

const ARGUMENTS: &str = "b w rail pass a1 b1 a2 b2 c1 c2 c3 a3 a1w-b1e a2s-a3n c1w-c2n b2ew-b3n \
    0 1 3 5 14 36 90 -1 1e300 size=3 size=5x3 connect=own edges=adjacent road_penalty=9 first=toss tiles=1,14 \
    rail_board=a1w-b1e road_lost=36 ascii true interval minmoves allow avoid infinite %0A%0A%5D";

/// Bytes from here on give the length of an argument of raw bytes.
const FIRST_RAW: usize = 200;

/// Commands from templates, with known arguments or with raw bytes for them.
pub fn commands(bytes: &[u8], templates: &[&str]) -> Vec<String> {
    let mut bytes = bytes.iter().copied();
    let mut commands = Vec::new();
    while let Some(choice) = bytes.next() {
        let mut command = String::new();
        for (index, part) in
            templates[usize::from(choice) % templates.len()].split("{}").enumerate()
        {
            if index > 0 {
                command += &argument(&mut bytes);
            }
            command += part;
        }
        commands.push(command);
    }
    commands
}

fn argument(bytes: &mut impl Iterator<Item = u8>) -> String {
    let known: Vec<_> = ARGUMENTS.split(' ').collect();
    let choice = usize::from(bytes.next().unwrap_or(0));
    match choice.checked_sub(FIRST_RAW) {
        None => known[choice % known.len()].to_owned(),
        // No line break, so that the commands can be counted.
        Some(length) => bytes.take(length).map(|byte| char::from(byte.max(b'\n' + 1))).collect(),
    }
}
