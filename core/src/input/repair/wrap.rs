//! Joins lines that a terminal or a mail program broke at a fixed width.

use bumpalo::Bump;
use foldhash::HashMap;

use super::{Line, starts_record};
use crate::parse::begins_anew;

const WIDTHS: std::ops::RangeInclusive<usize> = 60..=400;
/// One line of such a width is proof enough.
const USUAL_WIDTHS: [usize; 6] = [72, 80, 100, 120, 132, 160];
/// No line this near to a wrapped one is longer than the width.
const NEIGHBOURS: usize = 4;

#[inline(never)]
pub(super) fn join<'a>(lines: &[Line<'a>], text: &str, whole: bool, arena: &'a Bump) -> Option<Vec<Line<'a>>> {
    if !whole && lines.iter().any(|line| line.text.len() > WIDTHS.end() * 3) {
        return None;
    }
    if lines.iter().skip(1).all(|line| starts_record(line.text.as_bytes())) {
        return None;
    }
    // Repair of a paste can add other characters.
    let is_ascii = !whole && text.is_ascii();
    let lengths: Vec<usize> = lines
        .iter()
        .map(|line| if is_ascii || line.text.is_ascii() { line.text.len() } else { line.text.chars().count() })
        .collect();
    let page = Page { lines, widest: widest_records(lines, &lengths), is_padded: is_padded(lines), lengths };
    let lengths = &page.lengths;
    // For each width, a line that was cut there, until another proves it.
    let mut widths: HashMap<usize, Option<&str>> = HashMap::default();
    for index in (0..lines.len()).filter(|&index| page.may_be_cut(index, 0)) {
        let Line { text, is_intact, .. } = lines[index];
        let is_usual = USUAL_WIDTHS.contains(&lengths[index]);
        let is_sure = !is_intact && (is_usual && lengths[index] >= 80 || is_log_cut_in_word(&lines[index..]));
        let proves = |other: &str| is_usual || !is_repeat(text, other);
        let known = widths.entry(lengths[index]).and_modify(|other| *other = other.filter(|other| !proves(other)));
        known.or_insert(Some(text)).take_if(|_| is_sure);
    }
    widths.retain(|_, unproven| unproven.is_none());
    if widths.is_empty() {
        return None;
    }
    let glue = |index: usize| match lengths[index] {
        length if widths.contains_key(&length) && page.may_be_cut(index, 0) => Some(""),
        // The cut fell after a space, which an editor then trimmed.
        length if widths.contains_key(&(length + 1)) && page.may_be_cut(index, 1) => {
            (starts_record(lines[index].text.as_bytes()) && !lines[index].text.ends_with(' ')).then_some(" ")
        }
        _ => None,
    };
    let mut joined = Vec::with_capacity(lines.len());
    let mut index = 0;
    while index < lines.len() {
        let mut line = lines[index];
        let mut text = String::new();
        while let Some(glue) = glue(index) {
            text.extend([lines[index].text, glue]);
            index += 1;
        }
        if !text.is_empty() {
            line.text = arena.alloc_str(&(text + lines[index].text));
            line.last_number = lines[index].number;
        }
        joined.push(line);
        index += 1;
    }
    Some(joined)
}

struct Page<'p, 'a> {
    lines: &'p [Line<'a>],
    lengths: Vec<usize>,
    /// For each line, the length of the longest record in its paragraph.
    widest: Vec<usize>,
    is_padded: bool,
}

impl Page<'_, '_> {
    fn may_be_cut(&self, index: usize, trimmed: usize) -> bool {
        let Page { lines, lengths, .. } = self;
        let (line, width) = (&lines[index], lengths[index] + trimmed);
        let Some(next) = lines.get(index + 1) else { return false };
        let near = &lengths[index.saturating_sub(NEIGHBOURS)..lengths.len().min(index + NEIGHBOURS + 1)];
        // What is left of YAML or a table that is cut may still read well. JSON does not.
        let is_complete = line.is_lead_in() || line.is_intact && line.text.ends_with(['}', ']']);
        width >= self.widest[index]
            && WIDTHS.contains(&width)
            && !(next.after_gap || next.is_intact || is_complete || self.is_padded && line.text.ends_with(' '))
            && near.iter().all(|&length| length <= width)
            && !open_alike(line.text.as_bytes(), next.text.as_bytes())
            && !starts_record(next.text.as_bytes())
            && !crate::objects::describe::are_neighbours(line.text, next.text)
            && !share_columns(line.text.as_bytes(), next.text.as_bytes())
            && !begins_anew(next.text)
    }
}

fn widest_records(lines: &[Line], lengths: &[usize]) -> Vec<usize> {
    let mut widest = Vec::with_capacity(lines.len());
    for paragraph in lines.chunk_by(|_, next| !next.after_gap) {
        let wider = |most, (line, &length): (&Line, &usize)| {
            if length > most && starts_record(line.text.as_bytes()) { length } else { most }
        };
        let most = paragraph.iter().zip(&lengths[widest.len()..]).fold(0, wider);
        widest.resize(widest.len() + paragraph.len(), most);
    }
    widest
}

/// Some terminals fill each line with spaces, which makes all equally long.
fn is_padded(lines: &[Line]) -> bool {
    lines.iter().filter(|line| line.text.ends_with("    ")).count() * 3 > lines.len()
}

/// A message that comes again is as long as it was, which says nothing of a width.
fn is_repeat(line: &str, other: &str) -> bool {
    line.bytes().zip(other.bytes()).all(|(own, other)| own == other || own.is_ascii_digit() && other.is_ascii_digit())
}

/// Repeats of a message have equal lengths without being wrapped.
fn open_alike(line: &[u8], next: &[u8]) -> bool {
    next.get(..10).is_some_and(|head| line.starts_with(head) && head.iter().any(u8::is_ascii_alphabetic))
}

/// So have the rows of a table.
fn share_columns(line: &[u8], next: &[u8]) -> bool {
    let column_at = |row: &[u8], at: usize| row[at - 2..at] == *b"  " && row[at] != b' ';
    (2..line.len().min(next.len())).filter(|&at| column_at(line, at) && column_at(next, at)).nth(1).is_some()
}

/// A log line that stops in a word, and a next line that goes on in lower case.
fn is_log_cut_in_word(lines: &[Line]) -> bool {
    let (line, next) = (lines[0].text, lines[1].text);
    let open_quote = line.matches('"').count() % 2 == 1;
    starts_record(line.as_bytes())
        && open_quote
        && line.len() >= 100
        && next.contains('"')
        && next.starts_with(|c: char| c.is_ascii_lowercase() || c.is_ascii_digit())
}
