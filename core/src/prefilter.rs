//! Finds which of some thousand literals a message holds, while looking at only a part of its positions.
//!
//! Take the literal `connection refused` and eleven of its bytes, `ion refused`. Wherever those stand in a message,
//! one of their four eight-byte windows (`ion refu`, `on refus`, `n refuse`, ` refused`) starts at a multiple of four.
//! So all four go into a hash table, the scan reads eight bytes at every fourth position, and a hit is confirmed
//! against the whole literal. Literals under eleven bytes get the same with three-byte windows at every second
//! position. Unlike an automaton, the tables take about a millisecond to build, which a small paste notices.

use wide::u16x8;

/// A letter's low five bits are the same in either case.
const FOLD: u64 = 0x1F1F_1F1F_1F1F_1F1F;
const NONE: u32 = u32::MAX;
const LONG_WIDTH: usize = 8;
const LONG_STRIDE: usize = 4;
const LONG_STRETCH: usize = LONG_WIDTH + LONG_STRIDE - 1;
const LONG_WORDS: usize = 1 << 15;
const SHORT_WIDTH: usize = 3;
const SHORT_STRIDE: usize = 2;
const SHORT_STRETCH: usize = SHORT_WIDTH + SHORT_STRIDE - 1;
/// From the commonest in logs. Digits are read as the letters from p to y.
const COMMON_LETTERS: &[u8] = b"etrsaponiqcdulvfbmwxy -";

pub(crate) struct Prefilter {
    /// The literals, end to end, and where each starts.
    bytes: Vec<u8>,
    starts: Vec<u32>,
    /// A bit for each hash that some long window has. Few are set, so most of a text goes no further.
    long: Box<[u64; LONG_WORDS]>,
    /// One for each short window that is sought. A byte is quicker to look up than a bit.
    short: Box<[u8; 1 << 16]>,
    long_holders: Holders<LONG_WIDTH, LONG_WORDS>,
    short_holders: Holders<SHORT_WIDTH, { 1 << 12 }>,
}

/// The literals that hold each window of `WIDTH` bytes.
struct Holders<const WIDTH: usize, const HEADS: usize> {
    /// For each hash, the last holder that has it.
    heads: Vec<u32>,
    all: Vec<Holder>,
}

struct Holder {
    window: u64,
    literal: u32,
    /// How far into the literal the window starts.
    offset: u32,
    next: u32,
}

impl Prefilter {
    /// Literals have four bytes or more, and are known from here on by their index.
    pub(crate) fn new(literals: &[impl AsRef<[u8]>]) -> Self {
        let literals = || literals.iter().map(AsRef::as_ref);
        let mut filter = Prefilter {
            bytes: Vec::new(),
            starts: vec![0],
            long: zeros(),
            short: zeros(),
            long_holders: Holders::new(),
            short_holders: Holders::new(),
        };
        // What many literals share, logs repeat too; so each literal is entered by its least shared stretch.
        let mut shared = vec![0u16; 1 << 16];
        let slot = |window: &[u8]| hash(window_of::<4>(window), 1 << 16);
        for window in literals().flat_map(|literal| literal.windows(4)) {
            shared[slot(window)] = shared[slot(window)].saturating_add(1);
        }
        let mut sums = Vec::new();
        for (literal, index) in literals().zip(0..) {
            filter.bytes.extend(literal);
            filter.starts.push(filter.bytes.len() as u32);
            if literal.len() < LONG_STRETCH {
                let start =
                    (0..=literal.len() - SHORT_STRETCH).min_by_key(|&at| commonness(&literal[at..][..SHORT_STRETCH]));
                for at in (start.unwrap_or(0)..).take(SHORT_STRIDE) {
                    filter.short[short_slot(&literal[at..])] = 1;
                    filter.short_holders.insert(literal, at, index);
                }
                continue;
            }
            sums.clear();
            sums.push(0);
            literal.windows(4).for_each(|window| sums.push(sums[sums.len() - 1] + u32::from(shared[slot(window)])));
            let start = (0..=literal.len() - LONG_STRETCH).min_by_key(|&at| sums[at + LONG_STRETCH - 3] - sums[at]);
            for at in (start.unwrap_or(0)..).take(LONG_STRIDE) {
                let slot = long_slot(&literal[at..]);
                filter.long[slot / 64] |= 1 << (slot % 64);
                filter.long_holders.insert(literal, at, index);
            }
        }
        filter
    }

    /// Calls `found` with each literal in the text, in either case, and where it starts: in no order, perhaps twice.
    pub(crate) fn locate(&self, text: &[u8], mut found: impl FnMut(usize, usize)) {
        let mut confirm = |holder: &Holder, window_start: usize| {
            let index = holder.literal as usize;
            let literal = &self.bytes[self.starts[index] as usize..self.starts[index + 1] as usize];
            if let Some(start) = window_start.checked_sub(holder.offset as usize)
                && text.get(start..start + literal.len()).is_some_and(|part| is_same(part, literal))
            {
                found(index, start);
            }
        };
        let long = |bytes: &[u8]| self.long[long_slot(bytes) / 64] >> (long_slot(bytes) % 64) & 1;
        let eight_long = |bytes: &[u8]| (0..8).fold(0, |marks, index| marks * 2 + long(&bytes[index * LONG_STRIDE..]));
        self.long_holders.scan::<LONG_STRIDE>(text, eight_long, long, &mut confirm);
        let short = |bytes: &[u8]| u64::from(self.short[short_slot(bytes)]);
        let eight_short = |bytes: &[u8]| {
            short_slots(bytes).into_iter().fold(0, |marks, slot| marks * 2 + u64::from(self.short[usize::from(slot)]))
        };
        self.short_holders.scan::<SHORT_STRIDE>(text, eight_short, short, &mut confirm);
    }
}

