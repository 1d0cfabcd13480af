//! What a program printed, without the prefix, padding and indent that a tool or a paste gave each line.

use std::ops::Range;

use bumpalo::Bump;

use super::bytes::{indent, unindented};
use super::formats::LinePrefix;
use super::{Record, indent_of};
use crate::input::Line;

/// The payloads of consecutive lines that have the same kind of prefix, or none.
#[derive(Default)]
pub(super) struct Payloads<'a> {
    lines: Vec<Line<'a>>,
    /// The index of each one's logged line. A line that is all prefix has no payload.
    logged: Vec<usize>,
    covered: Range<usize>,
}

/// The runs that were last asked for, so that no line is looked at twice.
#[derive(Default)]
pub(super) struct Runs<'a> {
    plain: Payloads<'a>,
    prefixed: Payloads<'a>,
}

/// The payloads from one line on.
#[derive(Clone, Copy)]
pub(super) struct Run<'r, 'a> {
    pub(super) lines: &'r [Line<'a>],
    logged: &'r [usize],
}

impl<'a> Runs<'a> {
    /// The lines from `index` on, if that one has a prefix and something behind it.
    pub(super) fn behind_prefix(&mut self, lines: &[Line<'a>], index: usize, arena: &'a Bump) -> Option<Run<'_, 'a>> {
        if !self.prefixed.covered.contains(&index) {
            let first = Some(LinePrefix::of(lines[index].text, arena)).filter(|prefix| prefix.length > 0)?;
            let prefixes = lines[index..].iter().map(|line| LinePrefix::of(line.text, arena));
            let lengths = prefixes.take_while(|prefix| prefix.is_like(&first)).map(|prefix| prefix.length);
            self.prefixed = Payloads::new(lines, index, lengths);
        }
        self.prefixed.from(index)
    }

    /// The lines from `index` on, with no prefix taken off: a document's values may look like one.
    pub(super) fn plain(&mut self, lines: &[Line<'a>], index: usize) -> Option<Run<'_, 'a>> {
        if !self.plain.covered.contains(&index) {
            let margin = if opens_description(&lines[index..]) { blanks(lines[index].text) } else { 0 };
            let goes_on = |&at: &usize| {
                let is_set_apart = || lines[at].after_gap || lines[at - 1].text.contains("kubectl ");
                let indent = blanks(lines[at].text);
                at == index
                    || indent == margin
                    || indent > margin && !(opens_description(&lines[at..]) && is_set_apart())
            };
            self.plain = Payloads::new(lines, index, (index..lines.len()).take_while(goes_on).map(|_| margin));
        }
        self.plain.from(index)
    }
}

fn blanks(text: &str) -> usize {
    indent(text.as_bytes())
}

/// `describe` alone means something by the first column, so its common indent has to go.
pub(super) fn opens_description(lines: &[Line]) -> bool {
    let [first, second, ..] = lines else { return false };
    unindented(first.text).starts_with("Name:")
        && indent_of(first.text) == indent_of(second.text)
        && ["Namespace:", "Roles:", "Labels:"].iter().any(|key| second.text.trim_ascii_start().starts_with(key))
}

impl<'a> Payloads<'a> {
    fn new(lines: &[Line<'a>], start: usize, prefixes: impl Iterator<Item = usize>) -> Self {
        let mut run = Payloads { covered: start..start, ..Payloads::default() };
        let mut after_gap = false;
        for (length, line) in prefixes.zip(&lines[start..]) {
            let (prefix, payload) = line.text.split_at(length);
            let text = payload.trim_ascii_end();
            after_gap |= line.after_gap;
            if !text.is_empty() {
                run.lines.push(Line {
                    text,
                    column: line.column + if length > 0 { prefix.chars().count() as u32 } else { 0 },
                    after_gap,
                    ..*line
                });
                run.logged.push(run.covered.end);
            } else if let Some(last) = run.lines.last_mut() {
                last.goes_on |= line.goes_on;
            }
            after_gap = text.is_empty();
            run.covered.end += 1;
        }
        run
    }

    fn from(&self, index: usize) -> Option<Run<'_, 'a>> {
        // Unless a line before it is all prefix, its place is known.
        let likely = index.checked_sub(self.covered.start).filter(|&at| self.logged.get(at) == Some(&index));
        let at = likely.or_else(|| self.logged.binary_search(&index).ok())?;
        Some(Run { lines: &self.lines[at..], logged: &self.logged[at..] })
    }
}

impl<'a> Run<'_, 'a> {
    /// How many logged lines its first payloads stand on.
    pub(super) fn logged_length(self, length: usize) -> usize {
        length.checked_sub(1).map_or(0, |last| self.logged[last] + 1 - self.logged[0])
    }

    /// Evidence shows a line as it was logged.
    pub(super) fn restore(self, record: &mut Record<'a>, logged: &[Line<'a>]) {
        for part in std::iter::once(&mut record.head).chain(&mut record.tail) {
            let place = (part.line, part.column);
            if let Ok(at) = self.lines.binary_search_by_key(&place, |line| (line.number, line.column))
                && self.lines[at].text.len() == part.text.len()
            {
                let line = &logged[self.logged[at]];
                (part.text, part.column) = (line.text, line.column);
            }
        }
    }
}
