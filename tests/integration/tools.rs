//! The completions and the man page.

use crate::support::*;

#[test]
fn completions_and_the_man_page_know_the_flags() {
    assert_contains(&transcript(&["completions", "bash"], ""), "--movetime");
    assert_contains(&transcript(&["man"], ""), "\\-\\-movetime");
    assert_contains(&transcript(&["man", "play"], ""), "\\-\\-two\\-players");
    assert_contains(&transcript(&["--help"], ""), "Examples:");
    assert!(!transcript(&["-h"], "").contains("--exploration"));
}
