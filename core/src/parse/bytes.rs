//! nom parsers that look at bytes. nom's own decode each character, which every line would pay for a hundred times.

use nom::Parser;

/// From `least` to `most` bytes of a class, which holds either all bytes beyond ASCII or none.
#[inline(always)]
pub(super) fn run<'a>(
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

/// One ASCII character of a few.
#[inline(always)]
pub(super) fn one_of<'a, const N: usize>(marks: &'static [u8; N]) -> impl Parser<&'a str, Output = u8, Error = ()> {
    move |input: &'a str| match input.as_bytes().first() {
        Some(&first) if marks.iter().fold(false, |found, &mark| found | (mark == first)) => Ok((&input[1..], first)),
        _ => Err(nom::Err::Error(())),
    }
}

/// One ASCII character.
#[inline(always)]
pub(super) fn byte<'a>(wanted: u8) -> impl Parser<&'a str, Output = u8, Error = ()> {
    move |input: &'a str| match input.as_bytes().first() {
        Some(&first) if first == wanted => Ok((&input[1..], first)),
        _ => Err(nom::Err::Error(())),
    }
}

/// At least so many spaces and tabs.
#[inline(always)]
pub(super) fn blanks<'a>(least: usize) -> impl Parser<&'a str, Output = &'a str, Error = ()> {
    run(least, usize::MAX, |byte| matches!(byte, b' ' | b'\t'))
}

#[inline(always)]
pub(super) fn number<'a>(least: usize, most: usize) -> impl Parser<&'a str, Output = i64, Error = ()> {
    move |input: &'a str| {
        let (mut length, mut value) = (0, 0);
        while length < most
            && let Some(digit @ b'0'..=b'9') = input.as_bytes().get(length)
        {
            (length, value) = (length + 1, value * 10 + i64::from(digit - b'0'));
        }
        if length >= least { Ok((&input[length..], value)) } else { Err(nom::Err::Error(())) }
    }
}

/// A set of ASCII bytes, as a table: mixed letters and digits would send a chain of comparisons a new way each byte.
pub(super) struct Class([bool; 256]);

impl Class {
    pub(super) const fn alphanumeric_and(others: &[u8]) -> Class {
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

    #[inline(always)]
    pub(super) fn holds(&self, byte: u8) -> bool {
        self.0[usize::from(byte)]
    }
}
