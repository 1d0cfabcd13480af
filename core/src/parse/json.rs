//! Splits JSON one level deep, into slices of the input. Unlike a full parser it reads a cut line as far as it goes.

use bumpalo::Bump;
use wide::i8x16;

use super::bytes::position;

/// The keys and raw values of an object, or the raw values of an array with empty keys.
pub(super) fn members(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let keyed = text.starts_with('{');
    let mut rest = text.get(1..).unwrap_or_default();
    std::iter::from_fn(move || {
        let (_, key) = take_key(&mut rest, keyed)?;
        let (value, after) = split_value(rest);
        rest = after;
        Some((key.trim_matches('"'), value))
    })
}

/// Moves on to the next member's value, if there is one. Gives the text from the member on, and its key with the quotes.
#[inline]
pub(super) fn take_key<'a>(rest: &mut &'a str, keyed: bool) -> Option<(&'a str, &'a str)> {
    *rest = rest.trim_ascii_start().trim_start_matches(',').trim_ascii_start();
    let (start, mut key) = (*rest, "");
    if keyed {
        let after;
        (key, after) = rest.starts_with('"').then(|| split_value(rest))?;
        *rest = after.trim_ascii_start().strip_prefix(':')?.trim_ascii_start();
    }
    (!matches!(rest.as_bytes(), [] | [b',' | b'}' | b']', ..])).then_some((start, key))
}

pub(super) fn member<'a>(object: &'a str, key: &str) -> Option<&'a str> {
    members(object).find(|member| member.0 == key).map(|member| member.1)
}

/// The value at the start of the text, and what follows it.
pub(super) fn split_value(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    let end = match bytes.first() {
        Some(b'"') => string_end(bytes, 0),
        Some(b'{' | b'[') => container_end(bytes),
        _ => bytes.iter().position(|byte| b",}] \n".contains(byte)).unwrap_or(bytes.len()),
    };
    text.split_at(end)
}

/// Most strings are so short that a call to `memchr` costs more than the search.
#[inline(always)]
pub(crate) fn quote_or_escape(bytes: &[u8]) -> Option<usize> {
    let Some((&head, tail)) = bytes.split_first_chunk::<16>() else {
        return bytes.iter().position(|byte| matches!(byte, b'"' | b'\\'));
    };
    let head: i8x16 = bytemuck::cast(head);
    match (head.simd_eq(i8x16::splat(b'"' as i8)) | head.simd_eq(i8x16::splat(b'\\' as i8))).to_bitmask() {
        0 => memchr::memchr2(b'"', b'\\', tail).map(|at| 16 + at),
        found => Some(found.trailing_zeros() as usize),
    }
}

#[inline(always)]
fn string_end(bytes: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    while let Some(found) = bytes.get(at..).and_then(quote_or_escape) {
        if bytes[at + found] == b'"' {
            return at + found + 1;
        }
        at += found + 2;
    }
    bytes.len()
}

fn container_end(bytes: &[u8]) -> usize {
    let (mut at, mut depth) = (0, 0usize);
    while at < bytes.len() {
        match bytes[at] {
            b'"' => at = string_end(bytes, at) - 1,
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth == 1 => return at + 1,
            b'}' | b']' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    bytes.len()
}

/// How many brackets are open after each one, when so many were before the text.
pub(super) fn depths(text: &str, mut open: usize) -> impl Iterator<Item = usize> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        loop {
            let byte = *bytes.get(at)?;
            at = if byte == b'"' { string_end(bytes, at) } else { at + 1 };
            open = match byte {
                b'{' | b'[' => open + 1,
                b'}' | b']' => open.saturating_sub(1),
                _ => continue,
            };
            return Some(open);
        }
    })
}

/// A raw value without its quotes, escapes kept.
pub(super) fn unquoted(value: &str) -> &str {
    value.strip_prefix('"').map_or(value, |inner| inner.strip_suffix('"').unwrap_or(inner))
}

/// A string with one level of escapes undone, so that a log line inside it can be parsed in turn.
pub(super) fn string<'a>(value: &'a str, arena: &'a Bump) -> &'a str {
    if position(b"\\", value.as_bytes()).is_none() {
        return unquoted(value);
    }
    let decoded = serde_json::from_str::<String>(value).or_else(|_| serde_json::from_str(&format!("{value}\"")));
    decoded.map_or(unquoted(value), |text| arena.alloc_str(&text))
}
