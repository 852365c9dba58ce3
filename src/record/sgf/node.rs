//! A node and its properties.

use std::ops::Range;

use super::grammar::{RawProperty, escape, fill_blank_lines, property, unescape, values};

/// A node keeps its properties as they were written, and reads them when asked.
/// So what nobody edits is saved byte for byte, and a node costs little more than its text.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// All that follows the semicolon: properties and white space.
    text: Box<str>,
}

pub struct Property<'a> {
    raw: RawProperty<'a>,
    /// Where it lies in the node's text.
    span: Range<usize>,
}

impl Node {
    /// A node with these lines of properties, each a name and a value.
    pub fn new(lines: &[&[(&str, &str)]]) -> Node {
        let mut text = String::new();
        for line in lines {
            text.extend(line.iter().map(|(name, value)| written(name, value)));
            text.push('\n');
        }
        Node { text: text.into() }
    }

    /// The text must be nothing but properties and white space.
    pub(super) fn of_text(text: &str) -> Node {
        Node { text: text.into() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn properties(&self) -> impl Iterator<Item = Property<'_>> {
        let mut rest = &*self.text;
        std::iter::from_fn(move || {
            let from = rest.trim_start();
            let (after, raw) = property(from).ok()?;
            rest = after;
            let span = self.text.len() - from.len()..self.text.len() - after.len();
            Some(Property { raw, span })
        })
    }

    /// Each property of this name. SGF allows one, but files have more.
    pub fn all(&self, name: &str) -> impl Iterator<Item = Property<'_>> {
        self.properties().filter(move |property| property.is(name))
    }

    pub fn get(&self, name: &str) -> Option<Property<'_>> {
        self.all(name).next()
    }

    /// The value of a property, on one line.
    pub fn value(&self, name: &str) -> Option<String> {
        Some(self.get(name)?.line())
    }

    /// Gives a property this one value, where it stands or else at the end.
    pub fn set(&mut self, name: &str, value: &str) {
        let written = written(name, value);
        if self.get(name).is_some() {
            self.replace(name, &written);
        } else {
            self.append(&written);
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.replace(name, "");
    }

    /// Moves the properties of this name to another node, as they are written.
    pub(super) fn give(&mut self, name: &str, other: &mut Node) {
        self.all(name).for_each(|property| other.append(&self.text[property.span]));
        self.remove(name);
    }

    /// Makes the properties of this name those of another node, as they are written.
    pub fn copy(&mut self, name: &str, other: &Node) {
        self.remove(name);
        other.all(name).for_each(|property| self.append(&other.text[property.span]));
    }

    fn append(&mut self, written: &str) {
        let (properties, white_space) = self.text.split_at(self.text.trim_end().len());
        self.text = [properties, written, white_space].concat().into();
    }

    /// Writes each blank line inside a value so that it is not blank, and reads the same.
    pub(super) fn fill_blank_lines(&mut self) {
        let mut text = String::new();
        let mut copied = 0;
        for Property { span, .. } in self.properties() {
            text += &self.text[copied..span.start];
            text += &fill_blank_lines(&self.text[span.clone()]);
            copied = span.end;
        }
        text += &self.text[copied..];
        self.text = text.into();
    }

    /// Puts `written` in place of the first property of this name, and drops any others.
    fn replace(&mut self, name: &str, mut written: &str) {
        let mut text = String::new();
        let mut copied = 0;
        for property in self.all(name) {
            text += &self.text[copied..property.span.start];
            text += std::mem::take(&mut written);
            copied = property.span.end;
        }
        text += &self.text[copied..];
        self.text = text.into();
    }
}

fn written(name: &str, value: &str) -> String {
    format!("{name}[{}]", escape(value))
}

impl Property<'_> {
    /// Old files pad names with lower-case letters (`Black` for `B`); others lower them whole.
    pub fn is(&self, name: &str) -> bool {
        let identifier = self.raw.identifier;
        if identifier.bytes().all(|letter| letter.is_ascii_lowercase()) {
            return identifier.eq_ignore_ascii_case(name);
        }
        identifier.bytes().filter(u8::is_ascii_uppercase).eq(name.bytes())
    }

    /// The one name that it [is](Property::is).
    pub fn name(&self) -> String {
        let capitals: String = self.raw.identifier.matches(char::is_uppercase).collect();
        if capitals.is_empty() { self.raw.identifier.to_ascii_uppercase() } else { capitals }
    }

    /// The first value: SGF's Text.
    pub fn text(&self) -> String {
        unescape(self.raw.first_value)
    }

    /// The first value on one line: SGF's SimpleText.
    pub fn line(&self) -> String {
        self.text().replace('\n', " ").trim().to_owned()
    }

    /// Each value, on one line.
    pub fn values(&self) -> Vec<String> {
        let all = [self.raw.first_value].into_iter().chain(values(self.raw.further_values));
        all.map(|value| unescape(value).replace('\n', " ").trim().to_owned()).collect()
    }

    pub fn has_further_values(&self) -> bool {
        !self.raw.further_values.is_empty()
    }

    /// Where it starts in its node.
    pub fn offset(&self) -> usize {
        self.span.start
    }
}
