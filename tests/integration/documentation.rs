//! The examples in the documents are run, and the pictures are checked.
//!
//! In a block marked `gtp`, `gogui`, `ugi` or `analyze`, a line that starts with `> ` is
//! sent, and the others must come back. `…` stands for any text.

use std::fs;

use crate::support::*;

fn matches(pattern: &str, text: &str) -> bool {
    match pattern.split_once('…') {
        None => pattern == text,
        Some((start, rest)) => text.strip_prefix(start).is_some_and(|text| {
            (0..=text.len()).any(|at| text.is_char_boundary(at) && matches(rest, &text[at..]))
        }),
    }
}

fn tidy<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(str::trim_end).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_examples_run() {
    for (document, least) in [("README.md", 1), ("protocol.md", 10), ("docs/rules.md", 1)] {
        let (text, mut examples) = (fs::read_to_string(project_file(document)).unwrap(), 0);
        for (kind, block) in
            text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
        {
            let dialect = match kind {
                "gtp" | "ugi" => None,
                "gogui" => Some("--gogui"),
                "analyze" => Some("analyze"),
                _ => continue,
            };
            let input: String = block
                .lines()
                .filter_map(|line| Some(line.strip_prefix("> ")?.to_owned() + "\n"))
                .collect();
            let expected = tidy(block.lines().filter(|line| !line.starts_with("> ")));
            let actual = tidy(transcript(dialect.as_slice(), input).lines());
            assert!(
                matches(&expected, &actual),
                "in {document}:\n{block}\nthe engine said:\n{actual}"
            );
            examples += 1;
        }
        assert!(examples >= least, "{document}");
    }
}

#[test]
fn protocol_md_has_every_command() {
    let reference = fs::read_to_string(project_file("protocol.md")).unwrap();
    for name in Engine::start(&["--gogui"]).ok("list_commands").lines() {
        assert!(
            reference.contains(&format!("`{name}`")) || reference.contains(&format!("`{name} ")),
            "{name}"
        );
    }
}

#[test]
fn the_pictures_are_what_render_draws() {
    let folder = project_file("docs/pictures");
    for (name, arguments) in [
        ("capture-4", "capture.sgf --move 4"),
        ("capture-5", "capture.sgf --move 5"),
        ("across-5", "across.sgf --move 5"),
        ("copier-20", "copier.sgf --move 20"),
        ("copier-21", "copier.sgf --move 21"),
        ("rim", "capture.sgf --move 4 --threats"),
        ("ladder-1", "ladder.sgf --move 1 --threats"),
        ("ladder-3", "ladder.sgf --move 3 --threats"),
        ("keeping", "keeping.sgf --better"),
        ("packing", "packing.sgf --better"),
    ] {
        let arguments = Vec::from_iter(["render"].into_iter().chain(arguments.split(' ')));
        let drawn = run_in(&folder, &arguments).expect(0).out;
        assert!(drawn == text_of(&folder, &format!("{name}.svg")), "{name}.svg");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let pages = fs::read_dir(project_file("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.chain(["README.md", "CHANGELOG.md", "protocol.md"].map(project_file));
    let anchor_of = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    let mut links = 0;
    for page in pages.filter(|path| path.extension().is_some_and(|own| own == "md")) {
        // A record in backticks has brackets before parentheses too.
        let prose = String::from_iter(fs::read_to_string(&page).unwrap().split('`').step_by(2));
        for after in prose.split("](").skip(1) {
            let link = after.split(')').next().unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{page:?}: {link}");
            if !anchor.is_empty() {
                let text = fs::read_to_string(target).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|line| anchor_of(line) == anchor), "{page:?}: {link}");
            }
            links += 1;
        }
    }
    assert!(links > 100);
}
