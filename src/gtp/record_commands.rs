//! Commands that move through the record, edit it, and carry it as text.

use std::fmt::Display;

use percent_encoding::percent_decode_str;

use super::FailureKind::{CannotChangeRecord, NoSuchMove};
use super::arguments::Text;
use super::{Command, Gtp, Reply, commands, done, joined};
use crate::game::Side;
use crate::notation::ParseError;
use crate::record::Record;
use crate::text::printable;

pub(super) const COMMANDS: &[Command] = commands! {
    "goto N" => go_to, "Goes to the position after N moves of the present line; nothing is dropped.";
    "redo" => redo, "Goes one move on along the present line.";
    "variations" => variations, "The moves that the record has from here, the main line's first.";
    "promote" => promote, "Makes the present line the main line.";
    "delete_variation" => delete_variation, "Takes back the last move and drops what follows it; other variations stay.";
    "resign [PLAYER]" => resign, "Gives the present line to the opponent, until a move or an undo at its end.";
    "result" => |gtp, ()| Ok(gtp.session.record().result().to_string()), "The record's result: B+8, 0, W+R, B+T, B+F, or Void while the game is open.";
    "comment [TEXT]" => comment, "Gives or sets the comment on the present position.";
    "put_comment [ENCODED]" => put_comment, "Sets the comment to a percent-encoded text; without one, removes it.";
    "player_name PLAYER [NAME]" => player_name, "Gives or sets a player's name in the record.";
    "printsgf" => |gtp, ()| Ok(gtp.session.record().text_without_blank_lines()), "The record as SGF.";
    "putsgf [ENCODED]" => put_sgf, "Loads a record from its percent-encoded text.";
    "putsgf_part ENCODED" => put_sgf_part, "Sends a part of a long record ahead of putsgf.";
};

fn go_to(gtp: &mut Gtp, moves: u32) -> Reply {
    gtp.session.go_to(moves as usize).map_err(|why| NoSuchMove.because(why))?;
    done()
}

fn redo(gtp: &mut Gtp, (): ()) -> Reply {
    gtp.session.redo().map_err(|why| NoSuchMove.because(why))?;
    done()
}

fn variations(gtp: &mut Gtp, (): ()) -> Reply {
    joined(gtp.session.variations().iter().map(|turn| turn.played), " ")
}

fn promote(gtp: &mut Gtp, (): ()) -> Reply {
    gtp.session.promote().map_err(|why| CannotChangeRecord.because(why))?;
    done()
}

fn delete_variation(gtp: &mut Gtp, (): ()) -> Reply {
    gtp.session.delete_variation().map_err(|why| CannotChangeRecord.because(why))?;
    done()
}

fn resign(gtp: &mut Gtp, side: Option<Side>) -> Reply {
    gtp.session.resign(gtp.side_or_turn(side))?;
    done()
}

fn comment(gtp: &mut Gtp, text: Option<Text>) -> Reply {
    let Some(Text(text)) = text else {
        return joined(gtp.session.comment().unwrap_or_default().lines().map(printable), "\n");
    };
    gtp.session.set_comment(&text);
    done()
}

fn put_comment(gtp: &mut Gtp, Text(encoded): Text) -> Reply {
    let text = percent_decode_str(&encoded)
        .decode_utf8()
        .map_err(|_| ParseError::not(&encoded, "percent-encoded UTF-8"))?;
    gtp.session.set_comment(&text);
    done()
}

fn player_name(gtp: &mut Gtp, (side, name): (Side, Option<Text>)) -> Reply {
    let Some(Text(name)) = name else {
        return Ok(printable(gtp.session.record().player(side).unwrap_or_default()).into_owned());
    };
    gtp.session.set_player(side, &name);
    done()
}

/// Whatever takes one game from a file of several says so.
pub(super) fn open(gtp: &mut Gtp, record: Record, source: impl Display) -> Reply {
    if let count @ 2.. = record.game_count() {
        gtp.controller.note(&format!("{source} holds {count} games; this is game 1"));
    }
    gtp.session.open(record);
    done()
}

/// Past the limit the parts stay refused, so that `putsgf` cannot load a record with a gap.
fn put_sgf_part(gtp: &mut Gtp, Text(encoded): Text) -> Reply {
    if gtp.record_parts.len() <= Record::MAX_BYTES {
        gtp.record_parts.extend(percent_decode_str(&encoded));
    }
    Record::check_size(gtp.record_parts.len())?;
    done()
}

fn put_sgf(gtp: &mut Gtp, last_part: Text) -> Reply {
    let added = put_sgf_part(gtp, last_part);
    let file = std::mem::take(&mut gtp.record_parts);
    added?;
    open(gtp, Record::from_bytes(&file)?, "the record")
}
