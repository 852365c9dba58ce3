//! The `.tst` format.

use anyhow::{Context, ensure};

use super::expectation::Expectation;
use crate::gtp::{self, split_line};
use crate::storage::require_utf8;

/// One command of a file.
pub struct Step {
    /// From 1.
    pub line: usize,
    /// A numbered command is a test.
    pub number: Option<String>,
    pub command: String,
    pub expectation: Option<Expectation>,
}

impl Step {
    /// The command's name, in lower case.
    pub fn name(&self) -> String {
        split_line(&self.command).1.to_ascii_lowercase()
    }

    pub fn arguments(&self) -> &str {
        split_line(&self.command).2.trim()
    }

    /// The command with its number.
    pub fn title(&self) -> String {
        match &self.number {
            Some(number) => format!("{number} {}", self.command),
            None => self.command.clone(),
        }
    }

    pub fn is_test_of_play(&self) -> bool {
        self.expectation.as_ref().is_some_and(|expected| !expected.moves().is_empty())
    }
}

pub fn parse(file: &str) -> anyhow::Result<Vec<Step>> {
    crate::referee::require_few_lines(file)?;
    let mut steps = Vec::new();
    for (line, text) in (1..).zip(file.lines()) {
        add_line(&mut steps, line, text.trim()).with_context(|| format!("line {line}"))?;
    }
    Ok(steps)
}

fn add_line(steps: &mut Vec<Step>, line: usize, text: &str) -> anyhow::Result<()> {
    if let Some(text) = text.strip_prefix("#?") {
        require_utf8(text)?;
        let test = steps
            .last_mut()
            .filter(|step| step.number.is_some() && step.expectation.is_none())
            .context("this expected reply follows no numbered command")?;
        test.expectation = Some(Expectation::parse(line, text.trim())?);
        return Ok(());
    }
    let (gtp::Line::Command(command) | gtp::Line::TooLong(command)) = text.into() else {
        return Ok(());
    };
    require_utf8(&command)?;
    let (number, name, arguments) = split_line(&command);
    ensure!(!name.is_empty(), "this number has no command");
    steps.push(Step {
        line,
        number: (!number.is_empty()).then(|| number.to_owned()),
        command: format!("{name}{arguments}"),
        expectation: None,
    });
    Ok(())
}
