//! The table under `Conditions:`, whose columns depend on the kind.

use crate::objects::Draft;
use crate::objects::entry::{Entry, Row, next_word};
use crate::objects::values::{condition, text, timestamp};

pub(super) fn table(entry: Entry) -> Option<Draft> {
    let rows = entry.lines().filter_map(|line| row(line).map(|(condition, _)| condition));
    // With the indentation lost there is nothing under it, which does not mean that there are none.
    (!entry.body.is_empty()).then(|| entry.place.list(rows))
}

/// Only a node's row is sure to be one without its table: it has two times.
pub(super) fn of_node(line: Row) -> Option<Draft> {
    row(Entry::new("", line.text, line.place)).filter(|&(_, times)| times == 2).map(|(condition, _)| condition)
}

/// `Ready  False  Mon, 04 Mar 2024 08:12:01 +0000  Mon, …  KubeletNotReady  message`, and how many times it has.
fn row(line: Entry) -> Option<(Draft, usize)> {
    let (name, rest) = next_word(line.value);
    let (status, mut rest) = next_word(rest);
    ["True", "False", "Unknown"].contains(&status).then_some(())?;
    let mut times = Vec::new();
    // Each is six words, and one that is not set is in the year 1.
    while times.len() < 2 && rest.get(3..5) == Some(", ") {
        let after = (0..6).fold(rest, |rest, _| next_word(rest).1);
        times.push(line.part(&rest[..rest.len() - after.len()]));
        rest = after;
    }
    let (reason, message) = next_word(rest);
    // A blank reason leaves the message's first word in its place.
    let is_reason = message.is_empty() || rest[reason.len()..].starts_with("  ") || has_two_capitals(reason);
    let (reason, message) = if is_reason { (reason, message) } else { ("", rest) };
    let condition = condition(line, name, status)
        .with("lastHeartbeatTime", times.first().copied().filter(|_| times.len() == 2).and_then(timestamp))
        .with("lastTransitionTime", times.last().copied().and_then(timestamp))
        .with("reason", text(line.part(reason)))
        .with("message", text(line.part(message)));
    Some((condition, times.len()))
}

fn has_two_capitals(word: &str) -> bool {
    word.bytes().filter(u8::is_ascii_uppercase).count() > 1
}
