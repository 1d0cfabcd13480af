//! What a ConfigMap or a Secret holds.

use crate::objects::entry::{Row, split_key};
use crate::objects::{Content, Draft};

fn heading(rows: &[Row], name: &str) -> Option<usize> {
    rows.windows(2).position(|pair| pair[0].text == name && pair[1].text == "====")
}

/// A ConfigMap's files may hold anything, so no key is looked for in them.
pub(super) fn without_data<'a>(rows: &'a [Row<'a>]) -> &'a [Row<'a>] {
    &rows[..heading(rows, "Data").unwrap_or(rows.len())]
}

/// `key:  12 bytes`
fn keys(section: &[Row]) -> Draft {
    let keys = section.iter().map(|row| (split_key(row.text).0, Draft { value: Content::Null, place: row.place }));
    section[0].place.map(keys.filter(|(key, _)| !key.is_empty() && *key != "Events"))
}

pub(super) fn of_secret(rows: &[Row]) -> Option<Draft> {
    Some(keys(&rows[heading(rows, "Data")?..]))
}

/// Each key has `----` under it. Only a value of one line is kept, since indentation and blank lines are not.
pub(super) fn of_config_map(rows: &[Row]) -> Option<Draft> {
    let rows = &rows[heading(rows, "Data")?..];
    let events = rows.iter().rposition(|row| row.text.starts_with("Events:"));
    let binary = heading(rows, "BinaryData");
    let text = &rows[..binary.or(events).unwrap_or(rows.len())];
    let is_key = |&at: &usize| text[at].text.ends_with(':') && text.get(at + 1).is_some_and(|row| row.text == "----");
    let starts: Vec<usize> = (0..text.len()).filter(is_key).chain([text.len()]).collect();
    let entries = starts.windows(2).map(|pair| {
        let key = text[pair[0]];
        let value = match &text[pair[0] + 2..pair[1]] {
            [] => Content::Text("".into()),
            [line] => Content::Text(line.text.into()),
            _ => Content::Null,
        };
        (key.text.trim_end_matches(':'), Draft { value, place: key.place })
    });
    let place = rows[0].place;
    Some(place.map([("data", place.map(entries))]).with("binaryData", binary.map(|at| keys(&rows[at..]))))
}
