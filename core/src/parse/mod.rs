//! Logical lines to records.
//!
//! Each line is judged by its own content, since one paste mixes many formats. Envelopes peel off in layers
//! (`formats`); what kubectl prints is read as state (`state`); lines that continue a record join it (`trace`).

pub(crate) mod address;
pub(crate) mod bytes;
mod csv;
mod date_order;
mod document;
mod entry;
mod fields;
mod formats;
mod heading;
mod journal;
mod json;
mod levels;
mod meaning;
mod months;
mod opening;
mod own_report;
mod payload;
mod prose;
mod record;
mod settings;
mod state;
mod stated_zone;
pub(crate) mod time;
mod trace;

pub use crate::rules::Level;
use bumpalo::Bump;
pub(crate) use document::{
    List, MAX_JSON_DEPTH, MAX_YAML_GROWTH, Problem, may_follow, may_start, opens_item, yaml_key,
};
pub(crate) use fields::{error_chain, named_pod};
use foldhash::HashSet;
pub(crate) use formats::{holds_message, prefix_length};
pub(crate) use journal::is_left_out;
pub(crate) use json::quote_or_escape;
pub(crate) use opening::{Opening, begins_anew, mark_intact};
use payload::{Run, Runs};
pub use record::Kind;
pub(crate) use record::{Part, Record, Writer, same_names, short_name};
pub(crate) use state::Objects;
pub(crate) use stated_zone::ZoneFinder;
use trace::Trace;
pub(crate) use trace::continues_trace;

use crate::input::Line;

pub(crate) type Parsed<'a, T> = nom::IResult<&'a str, T, ()>;

/// What some lines hold.
#[derive(Default)]
pub(crate) struct Contents<'a> {
    pub(crate) records: Vec<Record<'a>>,
    pub(crate) objects: Objects,
    pub(crate) lists: Vec<List>,
    pub(crate) problems: Vec<Problem>,
}

/// Every line ends up in a record.
pub(crate) fn records<'a>(lines: &[Line<'a>], arena: &'a Bump) -> Contents<'a> {
    Reader::new(lines.len(), arena).read_all(lines, Some(Runs::default()))
}

/// For lines that are known to be log records, whatever stood round them.
pub(crate) fn log_records<'a>(lines: &[Line<'a>], arena: &'a Bump) -> Vec<Record<'a>> {
    Reader::new(lines.len(), arena).read_all(lines, None).records
}

struct Reader<'a> {
    arena: &'a Bump,
    records: Vec<Record<'a>>,
    lists: Vec<List>,
    problems: Vec<Problem>,
    /// Set while the last record can take more lines.
    open: Option<Open>,
    /// The open record's message, once it has more than one line.
    continuation: String,
    state: state::Context<'a>,
    /// No document starts before this line: an outer one was tried and held nothing.
    documents_from: usize,
    /// The same for a report of ours.
    reports_from: usize,
    /// The text has a single line, so nobody has written round it.
    is_lone: bool,
    section: Section,
    /// The last lines in no log format were those of a configuration file.
    in_settings: bool,
    /// Lines further on that are already in a record, as parts of a split line.
    joined: HashSet<usize>,
}

struct Open {
    indent: usize,
    /// How far its message is indented inside an envelope.
    inner_indent: usize,
    trace: Trace,
}

#[derive(PartialEq)]
enum Section {
    Outside,
    Begun,
    Filled,
    /// A collector began it, so what reads like talk is a program's all the same.
    Collected,
}

impl<'a> Reader<'a> {
    fn new(lines: usize, arena: &'a Bump) -> Self {
        Reader {
            arena,
            records: Vec::with_capacity(lines),
            lists: Vec::new(),
            problems: Vec::new(),
            open: None,
            continuation: String::new(),
            state: state::Context::default(),
            documents_from: 0,
            reports_from: 0,
            is_lone: lines == 1,
            section: Section::Outside,
            in_settings: false,
            joined: HashSet::default(),
        }
    }

    fn read_all(mut self, lines: &[Line<'a>], mut runs: Option<Runs<'a>>) -> Contents<'a> {
        let mut index = 0;
        while index < lines.len() {
            let is_joined = !self.joined.is_empty() && self.joined.remove(&index);
            index += if is_joined { 1 } else { self.read(lines, index, runs.as_mut()) };
        }
        self.close();
        date_order::settle(&mut self.records);
        self.problems.extend(self.state.problem);
        let objects = self.state.finish(&self.records);
        Contents { objects, records: self.records, lists: self.lists, problems: self.problems }
    }

