//! Finds where YAML ends by its indents, and reads a list one item at a time.

use bumpalo::Bump;
use serde_saphyr::granit_parser::Marker;

use super::yaml_tree::{self, Error};
use super::{Document, Item, List, Problem};
use crate::input::Line;
use crate::objects::{Content, Draft, Place};
use crate::parse::{formats, indent_of};

/// No object or log entry has more keys at its top.
const MAX_KEYS: usize = 200;

pub(super) fn may_start(text: &str) -> bool {
    key(text.strip_prefix("- ").unwrap_or(text)).is_some()
}

/// The key and value of a line that can stand at a document's top. `error: it broke` is a program's message.
pub(crate) fn key(text: &str) -> Option<(&str, &str)> {
    if !text.starts_with(|c: char| c.is_ascii_lowercase()) {
        return None;
    }
    let (key, rest) =
        text.split_at(text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count());
    let value = rest.strip_prefix(':').filter(|value| value.is_empty() || value.starts_with(' '))?;
    let value = value.split(" #").next().unwrap_or(value).trim_ascii();
    let is_sentence = value.contains(' ') && !value.starts_with(['"', '\'', '{', '[']);
    let takes_sentence = || formats::holds_message(key) || ["note", "description", "reason", "action"].contains(&key);
    let is_label = ["error", "warning", "fatal", "panic"].contains(&key);
    (!is_label && (!is_sentence || takes_sentence())).then_some((key, value))
}

pub(crate) fn opens_item(text: &str) -> bool {
    text == "-" || text.starts_with("- ")
}

fn is_comment(line: &Line) -> bool {
    line.text.trim_ascii_start().starts_with('#')
}

/// How many lines a map takes, and each key at its top with its line's index.
fn outline<'a>(lines: &[Line<'a>]) -> (usize, Vec<(&'a str, usize)>) {
    let is_item = opens_item(lines[0].text.trim_ascii_start());
    let margin = indent_of(lines[0].text) + if is_item { "- ".len() } else { 0 };
    let (mut length, mut keys, mut takes_items) = (0, Vec::new(), false);
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !is_comment(line)) {
        let (text, indent) = match (line.text.trim_ascii_start(), index) {
            (text, 0) => (text.strip_prefix("- ").unwrap_or(text), margin),
            (text, _) => (text, indent_of(line.text)),
        };
        if indent < margin || line.fenced != lines[0].fenced {
            break;
        }
        if indent == margin && !(takes_items && opens_item(text)) {
            let is_new = |(key, _): &(&str, &str)| keys.len() < MAX_KEYS && keys.iter().all(|(known, _)| known != key);
            let Some((key, value)) = key(text).filter(is_new) else { break };
            keys.push((key, index));
            takes_items = value.is_empty();
        }
        length = index + 1;
    }
    (length.max(1), keys)
}

pub(super) fn read<'a, 'l>(all: &'l [Line<'a>], arena: &'a Bump) -> Document<'a, 'l> {
    let (length, keys) = outline(all);
    let lines = &all[..length];
    let position = |wanted: &str| keys.iter().position(|(key, _)| *key == wanted);
    let has = |wanted: &[&str]| wanted.iter().any(|key| position(key).is_some());
    let mut document = Document { length, ..Document::default() };
    if let Some(at) = position("items").filter(|_| has(&["apiVersion", "kind"]) || all[0].is_lead_in()) {
        let items = keys[at].1 + 1..keys.get(at + 1).map_or(length, |key| key.1);
        let goes_on = all[length - 1..].iter().skip(1).all(is_comment) && all[all.len() - 1].goes_on;
        if let Err(problem) = read_list(lines, items, goes_on, &mut document) {
            (document.problem, document.list) = (problem, None);
        }
    } else if has(&["metadata"]) && has(&["apiVersion", "kind", "spec", "status", "data"])
        || has(&["apiVersion"]) && has(&["status"])
        || has(&["involvedObject", "regarding"]) && has(&["message", "note"])
    {
        match parse(lines) {
            Ok(object) => document.items.push((Item::Object(object), lines.into())),
            Err(problem) => document.problem = problem.filter(|_| has(&["apiVersion", "kind"])),
        }
    } else if let Some(&(_, cited)) = keys.iter().find(|(key, _)| keys.len() > 1 && formats::holds_message(key)) {
        match parse(lines).map(|entry| as_json(&entry).to_string()) {
            Ok(entry) if formats::is_log_entry(&entry) && has(&["timestamp", "time", "ts"]) => {
                document.items.push((Item::Entry(arena.alloc_str(&entry), cited), lines.into()));
            }
            Ok(_) => {}
            Err(problem) => document.problem = problem.filter(|_| has(&["insertId", "logName"])),
        }
    } else {
        // Some other program's YAML may hold an object.
        let holds_type = |line: &Line| line.text.trim_start_matches([' ', '-']).starts_with("apiVersion: ");
        document.length = 1 + lines[1..].iter().take_while(|line| !holds_type(line)).count();
    }
    document
}

