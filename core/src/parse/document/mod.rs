//! JSON and YAML that spans lines or holds many entries: Kubernetes objects and lists, and log exports.

mod json;
mod list;
mod yaml;
mod yaml_tree;

use std::borrow::Cow;

use bumpalo::Bump;
pub(crate) use json::{MAX_JSON_DEPTH, may_follow};
pub(crate) use list::List;
use serde::{Deserialize, Serialize};
pub(crate) use yaml::{key as yaml_key, opens_item};
pub(crate) use yaml_tree::MAX_YAML_GROWTH;

use super::{Kind, Part, Record, fields, formats, state};
use crate::input::Line;
use crate::objects::Draft;

/// Of an entry's lines, this many can be cited beside its message.
const MAX_CITED_LINES: usize = 200;

#[derive(Default)]
pub(super) struct Document<'a, 'l> {
    /// How many lines it takes.
    pub(super) length: usize,
    /// None when it is nothing that we know.
    items: Vec<(Item<'a>, Cow<'l, [Line<'a>]>)>,
    pub(super) list: Option<List>,
    pub(super) problem: Option<Problem>,
}

enum Item<'a> {
    Object(Draft),
    /// A log entry as JSON, and which of its lines holds the message.
    Entry(&'a str, usize),
    /// A broken object that has no lines of its own to be read as.
    Unread,
    /// One of ours.
    Report,
}

/// Why objects or entries were not read, with the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Problem {
    PastLimit(u32),
    Broken(u32),
    /// YAML in which some lines are indented with tabs.
    Tab(u32),
    /// Its name or its kind is missing or garbled.
    Nameless(u32),
    OwnReport(u32),
}

pub(crate) fn may_start(line: &str) -> bool {
    let text = line.trim_ascii();
    if text.starts_with(['{', '[']) { json::may_start(text) } else { yaml::may_start(text) }
}

#[inline(never)]
pub(super) fn read<'a, 'l>(lines: &'l [Line<'a>], arena: &'a Bump) -> Document<'a, 'l> {
    let is_json = lines[0].text.trim_ascii_start().starts_with(['{', '[']);
    if is_json { json::read(lines, arena) } else { yaml::read(lines, arena) }
}

/// How many lines a document takes, whatever it holds, and whether it is valid.
pub(super) fn measure<'a>(lines: &[Line<'a>], arena: &'a Bump) -> (usize, bool) {
    let is_json = lines[0].text.trim_ascii_start().starts_with(['{', '[']);
    if is_json { json::measure(lines) } else { yaml::measure(lines, arena) }
}

impl<'a> Document<'a, '_> {
    /// `lines` are those that it was read from.
    pub(super) fn into_records(
        self,
        lines: &[Line<'a>],
        state: &mut state::Context<'a>,
        arena: &'a Bump,
    ) -> Vec<Record<'a>> {
        let lines = &lines[..self.length];
        let mut records: Vec<Record> = Vec::new();
        // Brackets and keys that no item uses still belong to a record.
        let mut uncovered = lines.iter().find(|line| !line.is_lead_in()).map_or(0, |line| line.number);
        for (item, own) in self.items {
            let span = (uncovered.min(own[0].number), own[own.len() - 1].last_number);
            let known = records.len();
            match item {
                Item::Object(object) => records.extend(state.of_object(object, &own, known, arena)),
                Item::Entry(object, cited) => records.push(entry(object, &own, cited, arena)),
                Item::Report => records.push(Record { kind: Kind::Prose, ..Record::new(&own[0]) }),
                Item::Unread => records.push(Record::new(&own[0])),
            }
            for record in &mut records[known..] {
                (record.span, uncovered) = (span, span.1.saturating_add(1));
            }
        }
        if let (Some(record), Some(line)) = (records.last_mut(), lines.last()) {
            record.span.1 = line.last_number;
        }
        records
    }
}

fn entry<'a>(object: &'a str, lines: &[Line<'a>], cited: usize, arena: &'a Bump) -> Record<'a> {
    let mut record = Record { kind: Kind::Log, ..Record::new(&lines[cited]) };
    formats::peel_all(object, &mut record, arena);
    record.message = fields::unescape(record.message.trim_ascii(), arena);
    // The error may stand under another key than the message, and evidence must show the line that matched.
    for line in lines.iter().take(MAX_CITED_LINES).filter(|line| line.number != lines[cited].number) {
        let key = line.text.split_once(':').map(|(key, _)| key.trim_ascii_start().trim_matches('"'));
        if let Some(offset) = key.and_then(|key| record.message.find(&format!(" {key}="))) {
            record.tail.push(Part::of(line, offset));
        }
    }
    record
}
