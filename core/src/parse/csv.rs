//! Log exports as CSV, with a header that names a time column and a message column.

use bumpalo::Bump;

use super::bytes::position;
use super::time::Stamp;
use super::{Kind, Level, Record, fields, formats};
use crate::input::Line;

const TIME_COLUMNS: [&str; 6] = ["timestamp", "time", "date", "ts", "tsns", "timegenerated"];
const MESSAGE_COLUMNS: [&str; 7] = ["message", "msg", "line", "log", "textpayload", "logmessage", "content"];
/// Spreadsheets in many languages save with the second.
const SEPARATORS: [u8; 3] = *b",;\t";
const MAX_HEADER_BYTES: usize = 4096;
const MAX_ROW_LINES: usize = 1000;

struct Header {
    /// Takes longer to build than many rows take to read.
    reader: csv_core::Reader,
    names: Vec<String>,
}

impl Header {
    fn read(line: &str) -> Option<Header> {
        let separator = line.as_bytes()[position(&SEPARATORS, line.as_bytes())?];
        let names_time = |word: &str| TIME_COLUMNS.iter().any(|name| name.eq_ignore_ascii_case(word));
        if line.len() > MAX_HEADER_BYTES
            || line.contains(':')
            || !line.split(|c: char| !c.is_ascii_alphabetic()).any(names_time)
        {
            return None;
        }
        let last_part = |name: &String| name.rsplit(['.', '@']).next().unwrap_or(name).to_ascii_lowercase();
        let mut reader = csv_core::ReaderBuilder::new().delimiter(separator).build();
        let header = Header { names: cells(line, &mut reader).iter().map(last_part).collect(), reader };
        header.column(&TIME_COLUMNS).and(header.column(&MESSAGE_COLUMNS)).map(|_| header)
    }

    fn column(&self, known: &[&str]) -> Option<usize> {
        known.iter().find_map(|known| self.names.iter().position(|name| name == known))
    }
}

#[inline(never)]
pub(super) fn read<'a>(lines: &[Line<'a>], arena: &'a Bump) -> Option<(usize, Vec<Record<'a>>)> {
    let mut header = Header::read(lines[0].text)?;
    let mut records = vec![Record { format: "csv", ..Record::new(&lines[0]) }];
    let mut index = 1;
    while index < lines.len() {
        let mut quotes = 0;
        let closed = lines[index..].iter().take(MAX_ROW_LINES).position(|line| {
            quotes += line.text.matches('"').count();
            quotes % 2 == 0
        });
        let row_lines = &lines[index..=index + closed.unwrap_or(0)];
        let row = cells(&row_lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n"), &mut header.reader);
        let cell = |names: &[&str]| {
            &*arena.alloc_str(header.column(names).and_then(|at| row.get(at)).map_or("", String::as_str))
        };
        let mut record = Record { kind: Kind::Log, format: "csv", ..Record::new(&row_lines[0]) };
        record.stamp_text = cell(&TIME_COLUMNS);
        record.stamp = Stamp::from_field(record.stamp_text);
        // 04/03/2024 is two dates, so such a row stays a row, with no time.
        if record.stamp.is_none()
            && (row.len() != header.names.len() || record.stamp_text.starts_with(char::is_alphabetic))
        {
            break;
        }
        record.span.1 = row_lines[row_lines.len() - 1].last_number;
        record.level = Level::from_name(cell(&["level", "severity"]));
        record.writer.node = cell(&["host", "hostname", "node", "node_name"]);
        record.writer.namespace = cell(&["namespace", "namespace_name"]);
        record.writer.pod = cell(&["pod", "pod_name"]);
        record.writer.container = cell(&["container", "container_name"]);
        formats::peel_all(cell(&MESSAGE_COLUMNS), &mut record, arena);
        record.message = fields::unescape(record.message.trim_ascii(), arena);
        records.push(record);
        index += row_lines.len();
    }
    Some((index, records))
}

fn cells(row: &str, reader: &mut csv_core::Reader) -> Vec<String> {
    reader.reset();
    let (mut input, mut output, mut cells) = (row.as_bytes(), vec![0; row.len() + 1], Vec::new());
    let mut filled = 0;
    loop {
        if filled == 0 {
            input = &input[input.iter().take_while(|&&byte| byte == b' ').count()..];
        }
        let (result, read, written) = reader.read_field(input, &mut output[filled..]);
        (input, filled) = (&input[read..], filled + written);
        match result {
            csv_core::ReadFieldResult::InputEmpty => {}
            csv_core::ReadFieldResult::Field { .. } => {
                cells.push(String::from_utf8_lossy(&output[..filled]).trim().to_owned());
                filled = 0;
            }
            _ => return cells,
        }
    }
}
