//! Which bytes of a message are left blank, and what may fill them.

use std::ops::Range;

use super::Places;

/// UTF-8 has no use for these bytes, so they can stand among a message's own.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Blank {
    Digit = 0xF8,
    /// In a hash, a UUID or a pointer.
    Hex,
    /// In the ending that Kubernetes draws for a pod's name, from digits and consonants.
    Name,
}

pub(super) const NAME_LENGTH: usize = 5;
const SHORTEST_HASH: usize = 8;
const UUID_GROUPS: [usize; 5] = [8, 4, 4, 4, 12];

/// A bit for each of some ASCII bytes.
const fn set_of(bytes: &[u8]) -> u128 {
    match bytes {
        [] => 0,
        [first, rest @ ..] => 1 << *first | set_of(rest),
    }
}

impl Blank {
    pub(super) const ALL: [Blank; 3] = [Blank::Digit, Blank::Hex, Blank::Name];

    #[inline(always)]
    pub(super) const fn of(byte: u8) -> Option<Blank> {
        match byte.wrapping_sub(Blank::Digit as u8) {
            0 => Some(Blank::Digit),
            1 => Some(Blank::Hex),
            2 => Some(Blank::Name),
            _ => None,
        }
    }

    /// All are letters or digits, so no filling moves a word's or a line's end.
    pub(super) const fn fillings(self) -> u128 {
        match self {
            Blank::Digit => const { set_of(b"0123456789") },
            Blank::Hex => const { set_of(b"0123456789abcdef") },
            Blank::Name => const { set_of(b"0123456789bcdfghjklmnpqrstvwxz") },
        }
    }

    #[inline(always)]
    pub(super) fn admits(self, byte: u8) -> bool {
        CLASSES[usize::from(byte)] & self.bit() != 0
    }

    pub(super) const fn index(self) -> usize {
        self as usize - Blank::Digit as usize
    }

    const fn bit(self) -> u8 {
        1 << self.index()
    }
}

/// For each byte, the blanks that it may fill.
static CLASSES: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 128 {
        let [digit, hex, name] = [Blank::Digit.fillings(), Blank::Hex.fillings(), Blank::Name.fillings()];
        table[byte] = (digit >> byte & 1 | (hex >> byte & 1) << 1 | (name >> byte & 1) << 2) as u8;
        byte += 1;
    }
    table
};

fn all_fill(bytes: &[u8], blank: Blank) -> bool {
    bytes.iter().fold(blank.bit(), |classes, &byte| classes & CLASSES[usize::from(byte)]) != 0
}

#[inline(always)]
pub(super) fn is_name(token: &[u8]) -> bool {
    all_fill(token, Blank::Name)
}

fn token_length(bytes: &[u8]) -> usize {
    bytes.iter().position(|byte| !byte.is_ascii_alphanumeric()).unwrap_or(bytes.len())
}

/// cgroups' names have underscores for its dashes.
fn uuid_length(bytes: &[u8]) -> Option<usize> {
    let mut groups = bytes.split(|byte| !byte.is_ascii_alphanumeric());
    let fits = |length| groups.next().is_some_and(|group| group.len() == length && all_fill(group, Blank::Hex));
    UUID_GROUPS.into_iter().all(fits).then_some(UUID_GROUPS.iter().sum::<usize>() + UUID_GROUPS.len() - 1)
}

/// Blanks every digit, and the letters of tokens that are ids. Returns where names start.
pub(super) fn blank_out(bytes: &mut [u8]) -> Places {
    let (mut at, mut names) = (0, Places::new());
    while at < bytes.len() {
        let mut length = token_length(&bytes[at..]);
        let token = &bytes[at..at + length];
        let (skipped, blank) = match token {
            [b'0', b'x', digits @ ..] if all_fill(digits, Blank::Hex) => (2, Blank::Hex),
            _ if length == UUID_GROUPS[0]
                && let Some(whole) = uuid_length(&bytes[at..]) =>
            {
                length = whole;
                (0, Blank::Hex)
            }
            _ if length == NAME_LENGTH && bytes[..at].ends_with(b"-") && is_name(token) => {
                names.push(at as u16);
                (0, Blank::Name)
            }
            _ if length >= SHORTEST_HASH && all_fill(token, Blank::Hex) && !all_fill(token, Blank::Digit) => {
                (0, Blank::Hex)
            }
            _ => (0, Blank::Digit),
        };
        for byte in &mut bytes[at + skipped..at + length] {
            *byte = if blank.admits(*byte) { blank as u8 } else { *byte };
        }
        at += length + 1;
    }
    names
}

/// The longest part of a lower-case literal that no stencil leaves blank, wherever the literal stands.
pub(crate) fn firm_part(literal: &[u8]) -> Range<usize> {
    let (mut longest, mut start, mut at) = (0..0, 0, 0);
    let mut end_run = |end: usize, next: usize| {
        if end - start > longest.len() {
            longest = start..end;
        }
        start = next;
    };
    while at < literal.len() {
        let token = &literal[at..at + token_length(&literal[at..])];
        // At either end of the literal, the token may be part of a longer one.
        let may_be_long = at == 0 || at + token.len() == literal.len() || token.len() >= UUID_GROUPS[1];
        let digits = token.strip_prefix(b"0x").or(token.strip_prefix(b"x").filter(|_| at == 0));
        let may_be_id = digits.is_some_and(|digits| all_fill(digits, Blank::Hex))
            || may_be_long && (all_fill(token, Blank::Hex) || token.len() <= NAME_LENGTH && is_name(token));
        for (byte, place) in token.iter().zip(at..) {
            if may_be_id || byte.is_ascii_digit() {
                end_run(place, place + 1);
            }
        }
        at += token.len() + 1;
    }
    end_run(literal.len(), literal.len());
    longest
}
