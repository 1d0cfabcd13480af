//! Classes of bytes, and steps over them.

use crate::parse::bytes::spaces;

pub(super) fn is_base64(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'=')
}

/// What names and URL-safe tokens are made of.
pub(super) fn is_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'.')
}

pub(super) fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

pub(super) fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte == b'\t'
}

pub(super) fn mixes_letters_and_digits(value: &[u8]) -> bool {
    value.iter().any(u8::is_ascii_digit) && value.iter().any(u8::is_ascii_alphabetic)
}

/// Whether a word, in any case, is in a list that blanks part.
pub(super) fn is_one_of(word: &[u8], list: &str) -> bool {
    let (list, Some(first)) = (list.as_bytes(), word.first()) else { return false };
    let is_at = |start: usize| {
        let end = start + word.len();
        (start == 0 || list[start - 1] == b' ')
            && list.get(end).is_none_or(|&after| after == b' ')
            && list.get(start..end).is_some_and(|known| known.eq_ignore_ascii_case(word))
    };
    memchr::memchr2_iter(first.to_ascii_lowercase(), first.to_ascii_uppercase(), list).any(is_at)
        && !word.contains(&b' ')
}

/// The same for how a word ends.
pub(super) fn ends_with(word: &[u8], list: &str) -> bool {
    let fits = |end: &[u8]| word.len().checked_sub(end.len()).is_some_and(|at| word[at..].eq_ignore_ascii_case(end));
    list.as_bytes().split(|&byte| byte == b' ').any(fits)
}

pub(super) fn contains(text: &[u8], part: &str) -> bool {
    text.windows(part.len()).any(|window| window.eq_ignore_ascii_case(part.as_bytes()))
}

/// The byte at an offset; text ends as a line does.
pub(super) fn byte_at(text: &[u8], at: usize) -> u8 {
    text.get(at).copied().unwrap_or(b'\n')
}

/// The byte before an offset; text starts as a line does.
pub(super) fn byte_before(text: &[u8], at: usize) -> u8 {
    byte_at(text, at.wrapping_sub(1))
}

/// Where the run of such bytes from `at` ends.
pub(super) fn skip(text: &[u8], at: usize, wanted: impl Fn(u8) -> bool) -> usize {
    at + text.iter().skip(at).take_while(|&&byte| wanted(byte)).count()
}

/// Where the run of such bytes up to `at` starts.
pub(super) fn skip_back(text: &[u8], at: usize, wanted: impl Fn(u8) -> bool) -> usize {
    at - text[..at].iter().rev().take_while(|&&byte| wanted(byte)).count()
}

/// [`skip`], by no more than `most` bytes.
pub(super) fn skip_near(text: &[u8], at: usize, most: usize, wanted: impl Fn(u8) -> bool) -> usize {
    skip(&text[..text.len().min(at + most)], at, wanted)
}

/// [`skip_back`], by no more than `most` bytes.
pub(super) fn skip_back_near(text: &[u8], at: usize, most: usize, wanted: impl Fn(u8) -> bool) -> usize {
    at - text[..at].iter().rev().take(most).take_while(|&&byte| wanted(byte)).count()
}

pub(super) fn skip_blanks(text: &[u8], at: usize) -> usize {
    skip(text, at + spaces(text.get(at..).unwrap_or_default()), is_blank)
}

/// Past blanks and line ends.
pub(super) fn skip_space(text: &[u8], at: usize) -> usize {
    skip(text, at, |byte| byte.is_ascii_whitespace())
}

pub(super) fn skip_quote(text: &[u8], at: usize) -> usize {
    at + usize::from(is_quote(byte_at(text, at)))
}

pub(super) fn line_start(text: &[u8], at: usize) -> usize {
    memchr::memrchr(b'\n', &text[..at]).map_or(0, |end| end + 1)
}

pub(super) fn line_end(text: &[u8], at: usize) -> usize {
    memchr::memchr(b'\n', &text[at..]).map_or(text.len(), |length| at + length)
}
