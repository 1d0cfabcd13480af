//! What a tool puts before every line, whatever the line holds.

use bumpalo::Bump;

use super::{MAX_LAYERS, Peel, Rest, cri, prefix, syslog, talos, timestamp};
use crate::input::Line;
use crate::parse::bytes::unindented;
use crate::parse::{Record, Writer};

const ENVELOPES: [Peel; 5] = [cri::peel, syslog::peel, timestamp::peel, talos::peel, prefix::peel];

#[derive(Default)]
pub(in crate::parse) struct LinePrefix<'a> {
    pub(in crate::parse) length: usize,
    layers: usize,
    writer: Writer<'a>,
}

/// How many bytes of a line are times and names that CI, a runtime, a journal, kubectl, stern or compose put there.
pub(crate) fn prefix_length(line: &str) -> usize {
    LinePrefix::of(line, &Bump::new()).length
}

impl<'a> LinePrefix<'a> {
    #[inline]
    pub(in crate::parse) fn of(line: &'a str, arena: &'a Bump) -> Self {
        // Only the first layer may be indented: after it, an indent is the payload's own.
        let rest = unindented(line);
        if may_be_prefix(rest) { Self::peel(line, rest, arena) } else { LinePrefix::default() }
    }

    #[inline(never)]
    fn peel(line: &'a str, mut rest: &'a str, arena: &'a Bump) -> Self {
        let mut record = Record::new(&Line::verbatim(line, 1));
        let mut found = LinePrefix::default();
        while found.layers < MAX_LAYERS && may_be_prefix(rest) {
            let after = match ENVELOPES.iter().find_map(|peel| peel(rest, &mut record, arena)) {
                Some(Rest::Line(after)) if line.ends_with(after) => after,
                None if found.layers == 0 => match after_stern(rest, &mut record.writer) {
                    Some(after) => after,
                    None => break,
                },
                _ => break,
            };
            let length = line.len() - after.len();
            // A time that a comma follows is a row's first cell.
            if !after.is_empty() && !line[..length].ends_with([' ', '\t']) {
                break;
            }
            (found, rest) = (LinePrefix { length, layers: found.layers + 1, writer: record.writer }, after);
        }
        found
    }

    /// Whether both lines can be one program's output.
    pub(in crate::parse) fn is_like(&self, other: &Self) -> bool {
        self.layers == other.layers && self.writer == other.writer
    }
}

fn may_be_prefix(text: &str) -> bool {
    !matches!(text.as_bytes(), [] | [b' ' | b'\t' | b'{' | b'}' | b']' | b'"', ..])
}

/// `[namespace] pod container `, before a line that is no log line. Only a pod's generated suffix tells it from words.
fn after_stern<'a>(text: &'a str, writer: &mut Writer<'a>) -> Option<&'a str> {
    let name = |text: &'a str| {
        let length = text.bytes().take_while(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.')).count();
        let (name, rest) = text.split_at(length);
        let rest = if rest.is_empty() { rest } else { rest.strip_prefix(' ')? };
        name.starts_with(|c: char| c.is_ascii_lowercase()).then_some((name, rest))
    };
    let is_pod = |name: &str| {
        name.rsplit_once('-').is_some_and(|(_, suffix)| {
            let is_random = suffix.len() == 5 && !suffix.contains(['a', 'e', 'i', 'o', 'u', 'y']);
            is_random || suffix.parse::<u32>().is_ok()
        })
    };
    let (first, rest) = name(text)?;
    let (second, rest) = name(rest)?;
    if is_pod(second) {
        let (container, rest) = name(rest)?;
        (writer.namespace, writer.pod, writer.container) = (first, second, container);
        return Some(rest);
    }
    is_pod(first).then(|| {
        (writer.pod, writer.container) = (first, second);
        rest
    })
}
