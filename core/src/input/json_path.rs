//! Follows JSON byte by byte, and keeps only what leads to the place that it has reached.

use crate::parse::bytes::indent;
use crate::parse::{MAX_JSON_DEPTH, holds_message, quote_or_escape};

/// An array that has run this long is a list of items, not a field of one.
const LIST_BYTES: u64 = 32 << 10;
/// An object's members are forgotten past this size. A list's kind and a stream's labels come within it.
const KEPT_BYTES: usize = 8 << 10;

#[derive(Default)]
pub(super) struct JsonPath {
    /// The open brackets with the small members before them, and the member that is being read.
    text: Vec<u8>,
    open: Vec<Container>,
    in_string: bool,
    is_escaped: bool,
    seen: u64,
    last: u8,
    is_between_items: bool,
}

struct Container {
    is_array: bool,
    /// It is an object or a log entry, or a part of one.
    in_item: bool,
    /// Where its members start in `text`, and where the last one does.
    start: usize,
    member: usize,
    opened_at: u64,
}

impl JsonPath {
    pub(super) fn is_open(&self) -> bool {
        (1..=MAX_JSON_DEPTH).contains(&self.open.len())
    }

    pub(super) fn is_between_items(&self) -> bool {
        self.is_between_items
    }

    /// The last byte that was no blank.
    pub(super) fn last(&self) -> u8 {
        self.last
    }

    /// JSON that the next item can follow.
    pub(super) fn opening(&self) -> String {
        String::from_utf8_lossy(&self.text).into_owned()
    }

    /// No string spans lines, so a lost quote spoils one line only.
    pub(super) fn end_line(&mut self) {
        (self.in_string, self.is_escaped) = (false, false);
    }

    /// Takes the leading bytes that change nothing: a string's own, or blanks. Says how many.
    #[inline]
    pub(super) fn skip(&mut self, bytes: &[u8]) -> usize {
        let length = match self.in_string {
            _ if self.is_escaped || self.is_between_items => 0,
            true => {
                let length = quote_or_escape(bytes).unwrap_or(bytes.len());
                self.text.extend_from_slice(&bytes[..length.min((4 * KEPT_BYTES).saturating_sub(self.text.len()))]);
                length
            }
            false => indent(bytes),
        };
        self.seen += length as u64;
        length
    }

    #[inline]
    pub(super) fn push(&mut self, byte: u8) {
        self.seen += 1;
        if self.in_string {
            self.in_string = self.is_escaped || byte != b'"';
            self.is_escaped = !self.is_escaped && byte == b'\\';
            self.text.extend((self.text.len() < 4 * KEPT_BYTES).then_some(byte));
            return;
        }
        if byte.is_ascii_whitespace() {
            return;
        }
        let previous = std::mem::replace(&mut self.last, byte);
        self.is_between_items = false;
        let depth = self.open.len();
        match (byte, self.open.last_mut()) {
            (b'{' | b'[', parent) => {
                let is_items = |parent: &Container| depth == 1 && self.text[parent.member..] == *b"\"items\":";
                let in_item = parent.is_some_and(|parent| parent.in_item && !is_items(parent));
                self.text.push(byte);
                let start = self.text.len();
                self.open.push(Container {
                    is_array: byte == b'[',
                    in_item,
                    start,
                    member: start,
                    opened_at: self.seen,
                });
            }
            (b'}' | b']', Some(own)) => {
                if own.is_array {
                    self.text.truncate(own.start);
                } else if self.text.last() == Some(&b',') {
                    self.text.pop();
                }
                self.text.push(byte);
                self.open.pop();
            }
            (b',', Some(own)) if own.is_array => {
                self.text.truncate(own.start);
                self.is_between_items =
                    !own.in_item && matches!(previous, b'}' | b']') && self.seen - own.opened_at >= LIST_BYTES;
            }
            (b',', Some(own)) if self.text.len() - own.start > KEPT_BYTES || self.text.len() >= 4 * KEPT_BYTES => {
                self.text.truncate(own.member);
            }
            (b',', Some(own)) => {
                self.text.push(byte);
                own.member = self.text.len();
            }
            (b':', Some(own)) => {
                if !own.in_item {
                    let key = super::anchor::text_of(&self.text[own.member..self.text.len().min(own.member + 32)]);
                    let key = key.trim_matches('"');
                    own.in_item = ["apiVersion", "kind", "metadata", "auditID"].contains(&key) || holds_message(key);
                }
                self.text.push(byte);
            }
            _ => {
                self.in_string = byte == b'"';
                self.text.push(byte);
            }
        }
    }
}
