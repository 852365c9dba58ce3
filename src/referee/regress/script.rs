//! The `.tst` format.

use anyhow::{Context, bail};
use nom::branch::alt;
use nom::character::complete::{char, space0};
use nom::combinator::{opt, rest, value};
use regex::{Regex, RegexBuilder};

use crate::notation::whole;
use crate::referee::client::Reply;

/// One command of a file.
pub struct Step {
    /// From 1.
    pub line: usize,
    pub command: String,
    /// A numbered command is a test.
    pub number: Option<String>,
    pub expectation: Option<Expectation>,
}

pub struct Expectation {
    pub line: usize,
    /// From the opening bracket on, as written.
    pub text: String,
    pub kind: Kind,
    pub known_failure: bool,
    pattern: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Matches,
    /// `[!re]`
    Differs,
    /// `[?re]`
    Fails,
}

impl Expectation {
    fn parse(line: usize, text: &str) -> anyhow::Result<Expectation> {
        let kind = opt(alt((value(Kind::Differs, char('!')), value(Kind::Fails, char('?')))));
        let parts = whole((char('['), space0, kind, rest), text).ok();
        let closed = parts.and_then(|(_, _, kind, rest)| Some((kind, rest.rsplit_once(']')?)));
        let Some((kind, (pattern, mark @ ("" | "*")))) =
            closed.map(|(kind, (pattern, mark))| (kind, (pattern, mark.trim())))
        else {
            bail!(
                "an expected reply is written #? [PATTERN], with a * after it for a known failure"
            );
        };
        let (kind, pattern) = (kind.unwrap_or(Kind::Matches), trim_pattern(pattern).to_owned());
        let expectation =
            Expectation { line, text: text.to_owned(), kind, known_failure: mark == "*", pattern };
        // Checked on its own, since the group around it could close a stray bracket.
        regex_syntax_check(&expectation.pattern)?;
        Ok(expectation)
    }

    /// Compiled when needed and then dropped, so that a long file takes little memory.
    fn regex(&self) -> Result<Regex, regex::Error> {
        RegexBuilder::new(&format!(r"\A(?:{})\z", self.pattern)).dot_matches_new_line(true).build()
    }

    pub fn accepts(&self, answer: &Reply) -> bool {
        let matches = match is_literal(&self.pattern) {
            true => self.pattern == answer.text,
            false => self.regex().is_ok_and(|regex| regex.is_match(&answer.text)),
        };
        answer.success == (self.kind != Kind::Fails) && matches == (self.kind != Kind::Differs)
    }
}

const SPECIAL: &str = r"\.+*?()|[]{}^$";

fn is_literal(pattern: &str) -> bool {
    !pattern.contains(|c| SPECIAL.contains(c))
}

/// Replies are trimmed, so patterns are too; but an escaped space stays whole.
fn trim_pattern(pattern: &str) -> &str {
    if pattern.trim_end().ends_with('\\') { pattern.trim_start() } else { pattern.trim() }
}

fn regex_syntax_check(pattern: &str) -> anyhow::Result<()> {
    if !is_literal(pattern)
        && let Err(error) = Regex::new(pattern)
    {
        let message = error.to_string();
        bail!(
            "bad regular expression: {}",
            message.lines().last().unwrap_or_default().trim_start_matches("error: ")
        );
    }
    Ok(())
}

/// The line that expects exactly this reply.
pub fn expecting(success: bool, reply: &str) -> String {
    let mut line = String::from(if success { "#? [" } else { "#? [?" });
    for (index, c) in reply.char_indices() {
        match c {
            '\n' => line.push_str(r"\n"),
            _ if c.is_control() => line.push_str(&format!(r"\x{:02x}", u32::from(c))),
            _ if SPECIAL.contains(c) || (index == 0 && c == '!') => line.extend(['\\', c]),
            _ => line.push(c),
        }
    }
    line + "]"
}

pub fn parse(file: &str) -> anyhow::Result<Vec<Step>> {
    crate::referee::require_few_lines(file)?;
    let mut steps: Vec<Step> = Vec::new();
    for (line, text) in (1..).zip(file.lines().map(str::trim)) {
        if let Some(text) = text.strip_prefix("#?") {
            let Some(test) =
                steps.last_mut().filter(|step| step.number.is_some() && step.expectation.is_none())
            else {
                bail!("line {line}: this expected reply follows no numbered command");
            };
            test.expectation = Some(
                Expectation::parse(line, text.trim()).with_context(|| format!("line {line}"))?,
            );
            continue;
        }
        let command = crate::protocol::clean(text.split('#').next().unwrap_or_default());
        let (number, name, arguments) = crate::protocol::split_line(&command);
        if !command.is_empty() {
            let number = (!number.is_empty()).then(|| number.to_owned());
            if name.is_empty() {
                bail!("line {line}: this number has no command");
            }
            steps.push(Step {
                line,
                command: format!("{name}{arguments}"),
                number,
                expectation: None,
            });
        }
    }
    Ok(steps)
}
