//! YAML's events to a tree, with no recursion, and within limits that keep aliases from multiplying.

use compact_str::CompactString;
use foldhash::HashMap;
use serde_saphyr::granit_parser::{Event, Marker, Parser, ScalarStyle};

use crate::objects::{Content, Draft, Place};
use crate::rules::yaml::{MAX_DEPTH, MAX_VALUES};

/// How many times its length a YAML object may hold once its aliases are written out.
pub(crate) const MAX_YAML_GROWTH: usize = 4;

pub(super) enum Error {
    PastLimit,
    Broken(Place),
}

#[derive(Clone, Copy, Default)]
struct Size {
    values: usize,
    bytes: usize,
    depth: usize,
}

/// A map or a list that has not ended.
struct Open {
    field: Draft,
    anchor: usize,
    key: Option<(CompactString, Place)>,
    /// The size of all that came before it, and its own depth so far.
    before: Size,
}

pub(super) fn parse(text: &str, place: impl Fn(&Marker) -> Place) -> Result<Draft, Error> {
    let (mut open, mut anchors, mut total) = (Vec::<Open>::new(), HashMap::default(), Size::default());
    let mut anchored = 0;
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| match error.info().contains("recursion limit") {
            true => Error::PastLimit,
            false => Error::Broken(place(error.marker())),
        })?;
        let (place, anchor) = (place(&span.start), event.anchor_id().unwrap_or(0));
        let is_key = open.last().is_some_and(|last| matches!(last.field.value, Content::Map(_)) && last.key.is_none());
        let (field, anchor, size, added) = match event {
            Event::MappingStart { .. } | Event::SequenceStart { .. } => {
                let is_map = matches!(event, Event::MappingStart { .. });
                let value = if is_map { Content::Map(Vec::new()) } else { Content::List(Vec::new()) };
                open.push(Open { field: Draft { value, place }, anchor, key: None, before: total });
                total.values += 1;
                if open.len() > MAX_DEPTH {
                    return Err(Error::PastLimit);
                }
                continue;
            }
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                let Open { field, anchor, before, .. } = open.pop().ok_or(Error::Broken(place))?;
                let (values, bytes) = (total.values - before.values, total.bytes - before.bytes);
                let size = Size { values, bytes, depth: before.depth + 1 };
                (merged(field), anchor, size, Size::default())
            }
            Event::Scalar { value, style, tag, .. } => {
                let size = Size { values: 1, bytes: value.len(), depth: 0 };
                let is_typed = matches!(style, ScalarStyle::Plain { .. }) && tag.is_none() && !is_key;
                let value = if is_typed { plain(&value) } else { Content::Text(value.into()) };
                (Draft { value, place }, anchor, size, size)
            }
            Event::Alias { anchor_id, .. } => {
                let (field, size): &(Draft, Size) = anchors.get(&anchor_id).ok_or(Error::Broken(place))?;
                (Draft { value: field.value.clone(), place }, 0, *size, *size)
            }
            _ => continue,
        };
        (total.values, total.bytes) = (total.values + added.values, total.bytes + added.bytes);
        anchored += if anchor == 0 { 0 } else { size.values.max(size.bytes) };
        let is_grown = total.values.max(total.bytes).max(anchored) > MAX_YAML_GROWTH * text.len();
        if is_grown || total.values > MAX_VALUES || open.len() + size.depth > MAX_DEPTH {
            return Err(Error::PastLimit);
        }
        if anchor != 0 {
            anchors.insert(anchor, (field.clone(), size));
        }
        let Some(parent) = open.last_mut() else { return Ok(field) };
        parent.before.depth = parent.before.depth.max(size.depth);
        match (&mut parent.field.value, parent.key.take(), field.value) {
            (Content::List(items), _, value) => items.push(Draft { value, ..field }),
            (Content::Map(entries), Some((key, place)), value) => entries.push((key, Draft { value, place })),
            (_, _, Content::Text(key)) => parent.key = Some((key, field.place)),
            _ => return Err(Error::Broken(field.place)),
        }
    }
    Ok(Draft::default())
}

/// Kubernetes reads YAML 1.1, which has octal modes and more words for true and false.
fn plain(text: &str) -> Content {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Content::Null,
        "true" | "True" | "TRUE" | "yes" | "Yes" | "on" | "On" => Content::Bool(true),
        "false" | "False" | "FALSE" | "no" | "No" | "off" | "Off" => Content::Bool(false),
        _ => {
            let radix = if text.starts_with('0') { 8 } else { 10 };
            i64::from_str_radix(text, radix).map_or_else(|_| Content::Text(text.into()), Content::Int)
        }
    }
}

/// Writes out a map's `<<` key. Its own keys win.
fn merged(field: Draft) -> Draft {
    let Content::Map(mut entries) = field.value else { return field };
    if let Some(at) = entries.iter().position(|(key, _)| &**key == "<<") {
        let (_, source) = entries.remove(at);
        let mut known: foldhash::HashSet<CompactString> = entries.iter().map(|(key, _)| key.clone()).collect();
        let inherited = source.entries().chain(source.items().iter().flat_map(Draft::entries));
        let new = inherited.filter(|(key, _)| known.insert((*key).into()));
        entries.extend(new.map(|(key, entry)| (key.into(), entry.clone())));
    }
    Draft { value: Content::map(entries), place: field.place }
}
