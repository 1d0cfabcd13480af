//! Log exports as CSV, with a header that names a column for the message, and one for its time or its writer.

use bumpalo::Bump;

use super::bytes::position;
use super::entry::Entry;
use super::meaning::{Column, Meaning, Name};
use super::{Kind, Record, fields, formats};
use crate::input::Line;

/// Spreadsheets in many languages save with the second.
const SEPARATORS: [u8; 4] = *b",;\t|";
const MAX_HEADER_BYTES: usize = 32 << 10;
const MAX_ROW_LINES: usize = 1000;

struct Heading {
    name: Name,
    column: Option<Column>,
    /// As in `TimeGenerated [UTC]`.
    is_utc: bool,
}

impl Heading {
    fn new(title: &str) -> Heading {
        let (title, note) = title.split_at(title.find(['[', '(']).unwrap_or(title.len()));
        let bare = title.strip_suffix("UTC").or_else(|| title.strip_suffix("_utc"));
        let name = Name::of(bare.unwrap_or(title).trim());
        Heading { name, column: name.column_in_export(), is_utc: bare.is_some() || matches!(note, "[UTC]" | "(UTC)") }
    }
}

struct Header {
    /// Takes longer to build than many rows take to read.
    reader: csv_core::Reader,
    separator: u8,
    headings: Vec<Heading>,
}

impl Header {
    fn read(line: &str, arena: &Bump) -> Option<Header> {
        // Rows, log lines and most sentences stop here.
        if line.len() > MAX_HEADER_BYTES
            || position(b":=", line.as_bytes()).is_some()
            || position(&SEPARATORS, line.as_bytes()).is_none()
        {
            return None;
        }
        let is_header = |headings: &[Heading]| {
            let has = |meanings: &[Meaning]| {
                headings.iter().flat_map(|heading| heading.column).any(|column| meanings.contains(&column.meaning))
            };
            has(&[Meaning::Line, Meaning::Message]) && has(&[Meaning::Time, Meaning::Date, Meaning::Pod])
        };
        let splits_header = |&separator: &u8| {
            let titles = line.split(char::from(separator)).map(|title| title.trim_matches([' ', '"']));
            line.as_bytes().contains(&separator) && is_header(&titles.map(Heading::new).collect::<Vec<_>>())
        };
        // A Markdown table is no export.
        let separator = SEPARATORS.into_iter().find(splits_header).filter(|_| !line.starts_with('|'))?;
        let mut reader = csv_core::ReaderBuilder::new().delimiter(separator).build();
        let headings = cells(line, &mut reader, arena).into_iter().map(|(title, _)| Heading::new(title)).collect();
        Some(Header { reader, separator, headings })
    }

    /// How many lines a row takes. A quote opens only at the start of a cell, and one that never closes is ignored.
    fn row_length(&self, lines: &[Line]) -> usize {
        let (mut is_quoted, mut may_open) = (false, true);
        let closes = |line: &Line| {
            for byte in line.text.bytes() {
                (is_quoted, may_open) = match byte {
                    b'"' => (!is_quoted && may_open, is_quoted),
                    _ => (is_quoted, byte == self.separator || may_open && byte == b' '),
                };
            }
            !is_quoted
        };
        1 + lines.iter().take(MAX_ROW_LINES).position(closes).unwrap_or(0)
    }

    fn row<'a>(&mut self, text: &str, arena: &'a Bump) -> Vec<&'a str> {
        let mut row = cells(text, &mut self.reader, arena);
        while row.len() > self.headings.len() && row.pop_if(|(cell, _)| cell.is_empty()).is_some() {}
        // Cells beyond the header's come from a message that nobody quoted.
        let is_text = |heading: &Heading| {
            heading.column.is_some_and(|column| matches!(column.meaning, Meaning::Line | Meaning::Message))
        };
        if let Some(surplus @ 1..) = row.len().checked_sub(self.headings.len())
            && let Some(at) = self.headings.iter().rposition(is_text)
        {
            let end = row.get(at + surplus + 1).map_or(text.len(), |next| next.1 - 1);
            row[at].0 = arena.alloc_str(text[row[at].1..end].trim());
            row.drain(at + 1..=at + surplus);
        }
        row.into_iter().map(|(cell, _)| cell).collect()
    }

    fn entry<'a>(&self, row: &[&'a str], arena: &'a Bump) -> Entry<'a> {
        let mut entry = Entry::new();
        for (heading, &cell) in self.headings.iter().zip(row) {
            let Some(column) = heading.column else { continue };
            match column.meaning {
                Meaning::Line | Meaning::Message | Meaning::Error => entry.offer(column, cell),
                Meaning::Time if heading.is_utc && cell.contains(':') => {
                    entry.offer(column, arena.alloc_str(&format!("{cell} UTC")))
                }
                _ if cell.starts_with(['{', '[']) => entry.offer_json(heading.name, cell, 0),
                _ => entry.offer(column, cell),
            }
        }
        entry
    }
}