impl<const WIDTH: usize, const HEADS: usize> Holders<WIDTH, HEADS> {
    fn new() -> Self {
        Holders { heads: vec![NONE; HEADS], all: Vec::new() }
    }

    fn insert(&mut self, bytes: &[u8], offset: usize, literal: u32) {
        let window = window_of::<WIDTH>(&bytes[offset..]);
        let next = std::mem::replace(&mut self.heads[hash(window, HEADS)], self.all.len() as u32);
        self.all.push(Holder { window, literal, offset: offset as u32, next });
    }

    /// `eight` and `one` give a bit for each of so many windows: whether it may be held. Up to 64 are tried before
    /// any is followed up, as a branch for each would be mispredicted too often.
    #[inline(always)]
    fn scan<const STRIDE: usize>(
        &self,
        text: &[u8],
        eight: impl Fn(&[u8]) -> u64,
        one: impl Fn(&[u8]) -> u64,
        confirm: &mut impl FnMut(&Holder, usize),
    ) {
        let mut done = 0;
        while done + WIDTH <= text.len() && !self.all.is_empty() {
            let mut marks = 0;
            let (mut rest, mut room) = (&text[done..], 8);
            while let Some(bytes) = rest.get(..7 * STRIDE + WIDTH.next_power_of_two()).filter(|_| room > 0) {
                marks = marks << 8 | eight(bytes);
                (rest, room) = (&rest[8 * STRIDE..], room - 1);
            }
            while room > 0 && rest.len() >= WIDTH {
                marks = marks << 1 | one(rest);
                rest = &rest[STRIDE..];
            }
            done = text.len() - rest.len();
            while marks != 0 {
                let at = done - STRIDE * (marks.trailing_zeros() as usize + 1);
                marks &= marks - 1;
                let window = window_of::<WIDTH>(&text[at..]);
                let mut next = self.heads[hash(window, HEADS)];
                while let Some(holder) = self.all.get(next as usize) {
                    if holder.window == window {
                        confirm(holder, at);
                    }
                    next = holder.next;
                }
            }
        }
    }
}

fn zeros<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().ok().expect("the length is the array's")
}

fn commonness(bytes: &[u8]) -> usize {
    let rank = |byte: &u8| COMMON_LETTERS.iter().rev().position(|common| (common ^ byte) & FOLD as u8 == 0);
    bytes.iter().filter_map(rank).sum()
}

#[inline(always)]
fn long_slot(bytes: &[u8]) -> usize {
    hash(window_of::<LONG_WIDTH>(bytes), LONG_WORDS * 64)
}

fn short_slot(bytes: &[u8]) -> usize {
    bytes[..SHORT_WIDTH].iter().rev().fold(0, |slot, byte| slot << 5 | usize::from(byte & FOLD as u8))
}

/// The [`short_slot`] at every second of sixteen bytes.
#[inline(always)]
fn short_slots(bytes: &[u8]) -> [u16; 8] {
    let pairs = |at: usize| bytemuck::pod_read_unaligned::<u16x8>(&bytes[at..at + 16]);
    let (first, third, five_bits) = (pairs(0), pairs(2), u16x8::splat(0x1F));
    ((first & five_bits) | ((first >> 3u32) & (five_bits << 5u32)) | ((third & five_bits) << 10u32)).to_array()
}

/// Most literals that share a window with the text differ from it at one end, which is quick to see.
#[inline(always)]
fn is_same(text: &[u8], literal: &[u8]) -> bool {
    let ends = |bytes: &[u8]| (window_of::<4>(bytes), window_of::<4>(&bytes[bytes.len() - 4..]));
    ends(text) == ends(literal) && (text == literal || text.eq_ignore_ascii_case(literal))
}

#[inline(always)]
fn window_of<const WIDTH: usize>(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word[..WIDTH].copy_from_slice(&bytes[..WIDTH]);
    u64::from_le_bytes(word) & FOLD
}

/// `slots` is a power of two.
#[inline(always)]
fn hash(window: u64, slots: usize) -> usize {
    (window.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - slots.ilog2())) as usize
}

#[cfg(test)]
mod tests {
    use super::Prefilter;

    #[test]
    fn finds_literals_of_every_length_at_every_alignment() {
        let alphabet = "abcdefghijklmnopqrstuvwxyz";
        let filter = Prefilter::new(&(4..20).map(|length| &alphabet[..length]).collect::<Vec<_>>());
        for (length, padding) in (3..20).flat_map(|length| (0..100).map(move |padding| (length, padding))) {
            let text = "é-".repeat(padding) + &alphabet[..length].to_uppercase();
            let mut found = Vec::new();
            filter.locate(text.as_bytes(), |index, at| found.push((index + 4, at)));
            found.sort_unstable();
            found.dedup();
            assert_eq!(found, (4..=length).map(|length| (length, 3 * padding)).collect::<Vec<_>>(), "{text}");
        }
    }
}
