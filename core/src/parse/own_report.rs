//! Finds a report of ours in a paste. It quotes errors and describes faults, and must not be evidence of them.
//!
//! People edit a report before they post it, so it is known by whichever of its marks are left, in any rendering.

use bumpalo::Bump;

use super::{Record, formats, heading, indent_of};
use crate::input::{Line, starts_record};

const VERDICTS: [&str; 7] = [
    "Cause found",
    GUESS,
    "The cause is not in these logs",
    "More logs are needed",
    "Something fails that no rule knows",
    "Nothing is broken now",
    "Nothing is failing when these logs end",
];
/// People write this too.
const GUESS: &str = "Likely cause";
#[rustfmt::skip]
const HEADINGS: [&str; 15] = [
    "Fix", "Next", "Likely causes", "Run next", "Evidence", "What it led to", "Why this", "Read more", "Timeline",
    "Also failing", "May fail next", "Recovered", "Harmless", "Alarming, but harmless", "Warnings",
];
const COVERAGE: &str = "Covers ";
/// These have their text on the same line.
const LABELS: [&str; 12] = [
    COVERAGE,
    "Looked at ",
    "Versions: ",
    "--verbose shows ",
    "--explain N shows ",
    "Also failing",
    "Harmless:",
    "Also harmless:",
    "Recovered:",
    "Fix (runbook",
    "Next (runbook",
    "Please post the output of this",
];
/// A report has no more lines between two marks.
const MAX_UNMARKED_LINES: usize = 120;
/// After more, what looks like a mark is someone else's.
const MAX_UNMARKED_PARAGRAPHS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Verdict,
    /// `High confidence · in Node n1 · rule kubelet/swap-on`
    Particulars,
    Heading,
    Label,
    /// `kubelet.log:45`, before a quoted line or above it.
    Place,
    /// `firstfault 0.1.0 · fingerprint ff4457829d17`
    Footer,
}

/// Without the marks of Markdown and Jira.
fn bare(text: &str) -> &str {
    let text = text.trim_ascii();
    let text = text.strip_prefix("h2. ").or_else(|| text.strip_prefix("h3. ")).unwrap_or(text);
    let is_mark = |byte: &u8| matches!(byte, b'#' | b'*' | b'_' | b' ');
    let text = &text[text.bytes().take_while(is_mark).count()..];
    &text[..text.len() - text.bytes().rev().take_while(is_mark).count()]
}

pub(super) fn is_verdict(text: &str) -> bool {
    let ends = |rest: &str| rest.is_empty() || rest.starts_with([':', '*', '.']);
    VERDICTS.iter().any(|verdict| text.strip_prefix(verdict).is_some_and(ends))
}

fn is_particulars(text: &str) -> bool {
    ["High confidence ·", "Medium confidence ·", "Low confidence ·"].iter().any(|start| text.starts_with(start))
}

/// `dial tcp 10.0.0.1:443: i/o timeout` has the same shape, so it counts only where a report quotes.
fn is_place(line: &Line, before: &Line) -> bool {
    let (text, before) = (bare(line.text), bare(before.text));
    let place = text.split_once(": ").map_or(text, |(place, _)| place);
    let file = place.trim_end_matches(|c: char| c.is_ascii_digit() || c == ':');
    let is_expected = match () {
        _ if is_verdict(before) || before.contains("armless") => line.fenced || !file.contains(' '),
        _ => before == "Evidence" || !line.after_gap && !HEADINGS.contains(&before),
    };
    is_expected
        && place[file.len()..].starts_with(':')
        && place.len() > file.len() + 1
        && !starts_record(text.as_bytes())
}

/// `before` has the last mark.
fn mark_of(line: &Line, before: &Line) -> Option<Mark> {
    let text = bare(line.text);
    let is_signature = |part: &str| {
        part.strip_prefix("firstfault ").is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    Some(match () {
        _ if text.split(" · ").any(is_signature) => Mark::Footer,
        // The comment above a command.
        _ if line.text.trim_ascii_start().starts_with("# On ") => Mark::Label,
        _ if is_verdict(text) => Mark::Verdict,
        _ if is_particulars(text) => Mark::Particulars,
        _ if HEADINGS.contains(&text) => Mark::Heading,
        _ if LABELS.iter().any(|label| text.starts_with(label)) => Mark::Label,
        _ if is_place(line, before) => Mark::Place,
        _ => return None,
    })
}

/// At a verdict or a heading, or at a title, which its particulars follow.
pub(super) fn may_start(lines: &[Line]) -> bool {
    let text = bare(lines[0].text);
    is_verdict(text) || HEADINGS.contains(&text) || lines.iter().take(2).any(|line| is_particulars(bare(line.text)))
}

/// How many lines the marks from here on span, and whether they are a report's.
#[inline(never)]
pub(super) fn measure<'a>(lines: &[Line<'a>], arena: &'a Bump) -> (usize, bool) {
    let (mut marks, mut end, mut last, mut paragraphs) = (Vec::new(), 0, 0, 0);
    for (index, line) in lines.iter().enumerate() {
        let (mark, before) = (mark_of(line, &lines[last]), bare(lines[last].text));
        let is_awaited = last + 1 == index
            && (matches!(marks.last(), Some(Mark::Heading | Mark::Particulars))
                || before.ends_with(':')
                || marks.last() == Some(&Mark::Place) && !before.contains(": "));
        let goes_on = end == index && (is_awaited || !line.after_gap || indent_of(line.text) > 0);
        // A browser copies the timeline without its bullets, and a terminal's lines break anywhere.
        let may_begin_with_time = before == "Timeline"
            || before.starts_with(COVERAGE) && last + 3 > index
            || is_particulars(before) && !line.after_gap;
        // Repair splits a quoted line from its place.
        let is_quoted = mark.is_some()
            || indent_of(line.text) > 0
            || index > 0 && lines[index - 1].number == line.number
            || goes_on && (may_begin_with_time || is_awaited && marks.last() == Some(&Mark::Place));
        if index > last + MAX_UNMARKED_LINES || !is_quoted && is_log(line, arena) {
            break;
        }
        match mark {
            Some(Mark::Footer) => return (index + 1, true),
            Some(Mark::Verdict) if index > 0 => break,
            Some(mark) if paragraphs <= MAX_UNMARKED_PARAGRAPHS => {
                marks.push(mark);
                (last, end, paragraphs) = (index, index + 1, 0);
            }
            // Without its footer, a report ends with the paragraph of its last mark.
            _ if goes_on => end += 1,
            _ => paragraphs += usize::from(line.after_gap && !line.fenced && indent_of(line.text) == 0),
        }
    }
    let least = match bare(lines[0].text) {
        first if first.starts_with(GUESS) => 3,
        first if first.starts_with("Nothing ") => 1,
        _ => 2,
    };
    (end.max(1), marks.contains(&Mark::Particulars) || marks.first() == Some(&Mark::Verdict) && marks.len() >= least)
}

/// A line with a time, or a prompt. The commands in a report have none.
fn is_log<'a>(line: &Line<'a>, arena: &'a Bump) -> bool {
    let mut record = Record::new(line);
    formats::peel_all(line.text, &mut record, arena);
    let first = line.text.split(' ').next().unwrap_or_default();
    record.stamp.is_some() || (first == "$" || first.contains('@')) && heading::is_prompt(line.text)
}
