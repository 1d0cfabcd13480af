//! A message with its numbers and ids left blank.
//!
//! A large log is a few thousand messages, printed again and again with other ids. Whatever holds for every way of
//! filling a stencil's blanks is worked out once, and then holds for each message that fits it: nothing is guessed.

mod automaton;
mod blanks;
mod search;
mod shelf;

use std::ops::Range;

pub(crate) use automaton::Automaton;
use blanks::Blank;
pub(crate) use blanks::firm_part;
pub(crate) use search::{Answer, Spans};
pub(crate) use shelf::{Shelves, Visit};
use wide::{i8x16, u16x8};

const LANES: usize = 16;

/// A few offsets into a message.
pub(crate) type Places = smallvec::SmallVec<[u16; 8]>;

pub(crate) struct Stencil {
    /// The message, with a [`Blank`] for each byte that may vary.
    bytes: Box<[u8]>,
    /// Where each run of [`Blank::Name`] starts.
    names: Places,
}

impl Stencil {
    /// Shorter messages are as quickly read anew, and longer ones seldom recur.
    pub(crate) const LENGTHS: std::ops::RangeInclusive<usize> = LANES..=4096;

    /// The message's length is in [`Stencil::LENGTHS`].
    pub(crate) fn cut(message: &[u8]) -> Stencil {
        let mut bytes: Box<[u8]> = message.into();
        let names = blanks::blank_out(&mut bytes);
        Stencil { bytes, names }
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn filled_with_zeros(&self) -> Vec<u8> {
        self.bytes.iter().map(|&byte| Blank::of(byte).map_or(byte, |_| b'0')).collect()
    }

    /// Whether the message is this one with its blanks filled.
    pub(crate) fn fits(&self, message: &[u8]) -> bool {
        if message.len() != self.bytes.len() {
            return false;
        }
        let is = |cut: i8x16, blank: Blank| cut.simd_eq(i8x16::splat(blank as i8));
        let fitting = |given: i8x16, cut: i8x16| {
            let digit = within(given, b'0', b'9') & (is(cut, Blank::Digit) | is(cut, Blank::Hex));
            given.simd_eq(cut) | digit | within(given, b'a', b'f') & is(cut, Blank::Hex) | is(cut, Blank::Name)
        };
        let ((given, last_given), (cut, last_cut)) = (chunks(message), chunks(&self.bytes));
        let fitting = given.zip(cut).fold(fitting(last_given, last_cut), |all, (given, cut)| all & fitting(given, cut));
        let is_name = |&start: &u16| blanks::is_name(&message[usize::from(start)..][..blanks::NAME_LENGTH]);
        fitting.all() && self.names.iter().all(is_name)
    }

    /// The first place in a stencil's bytes where some filling holds a literal, of which `firm` is the [`firm_part`].
    pub(crate) fn find(bytes: &[u8], literal: &[u8], firm: Range<usize>) -> Option<usize> {
        let admits = |(&cut, &byte): (&u8, &u8)| Blank::of(cut).map_or(cut == byte, |blank| blank.admits(byte));
        let holds =
            |&at: &usize| bytes.get(at..at + literal.len()).is_some_and(|part| part.iter().zip(literal).all(admits));
        match literal[firm.clone()] {
            [] => (0..bytes.len()).find(holds),
            ref part => {
                // These are everywhere.
                let anchor = firm.start + part.iter().position(|byte| !b" etaoinsr".contains(byte)).unwrap_or(0);
                memchr::memchr_iter(literal[anchor], bytes).filter_map(|at| at.checked_sub(anchor)).find(holds)
            }
        }
    }

    /// The words that hold an id which may or may not have a digit, each as the place of that id.
    pub(crate) fn ids_in_bare_words(&self, has_mark: impl Fn(&[u8]) -> bool) -> impl Iterator<Item = usize> {
        let mut start = 0;
        self.bytes.split(|byte| matches!(byte, b' ' | b'\n')).filter_map(move |word| {
            let at = start;
            start += word.len() + 1;
            let id = word.iter().position(|&byte| Blank::of(byte).is_some())?;
            (!has_mark(word) && !word.contains(&(Blank::Digit as u8))).then_some(at + id)
        })
    }
}

/// The same for all messages that fit one stencil: a hash of everything but small letters and digits.
fn key(message: &[u8]) -> u64 {
    let mix = |hash: u16x8, bytes: i8x16| {
        let kept = bytes & i8x16::splat(b'a' as i8).simd_gt(bytes) & !within(bytes, b'0', b'9');
        (hash + bytemuck::cast::<_, u16x8>(kept)) * u16x8::splat(0x9E3B)
    };
    let (whole, last) = chunks(message);
    let hash = mix(whole.fold(u16x8::splat(message.len() as u16), mix), last);
    let [low, high]: [u64; 2] = bytemuck::cast(hash);
    let mixed = (low ^ high.rotate_left(27)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// The whole chunks of sixteen bytes, and the last sixteen bytes, which cover the rest.
#[inline(always)]
fn chunks(bytes: &[u8]) -> (impl Iterator<Item = i8x16>, i8x16) {
    let vector = |&chunk: &[u8; LANES]| bytemuck::cast(chunk);
    (bytes.as_chunks().0.iter().map(vector), bytes.last_chunk().map(vector).unwrap_or_default())
}

/// Moves the range to the top of the signed bytes, so that one comparison does.
#[inline(always)]
fn within(bytes: i8x16, least: u8, most: u8) -> i8x16 {
    let shift = i8::MAX - most as i8;
    (bytes + i8x16::splat(shift)).simd_gt(i8x16::splat(least as i8 + shift - 1))
}
