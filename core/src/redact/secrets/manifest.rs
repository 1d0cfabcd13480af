//! The values in a Secret's `data` and `stringData`, whatever their keys.

use memchr::memmem;

use super::keyed::is_placeholder;
use super::syntax::{
    after_colon, byte_at, in_full, indent_of_key, is_name, nested_lines, skip, skip_back, skip_blanks, skip_quote,
    skip_space, starts_word, value_at,
};
use super::{Kind, Search};

/// The API server takes no larger Secret.
const MAX_MANIFEST: usize = 3 << 19;
/// In flattened YAML, these end the data.
const TOP_KEYS: [&[u8]; 7] = [b"kind", b"metadata", b"type", b"apiVersion", b"immutable", b"data", b"stringData"];

impl Search<'_> {
    /// `at` may be the value of `kind: Secret`. kubectl prints the data before it, and people write it after.
    #[inline(never)]
    pub(super) fn manifest(&mut self, at: usize) {
        let text = self.text;
        let kind = skip_back(text, at, |byte| b" \t\\\"':".contains(&byte));
        if !text[at..].starts_with(b"Secret") || is_name(byte_at(text, at + 6)) || !text[..kind].ends_with(b"kind") {
            return;
        }
        let indent = indent_of_key(text, kind - 4);
        let start = self.manifest_start(kind - 4, indent.is_some());
        let limit = text.len().min(at + MAX_MANIFEST).min(start + self.manifest_budget);
        let (mut position, mut depth, mut has_data) = (start, 0, false);
        // A manifest inside a line ends with that line.
        while position < limit && depth >= 0 && (indent.is_some() || text[position] != b'\n') {
            let end = skip(text, position, is_name);
            if end == position {
                if position > at {
                    depth += i32::from(text[position] == b'{') - i32::from(text[position] == b'}');
                }
                position +=
                    if text[position] == b'\\' && b"nrt".contains(&byte_at(text, position + 1)) { 2 } else { 1 };
                continue;
            }
            let is_sibling =
                depth == 0 && indent.is_none_or(|own| indent_of_key(text, position).is_some_and(|other| other <= own));
            let value = after_colon(text, end).filter(|_| is_sibling && starts_word(text, position));
            position = match (&text[position..end], value) {
                (b"data" | b"stringData", Some(value)) => {
                    has_data = true;
                    self.data(position, value)
                }
                (b"kind", Some(_)) if position > at => break,
                (b"apiVersion", Some(_)) if position > at && has_data => break,
                (b"---", _) if position > at => break,
                _ => end,
            };
        }
        self.manifest_budget = self.manifest_budget.saturating_sub(position - start);
    }

    fn manifest_start(&mut self, kind: usize, has_own_lines: bool) -> usize {
        let earliest = std::mem::replace(&mut self.last_manifest, kind).max(kind.saturating_sub(MAX_MANIFEST));
        let before = &self.text[earliest..kind];
        let line = memchr::memrchr(b'\n', before).filter(|_| !has_own_lines).map(|newline| newline + 1);
        earliest + memmem::rfind(before, b"apiVersion").max(line).unwrap_or(0)
    }

    /// Masks a map's values, and returns where it ends.
    fn data(&mut self, key: usize, start: usize) -> usize {
        let text = self.text;
        let first = skip_blanks(text, start);
        match indent_of_key(text, key) {
            Some(indent) if byte_at(text, first) == b'\n' => self.nested_data(first, indent),
            _ => self.inline_data(first),
        }
    }

    fn nested_data(&mut self, start: usize, indent: usize) -> usize {
        let text = self.text;
        let (mut end, mut key_indent) = (start, None);
        for (index, (indent, line)) in nested_lines(text, start, indent).enumerate() {
            end = line.end;
            let is_entry = indent <= *key_indent.get_or_insert(indent);
            let colon = after_colon(text, skip(text, skip_quote(text, line.start), is_name)).filter(|_| is_entry);
            let value = colon.map_or(line.start, |colon| skip_blanks(text, colon))..line.end;
            if !is_entry || !matches!(text[value.clone()], [b'|' | b'>', ..]) && !is_placeholder(&text[value.clone()]) {
                self.add_part(value, Kind::SecretData, !is_entry && index > 1);
            }
        }
        end
    }

    /// JSON, or YAML whose line ends were lost or escaped.
    fn inline_data(&mut self, start: usize) -> usize {
        let text = self.text;
        let is_braced = byte_at(text, start) == b'{';
        let mut at = start + usize::from(is_braced);
        loop {
            let key = skip_quote(text, skip_space(text, at));
            let key_end = skip(text, key, is_name);
            let is_entry = key_end > key && (is_braced || !TOP_KEYS.contains(&&text[key..key_end]));
            let Some(colon) = after_colon(text, key_end).filter(|_| is_entry) else {
                return if is_braced && byte_at(text, key) == b'}' { key + 1 } else { at };
            };
            let value = value_at(text, skip_blanks(text, colon), if is_braced { b",}" } else { b"" }).range;
            let value = in_full(text, value);
            at = skip(text, skip_quote(text, value.end), |byte| byte == b',');
            if !matches!(text[value.clone()], [b'|' | b'>', ..]) {
                self.add(value, Kind::SecretData);
            }
        }
    }
}
