//! The part of the page that lists each pairing's games, and shows them on a board.

use std::collections::BTreeMap;

use super::replay::Replays;
use super::{Figures, Report};
use crate::game::Side;
use crate::notation::BOARD_STYLE;
use crate::referee::matches::listing::ListedGame;
use crate::referee::matches::summary::Reason;
use crate::text::xml_escaped;

impl Report {
    pub(super) fn games_html(&self) -> String {
        if self.listing.games.is_empty() {
            return String::new();
        }
        let mut html = "<h2>Games</h2>\n".to_owned();
        let listed = self.listing.games.len();
        if (listed as u64) < self.overall.games {
            html += &format!("<p>These are the first {listed}.</p>\n");
        }
        let mut by_pairing = BTreeMap::<_, Vec<_>>::new();
        for game in &self.listing.games {
            let [rail, road] = game.seats;
            by_pairing.entry([rail.min(road), rail.max(road)]).or_default().push(game);
        }
        let names: Vec<_> = self.engines.iter().map(|engine| xml_escaped(&engine.name)).collect();
        let mut replays = Replays::default();
        for pairing in &self.pairings {
            let Some(games) = by_pairing.get_mut(&pairing.pairing) else { continue };
            games.sort_by_key(|game| game.number);
            let [one, other] = pairing.pairing.map(|engine| &names[engine]);
            let Figures { wins, draws, losses, .. } = pairing.figures;
            html += &format!(
                "<details><summary><b>{one}</b> against <b>{other}</b>: \
                 <span>+{wins} ={draws} -{losses}</span></summary><ul>\n"
            );
            for game in games {
                let title = match &game.moves {
                    Some((start, moves)) => format!(
                        "<button data-replay=\"{}\" data-rail=\"{}\">Game {}</button>",
                        replays.add(*start, moves),
                        usize::from(game.seats[Side::Rail] != pairing.pairing[0]),
                        game.number
                    ),
                    None => format!("Game {}, whose record is lost:", game.number),
                };
                html += &format!("<li>{title} <span>{}</span></li>\n", outcome(game, &names));
            }
            html += "</ul></details>\n";
        }
        // The data hold no text of a user's, so nothing in them can end their element.
        let data = serde_json::to_string(&replays).expect("numbers and texts are JSON");
        format!(
            "{html}<style>\n{BOARD_STYLE}</style>\n{}<script id=\"replays\" type=\"application/json\">\
             {data}</script>\n<script type=\"module\">\n{}</script>\n",
            include_str!("viewer.html"),
            include_str!("viewer.js")
        )
    }
}

/// In words, as HTML.
fn outcome(game: &ListedGame, names: &[String]) -> String {
    let name = |side: Side| &names[game.seats[side]];
    let Some(winner) = game.winner else {
        return format!("A draw, with {} as rail.", name(Side::Rail));
    };
    let mut words = format!("<b>{}</b> wins as {winner}", name(winner));
    match &game.forfeit {
        None if game.lead == 1 => words += " by 1 point.",
        None => words += &format!(" by {} points.", game.lead),
        Some(forfeit) => {
            words += &format!(": {} {}.", name(!winner), forfeit.reason.in_words());
            if forfeit.reason != Reason::Resignation {
                words += &format!("<small>{}</small>", xml_escaped(&forfeit.detail));
            }
        }
    }
    if let Some(files) = &game.files {
        let [errors, commands] = [&files.stderr, &files.commands].map(|path| xml_escaped(path));
        words += &format!("<small>Standard error: {errors}. Commands: {commands}</small>");
    }
    words
}
