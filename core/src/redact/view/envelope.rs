//! What stands round each line of a document that went through a log or a diff.

use std::ops::Range;

use super::Rewrite;
use crate::input::starts_record;
use crate::parse::bytes::position;
use crate::parse::prefix_length;
use crate::redact::bytes::{byte_at, is_base64, is_name, is_one_of, skip, skip_blanks, skip_near};

/// The fields in which runtimes, journald and log stores keep a line.
const LINE_FIELDS: [&str; 8] = ["log", "MESSAGE", "message", "@message", "msg", "line", "textPayload", "body"];
/// Docker cuts a longer line into several records.
const DOCKER_LINE_BYTES: usize = 16_000;

fn lines(text: &[u8], ends_line: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let ends = memchr::memchr_iter(b'\n', text).filter(move |&at| ends_line(at)).chain([text.len()]);
    ends.scan(0, |start, end| Some(std::mem::replace(start, end + 1)..end))
}

/// Of a JSON object or a CSV row on a line, leaves the line that it carries.
pub(super) fn envelopes(out: &mut Rewrite) {
    let (text, depths) = (out.source.as_bytes(), out.source_depths);
    let mut quotes = Vec::new();
    for line in lines(text, |at| depths[at] == 0) {
        let row = &text[line.clone()];
        let (is_object, is_row) = (row.ends_with(b"}") || row.ends_with(b"},"), begins_with_time_cell(row));
        if !is_object && !is_row {
            continue;
        }
        quotes.clear();
        quotes.extend(memchr::memchr_iter(b'"', row).map(|at| line.start + at).filter(|&at| depths[at] == 0));
        let in_object = is_object.then(|| json_field(text, &quotes)).flatten();
        let Some(inner) = in_object.or_else(|| is_row.then(|| last_cell(text, &line, &quotes))?) else { continue };
        let has_line_end = text[inner.clone()].ends_with(b"\n");
        let goes_on = !has_line_end && inner.len() >= DOCKER_LINE_BYTES && line.end < text.len();
        out.hide(line.start..inner.start);
        out.hide(inner.end - usize::from(has_line_end)..line.end + usize::from(goes_on));
    }
}

fn json_field(text: &[u8], quotes: &[usize]) -> Option<Range<usize>> {
    let is_line = |four: &&[usize]| {
        LINE_FIELDS.iter().any(|field| field.as_bytes() == &text[four[0] + 1..four[1]])
            && text[four[1] + 1..four[2]].trim_ascii() == b":"
    };
    quotes.windows(4).step_by(2).find(is_line).map(|four| four[2] + 1..four[3])
}

fn begins_with_time_cell(row: &[u8]) -> bool {
    position(b",", &row[..row.len().min(37)])
        .is_some_and(|comma| starts_record(row[..comma].strip_prefix(b"\"").unwrap_or(&row[..comma])))
}

fn last_cell(text: &[u8], line: &Range<usize>, quotes: &[usize]) -> Option<Range<usize>> {
    let row = &text[line.clone()];
    match *quotes {
        [.., open, close] if close + 1 == line.end && text[..open].ends_with(b",") => Some(open + 1..close),
        _ => Some(line.start + memchr::memrchr(b',', row)? + 1..line.end)
            .filter(|field| !text[field.clone()].contains(&b'"')),
    }
}

/// Takes off times and names of pods, and makes a diff's marks indentation.
pub(super) fn prefixes(out: &mut Rewrite) {
    let (source, text) = (out.source, out.source.as_bytes());
    for line in lines(text, |_| true) {
        let start = line.start + prefix_length(&source[line.clone()]);
        let start = start + header_length(&text[start..line.end]);
        out.hide(line.start..start);
        if let Some(mark) = diff_mark(&text[start..line.end]) {
            out.replace(start + mark..start + mark + 1, ' ', 0);
        }
    }
}

/// A logger's own header, which a program that logs a document line by line repeats: klog's, or a level or a name.
fn header_length(line: &[u8]) -> usize {
    let first = skip_near(line, 0, 8, |byte| byte.is_ascii_uppercase());
    let end = match line {
        [b'I' | b'W' | b'E' | b'F', b'0' | b'1', ..] | [b'[', b'A'..=b'Z' | b'a'..=b'z', ..] => {
            skip_near(line, 0, 200, |byte| byte != b']') + 1
        }
        _ if first > 0 && is_one_of(&line[..first], "trace debug info warn error") => first,
        _ => return 0,
    };
    if byte_at(line, end) == b' ' { end + 1 } else { 0 }
}

fn diff_mark(line: &[u8]) -> Option<usize> {
    let indent = skip_blanks(line, 0);
    match line {
        // Unlike an item of a list, a flag or a ruler.
        [b'-', b' ', b' ', ..] | [b'-', b'-', b' ', ..] | [b'<' | b'!', b' ', ..] => Some(0),
        [b'-', b'a'..=b'z', ..] if byte_at(line, skip(line, 1, is_name)) == b':' => Some(0),
        [b'+', ..] if !line.iter().copied().all(is_base64) => Some(0),
        // Terraform indents its marks.
        _ => matches!(line[indent..], [b'+' | b'~', b' ', ..]).then_some(indent),
    }
}
