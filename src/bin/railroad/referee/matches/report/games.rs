//! The part of the page that lists each pairing's games, and shows them on a board.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped, html};

use super::Report;
use super::replay::Replays;
use crate::game::Side;
use crate::notation::BOARD_STYLE;
use crate::referee::matches::listing::ListedGame;
use crate::referee::matches::summary::Reason;
use crate::text::printable;

impl Report {
    pub(super) fn games_html(&self) -> Markup {
        let listed = &self.listing.games;
        let mut by_pairing = BTreeMap::<_, Vec<_>>::new();
        for game in listed {
            let [rail, road] = game.seats;
            by_pairing.entry([rail.min(road), rail.max(road)]).or_default().push(game);
        }
        by_pairing.values_mut().for_each(|games| games.sort_by_key(|game| game.number));
        let names =
            Vec::from_iter(self.engines.iter().map(|engine| printable(&engine.name).into_owned()));
        let mut replays = Replays::default();
        html! {
            h2 { "Games" }
            @if (listed.len() as u64) < self.overall.games { p { "These are the first " (listed.len()) "." } }
            @for each in self.pairings.iter().filter(|each| by_pairing.contains_key(&each.pairing)) {
                @let ([one, other], figures) = (each.pairing, &each.figures);
                details {
                    summary {
                        b { (names[one]) } " against " b { (names[other]) } ": "
                        span { "+" (figures.wins) " =" (figures.draws) " -" (figures.losses) }
                    }
                    ul {
                        @for game in &by_pairing[&each.pairing] {
                            li { (title(game, one, &mut replays)) " " span { (outcome(game, &names)) } }
                        }
                    }
                }
            }
            style { (PreEscaped(BOARD_STYLE)) }
            (PreEscaped(include_str!("viewer.html")))
            // The data hold no text of a user's, so nothing in them can end their element.
            script #replays type="application/json" { (PreEscaped(serde_json::to_string(&replays).unwrap_or_default())) }
            script type="module" { (PreEscaped(include_str!("viewer.js"))) }
        }
    }
}

/// `first` is the engine that its pairing names first.
fn title(game: &ListedGame, first: usize, replays: &mut Replays) -> Markup {
    let rail = usize::from(game.seats[Side::Rail] != first);
    html! {
        @if let Some((start, moves)) = &game.moves {
            button data-replay=(replays.add(*start, moves)) data-rail=(rail) { "Game " (game.number) }
        } @else {
            "Game " (game.number) ", whose record is lost:"
        }
    }
}

fn outcome(game: &ListedGame, names: &[String]) -> Markup {
    let name = |side: Side| &names[game.seats[side]];
    let Some(winner) = game.winner else {
        return html! { "A draw, with " (name(Side::Rail)) " as rail." };
    };
    html! {
        b { (name(winner)) } " wins as " (winner)
        @if let Some(forfeit) = &game.forfeit {
            ": " (name(!winner)) " " (forfeit.reason.in_words()) "."
            @if forfeit.reason != Reason::Resignation { small { (printable(&forfeit.detail)) } }
        } @else {
            " by " (game.lead) @if game.lead == 1 { " point." } @else { " points." }
        }
        @if let Some(files) = &game.files {
            small { "Standard error: " (printable(&files.stderr)) ". Commands: " (printable(&files.commands)) }
        }
    }
}
