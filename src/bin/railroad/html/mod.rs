//! The frame of the reports that are one page and need no other file.

use maud::{DOCTYPE, Markup, PreEscaped, html};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn page(title: &str, contents: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy" content=(POLICY);
            title { (title) }
            style { (PreEscaped(include_str!("page.css"))) }
            main { h1 { (title) } (contents) }
        }
    };
    page.into_string() + "\n"
}

/// For what may be wider than the window.
pub fn scrolling(title: &str, contents: Markup) -> Markup {
    html! { section.scroll aria-label=(title) tabindex="0" { (contents) } }
}
