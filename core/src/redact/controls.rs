//! Takes out the characters that a terminal obeys, or that make a text read otherwise than it is.

use std::borrow::Cow;

use bumpalo::Bump;
use wide::i8x16;

use crate::objects::{Content, Piece};
use crate::parse::{Record, Writer};

/// Direction marks, overrides and isolates, and spaces of no width.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
}

fn is_control(character: char) -> bool {
    character.is_control() && !matches!(character, '\n' | '\t') || matches!(character, '\u{2028}' | '\u{2029}')
}

/// Whether [`printable`] would change the text. Printable ASCII is cleared 64 bytes at a time.
pub(super) fn has_controls(text: &str) -> bool {
    let (chunks, rest) = text.as_bytes().as_chunks::<64>();
    if chunks.is_empty() && rest.iter().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~')) {
        return false;
    }
    let mut last = [b' '; 64];
    last[..rest.len()].copy_from_slice(rest);
    for (index, chunk) in chunks.iter().chain([&last]).enumerate() {
        let mut others = not_plain(chunk);
        while others != 0 {
            let character = text.get(64 * index + others.trailing_zeros() as usize..).and_then(|it| it.chars().next());
            if character.is_some_and(|character| is_control(character) || is_invisible(character)) {
                return true;
            }
            others &= others - 1;
        }
    }
    false
}

/// A bit for each byte that is no printable ASCII, tab or line feed.
#[inline(always)]
fn not_plain(chunk: &[u8; 64]) -> u64 {
    let mut plain = 0;
    for (lane, &bytes) in chunk.as_chunks::<16>().0.iter().enumerate() {
        let bytes: i8x16 = bytemuck::cast(bytes);
        // One more, and DEL is negative like all that is beyond ASCII.
        let is_printable = (bytes + i8x16::splat(1)).simd_gt(i8x16::splat(0x20));
        let is_blank = bytes.simd_eq(i8x16::splat(b'\n' as i8)) | bytes.simd_eq(i8x16::splat(b'\t' as i8));
        plain |= u64::from((is_printable | is_blank).to_bitmask()) << (16 * lane);
    }
    !plain
}

/// The text without direction characters, and with a space for each control character but tabs and line feeds.
pub(super) fn printable(text: &str) -> Cow<'_, str> {
    if !has_controls(text) {
        return text.into();
    }
    let visible = text.chars().filter(|&character| !is_invisible(character));
    visible.map(|character| if is_control(character) { ' ' } else { character }).collect()
}

/// The text on one line, with nothing that a terminal obeys or that turns the reading direction.
pub fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}

/// The same as [`clean_decoded`], for an object's names, keys and values.
pub(crate) fn clean_piece(mut piece: Piece) -> Piece {
    fn clean<T: std::ops::Deref<Target = str> + From<String>>(text: &mut T) {
        if let Cow::Owned(cleaned) = printable(text) {
            *text = cleaned.into();
        }
    }
    [&mut piece.kind, &mut piece.namespace, &mut piece.name].into_iter().for_each(clean);
    piece.fields.walk(&mut |field| match &mut field.value {
        Content::Text(text) => clean(text),
        Content::Map(entries) => entries.iter_mut().for_each(|entry| clean(&mut entry.0)),
        _ => {}
    });
    piece
}

/// Lines are clean before they are parsed, but an escape in them may stand for any character.
pub(crate) fn clean_decoded<'a>(text: &str, records: &mut [Record<'a>], arena: &'a Bump) {
    let written = text.as_bytes().as_ptr_range();
    for record in records {
        let Writer { node, namespace, pod, container, component } = &mut record.writer;
        let (message, caller, reason) = (&mut record.message, &mut record.caller, &mut record.reason);
        for field in [message, caller, reason, &mut record.head.text, node, namespace, pod, container, component] {
            if !field.is_empty() && !written.contains(&field.as_ptr()) && has_controls(field) {
                (*field, record.stands_alone) = (arena.alloc_str(&printable(field)), false);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_control_is_found_at_any_place_and_a_letter_at_none() {
        for (before, character) in
            (0..140).flat_map(|before| "\0\r\x7F\u{9B}\u{202E}\t~µ€".chars().map(move |it| (before, it)))
        {
            let text = format!("{}{character} é\n", "a".repeat(before));
            assert_eq!(super::has_controls(&text), !"\t~µ€".contains(character), "{text:?}");
        }
    }
}
