//! An object's fields as the lines of an outline, with those that a diagnosis cites marked.

use serde::Serialize;

use super::Location;
use crate::Error;
use crate::checks::Citation;
use crate::cluster::ObjectId;
use crate::objects::{Field, Place, Value};
use crate::rules::Role;
use crate::timeline::{View, cut};

/// Past these, only the marked are listed.
const MAX_LINES: usize = 1500;
const MAX_VALUE_BYTES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum FieldMark {
    /// A cause's first evidence.
    Fault,
    /// It bears a finding out, or says that the object is broken.
    Evidence,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct FieldLine {
    pub depth: usize,
    /// It begins an item of a list.
    pub is_item: bool,
    pub key: Option<String>,
    /// Null for a map or a list, whose lines follow.
    pub value: Option<String>,
    pub mark: Option<FieldMark>,
    /// It is a part of a marked field.
    pub within: Option<FieldMark>,
    pub location: Option<Location>,
}

struct Outline<'o> {
    cited: &'o [(Place, FieldMark)],
    lines: Vec<(FieldLine, Place)>,
    omitted: usize,
}

impl Outline<'_> {
    fn add(&mut self, key: Option<&str>, field: &Field, depth: usize, is_item: bool, within: Option<FieldMark>) {
        let value = match field.value() {
            Value::Null => Some("null".to_owned()),
            Value::Bool(value) => Some(value.to_string()),
            Value::Int(number) => Some(number.to_string()),
            Value::Text(text) => Some(if text.is_empty() { "\"\"".to_owned() } else { cut(text, MAX_VALUE_BYTES) }),
            Value::List => field.items().is_empty().then(|| "[]".to_owned()),
            Value::Map => field.entries().next().is_none().then(|| "{}".to_owned()),
        };
        // As in YAML, an item's first entry stands on the item's line.
        if let (None, None, Value::Map) = (key, &value, field.value()) {
            for (at, (key, entry)) in field.entries().enumerate() {
                self.add(Some(key), entry, depth, is_item && at == 0, within);
            }
            return;
        }
        let mark = self.mark(field).filter(|&mark| within.is_none_or(|within| mark < within));
        if self.lines.len() < MAX_LINES || mark.or(within).is_some() {
            let line = FieldLine { depth, is_item, key: key.map(str::to_owned), value, mark, within, location: None };
            self.lines.push((line, field.place()));
        } else {
            self.omitted += 1;
        }
        let within = mark.or(within);
        field.entries().for_each(|(key, entry)| self.add(Some(key), entry, depth + 1, false, within));
        field.items().for_each(|item| self.add(None, item, depth + 1, true, within));
    }

    /// A map that a description does not print has the place of its first entry, and is not what is meant by that.
    fn mark(&self, field: &Field) -> Option<FieldMark> {
        let cited = self.cited.iter().filter(|cited| cited.0 == field.place()).map(|cited| cited.1).min()?;
        is_on_one_line(field, field.place()).then_some(cited).or_else(|| (!shares_place(field)).then_some(cited))
    }
}

fn children(field: &Field) -> impl Iterator<Item = &Field> {
    field.entries().map(|entry| entry.1).chain(field.items())
}

fn is_on_one_line(field: &Field, place: Place) -> bool {
    (field.place().block, field.place().line) == (place.block, place.line)
        && children(field).all(|child| is_on_one_line(child, place))
}

fn shares_place(field: &Field) -> bool {
    children(field)
        .any(|child| child.place() == field.place() || child.place().line == field.place().line && shares_place(child))
}

impl View<'_> {
    /// The fields that the diagnoses cite, of any object.
    pub(super) fn cited_fields(self, findings: &[usize]) -> Vec<(Place, FieldMark)> {
        let checks = findings.iter().filter_map(|&index| self.builder.analysis.findings[index].check.as_deref());
        let mut cited = Vec::new();
        for check in checks {
            let is_cause = self.builder.context.rules.rule(check.rule).role == Role::Cause;
            let places = check
                .evidence
                .iter()
                .filter_map(|it| if let Citation::Field(place) = it { Some(*place) } else { None });
            let mark = |at| if is_cause && at == 0 { FieldMark::Fault } else { FieldMark::Evidence };
            cited.extend(places.enumerate().map(|(at, place)| (place, mark(at))));
        }
        cited
    }

    /// Also gives how many were left out.
    pub(super) fn fields(self, id: ObjectId, cited: &[(Place, FieldMark)]) -> Result<(Vec<FieldLine>, usize), Error> {
        let (object, mut cited) = (&self.cluster()[id], cited.to_vec());
        if object.is_broken() {
            let state = object.telling_container().map(|container| &container["state"]).into_iter().flat_map(children);
            let reason = state.map(|state| &state["reason"]).find(|reason| !reason.is_null());
            let telling = reason.or_else(|| object.telling_condition().map(|condition| &condition["status"]));
            cited.extend(telling.map(|field| (field.place(), FieldMark::Evidence)));
        }
        let mut outline = Outline { cited: &cited, lines: Vec::new(), omitted: 0 };
        // The columns of `kubectl get` come last.
        let (columns, own): (Vec<_>, Vec<_>) = object.fields.entries().partition(|entry| entry.0 == "table");
        own.into_iter().chain(columns).for_each(|(key, field)| outline.add(Some(key), field, 0, false, None));
        let located = |(line, place)| Ok(FieldLine { location: self.locate(place, object.record)?, ..line });
        Ok((outline.lines.into_iter().map(located).collect::<Result<_, Error>>()?, outline.omitted))
    }
}