pub(super) fn measure<'a>(lines: &[Line<'a>], arena: &'a Bump) -> (usize, bool) {
    let Document { length, items, list, problem } = read(lines, arena);
    let lines = &lines[..length];
    // A part of an object is read as plain lines, for which its messages have to be unfolded.
    let is_other = || length > 2 && !lines.iter().any(|line| line.text.contains("message: ")) && parse(lines).is_ok();
    (length, !items.is_empty() || list.is_some() || problem.is_none() && is_other())
}

/// The document ends before a broken item: its lines, and the items after them, are read anew.
fn read_list<'a, 'l>(
    lines: &'l [Line<'a>],
    items: std::ops::Range<usize>,
    goes_on: bool,
    document: &mut Document<'a, 'l>,
) -> Result<(), Option<Problem>> {
    document.length = items.start;
    let head = parse(&[&lines[..items.start], &lines[items.end..]].concat())?;
    let mut list = List::new(&head, goes_on);
    let margin = lines[items.clone()].iter().find(|line| !is_comment(line)).map_or(0, |line| indent_of(line.text));
    let is_inside = |_: &Line, line: &Line| indent_of(line.text) > margin || !opens_item(line.text.trim_ascii_start());
    for own in lines[items].chunk_by(is_inside) {
        if !own.iter().all(is_comment) {
            let mut object = parse(own)?;
            list.add(&head, &mut object);
            document.items.push((Item::Object(object), own.into()));
        }
        document.length += own.len();
    }
    // `items: [{…}]`
    for mut object in head["items"].items().iter().cloned() {
        list.add(&head, &mut object);
        document.items.push((Item::Object(object), lines.into()));
    }
    (document.length, document.list) = (lines.len(), Some(list));
    Ok(())
}

/// A map, or the one item of a list. A template is no problem: it was never meant to parse.
fn parse(lines: &[Line]) -> Result<Draft, Option<Problem>> {
    let (mut text, mut rows) = (String::new(), Vec::with_capacity(lines.len()));
    for line in lines {
        // Inside a scalar, a blank line is a line end.
        for row in line.after_gap.then_some("").into_iter().chain([line.text]) {
            text.extend([row, "\n"]);
            rows.push(line);
        }
    }
    let place = |marker: &Marker| {
        let row = rows[marker.line().clamp(1, rows.len()) - 1];
        Place { block: 0, line: row.number, column: row.column.saturating_add(marker.col() as u32) }
    };
    let is_template = |line: &Line, broken: Place| {
        line.text.contains("{{") && (line.number == broken.line || !line.text.contains(['"', '\'']))
    };
    let parsed = yaml_tree::parse(&text, place).or_else(|error| match text.contains(" **") || text.contains("\n\t") {
        true => yaml_tree::parse(&without_tabs(&text).lines().map(with_stars_quoted).collect::<String>(), place),
        false => Err(error),
    });
    match parsed {
        Ok(Draft { value: Content::List(mut items), .. }) if items.len() == 1 => Ok(items.remove(0)),
        Ok(field) => Ok(field),
        Err(Error::PastLimit) => Err(Some(Problem::PastLimit(lines[0].number))),
        Err(Error::Broken(place)) if lines.iter().any(|line| is_template(line, place)) => Err(None),
        Err(Error::Broken(_)) if let Some(line) = lines.iter().find(|line| line.text.starts_with('\t')) => {
            Err(Some(Problem::Tab(line.number)))
        }
        Err(Error::Broken(place)) => Err(Some(Problem::Broken(place.line))),
    }
}

pub(in crate::parse) fn as_json(field: &Draft) -> serde_json::Value {
    match &field.value {
        Content::Null => serde_json::Value::Null,
        Content::Bool(value) => (*value).into(),
        Content::Int(number) => (*number).into(),
        Content::Text(text) => (**text).into(),
        Content::List(items) => items.iter().map(as_json).collect(),
        Content::Map(_) => field.entries().map(|(key, entry)| (key, as_json(entry))).collect(),
    }
}

/// Collectors and people mask a value as `***HIDDEN***`, which YAML takes for an alias.
fn with_stars_quoted(line: &str) -> String {
    let is_masked = |&(before, _): &(&str, &str)| before.ends_with(':') || before.trim_ascii() == "-";
    match line.split_once(" **").filter(is_masked) {
        Some((before, rest)) => format!("{before} '**{}'\n", rest.replace('\'', "''")),
        None => format!("{line}\n"),
    }
}

/// An editor may have indented with tabs, which YAML forbids. A tab is wider than any indent that was left as spaces;
/// where it cannot be, its width is unknown, and it stays.
fn without_tabs(text: &str) -> String {
    let spaces = |line: &str| line.trim_start_matches('\t').bytes().take_while(|&byte| byte == b' ').count();
    let width = (text.lines().map(spaces).max().unwrap_or(0) + 1).next_power_of_two().max(2);
    let tab = if width <= 8 { " ".repeat(width) } else { "\t".to_owned() };
    let expanded = |line: &str| {
        let rest = line.trim_start_matches('\t');
        format!("{}{rest}\n", tab.repeat(line.len() - rest.len()))
    };
    text.lines().map(expanded).collect()
}
