//! Finds the objects and log entries in a JSON document, also in one that is cut or broken.

use std::borrow::Cow;
use std::cell::Cell;

use bumpalo::Bump;
use compact_str::CompactString;
use serde::de::IgnoredAny;
use smallvec::SmallVec;

use super::{Document, Item, List, Problem};
use crate::input::Line;
use crate::objects::{Content, Draft, Place};
use crate::parse::bytes::{indent, unindented};
use crate::parse::{formats, indent_of, json};

/// Entries are looked for this many levels into a document.
const MAX_DEPTH: usize = 8;
pub(crate) const MAX_JSON_DEPTH: usize = 127;
/// No log line is this long, so a line that is may be a document whatever its first key.
const LONG_BYTES: usize = 64 << 10;
/// What objects, lists and log stores' answers begin with.
#[rustfmt::skip]
const FIRST_KEYS: [&str; 28] = [
    "kind", "apiVersion", "items", "metadata", "spec", "status", "data", "events", "took", "hits", "results", "entries",
    "streams", "responses", "nextForwardToken", "nextToken", "searchedLogStreams", "involvedObject",
    "resourceLogs", "tables", "columns", "records", "preview", "query", "messages", "selfLink", "schema", "coverage",
];

/// A line that is one log entry is left to the line formats, which are quicker.
pub(super) fn may_start(text: &str) -> bool {
    let inside = text[1..].trim_ascii_start();
    if text.starts_with('[') {
        return inside.is_empty() || inside.starts_with(['{', '[']);
    }
    let Some(key) = inside.strip_prefix('"') else { return inside.is_empty() };
    text.len() > LONG_BYTES
        || !text.ends_with('}')
        || FIRST_KEYS.iter().any(|first| key.strip_prefix(first).is_some_and(|rest| rest.starts_with('"')))
}

/// Whether a line that is not indented can follow another in one document.
pub(crate) fn may_follow(previous: &[u8], next: &[u8]) -> bool {
    match next {
        [b'}' | b']' | b',', ..] => true,
        _ if !matches!(previous.last(), Some(b'{' | b'[' | b',' | b':')) => false,
        [b'{' | b'"', ..] | [b'['] | [b'[', b'"' | b'{' | b'[', ..] => true,
        _ => serde_json::from_slice::<IgnoredAny>(next.strip_suffix(b",").unwrap_or(next)).is_ok(),
    }
}

/// Indents count for more than brackets, of which a broken document has too few or too many.
fn length(lines: &[Line]) -> usize {
    let margin = indent_of(lines[0].text);
    let mut open = 0;
    for (index, line) in lines.iter().enumerate() {
        let is_inside = indent_of(line.text) > margin;
        let bytes = |index: usize| lines[index].text.trim_ascii().as_bytes();
        if index > 0 && !is_inside && !may_follow(bytes(index - 1), bytes(index)) {
            return index;
        }
        open = json::depths(unindented(line.text), open).last().unwrap_or(open);
        if open == 0 && !is_inside {
            return index + 1;
        }
    }
    lines.len()
}

/// A comma before a closing bracket is no error: it is left where someone deleted a last member, and hides nothing.
fn first_error(text: &str) -> Option<serde_json::Error> {
    let error = serde_json::from_str::<IgnoredAny>(text).err()?;
    if error.is_eof() {
        return Some(error);
    }
    let mut bytes = text.as_bytes().to_vec();
    for comma in memchr::memchr_iter(b',', text.as_bytes()) {
        if text[comma + 1..].trim_ascii_start().starts_with(['}', ']']) {
            bytes[comma] = b' ';
        }
    }
    serde_json::from_slice::<IgnoredAny>(&bytes).err()
}

pub(super) fn measure(lines: &[Line]) -> (usize, bool) {
    let lines = &lines[..length(lines)];
    let text: String = lines.iter().flat_map(|line| [line.text, "\n"]).collect();
    let error = first_error(text.trim_end_matches([',', '\n']));
    (lines.len(), error.is_none_or(|error| error.is_eof() && lines[lines.len() - 1].goes_on))
}

