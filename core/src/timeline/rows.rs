//! The log viewer's rows.

use std::rc::Rc;

use serde::Serialize;

use super::search::Search;
use super::{Filter, Stream, View, milliseconds};
use crate::Error;
use crate::cluster::Presence;
use crate::parse::time::Clock;
use crate::parse::{Kind, Level, Record, error_chain};
use crate::rules::{Role, Target};
use crate::scan::find_again;

pub(super) const MAX_MESSAGE_BYTES: usize = 2000;
const MAX_DETAIL_BYTES: usize = 256 << 10;
const MAX_HIGHLIGHTS: usize = 20;

#[derive(Default)]
pub(crate) struct Selection {
    records: Vec<u32>,
    /// How many records each row stands for; empty when repeats are not folded.
    repeats: Vec<u32>,
    search: Option<Rc<Search>>,
}

impl Selection {
    pub(crate) fn len(&self) -> usize {
        self.records.len()
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Row {
    pub record: u32,
    pub source: u32,
    pub lane: u32,
    /// Its lane's name, with the container where a pod has several.
    pub writer: String,
    pub node: Option<String>,
    pub component: Option<String>,
    pub pod: Option<String>,
    /// It is a part of a printed object, and no line of a log.
    pub is_document: bool,
    /// The printed object that it is a part of, is about, or was written by.
    pub object: Option<u32>,
    pub line: u32,
    pub column: u32,
    pub position: f64,
    pub time: Option<f64>,
    pub time_as_logged: Option<String>,
    pub level: Option<Level>,
    pub kind: Kind,
    /// The line of the message that matched, or else its first.
    pub message: String,
    pub lines: usize,
    pub repeats: u32,
    pub pattern: u32,
    /// In UTF-16 units.
    pub highlights: Vec<(usize, usize)>,
    pub note: Option<Note>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Note {
    pub finding: u32,
    pub rule: Option<String>,
    pub role: Role,
    pub title: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Detail {
    #[serde(flatten)]
    pub row: Row,
    pub format: String,
    pub full_message: String,
    pub raw: String,
    pub fields: Vec<(String, String)>,
    pub error_chain: Vec<String>,
}

impl View<'_> {
    pub(crate) fn select(self, filter: &Filter) -> Result<Selection, Error> {
        let (mut records, mut repeats) = (Vec::with_capacity(self.index.order.len()), Vec::new());
        let passing = self.passing(filter)?.map(|place| self.index.order[place]);
        if filter.fold_repeats == Some(true) {
            let mut last_kind = None;
            for record in passing {
                let row = self.store().row(record);
                let kind = (self.stream_of(record), row.shown_pattern(), self.groups_of(record).next());
                let is_repeat = last_kind.replace(kind) == Some(kind);
                match repeats.last_mut().filter(|_| is_repeat) {
                    Some(count) => *count += 1,
                    None => {
                        records.push(record);
                        repeats.push(1);
                    }
                }
            }
        } else {
            records.extend(passing);
        }
        Ok(Selection { records, repeats, search: self.search(filter)? })
    }

    pub(crate) fn rows(self, selection: &Selection, start: usize, count: usize) -> Result<Vec<Row>, Error> {
        let Selection { records, repeats, search } = selection;
        let row = |index: usize| {
            Ok(Row {
                repeats: repeats.get(index).copied().unwrap_or(1),
                ..self.row(records[index], search.as_deref())?
            })
        };
        (start..start.saturating_add(count).min(records.len())).map(row).collect()
    }

    pub(crate) fn row_of(self, selection: &Selection, record: u32) -> Result<Option<usize>, Error> {
        self.known(record)?;
        let (records, moment) = (&selection.records, |record| (self.at(record), self.store().moment(record)));
        let up_to = records.partition_point(|&other| moment(other) <= moment(record));
        Ok((!records.is_empty()).then_some(up_to.saturating_sub(1)))
    }

    pub(crate) fn next_evidence(
        self,
        Selection { records, .. }: &Selection,
        row: isize,
        forward: bool,
    ) -> Option<usize> {
        let is_evidence = |&index: &usize| self.groups_of(records[index]).any(|group| self.role(group).is_fault());
        let clamped = |row: isize| (row.max(0) as usize).min(records.len());
        if forward {
            (clamped(row.saturating_add(1))..records.len()).find(is_evidence)
        } else {
            (0..clamped(row)).rfind(is_evidence)
        }
    }

    pub(crate) fn peek(self, filter: &Filter, count: usize) -> Result<Vec<Row>, Error> {
        self.passing(filter)?.take(count).map(|place| self.row(self.index.order[place], None)).collect()
    }

    pub(crate) fn context(self, record: u32, each: u32) -> Result<Vec<Row>, Error> {
        let (store, source) = (self.store(), self.store().source_of(self.known(record)?));
        let near =
            record.saturating_sub(each)..record.saturating_add(each).saturating_add(1).min(store.rows.len() as u32);
        near.filter(|&other| store.source_of(other) == source).map(|other| self.row(other, None)).collect()
    }

    pub(crate) fn detail(self, record: u32) -> Result<Detail, Error> {
        let row = self.row(self.known(record)?, None)?;
        self.builder.texts.with_record(self.store(), record, |record| Detail {
            row,
            format: record.format.to_owned(),
            full_message: cut(record.message, MAX_DETAIL_BYTES),
            raw: cut(&record.parts().map(|part| part.text).collect::<Vec<_>>().join("\n"), MAX_DETAIL_BYTES),
            fields: record
                .fields()
                .into_iter()
                .take(200)
                .map(|(key, value)| (key.to_owned(), cut(value, MAX_MESSAGE_BYTES)))
                .collect(),
            error_chain: error_chain(record.message)
                .into_iter()
                .take(50)
                .map(|clause| cut(clause, MAX_MESSAGE_BYTES))
                .collect(),
        })
    }
}

pub(crate) fn cut(text: &str, bytes: usize) -> String {
    if text.len() <= bytes { text.to_owned() } else { format!("{}…", &text[..text.floor_char_boundary(bytes)]) }
}

impl View<'_> {
    pub(crate) fn row(self, id: u32, search: Option<&Search>) -> Result<Row, Error> {
        let (store, rules) = (self.store(), self.builder.context.rules);
        let group = self.groups_of(id).next();
        let rule = group.and_then(|group| self.builder.analysis.groups[group as usize].basis.rule());
        let note = group.map(|finding| Note {
            finding,
            rule: rule.map(|rule| rules.rule(rule).id.clone()),
            role: self.role(finding),
            title: self.index.titles[&finding].clone(),
        });
        let (row, before) = (store.row(id), self.builder.texts.lines_before_place(store, id)?);
        let stream = self.stream_of(id);
        let [node, component, pod] = self.names(stream).map(|name| (!name.is_empty()).then(|| name.to_owned()));
        let object = self.object_of_lane(stream.lane).filter(|&it| self.cluster()[it].presence != Presence::Mentioned);
        self.builder.texts.with_record(store, id, |record| {
            let searched = search.into_iter().flat_map(|search| search.regex.find_iter(record.message.as_bytes()));
            let mut matches: Vec<_> = searched.take(MAX_HIGHLIGHTS).map(|found| found.range()).collect();
            if matches.is_empty() {
                matches.extend(
                    rule.and_then(|rule| find_again(rules, Target::Rule(rule), record)).map(|found| found.span),
                );
            }
            let (message, highlights) = shown_line(record, &matches);
            Row {
                record: id,
                source: store.source_of(id),
                lane: stream.lane,
                writer: self.writer(stream),
                node,
                component,
                pod,
                is_document: stream.is_document,
                object: object.map(|object| object.0),
                line: record.head.line.saturating_sub(before),
                column: record.head.column,
                position: self.position(id),
                time: self.time(id),
                time_as_logged: record.stamp.map(|_| record.stamp_text.to_owned()),
                level: row.shown_level(),
                kind: row.kind,
                message,
                lines: record.message.lines().count().max(1),
                repeats: 1,
                pattern: row.shown_pattern(),
                highlights,
                note,
            }
        })
    }
}

impl View<'_> {
    /// An age gives a time too, once it is known what it counts back from.
    pub(crate) fn time(self, record: u32) -> Option<f64> {
        let row = self.store().row(record);
        let is_known = row.is_dated() || row.clock == Some(Clock::Age) && self.index.taken.is_some();
        is_known.then(|| milliseconds(self.at(record)))
    }

    fn writer(self, stream: Stream) -> String {
        let (name, container) =
            (self.lane_name(stream.lane), &self.store().lane_key(stream.store_lane).origin.container);
        let containers =
            self.object_of_lane(stream.lane).map(|id| self.cluster()[id]["spec"]["containers"].items().count());
        let may_have_others = containers.is_some_and(|count| count != 1) && !container.is_empty();
        if may_have_others { format!("{name}/{container}") } else { name }
    }
}

/// The line of the message that holds the first match, and the matches within it.
fn shown_line(record: &Record, matches: &[std::ops::Range<usize>]) -> (String, Vec<(usize, usize)>) {
    let message = record.message;
    let first = message.floor_char_boundary(matches.first().map_or(0, |span| span.start));
    let line_start = message[..first].rfind('\n').map_or(0, |at| at + 1);
    let start = if first - line_start < MAX_MESSAGE_BYTES * 3 / 4 {
        line_start
    } else {
        message.floor_char_boundary(first - MAX_MESSAGE_BYTES / 4)
    };
    let lead = if start > line_start { "…" } else { "" };
    let shown = cut(message[start..].lines().next().unwrap_or_default(), MAX_MESSAGE_BYTES);
    let units = |offset: usize| {
        lead.chars().count() + shown[..shown.floor_char_boundary(offset.saturating_sub(start))].encode_utf16().count()
    };
    let highlights =
        matches.iter().map(|span| (units(span.start), units(span.end))).filter(|(start, end)| start < end).collect();
    (format!("{lead}{shown}"), highlights)
}
