//! A failure in a form that a program can act on.

use serde_json::{Value, json};

use super::texts;
use crate::game::IllegalMove;
use crate::notation::Unresolved;
use crate::protocol::Failure;

pub fn failure(failure: &Failure) -> Value {
    let mut object = match failure {
        Failure::Illegal(why) | Failure::Unresolved(Unresolved::Illegal(why)) => broken_rule(why),
        Failure::IllegalLine(line) => {
            let mut object = broken_rule(&line.why);
            object["move_number"] = json!(line.number);
            object
        }
        Failure::Unresolved(Unresolved::WrongTurn) => json!({ "rule": "wrong_turn", "cells": [] }),
        Failure::Unresolved(Unresolved::Ambiguous(readings)) => {
            json!({ "readings": texts(readings) })
        }
        Failure::UnmarkedPoint(cell) => json!({ "rule": "unmarked_point", "cells": texts([cell]) }),
        _ => json!({}),
    };
    object["kind"] = json!(failure.phrase());
    object["error"] = json!(failure.to_string());
    object
}

fn broken_rule(why: &IllegalMove) -> Value {
    match why {
        IllegalMove::GameOver => json!({ "rule": "game_over", "cells": [] }),
        IllegalMove::OutOfTurn(side) => {
            json!({ "rule": "out_of_turn", "cells": [], "player": side.to_string() })
        }
        IllegalMove::NeedlessPass(_, example) => {
            json!({ "rule": "needless_pass", "cells": [], "move": example.to_string() })
        }
        IllegalMove::OffBoard { cell, .. } => json!({ "rule": "off_board", "cells": [cell] }),
        IllegalMove::NotNeighbours(one, other) => {
            json!({ "rule": "not_neighbours", "cells": texts([one, other]) })
        }
        IllegalMove::InwardPoint(cell, _) => {
            json!({ "rule": "inward_point", "cells": texts([cell]) })
        }
        IllegalMove::NoPoints => json!({ "rule": "no_points", "cells": [] }),
        IllegalMove::NotInHand(_, tile) => {
            json!({ "rule": "not_in_hand", "cells": [], "tile": tile.to_string() })
        }
        IllegalMove::Taken(cell) => json!({ "rule": "taken", "cells": texts([cell]) }),
        IllegalMove::InTerritory(cell, owner) => {
            json!({ "rule": "in_territory", "cells": texts([cell]), "player": owner.to_string() })
        }
        IllegalMove::NoConnection(placement, ..) => {
            json!({ "rule": "no_connection", "cells": texts(placement.cells()) })
        }
    }
}