pub(super) fn read<'a, 'l>(lines: &'l [Line<'a>], arena: &'a Bump) -> Document<'a, 'l> {
    let lines = &lines[..length(lines)];
    let texts: Vec<&str> = lines.iter().map(|line| unindented(line.text).trim_ascii_end()).collect();
    let starts = texts.iter().scan(0, |end, text| Some(std::mem::replace(end, *end + text.len()))).collect();
    let text = if let [text] = texts[..] { text } else { arena.alloc_str(&texts.concat()) };
    let (text, _) = json::split_value(text);
    let document = Document { length: lines.len(), ..Document::default() };
    if text.len() > MAX_JSON_DEPTH && json::depths(text, 0).any(|depth| depth > MAX_JSON_DEPTH) {
        return Document { problem: Some(Problem::PastLimit(lines[0].number)), ..document };
    }
    let members: Vec<_> = json::members(text).take_while(|_| text.starts_with('{')).collect();
    let member = |key| members.iter().find(|member| member.0 == key).map(|member| member.1);
    let has = |key| member(key).is_some();
    if has("verdict") && has("diagnoses") {
        let problem = Some(Problem::OwnReport(lines[0].number));
        return Document { items: vec![(Item::Report, lines.into())], problem, ..document };
    }
    if lines.len() == 1 && text.starts_with('{') && !has("items") && !is_object(text) && formats::is_log_entry(text) {
        return document;
    }
    let (cursor, entries) = Default::default();
    let mut walk = Walk { text, lines, starts, arena, document, error: None, cursor, entries };
    let goes_on = lines[lines.len() - 1].goes_on;
    walk.error = walk.line_of_error(text, goes_on);
    match member("items").filter(|items| items.starts_with('[') || *items == "null") {
        Some(items) if has("apiVersion") || has("kind") => walk.list(&members, items, goes_on),
        _ => walk.value(text, "", 0),
    }
    let Walk { mut document, error, .. } = walk;
    // Braces that hold nothing of ours may be any language.
    if let Some(line) = error.filter(|_| !document.items.is_empty() || document.list.is_some() || has("apiVersion")) {
        document.problem.get_or_insert(Problem::Broken(line));
    }
    document
}

/// See [`crate::objects::internal`].
fn is_internal(value: &str) -> bool {
    let mut keys = json::members(value).map(|member| member.0);
    keys.next() == Some("name") && keys.take(4).skip_while(|&key| key != "selfLink").nth(1) == Some("uid")
}

fn is_object(value: &str) -> bool {
    let keys: SmallVec<[&str; 16]> = json::members(value).map(|member| member.0).collect();
    let has = |key| keys.contains(&key);
    let is_marked = || ["apiVersion", "involvedObject", "regarding"].into_iter().any(has);
    has("metadata") && !has("items") && !has("auditID") && (is_marked() || !formats::is_log_entry(value))
        || is_internal(value)
}

struct Walk<'a, 'l> {
    text: &'a str,
    lines: &'l [Line<'a>],
    /// Where each line starts in `text`.
    starts: Vec<usize>,
    arena: &'a Bump,
    document: Document<'a, 'l>,
    /// The line of the first error.
    error: Option<u32>,
    cursor: Cell<Cursor>,
    /// Those of the maps that are being read, innermost last.
    entries: Vec<(CompactString, Draft)>,
}

/// What was last placed, so that no line is looked for and no character counted twice.
#[derive(Clone, Copy, Default)]
struct Cursor {
    offset: usize,
    line: usize,
    /// How many characters its line has before it.
    before: usize,
}

impl<'a, 'l> Walk<'a, 'l> {
    fn line_of_error(&self, value: &str, may_be_open: bool) -> Option<u32> {
        let error = first_error(value).filter(|error| !(may_be_open && error.is_eof()))?;
        let offset = self.offset(value) + error.column().saturating_sub(1);
        Some(self.lines[self.line_at(offset)].number.max(1))
    }

    fn list(&mut self, members: &[(&'a str, &'a str)], items: &'a str, goes_on: bool) {
        let place = self.place(self.text);
        let others = members.iter().filter(|member| member.0 != "items");
        let head = place.map(others.map(|&(key, mut raw)| (key, Draft { place, value: self.take_value(&mut raw) })));
        let mut list = List::new(&head, goes_on);
        for (_, item) in json::members(items).filter(|item| item.1.starts_with('{')) {
            if !is_object(item) {
                self.value(item, "", 1);
            } else if let Some(mut object) = self.object(item) {
                list.add(&head, &mut object);
                self.document.items.push((Item::Object(object), self.lines_of(item)));
            }
        }
        self.document.list = Some(list);
    }

    /// `shared` is what the nearest outer object says about all its entries.
    fn value(&mut self, value: &'a str, shared: &'a str, depth: usize) {
        if depth > MAX_DEPTH || !value.starts_with(['{', '[']) || self.is_past_end(value) {
            return;
        }
        if let Some(entry) = formats::whole_entry(value, shared, self.arena) {
            return self.entry(entry, value, formats::message_in(value));
        } else if is_object(value) {
            let item = self.object(value).map(|object| (Item::Object(object), self.lines_of(value)));
            return self.document.items.extend(item);
        } else if formats::is_log_entry(value) {
            // A lost bracket would make the entries after it fields of this one.
            if self.lines_of(value).len() > 1 && !self.is_sound(value) {
                return;
            }
            return self.entry(value, value, formats::message_in(value));
        }
        let shared = formats::shared_by_entries(value).unwrap_or(shared);
        json::members(value).for_each(|(_, member)| self.value(member, shared, depth + 1));
    }

