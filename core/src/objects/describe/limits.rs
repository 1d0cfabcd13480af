//! Quotas and limit ranges, which are described as tables.

use crate::objects::entry::{Entry, Row, split_key};
use crate::objects::{Draft, Form, Piece};

pub(super) const QUOTA_HEADER: &[&str] = &["Resource", "Used", "Hard"];
pub(super) const RANGE_HEADER: &[&str] = &["Type", "Resource", "Min", "Max"];

pub(super) fn starts_with_words(text: &str, words: &[&str]) -> bool {
    text.split_whitespace().take(words.len()).eq(words.iter().copied())
}

type Words<'a, const N: usize> = (Row<'a>, [&'a str; N]);

/// The header's row, and the rows under its dashes that have `N` words.
fn table<'a, const N: usize>(rows: &[Row<'a>], header: &[&str]) -> Option<(Row<'a>, Vec<Words<'a, N>>)> {
    let at = rows.iter().position(|row| starts_with_words(row.text, header))?;
    let words = |row: &Row<'a>| Some((*row, row.text.split_whitespace().collect::<Vec<_>>().try_into().ok()?));
    Some((rows[at], rows[at..].iter().skip(2).map_while(words).collect()))
}

pub(super) fn quota(rows: &[Row]) -> Option<Draft> {
    let (header, rows) = table::<3>(rows, QUOTA_HEADER)?;
    let column = |at: usize| header.place.map(rows.iter().map(|(row, words)| (words[0], row.place.text(words[at]))));
    Some(header.place.map([]).with("status.used", column(1)).with("status.hard", column(2)))
}

pub(super) fn quotas_of_namespace(top: &[Entry]) -> Vec<Piece> {
    let quotas = top.iter().filter(|entry| entry.value == "Resource Quotas").flat_map(|entry| entry.groups("Name:"));
    let piece = |group: Entry| {
        let fields = group.empty_map().with("", quota(group.body)?);
        Some(Piece::new("ResourceQuota", top[0].value, split_key(group.body[0].text).1, Form::Description, fields))
    };
    quotas.filter_map(piece).collect()
}

/// A row for each type and resource, with `-` for what is not set.
pub(super) fn ranges(rows: &[Row]) -> Option<Draft> {
    const COLUMNS: [&str; 5] = ["min", "max", "defaultRequest", "default", "maxLimitRequestRatio"];
    let (header, rows) = table::<7>(rows, RANGE_HEADER)?;
    let limits = rows.chunk_by(|one, next| one.1[0] == next.1[0]).map(|rows| {
        let place = rows[0].0.place;
        let mut limit = place.map([("type", place.text(rows[0].1[0]))]);
        for (name, at) in COLUMNS.into_iter().zip(2..) {
            let set = rows.iter().filter(|(_, words)| words[at] != "-");
            let amounts = place.map(set.map(|(row, words)| (words[1], row.place.text(words[at]))));
            limit.put(name, Some(amounts).filter(|amounts| amounts.entries().next().is_some()));
        }
        limit
    });
    Some(header.place.list(limits))
}
