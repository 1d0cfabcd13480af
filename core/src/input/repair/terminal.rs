//! Splits text into lines, and applies or drops what a terminal would not show.

use bumpalo::Bump;

use super::Line;

const BACKSPACE: u8 = 8;
/// A longer line was not typed.
const MAX_TYPED_BYTES: usize = 16 << 10;

pub(super) fn split<'a>(text: &'a str, first_line: u32, lines: &mut Vec<Line<'a>>, arena: &'a Bump) {
    let bytes = text.as_bytes();
    let separator = if memchr::memchr(b'\n', bytes).is_some() { b'\n' } else { b'\r' };
    let has_controls = |bytes| memchr::memchr3(0x1B, 0, BACKSPACE, bytes).is_some();
    let may_have_controls = has_controls(bytes);
    let (mut start, mut after_gap) = (0, false);
    for (end, number) in memchr::memchr_iter(separator, bytes).chain([text.len()]).zip(first_line..=u32::MAX) {
        let mut line = text[start..end].trim_start_matches('\u{FEFF}').trim_end_matches('\r');
        start = end + 1;
        if may_have_controls && has_controls(line.as_bytes()) {
            line = without_escapes(line, arena);
        }
        let is_blank = line.trim_ascii_end().is_empty();
        if !is_blank {
            lines.push(Line { after_gap, ..Line::verbatim(line, number) });
        }
        after_gap = is_blank;
    }
}

#[inline(never)]
pub(crate) fn without_escapes<'a>(line: &'a str, arena: &'a Bump) -> &'a str {
    let is_edited = line.len() <= MAX_TYPED_BYTES && line.as_bytes().contains(&BACKSPACE);
    arena.alloc_str(&if is_edited { edited(line) } else { without_sequences(line, &["\x1b"]) })
}

/// What stood on the screen once the cursor had moved and erased.
#[inline(never)]
fn edited(mut rest: &str) -> String {
    let (mut screen, mut cursor) = (Vec::new(), 0usize);
    while let Some(next) = rest.chars().next() {
        rest = &rest[next.len_utf8()..];
        match next {
            '\x08' => cursor = cursor.saturating_sub(1),
            '\0' | '\x07' => {}
            '\x1b' => {
                let after = skip_sequence(rest).unwrap_or(rest);
                let code = rest[..rest.len() - after.len()].strip_prefix('[').unwrap_or_default();
                let (count, action) = code.split_at(code.len().saturating_sub(1));
                let count = count.parse().map_or(1, |count: u8| usize::from(count));
                match action {
                    "K" => screen.truncate(cursor),
                    "C" => cursor = screen.len().min(cursor + count),
                    "D" => cursor = cursor.saturating_sub(count),
                    "P" => _ = screen.drain(cursor..screen.len().min(cursor + count)),
                    "@" if screen.len() < MAX_TYPED_BYTES => _ = screen.splice(cursor..cursor, vec![' '; count]),
                    _ => {}
                }
                rest = after;
            }
            _ => {
                screen.splice(cursor..screen.len().min(cursor + 1), [next]);
                cursor += 1;
            }
        }
    }
    screen.into_iter().collect()
}

/// `escapes` are the ways in which ESC is written.
#[inline(never)]
pub(super) fn without_sequences(line: &str, escapes: &[&str]) -> String {
    let mut plain = String::with_capacity(line.len());
    let mut rest = line;
    while let Some(next) = rest.chars().next() {
        let after_escape = escapes.iter().find_map(|escape| rest.strip_prefix(escape));
        if let Some(after) = after_escape.and_then(skip_sequence) {
            rest = after;
            continue;
        }
        if !matches!(next, '\0' | '\x1b') {
            plain.push(next);
        }
        rest = &rest[next.len_utf8()..];
        // A run of NUL can be gigabytes long.
        let (words, _) = rest.as_bytes().as_chunks::<32>();
        rest = &rest[32 * words.iter().take_while(|word| **word == [0; 32]).count()..];
    }
    plain
}

/// What follows a control sequence, a title or link sequence, or a character-set switch.
fn skip_sequence(after_escape: &str) -> Option<&str> {
    if let Some(body) = after_escape.strip_prefix('[') {
        body.trim_start_matches(|c: char| c.is_ascii_digit() || ";?:".contains(c))
            .strip_prefix(|c: char| c.is_ascii_alphabetic() || c == '@')
    } else if let Some(body) = after_escape.strip_prefix(']') {
        let (end, mark) = body.char_indices().take(2048).find(|(_, c)| matches!(c, '\x07' | '\x1b'))?;
        Some(if mark == '\x07' { &body[end + 1..] } else { body[end + 1..].trim_start_matches('\\') })
    } else {
        after_escape.strip_prefix("(B")
    }
}
