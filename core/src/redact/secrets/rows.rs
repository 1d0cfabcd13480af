//! The lines of a view, with their indentation: the structure of YAML, indented JSON and `describe`.

use std::ops::Range;

use super::Search;
use crate::redact::bytes::{byte_at, is_blank, is_name, is_quote, skip, skip_blanks, skip_near, skip_quote};

/// A line that is not blank. A string with escaped line ends has lines of its own, at a greater depth.
#[derive(Clone, Copy)]
pub(super) struct Row {
    /// Past the indentation, and the dash of a list's item.
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) indent: usize,
    pub(super) is_item: bool,
    pub(super) after_gap: bool,
    depth: u8,
}

impl Row {
    pub(super) fn range(&self) -> Range<usize> {
        self.start..self.end
    }
}

fn rows(text: &[u8], depths: &[u8]) -> Vec<Row> {
    let (mut rows, mut after_gap) = (Vec::new(), false);
    let mut push = |line: usize, end: usize, depth: u8| {
        let first = skip_blanks(&text[..end], line);
        let is_item = text[first..end].starts_with(b"- ");
        let start = if is_item { skip_blanks(&text[..end], first + 1) } else { first };
        let end = start + text[start..end].trim_ascii_end().len();
        if start < end {
            rows.push(Row { start, end, indent: start - line, is_item, after_gap, depth });
        }
        after_gap = start == end;
    };
    let mut open = Some((0, 0));
    // The line's last quote of each depth.
    let mut quotes: Vec<usize> = Vec::new();
    let mut after = 0;
    for at in memchr::memchr_iter(b'\n', text).chain([text.len()]) {
        let (line, depth) = (std::mem::replace(&mut after, at + 1)..at, depths.get(at).copied().unwrap_or(0));
        // Quotes matter only next to an escaped line end.
        if depth > 0 || open.is_some_and(|open| open.1 > 0) {
            for quote in memchr::memchr_iter(b'"', &text[line.clone()]).map(|quote| line.start + quote) {
                if let Some((start, own)) = open.take_if(|open| open.1 > depths[quote]) {
                    push(start, quote, own);
                }
                quotes.retain(|&earlier| depths[earlier] < depths[quote]);
                quotes.push(quote);
            }
        }
        let string = quotes.iter().rfind(|&&quote| depths[quote] < depth);
        if let Some((start, own)) = open {
            push(start, at, if string.is_some() { own } else { own.max(depth) });
        }
        if let Some(quote) = string {
            push(quote + 1, at, depth);
        }
        quotes.clear();
        open = Some(((at + 1).min(text.len()), depth));
    }
    rows
}

impl Search<'_> {
    pub(super) fn rows(&self) -> &[Row] {
        self.rows.get_or_init(|| rows(self.text, self.depths))
    }

    /// The index of the row that holds an offset.
    pub(super) fn row_at(&self, at: usize) -> Option<usize> {
        let index = self.rows().partition_point(|row| row.start <= at).checked_sub(1)?;
        (at < self.rows()[index].end).then_some(index)
    }

    /// The row that a key begins.
    pub(super) fn row_of_key(&self, key: usize) -> Option<usize> {
        let index = self.row_at(key)?;
        match &self.text[self.rows()[index].start..key] {
            b"" | b"\"" | b"'" | b"export " | b"ENV " | b"set " => Some(index),
            _ => None,
        }
    }

    /// The rows of the same text after one.
    pub(super) fn rows_after(&self, index: usize) -> impl Iterator<Item = Row> {
        same_text(self.rows()[index], self.rows()[index + 1..].iter())
    }

    /// The rows after one that are indented further.
    pub(super) fn nested(&self, index: usize) -> impl Iterator<Item = Row> {
        let indent = self.rows()[index].indent;
        self.rows_after(index).take_while(move |row| row.indent > indent)
    }

    /// The other entries of a row's map, from the nearest on: each one's key, and where its value starts.
    pub(super) fn block_siblings(&self, index: usize, forward: bool) -> Box<dyn Iterator<Item = Entry> + '_> {
        let own = self.rows()[index];
        let rows: Box<dyn Iterator<Item = Row>> = if forward {
            Box::new(self.rows_after(index).take_while(move |row| !row.is_item || row.indent > own.indent))
        } else {
            let before = same_text(own, self.rows()[..index].iter().rev());
            Box::new(before.scan(own.is_item, move |has_ended, row| {
                (!std::mem::replace(has_ended, row.is_item && row.indent == own.indent)).then_some(row)
            }))
        };
        let siblings = rows.take_while(move |row| row.indent >= own.indent).filter(move |row| row.indent == own.indent);
        let is_entry = |row: &Row| !b"#}]".contains(&self.text[row.start]);
        Box::new(siblings.filter(is_entry).map_while(|row| self.entry_at(row.start)))
    }

    /// The same within `reach` bytes of a line, where brackets nest.
    pub(super) fn inline_siblings(&self, at: usize, forward: bool, reach: usize) -> impl Iterator<Item = Entry> {
        let (text, mut nesting) = (self.text, 0);
        let places = (1..reach).map_while(move |step| if forward { Some(at + step) } else { at.checked_sub(step) });
        let inside = places.map_while(move |place| {
            let inwards = if forward { 1 } else { -1 };
            match text.get(place)? {
                b'{' | b'[' => nesting += inwards,
                b'}' | b']' => nesting -= inwards,
                b'\n' if self.depths[place] == 0 => return None,
                _ => {}
            }
            self.effort.set(self.effort.get() + 1);
            (nesting >= 0).then_some((place, nesting))
        });
        let starts_word = move |place: usize| is_name(text[place]) && (place == 0 || !is_name(text[place - 1]));
        inside
            .filter(move |&(place, nesting)| nesting == 0 && starts_word(place))
            .filter_map(|(place, _)| self.entry_at(place))
    }

    /// A key, quoted or not, with its `:` or `=`.
    pub(super) fn entry_at(&self, at: usize) -> Option<Entry> {
        let text = self.text;
        let start = skip_quote(text, at);
        let end = skip_near(text, start, 256, |byte| is_name(byte) || byte == b'/');
        let mark = skip_near(text, skip_quote(text, end), 64, is_blank);
        let value = skip(text, mark, |byte| b":=>".contains(&byte));
        let is_entry =
            end > start && matches!(text[mark.min(value)..value.min(text.len())], [b':' | b'='] | [b'=', b'>']);
        is_entry.then(|| Entry {
            key: start..end,
            value: skip_blanks(text, value),
            is_quoted: is_quote(byte_at(text, end)),
        })
    }
}

fn same_text<'r>(own: Row, rows: impl Iterator<Item = &'r Row>) -> impl Iterator<Item = Row> {
    rows.take_while(move |row| row.depth >= own.depth).filter(move |row| row.depth == own.depth).copied()
}

pub(super) struct Entry {
    pub(super) key: Range<usize>,
    pub(super) value: usize,
    pub(super) is_quoted: bool,
}
