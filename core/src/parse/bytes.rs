//! nom parsers that look at bytes. nom's own decode each character, which every line would pay for a hundred times.

use nom::{Mode, OutputMode, PResult, Parser};
use wide::u8x16;

use super::Parsed;

/// From `least` to `most` bytes of a class, which holds either all bytes beyond ASCII or none.
#[inline(always)]
pub(crate) fn run<'a>(
    least: usize,
    most: usize,
    is_in: impl Fn(u8) -> bool,
) -> impl Parser<&'a str, Output = &'a str, Error = ()> {
    move |input: &'a str| {
        let near = &input.as_bytes()[..input.len().min(most)];
        let length = near.iter().position(|&byte| !is_in(byte)).unwrap_or(near.len());
        let (taken, rest) = input.split_at_checked(length).filter(|_| length >= least).ok_or(nom::Err::Error(()))?;
        Ok((rest, taken))
    }
}

/// The text before the first of a few ASCII characters, or all of it.
#[inline(always)]
pub(crate) fn until<'a, const N: usize>(marks: &'static [u8; N]) -> impl Parser<&'a str, Output = &'a str, Error = ()> {
    move |input: &'a str| {
        let (taken, rest) = input.split_at(position(marks, input.as_bytes()).unwrap_or(input.len()));
        Ok((rest, taken))
    }
}

/// One ASCII character of a few.
#[inline(always)]
pub(crate) fn one_of<'a, const N: usize>(marks: &'static [u8; N]) -> impl Parser<&'a str, Output = u8, Error = ()> {
    move |input: &'a str| match input.as_bytes().first() {
        Some(&first) if marks.iter().fold(false, |found, &mark| found | (mark == first)) => Ok((&input[1..], first)),
        _ => Err(nom::Err::Error(())),
    }
}

/// One ASCII character.
#[inline(always)]
pub(crate) fn byte<'a>(wanted: u8) -> impl Parser<&'a str, Output = u8, Error = ()> {
    move |input: &'a str| match input.as_bytes().first() {
        Some(&first) if first == wanted => Ok((&input[1..], first)),
        _ => Err(nom::Err::Error(())),
    }
}

/// At least so many spaces and tabs.
#[inline(always)]
pub(crate) fn blanks<'a>(least: usize) -> impl Parser<&'a str, Output = &'a str, Error = ()> {
    run(least, usize::MAX, |byte| matches!(byte, b' ' | b'\t'))
}

#[inline(always)]
pub(super) fn after_blanks(input: &str) -> &str {
    &input[input.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count()..]
}

#[inline(always)]
pub(super) fn number<'a>(least: usize, most: usize) -> impl Parser<&'a str, Output = i64, Error = ()> {
    Number { least, most }
}

/// Not a closure, which the compiler cannot be told to inline.
struct Number {
    least: usize,
    most: usize,
}

impl<'a> Parser<&'a str> for Number {
    type Output = i64;
    type Error = ();

    #[inline(always)]
    fn parse(&mut self, input: &'a str) -> Parsed<'a, i64> {
        digits(self.least, self.most, input).map(|(rest, (value, _))| (rest, value))
    }

    #[inline(always)]
    fn process<OM: OutputMode>(&mut self, input: &'a str) -> PResult<OM, &'a str, i64, ()> {
        let (rest, value) = self.parse(input).map_err(|_| nom::Err::Error(OM::Error::bind(|| ())))?;
        Ok((rest, OM::Output::bind(|| value)))
    }
}

/// A number, and how many digits it has.
#[inline(always)]
pub(super) fn digits(least: usize, most: usize, input: &str) -> Parsed<'_, (i64, usize)> {
    let (mut length, mut value) = (0, 0);
    if most > 4
        && let Some(&eight) = input.as_bytes().first_chunk()
    {
        (length, value) = leading_digits(eight, most);
    }
    while length < most
        && let Some(digit @ b'0'..=b'9') = input.as_bytes().get(length)
    {
        (length, value) = (length + 1, value * 10 + i64::from(digit - b'0'));
    }
    if length >= least { Ok((&input[length..], (value, length))) } else { Err(nom::Err::Error(())) }
}

/// How many of the bytes are digits, up to `most`, and their value. Neighbours are summed in pairs, with no branch.
#[inline(always)]
fn leading_digits(bytes: [u8; 8], most: usize) -> (usize, i64) {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let values = u64::from_le_bytes(bytes) ^ (EACH * u64::from(b'0'));
    let others = (values.wrapping_add(EACH * 0x76) | values) & (EACH * 0x80);
    let length = most.min(others.trailing_zeros() as usize / 8);
    let ones = values.checked_shl(64 - 8 * length as u32).unwrap_or(0);
    let hundreds = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let myriads = (hundreds.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (length, (myriads.wrapping_mul(10_000 << 32 | 1) >> 32) as i64)
}

/// Where one of a few bytes first stands. For the short way to it, this is quicker than a call to memchr.
#[inline(always)]
pub(crate) fn position<const N: usize>(marks: &[u8; N], bytes: &[u8]) -> Option<usize> {
    let is_mark =
        |sixteen: u8x16| marks.iter().fold(u8x16::ZERO, |found, &mark| found | sixteen.simd_eq(u8x16::splat(mark)));
    let Some(&last) = bytes.last_chunk::<16>() else {
        return bytes.iter().position(|byte| marks.iter().fold(false, |found, mark| found | (mark == byte)));
    };
    let done = skip_chunks(bytes, is_mark);
    if done < bytes.len() / 16 * 16 {
        return Some(done);
    }
    // The last sixteen bytes cover what whole chunks leave.
    let found = is_mark(u8x16::from_array(last)).to_bitmask();
    (found != 0).then(|| bytes.len() - 16 + found.trailing_zeros() as usize)
}

/// `str::split` at any of a few ASCII characters.
pub(super) fn split<'a, const N: usize>(marks: &'static [u8; N], text: &'a str) -> impl Iterator<Item = &'a str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let end = position(marks, text.as_bytes());
        rest = end.map(|end| &text[end + 1..]);
        Some(&text[..end.unwrap_or(text.len())])
    })
}