#[inline(never)]
pub(super) fn read<'a>(lines: &[Line<'a>], arena: &'a Bump) -> Option<(usize, Vec<Record<'a>>)> {
    let mut header = Header::read(lines[0].text, arena)?;
    let mut records = vec![Record { format: "csv", ..Record::new(&lines[0]) }];
    let mut index = 1;
    while index < lines.len() {
        let row_lines = &lines[index..index + header.row_length(&lines[index..])];
        let row = header.row(&row_lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n"), arena);
        // Spreadsheets write their empty rows too.
        if let Some(last) = records.last_mut().filter(|_| row.iter().all(|cell| cell.is_empty())) {
            last.span.1 = row_lines[row_lines.len() - 1].last_number;
            index += row_lines.len();
            continue;
        }
        let entry = header.entry(&row, arena);
        let mut record = Record { kind: Kind::Log, format: "csv", ..Record::new(&row_lines[0]) };
        entry.describe(&mut record, arena);
        // A row whose time is missing or in an unknown form is still a row; a sentence or another header is not.
        let may_be_time = record.stamp_text.is_empty() || record.stamp_text.contains(|c: char| c.is_ascii_digit());
        if record.stamp.is_none() && !(may_be_time && row.len() == header.headings.len()) {
            break;
        }
        record.span.1 = row_lines[row_lines.len() - 1].last_number;
        let text = entry.text().unwrap_or_default();
        // Rows that say nothing must not pass for a log in which nothing fails.
        if text.is_empty() && entry.get(Meaning::Error).is_none() {
            record.kind = Kind::Output;
        }
        formats::peel_all(text, &mut record, arena);
        if let Some(error) = entry.get(Meaning::Error).filter(|error| !text.contains(error)) {
            record.message = formats::with_fields(record.message, &[("error", &format!("\"{error}\""))], arena);
        }
        record.message = fields::unescape(record.message.trim_ascii(), arena);
        records.push(record);
        index += row_lines.len();
    }
    Some((index, records))
}

/// How many lines a table takes, if it reads as it stands: every row has a time, and no stray line follows the last.
pub(super) fn measure<'a>(lines: &[Line<'a>], arena: &'a Bump) -> Option<usize> {
    let (length, records) = read(lines, arena)?;
    let is_whole =
        records[1..].iter().all(|row| row.stamp.is_some()) && lines.get(length).is_none_or(|next| next.after_gap);
    is_whole.then_some(length)
}

/// Each cell, and where it starts.
fn cells<'a>(row: &str, reader: &mut csv_core::Reader, arena: &'a Bump) -> Vec<(&'a str, usize)> {
    reader.reset();
    let (mut input, mut output, mut cells) = (row.as_bytes(), vec![0; row.len() + 1], Vec::new());
    let (mut filled, mut start) = (0, 0);
    loop {
        if filled == 0 {
            input = &input[input.iter().take_while(|&&byte| byte == b' ').count()..];
        }
        let (result, read, written) = reader.read_field(input, &mut output[filled..]);
        (input, filled) = (&input[read..], filled + written);
        match result {
            csv_core::ReadFieldResult::InputEmpty => {}
            csv_core::ReadFieldResult::Field { .. } => {
                cells.push((&*arena.alloc_str(String::from_utf8_lossy(&output[..filled]).trim()), start));
                (filled, start) = (0, row.len() - input.len());
            }
            _ => return cells,
        }
    }
}
