//! An event's record, printed from its piece.

use super::sentences::Printer;
use crate::objects::{Draft, Form};
use crate::parse::time::{Clock, SECOND, Stamp};
use crate::parse::{Kind, Level, Part, Record, Writer, fields};

/// `described` is whom it is about, if it does not say so itself.
pub(super) fn record<'a>(printer: &Printer<'a, '_>, described: Writer<'a>) -> Record<'a> {
    let event = &printer.piece.fields;
    let copy = |field: &Draft| &*printer.arena.alloc_str(field.text());
    let cited = if event["message"].is_null() { event } else { &event["message"] };
    let mut record = Record { kind: Kind::Event, format: "event", ..Record::new(printer.line_at(cited.place)) };
    record.level = Some(if event["type"].text() == "Warning" { Level::Warning } else { Level::Info });
    (record.reason, record.message) = (copy(&event["reason"]), copy(&event["message"]));
    record.repeats = event["count"].int().map_or(1, |count| count.clamp(1, u32::MAX.into()) as u32);
    record.writer = writer(event, described, copy);
    if printer.piece.form == Form::Row {
        cite_lines(printer, &mut record);
    }
    let age = |key| event["table"][key].int().map(|age| Stamp { micros: -age * SECOND, clock: Clock::Age });
    let time = |key| Stamp::from_field(event[key].text());
    let (last, first, text) = match printer.piece.form {
        Form::Row => (age("ageSeconds"), age("firstSeenSeconds"), &event["table"]["age"]),
        _ => (time("lastTimestamp"), time("firstTimestamp"), &event["lastTimestamp"]),
    };
    if let Some(last) = last {
        record.set_time(last, copy(text));
        record.repeating_for = ((last.micros - first.unwrap_or(last).micros).max(0) / SECOND) as u32;
    }
    record
}

fn writer<'a>(event: &Draft, mut writer: Writer<'a>, copy: impl Fn(&Draft) -> &'a str) -> Writer<'a> {
    let (about, source) = (&event["involvedObject"], &event["source"]);
    if !about["namespace"].is_null() {
        writer.namespace = copy(&about["namespace"]);
    }
    if !source["host"].text().is_empty() {
        writer.node = copy(&source["host"]);
    }
    match about["kind"].text() {
        "Pod" => writer.pod = copy(&about["name"]),
        "Node" => writer.node = copy(&about["name"]),
        _ => {}
    }
    // A provisioner adds its pod and an id to its name.
    writer.component = copy(&source["component"]).split('_').next().unwrap_or_default();
    writer
}

/// A row's message has a line for each of the piece's.
fn cite_lines<'a>(printer: &Printer<'a, '_>, record: &mut Record<'a>) {
    let mut message = String::new();
    for (index, (text, line)) in record.message.split('\n').zip(printer.lines).enumerate() {
        if index > 0 {
            message.push('\n');
            record.tail.push(Part::of(line, message.len()));
        }
        message.push_str(fields::unescape(text, printer.arena));
        record.span.1 = line.last_number;
    }
    record.message = printer.arena.alloc_str(&message);
}

/// The namespace, pod and node of the scheduler's `Successfully assigned shop/web-0 to n1`.
pub(super) fn assignment(message: &str) -> Option<(&str, &str, &str)> {
    let (pod, node) = message.strip_prefix("Successfully assigned ")?.split_once(" to ")?;
    let (namespace, pod) = pod.split_once('/').unwrap_or(("", pod));
    Some((namespace, pod, node.split_whitespace().next()?))
}