/// How many bytes of whitespace a text begins with. A document's lines are mostly indent.
#[inline(always)]
pub(crate) fn indent(bytes: &[u8]) -> usize {
    if !bytes.first().is_some_and(u8::is_ascii_whitespace) {
        return 0;
    }
    bytes.len() - bytes[spaces(bytes)..].trim_ascii_start().len()
}

/// How many spaces a text begins with, as far as whole chunks of sixteen go.
#[inline(always)]
pub(crate) fn spaces(bytes: &[u8]) -> usize {
    skip_chunks(bytes, |sixteen| !sixteen.simd_eq(u8x16::splat(b' ')))
}

#[inline(always)]
pub(crate) fn unindented(text: &str) -> &str {
    &text[indent(text.as_bytes())..]
}

/// The text up to an ASCII mark, or all of it. `str::split` would first spend longer on preparing its search.
pub(crate) fn before<'a>(mark: &str, text: &'a str) -> &'a str {
    let mut places = memchr::memchr_iter(mark.as_bytes()[0], text.as_bytes());
    places.find(|&at| text[at..].starts_with(mark)).map_or(text, |at| &text[..at])
}

/// How many bytes come before the first that `stops`, as far as whole chunks of sixteen go.
#[inline(always)]
fn skip_chunks(bytes: &[u8], stops: impl Fn(u8x16) -> u8x16) -> usize {
    let mut done = 0;
    for &chunk in bytes.as_chunks().0 {
        let stops = stops(u8x16::from_array(chunk)).to_bitmask();
        if stops != 0 {
            return done + stops.trailing_zeros() as usize;
        }
        done += 16;
    }
    done
}

/// A set of ASCII bytes, as a table: mixed letters and digits would send a chain of comparisons a new way each byte.
pub(crate) struct Class([bool; 256]);

impl Class {
    pub(crate) const fn alphanumeric_and(others: &[u8]) -> Class {
        let (mut table, mut index) = ([false; 256], 0);
        while index < table.len() {
            table[index] = (index as u8).is_ascii_alphanumeric();
            index += 1;
        }
        index = 0;
        while index < others.len() {
            table[others[index] as usize] = true;
            index += 1;
        }
        Class(table)
    }

    /// How many bytes at the start are in the class.
    #[inline(always)]
    pub(crate) fn span(&self, bytes: &[u8]) -> usize {
        let within = |bytes: u8x16, least: u8, most: u8| {
            let past = bytes - u8x16::splat(least);
            past.min(u8x16::splat(most - least)).simd_eq(past)
        };
        let dash = u8x16::splat(if self.0[usize::from(b'-')] { b'-' } else { b'0' });
        let done = skip_chunks(bytes, |sixteen| {
            !(within(sixteen | u8x16::splat(0x20), b'a', b'z') | within(sixteen, b'0', b'9') | sixteen.simd_eq(dash))
        });
        done + bytes[done..].iter().position(|&byte| !self.0[usize::from(byte)]).unwrap_or(bytes.len() - done)
    }

    /// One to `most` bytes of the class.
    #[inline(always)]
    pub(crate) fn run<'a>(&self, most: usize, input: &'a str) -> Parsed<'a, &'a str> {
        let length = self.span(&input.as_bytes()[..input.len().min(most)]);
        input
            .split_at_checked(length)
            .filter(|_| length > 0)
            .map(|(taken, rest)| (rest, taken))
            .ok_or(nom::Err::Error(()))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_mark_is_found_at_any_place_in_any_length() {
        for length in 0..50 {
            let mut bytes = vec![b'x'; length];
            assert_eq!(super::position(b"= ", &bytes), None);
            for at in (0..length).rev() {
                bytes[at] = b"= "[at % 2];
                assert_eq!(super::position(b"= ", &bytes), Some(at), "of {length}");
            }
        }
    }

    #[test]
    fn digits_end_at_the_first_other_byte_or_at_the_most() {
        for (length, after) in (0..=12).flat_map(|length| ["", "/", ":", "é", " 1234567"].map(|after| (length, after)))
        {
            let text = format!("{}{after}", &"908172635445"[..length]);
            for most in 1..=13 {
                let taken = length.min(most);
                let expected = text[..taken].parse().ok().map(|value| (&text[taken..], (value, taken)));
                assert_eq!(super::digits(1, most, &text).ok(), expected, "{text}, {most} at most");
            }
        }
    }
}