    /// Reads the record or records that start at a line, and returns how many lines they took.
    fn read(&mut self, lines: &[Line<'a>], index: usize, runs: Option<&mut Runs<'a>>) -> usize {
        let line = &lines[index];
        if journal::may_start(line.text)
            && let Some((length, record)) = journal::read(&lines[index..], self.arena)
        {
            self.push(record);
            return length;
        }
        if let Some(row) = self.state.dated_row(line, self.records.len()) {
            self.push(row);
            return 1;
        }
        let mut record = Record::new(line);
        let headed = formats::peel_all(line.text, &mut record, self.arena);
        let enveloped = record.kind == Kind::Log;
        if let Some(runs) = runs
            && !record.partial
            && (!enveloped || !headed && may_be_printed(record.message) || record.format == "json")
            && let Some(length) = self.read_printed(lines, index, enveloped, runs)
        {
            return length;
        }
        record.stands_alone = enveloped && !record.partial;
        if record.partial {
            self.join_partial(lines, index, &mut record);
        }
        let text = record.message.trim_ascii();
        let indent = indent_of(record.message);
        record.message = fields::unescape(text, self.arena);
        self.in_settings = !enveloped && (self.in_settings || settings::is_directive(text));
        if self.in_settings && settings::is_comment(text) {
            self.close();
            self.records.extend((!line.is_lead_in()).then_some(Record { kind: Kind::Prose, ..record }));
            return 1;
        }
        // Ansible's word that the failure above was expected.
        if let Some(failed) = self.records.last_mut().filter(|last| text == "...ignoring" && last.format == "ansible") {
            (failed.level, failed.stands_alone) = (Some(Level::Debug), false);
        }
        if !headed && self.continue_open(line, &record, indent) {
            return 1;
        }
        let mut trace = Trace::None;
        if let Some((opened, level)) = trace::opened_by(text) {
            (trace, record.level, record.kind) = (opened, Some(level), Kind::Log);
        } else if !enveloped {
            self.read_plain(line, indent, &mut record);
        }
        if self.state.is_setting(line) {
            (record.level, record.stands_alone) = (Some(Level::Debug), false);
        }
        let takes_more = record.kind == Kind::Log && !line.is_lead_in();
        self.push(record);
        self.open = takes_more.then(|| Open {
            indent: indent_of(line.text),
            inner_indent: if enveloped { indent } else { 0 },
            trace,
        });
        1
    }

    /// Reads a document, a heading, a table or a description, if one starts at the line or behind its prefix.
    #[inline(never)]
    fn read_printed(
        &mut self,
        lines: &[Line<'a>],
        index: usize,
        enveloped: bool,
        runs: &mut Runs<'a>,
    ) -> Option<usize> {
        let text = lines[index].text;
        let is_json = text.trim_ascii_start().starts_with('{');
        if is_json && !document::may_start(text) {
            return None;
        }
        if !is_json
            && let Some(run) = runs.behind_prefix(lines, index, self.arena)
            && let Some(length) = self.read_run(run, lines, index)
        {
            return Some(length);
        }
        if enveloped && !is_json { None } else { self.read_run(runs.plain(lines, index)?, lines, index) }
    }

    fn read_run(&mut self, run: Run<'_, 'a>, logged: &[Line<'a>], index: usize) -> Option<usize> {
        let first = &run.lines[0];
        self.state.next_record = self.records.len() as u32;
        let (length, records) = self.read_document(run, index).or_else(|| {
            if first.text.trim_ascii_start().starts_with('{') {
                return None;
            }
            if let Some(length) = self.own_report(run, index) {
                let prose = |line| Record { kind: Kind::Prose, ..Record::new(line) };
                return Some((length, run.lines[..length].iter().map(prose).collect()));
            }
            let mut record = Record::new(first);
            if heading::read(first.text.trim_ascii(), &mut record) {
                self.state.begin_section(&record, run.lines);
                return Some((1, vec![record]));
            }
            csv::read(run.lines, self.arena).or_else(|| self.state.read(run.lines, self.arena))
        })?;
        let is_read = !records.is_empty();
        for mut record in records {
            run.restore(&mut record, logged);
            self.push(record);
        }
        is_read.then(|| run.logged_length(length))
    }

    fn own_report(&mut self, run: Run<'_, 'a>, index: usize) -> Option<usize> {
        if index < self.reports_from || !own_report::may_start(run.lines) {
            return None;
        }
        let (length, is_report) = own_report::measure(run.lines, self.arena);
        self.reports_from = index + run.logged_length(length);
        if is_report && !self.problems.iter().any(|problem| matches!(problem, Problem::OwnReport(_))) {
            self.problems.push(Problem::OwnReport(run.lines[0].number));
        }
        is_report.then_some(length)
    }

    fn read_document(&mut self, run: Run<'_, 'a>, index: usize) -> Option<(usize, Vec<Record<'a>>)> {
        if index < self.documents_from || !document::may_start(run.lines[0].text) {
            return None;
        }
        let mut found = document::read(run.lines, self.arena);
        let length = found.length;
        self.documents_from = index + run.logged_length(length);
        self.problems.extend(found.problem);
        let list = found.list.take().filter(|_| found.problem.is_none());
        self.lists.extend(list.map(|list| List { record: self.records.len() as u32, ..list }));
        let records = found.into_records(run.lines, &mut self.state, self.arena);
        (!records.is_empty()).then_some((length, records))
    }

    #[inline(never)]
    fn read_plain(&self, line: &Line<'a>, indent: usize, record: &mut Record<'a>) {
        let trusted =
            self.is_lone || line.fenced || indent >= 4 || (self.section != Section::Outside && !line.after_gap);
        record.is_loose = !line.fenced && self.section == Section::Outside;
        record.kind = prose::classify(line.text.trim_ascii(), trusted);
        // What `kubectl cluster-info dump` puts in place of a log that it could not fetch.
        if self.section == Section::Collected && line.text.starts_with("Request log error: ") {
            record.kind = Kind::Prose;
            return;
        }
        // A program's usage text is full of words like "error".
        if record.message.starts_with("--") || record.message.get(2..6) == Some(", --") {
            record.level = Some(Level::Debug);
        }
        if record.kind == Kind::Prose
            && let Some((offset, quoted)) = prose::quoted_output(line.text)
        {
            let column = line.column + line.text[..offset].chars().count() as u32;
            *record = Record::new(&Line { text: quoted, column, ..*line });
            formats::peel_all(quoted, record, self.arena);
            record.message = fields::unescape(record.message, self.arena);
            record.leaves_section = self.section != Section::Collected;
        }
    }

    /// Parses a line that the runtime split, whole. The other stream's lines may stand between its parts.
    #[inline(never)]
    fn join_partial(&mut self, lines: &[Line<'a>], first: usize, record: &mut Record<'a>) {
        let is_stderr = |line: &Line| match line.text.starts_with('{') {
            true => json::member(line.text, "stream") == Some("\"stderr\""),
            false => line.text.split(' ').nth(1) == Some("stderr"),
        };
        let (own, mut text, mut last) = (is_stderr(&lines[first]), String::new(), first);
        for (index, line) in lines.iter().enumerate().skip(first) {
            let Some((piece, partial)) = formats::peel_runtime(line, self.arena) else { break };
            if is_stderr(line) != own {
                continue;
            }
            text.push_str(piece);
            self.joined.extend((index > first).then_some(index));
            (last, record.span.1) = (index, line.last_number);
            if !partial {
                break;
            }
        }
        if last > first {
            let whole = self.arena.alloc_str(&text);
            formats::peel_all(whole, record, self.arena);
            record.head.text = whole;
        }
    }

    fn continue_open(&mut self, line: &Line<'a>, next: &Record<'a>, indent: usize) -> bool {
        let (Some(open), Some(record)) = (&mut self.open, self.records.last_mut()) else { return false };
        let enveloped = next.kind == Kind::Log;
        let same_writer =
            !enveloped || (next.writer == record.writer && (next.process == record.process || next.process == 0));
        let indented = if enveloped {
            indent > open.inner_indent
        } else {
            indent > open.indent && (!line.after_gap || open.trace != Trace::None)
        };
        if !same_writer || !(next.message.is_empty() || open.trace.continues(next.message, indented)) {
            return false;
        }
        if self.continuation.is_empty() {
            self.continuation.push_str(record.message);
        }
        self.continuation.push('\n');
        record.tail.push(Part::of(line, self.continuation.len()));
        self.continuation.push_str(next.message);
        record.span.1 = record.span.1.max(next.span.1);
        record.is_decoded |= next.is_decoded;
        record.stands_alone &= next.stands_alone;
        true
    }

    fn close(&mut self) {
        if let Some(record) = self.records.last_mut().filter(|_| !self.continuation.is_empty()) {
            record.message = self.arena.alloc_str(&self.continuation);
        }
        self.continuation.clear();
        self.open = None;
    }

    #[inline(always)]
    fn push(&mut self, mut record: Record<'a>) {
        self.close();
        record.writer.shorten_names();
        let is_talk = record.kind == Kind::Prose && !record.message.starts_with("-- ");
        record.leaves_section |= is_talk && self.section == Section::Filled;
        if record.kind == Kind::Heading {
            self.in_settings = false;
            self.section = if record.head.text.starts_with("==") { Section::Collected } else { Section::Begun };
        } else if record.leaves_section {
            self.section = Section::Outside;
        } else if self.section == Section::Begun && !is_talk {
            self.section = Section::Filled;
        }
        if record.head.line != 0 {
            self.records.push(record);
        }
    }
}

/// A quick look at a message with no header of its own, which spares most of a journal the readers of documents.
fn may_be_printed(message: &str) -> bool {
    let head = &message.as_bytes()[..message.len().min(96)];
    let first_word = &head[..bytes::position(b" ", head).unwrap_or(head.len())];
    !head.first().is_some_and(u8::is_ascii_alphabetic)
        || first_word.iter().any(|byte| matches!(byte, b':' | b'@' | b',' | b';' | b'\t'))
        || head.windows(2).any(|pair| pair == b"  ")
        || ["No resources ", "kubectl ", "Init Containers:"].iter().any(|opening| message.starts_with(opening))
        || own_report::is_verdict(message)
}

pub(crate) fn indent_of(text: &str) -> usize {
    let spaces = bytes::spaces(text.as_bytes());
    let rest = text[spaces..].bytes().take_while(u8::is_ascii_whitespace);
    spaces + rest.map(|byte| if byte == b'\t' { 8 } else { 1 }).sum::<usize>()
}
