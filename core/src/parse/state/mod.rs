//! Hands what kubectl and its kin print to `objects`, keeps the pieces, and makes records of them. State is put in one
//! form, whatever it came from, so that one rule reads them all; docs/rule-reference.md lists the forms.

mod event;
mod listing;
mod sentences;

use bumpalo::Bump;
use foldhash::HashSet;
use listing::Request;
use sentences::Printer;

use super::{Kind, Problem, Record, Writer, heading};
use crate::input::Line;
use crate::objects::table::Table;
use crate::objects::{Command, Draft, Form, Listing, Piece, Place, api, describe, runtime, unit};

/// The objects in a block.
#[derive(Debug, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Objects<F = Draft> {
    pub(crate) pieces: Vec<Piece<F>>,
    pub(crate) listings: Vec<Listing>,
    /// Those that hold only if the text ends with the block.
    pub(crate) last_listings: Vec<Listing>,
}

#[derive(Default)]
pub(super) struct Context<'a> {
    /// The number that the next record gets.
    pub(super) next_record: u32,
    /// The first object that could not be kept.
    pub(super) problem: Option<Problem>,
    pieces: Vec<Piece>,
    /// The pieces whose lines are read one by one, and the last line of each.
    extents: Vec<(usize, u32)>,
    requests: Vec<Request>,
    section: Section<'a>,
}

/// What the lines since the last heading have said about the ones to come.
#[derive(Default)]
struct Section<'a> {
    command: Command,
    host: &'a str,
    table: Table<'a>,
    /// The table shows creation times, and no line that is not its row has come yet.
    has_dates: bool,
    /// What is being described.
    kind: &'a str,
    name: &'a str,
    described: Writer<'a>,
    /// The description's last line.
    until: u32,
    settings: Vec<std::ops::RangeInclusive<u32>>,
    /// A runtime lists a container's newest run first.
    runs: HashSet<[Box<str>; 3]>,
}

