//! Printed values before they have a meaning: `Key:  value` with what is indented under it, or a table's cell.

use super::{Draft, Place};
use crate::input::Line;
use crate::parse::indent_of;

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) indent: usize,
    pub(super) text: &'a str,
    pub(super) place: Place,
}

impl<'a> Row<'a> {
    pub(super) fn of(line: &Line<'a>) -> Self {
        Row { indent: indent_of(line.text), text: line.text.trim_ascii(), place: Place::of(line) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    /// Empty for a line that has none; its value is then the whole line.
    pub(super) key: &'a str,
    pub(super) value: &'a str,
    pub(super) place: Place,
    pub(super) body: &'a [Row<'a>],
}

/// A key, the path that its value has in the API, and how the value is read.
pub(super) type Translation = (&'static str, &'static str, fn(Entry) -> Option<Draft>);

/// A key ends at the first colon that a space follows.
pub(super) fn split_key(text: &str) -> (&str, &str) {
    let text = text.trim_ascii();
    let ends_key = |&at: &usize| text.as_bytes().get(at + 1).is_none_or(u8::is_ascii_whitespace);
    let colon = memchr::memchr_iter(b':', text.as_bytes()).find(ends_key);
    colon.map_or(("", text), |at| (&text[..at], text[at + 1..].trim_ascii()))
}

/// The outermost entries of some rows.
pub(super) fn entries<'a>(mut rows: &'a [Row<'a>]) -> impl Iterator<Item = Entry<'a>> + Clone {
    std::iter::from_fn(move || {
        let (row, rest) = rows.split_first()?;
        let body;
        (body, rows) = rest.split_at(rest.iter().take_while(|inner| inner.indent > row.indent).count());
        let (key, value) = split_key(row.text);
        Some(Entry { key, value, place: row.place, body })
    })
}

/// Puts the first entry that has each key into a map.
pub(super) fn translate(map: &mut Draft, entries: &[Entry], translations: &[Translation]) {
    for (key, path, read) in translations {
        map.put(path, entries.iter().find(|entry| entry.key == *key).and_then(|&entry| read(entry)));
    }
}

impl<'a> Entry<'a> {
    pub(super) fn new(key: &'a str, value: &'a str, place: Place) -> Self {
        Entry { key, value, place, body: &[] }
    }

    /// A part of its value, in the same place.
    pub(super) fn part(self, value: &'a str) -> Self {
        Entry::new(self.key, value.trim_ascii(), self.place)
    }

    pub(super) fn children(self) -> impl Iterator<Item = Entry<'a>> + Clone {
        entries(self.body)
    }

    pub(super) fn child(self, key: &str) -> Option<Entry<'a>> {
        self.children().find(|child| child.key == key)
    }

    /// The parts of its body that each begin with `start`.
    pub(super) fn groups(self, start: &'a str) -> impl Iterator<Item = Entry<'a>> {
        let bodies = self.body.chunk_by(move |_, next| !next.text.starts_with(start));
        bodies.map(move |body| Entry { body, place: body[0].place, ..self })
    }

    /// Its value and each line under it, whole.
    pub(super) fn lines(self) -> impl Iterator<Item = Entry<'a>> {
        let own = Some(self.part(self.value)).filter(|own| !own.is_none());
        own.into_iter().chain(self.body.iter().map(|row| Entry::new("", row.text, row.place)))
    }

    /// The items of `a,b` or `a, b`.
    pub(super) fn split(self) -> impl Iterator<Item = Entry<'a>> {
        self.value.split(',').map(move |part| self.part(part)).filter(|part| !part.is_none())
    }

    /// Blank, `<none>`, `<unset>` and the like.
    pub(super) fn is_none(self) -> bool {
        self.value.is_empty() || (self.value.starts_with('<') && self.value.ends_with('>'))
    }

    pub(super) fn empty_map(self) -> Draft {
        self.place.map([])
    }

    /// Its children as a map.
    pub(super) fn translated(self, translations: &[Translation]) -> Draft {
        let mut map = self.empty_map();
        translate(&mut map, &self.children().collect::<Vec<_>>(), translations);
        map
    }
}

/// The first word, and what follows it.
pub(super) fn next_word(text: &str) -> (&str, &str) {
    let text = text.trim_ascii_start();
    text.split_once([' ', '\t']).map_or((text, ""), |(word, rest)| (word, rest.trim_ascii_start()))
}
