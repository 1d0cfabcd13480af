//! Joins log lines that a mail program or an editor filled to a width, breaking them between words.

use std::ops::Range;

use bumpalo::Bump;

use super::{Line, starts_record};
use crate::parse::begins_anew;
use crate::parse::bytes::before;

const WIDTHS: std::ops::RangeInclusive<usize> = 50..=200;

#[inline(never)]
pub(super) fn join<'a>(lines: &[Line<'a>], arena: &'a Bump) -> Option<Vec<Line<'a>>> {
    let (mut joined, mut start, mut done) = (Vec::new(), 0, 0);
    for paragraph in lines.chunk_by(|_, next| !next.after_gap) {
        for range in wrapped_records(paragraph).unwrap_or_default() {
            let pieces = &paragraph[range.clone()];
            let text = pieces.iter().map(|piece| piece.text.trim_ascii_end()).collect::<Vec<_>>().join(" ");
            let last_number = pieces[pieces.len() - 1].last_number;
            joined.extend(&lines[done..start + range.start]);
            joined.push(Line { text: arena.alloc_str(&text), last_number, ..pieces[0] });
            done = start + range.end;
        }
        start += paragraph.len();
    }
    (done > 0).then(|| [&joined, &lines[done..]].concat())
}

/// Filling leaves a mark: no line is over the width, and none had room for the next one's first word.
fn wrapped_records(lines: &[Line]) -> Option<Vec<Range<usize>>> {
    let length = |index: usize| lines[index].text.trim_ascii_end().chars().count();
    let is_start = |index: usize| starts_record(lines[index].text.as_bytes());
    let first = (0..lines.len()).find(|&index| is_start(index))?;
    let mut width = 0;
    for (index, line) in lines.iter().enumerate().skip(first) {
        if line.text.len() > width && line.text.trim_ascii().contains(' ') {
            width = Some(length(index).max(width)).filter(|width| width <= WIDTHS.end())?;
        }
    }
    WIDTHS.contains(&width).then_some(())?;
    let goes_on = |&next: &usize| {
        let word = || before(" ", lines[next].text).chars().count();
        !lines[next].text.starts_with(' ')
            && !lines[next].is_intact
            && !is_start(next)
            && length(next - 1) + 1 + word() > width
            && !begins_anew(lines[next].text)
    };
    let starts = (first..lines.len()).filter(|&index| !lines[index].is_intact);
    let mut records: Vec<Range<usize>> = Vec::new();
    for start in starts {
        if records.last().is_none_or(|last| last.end <= start)
            && start + 1 < lines.len()
            && goes_on(&(start + 1))
            && is_start(start)
        {
            records.push(start..start + 1 + (start + 1..lines.len()).take_while(goes_on).count());
        }
    }
    let breaks = || records.iter().flat_map(|record| record.start..record.end - 1);
    // A terminal breaks every line at the width itself.
    let mut ragged: Vec<usize> = breaks().map(length).filter(|&length| length + 1 < width).collect();
    let is_ragged = ragged.len() * 3 >= breaks().count();
    let splits_quote = |record: &Range<usize>| {
        let odd = lines[record.clone()].iter().filter(|line| line.text.matches('"').count() % 2 == 1).count();
        odd > 0 && odd % 2 == 0
    };
    let in_sentence = breaks().filter(|&index| lines[index + 1].text.starts_with(char::is_lowercase)).count();
    ragged.sort_unstable();
    ragged.dedup();
    let is_common = ragged.len() >= 3 && in_sentence >= 3 && breaks().count() * 5 >= lines.len() - first;
    (is_ragged && (is_common || records.iter().any(splits_quote))).then_some(records)
}