    fn entry(&mut self, entry: &'a str, written: &'a str, message: &'a str) {
        let cited = self.line_at(self.offset(message)) - self.line_at(self.offset(written));
        self.document.items.push((Item::Entry(entry, cited), self.lines_of(written)));
    }

    fn object(&mut self, mut value: &'a str) -> Option<Draft> {
        (!self.is_past_end(value) && self.is_sound(value))
            .then(|| Draft { place: self.place(value), value: self.take_value(&mut value) })
    }

    /// The document ends before a broken item that has lines of its own: they, and the items after them, are read anew.
    fn is_sound(&mut self, item: &'a str) -> bool {
        let Some(line) = self.error.and_then(|_| self.line_of_error(item, false)) else { return true };
        self.document.problem.get_or_insert(Problem::Broken(line));
        let (first, own) = (self.line_at(self.offset(item)), self.lines_of(item));
        if own.len() > 1 && self.starts[first] == self.offset(item) {
            self.document.length = first.max(1);
        } else if item.len() < self.text.len() {
            self.document.items.extend(own.iter().map(|&line| (Item::Unread, vec![line].into())));
        }
        false
    }

    fn is_past_end(&self, value: &str) -> bool {
        self.starts.get(self.document.length).is_some_and(|&end| self.offset(value) >= end)
    }

    /// Takes a value off the start of the text, in one pass however deep it is.
    fn take_value(&mut self, rest: &mut &'a str) -> Content {
        if rest.starts_with(['{', '[']) {
            return self.take_container(rest);
        }
        let raw;
        (raw, *rest) = json::split_value(rest);
        match raw.as_bytes() {
            [b'"', ..] => Content::Text(json::string(raw, self.arena).into()),
            b"null" => Content::Null,
            b"true" | b"false" => Content::Bool(raw == "true"),
            _ => raw.strip_suffix(".0").unwrap_or(raw).parse().map_or_else(|_| Content::Text(raw.into()), Content::Int),
        }
    }

    fn take_container(&mut self, rest: &mut &'a str) -> Content {
        let (is_map, outer) = (rest.starts_with('{'), self.entries.len());
        *rest = &rest[1..];
        while let Some((start, key)) = json::take_key(rest, is_map) {
            let (place, key) = (self.place(start), json::string(key, self.arena).into());
            let value = self.take_value(rest);
            self.entries.push((key, Draft { value, place }));
        }
        *rest = rest.strip_prefix(['}', ']']).unwrap_or(rest);
        let own = self.entries.drain(outer..);
        if is_map { Content::map(own.collect()) } else { Content::List(own.map(|entry| entry.1).collect()) }
    }

    fn offset(&self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn line_at(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset) - 1
    }

    fn place(&self, slice: &str) -> Place {
        let offset = self.offset(slice);
        let last = self.cursor.get();
        let holds = |&line: &usize| {
            self.starts.get(line..line + 2).is_some_and(|bounds| (bounds[0]..bounds[1]).contains(&offset))
        };
        let index = (last.line..last.line + 4).find(holds).unwrap_or_else(|| self.line_at(offset));
        let (line, start) = (&self.lines[index], self.starts[index]);
        let count = |from: usize, to: usize| match &self.text[from..to] {
            text if text.is_ascii() => text.len(),
            text => text.chars().count(),
        };
        let before = match () {
            _ if index != last.line => count(start, offset),
            _ if last.offset <= offset => last.before + count(last.offset, offset),
            _ => last.before - count(offset, last.offset),
        };
        self.cursor.set(Cursor { offset, line: index, before });
        let indent = indent(line.text.as_bytes());
        Place { block: 0, line: line.number, column: line.column.saturating_add((indent + before) as u32) }
    }

    /// The lines that hold a slice of the text; within one line, the slice itself.
    fn lines_of(&self, slice: &'a str) -> Cow<'l, [Line<'a>]> {
        let start = self.offset(slice);
        match &self.lines[self.line_at(start)..=self.line_at(start + slice.len() - 1)] {
            [line] => vec![Line { text: slice, column: self.place(slice).column, ..*line }].into(),
            lines => lines.into(),
        }
    }
}