impl<'a> Context<'a> {
    /// `lines` begin with the heading's.
    pub(super) fn begin_section(&mut self, heading: &Record<'a>, lines: &[Line<'a>]) {
        let unit = unit::read(lines);
        let host = if unit.is_some() { self.section.host } else { heading.writer.node };
        let command = Command::parse(heading.message).filter(|_| heading.kind == Kind::Heading).unwrap_or_default();
        if command.lists_all && !lines[0].is_lead_in() {
            self.requests.push(Request { command: command.clone(), record: self.next_record });
        }
        self.section = Section { command, host, ..Section::default() };
        if let Some((length, unit)) = unit {
            self.keep_on_host(unit, &lines[..length]);
        }
    }

    /// `lines` are the object's own, and `known` records of its document come before it.
    pub(super) fn of_object(
        &mut self,
        object: Draft,
        lines: &[Line<'a>],
        known: usize,
        arena: &'a Bump,
    ) -> Vec<Record<'a>> {
        let Some(piece) = api::piece(object) else { return Vec::new() };
        let mut printer = Printer::new(&piece, lines, arena);
        // What it says of itself still counts, but it cannot be told from another.
        if api::UNKNOWN == &*piece.name || api::UNKNOWN == &*piece.kind {
            self.problem.get_or_insert(Problem::Nameless(piece.fields.place.line.max(1)));
            printer.writer = Writer::default();
            return printer.all();
        }
        let records = match &*piece.kind {
            "Event" => vec![event::record(&printer, Writer::default())],
            _ => printer.all(),
        };
        self.keep(piece, known, records.len());
        records
    }

    /// The lines taken and the records made, if the first line is state. A line may give a piece and yet no record.
    #[inline(never)]
    pub(super) fn read(&mut self, lines: &[Line<'a>], arena: &'a Bump) -> Option<(usize, Vec<Record<'a>>)> {
        let line = &lines[0];
        if let Some((length, piece)) = crate::objects::event::read(lines) {
            return Some((length, vec![self.event(piece, &lines[..length], arena)]));
        }
        if self.section.table.begins(line) {
            self.section.has_dates = self.section.table.has_dates();
            return Some((1, vec![sentences::state(line, Writer::default(), line.text.trim_ascii())]));
        }
        if let Some(piece) = self.section.table.row(line, &self.section.command) {
            let record = Printer::new(&piece, &lines[..1], arena).row();
            self.keep(piece, 0, 1);
            return Some((1, vec![record?]));
        }
        if line.number > self.section.until {
            self.read_without_records(lines, arena);
        }
        self.read_fragment(lines, arena)
    }

    /// A name and a time would pass for a log line behind a pod's name, so such rows are looked for first.
    #[inline(always)]
    pub(super) fn dated_row(&mut self, line: &Line<'a>, next_record: usize) -> Option<Record<'a>> {
        let section = &mut self.section;
        let piece = section.has_dates.then(|| section.table.row(line, &section.command))?;
        (section.has_dates, self.next_record) = (piece.is_some(), next_record as u32);
        self.keep(piece?, 0, 1);
        Some(sentences::state(line, Writer::default(), line.text.trim_ascii()))
    }

    /// Whether a description shows the line as something configured, which no program said.
    pub(super) fn is_setting(&self, line: &Line) -> bool {
        let settings = &self.section.settings;
        let next = settings.get(settings.partition_point(|lines| *lines.end() < line.number));
        next.is_some_and(|lines| lines.contains(&line.number))
    }

    fn read_without_records(&mut self, lines: &[Line<'a>], arena: &'a Bump) {
        if let Some(found) = describe::read(lines, &self.section.command, heading::is_prompt) {
            let object = &found.pieces[0];
            let section = &mut self.section;
            (section.kind, section.name) = (arena.alloc_str(&object.kind), arena.alloc_str(&object.name));
            section.described = Printer::new(object, lines, arena).writer;
            section.described.namespace = arena.alloc_str(&object.namespace);
            (section.until, section.table) = (lines[found.length - 1].last_number, Table::default());
            section.settings = found.settings;
            for piece in found.pieces.into_iter().filter(|piece| !piece.kind.is_empty()) {
                self.extents.push((self.pieces.len(), self.section.until));
                self.keep(piece, 0, 1);
            }
        } else if let Some((length, unit)) = unit::read(lines) {
            self.keep_on_host(unit, &lines[..length]);
        } else if let Some(pod) = runtime::row(&lines[0]) {
            let container =
                pod.fields["status"]["containerStatuses"].items().first().map_or("", |one| one["name"].text());
            if self.section.runs.insert([pod.namespace.clone(), pod.name.clone(), container.into()]) {
                self.keep_on_host(pod, &lines[..1]);
            }
        } else if let Some(node) = describe::node_name(&lines[0]) {
            self.section.described.node = node;
        }
    }

    fn read_fragment(&mut self, lines: &[Line<'a>], arena: &'a Bump) -> Option<(usize, Vec<Record<'a>>)> {
        let Section { kind, name, described, .. } = &mut self.section;
        described.container = describe::container_name(lines).unwrap_or(described.container);
        let (length, fields) = describe::fragment(lines, described.container)?;
        let is_condition = !fields["status"]["conditions"].is_null();
        let (kind, name) = match (is_condition, *kind) {
            (true, "") => ("Node", "?"),
            (true, kind) => (kind, *name),
            (false, _) if described.pod.is_empty() && !fields["status"]["phase"].is_null() => return None,
            (false, _) => ("Pod", if described.pod.is_empty() { "?" } else { described.pod }),
        };
        let piece = Piece::new(kind, described.namespace, name, Form::Description, fields);
        let printer = Printer { writer: *described, ..Printer::new(&piece, &lines[..length], arena) };
        let mut record = printer.details().pop().unwrap_or_else(|| printer.summary());
        record.span = (lines[0].number, lines[length - 1].last_number);
        Some((length, vec![record]))
    }

    fn event(&mut self, mut piece: Piece, lines: &[Line<'a>], arena: &'a Bump) -> Record<'a> {
        let Section { kind, name, described, .. } = &mut self.section;
        let mut about = Writer::default();
        if piece.fields["involvedObject"]["name"].is_null() {
            // The scheduler's event names the pod and its node even when the top of `describe` is missing.
            if let Some((namespace, pod, node)) = event::assignment(piece.fields["message"].text()) {
                [described.namespace, described.pod, described.node] =
                    [namespace, pod, node].map(|name| &*arena.alloc_str(super::short_name(name)));
                (*kind, *name) = ("Pod", described.pod);
            }
            about = Writer { container: "", ..*described };
        }
        let record = event::record(&Printer::new(&piece, lines, arena), about);
        if piece.fields["involvedObject"]["name"].is_null() && !kind.is_empty() {
            let place = piece.fields.place;
            piece.fields.put("involvedObject", place.map([("kind", place.text(kind)), ("name", place.text(name))]));
            piece.default_namespace(described.namespace);
        }
        self.keep(piece, 0, 1);
        record
    }

    fn keep(&mut self, piece: Piece, records_before: usize, records: usize) {
        let first = self.next_record + records_before as u32;
        if !piece.kind.is_empty() {
            self.pieces.push(Piece { records: first..first + records as u32, ..piece });
        }
    }

    fn keep_on_host(&mut self, mut piece: Piece, lines: &[Line]) {
        if !self.section.host.is_empty() {
            piece.fields.put("spec.nodeName", Place::of(&lines[0]).text(self.section.host));
        }
        self.extents.push((self.pieces.len(), lines[lines.len() - 1].last_number));
        self.keep(piece, 0, 1);
    }

    /// `records` are all of the block's.
    pub(super) fn finish(mut self, records: &[Record]) -> Objects {
        for (index, last_line) in self.extents {
            let piece = &mut self.pieces[index];
            let following = records.get(piece.records.start as usize..).unwrap_or_default();
            piece.records.end =
                piece.records.start + following.partition_point(|record| record.span.0 <= last_line) as u32;
            if &*piece.kind == "Unit" && piece.form == Form::Description && piece.fields["spec"].is_null() {
                piece.fields.put("spec.nodeName", journal_host(following));
            }
        }
        let mut objects = Objects { pieces: self.pieces, ..Objects::default() };
        self.requests.iter().for_each(|request| request.add_listings(records, &mut objects));
        listing::drop_silences_beside_errors(records, &mut objects);
        objects
    }
}

/// The host of the journal lines that `systemctl status` ends with.
fn journal_host(status: &[Record]) -> Option<Draft> {
    const MAX_LINES: usize = 200;
    let mut own = status.iter().skip(1).take(MAX_LINES).take_while(|record| record.kind != Kind::Heading);
    let line = own.find(|record| record.kind == Kind::Log && !record.writer.node.is_empty())?;
    Some(Place { block: 0, line: line.head.line, column: line.head.column }.text(line.writer.node))
}
