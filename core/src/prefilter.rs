//! Finds which of some thousand literals a message holds, while looking at only a part of its positions.
//!
//! Take the literal `connection refused` and eleven of its bytes, `ion refused`. Wherever those stand in a message,
//! one of their four eight-byte windows (`ion refu`, `on refus`, `n refuse`, ` refused`) starts at a multiple of four.
//! So all four go into a hash table, the scan reads eight bytes at every fourth position, and a hit is confirmed
//! against the whole literal. Literals under eleven bytes get the same with four-byte windows at every second
//! position. Unlike an automaton, the tables take about a millisecond to build, which a small paste notices.

/// A letter's low five bits are the same in either case.
const FOLD: u64 = 0x1F1F_1F1F_1F1F_1F1F;
const NONE: u32 = u32::MAX;

pub(crate) struct Prefilter {
    /// The literals, end to end, and where each starts.
    bytes: Vec<u8>,
    starts: Vec<u32>,
    long: Table<8, 4, { 1 << 15 }>,
    short: Table<4, 2, { 1 << 12 }>,
}

/// Windows of `WIDTH` bytes, looked for every `STRIDE` bytes.
struct Table<const WIDTH: usize, const STRIDE: usize, const WORDS: usize> {
    /// A bit for each hash that some window has. Few are set, so most of a text goes no further.
    present: Box<[u64; WORDS]>,
    /// For each word of `present`, the last holder that set a bit in it.
    heads: Vec<u32>,
    holders: Vec<Holder>,
}

/// A literal that holds a window.
struct Holder {
    window: u64,
    literal: u32,
    /// How far into the literal the window ends.
    end: u32,
    next: u32,
}

impl Prefilter {
    /// Literals have four bytes or more, and are known from here on by their index.
    pub(crate) fn new(literals: &[impl AsRef<[u8]>]) -> Self {
        let literals = || literals.iter().map(AsRef::as_ref);
        let mut filter = Prefilter { bytes: Vec::new(), starts: vec![0], long: Table::new(), short: Table::new() };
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
            sums.clear();
            sums.push(0);
            literal.windows(4).for_each(|window| sums.push(sums[sums.len() - 1] + u32::from(shared[slot(window)])));
            let rarest = |length: usize| {
                (0..=literal.len() - length).min_by_key(|&at| sums[at + length - 3] - sums[at]).unwrap_or(0)
            };
            match literal.len() {
                11.. => filter.long.enter(literal, rarest(11), index),
                5.. => filter.short.enter(literal, rarest(5), index),
                _ => {
                    // At an odd position, a window holds only three of its four bytes.
                    filter.short.insert(literal, index, 4);
                    for before in 0..=FOLD as u8 {
                        filter.short.insert(&[before, literal[0], literal[1], literal[2]], index, 3);
                    }
                }
            }
        }
        filter
    }

    /// Calls `found` with each literal in the text, in either case, and where it starts: in no order, perhaps twice.
    pub(crate) fn locate(&self, text: &[u8], mut found: impl FnMut(usize, usize)) {
        let mut confirm = |holder: &Holder, window_end: usize| {
            let index = holder.literal as usize;
            let literal = &self.bytes[self.starts[index] as usize..self.starts[index + 1] as usize];
            if let Some(start) = window_end.checked_sub(holder.end as usize)
                && text.get(start..start + literal.len()).is_some_and(|part| is_same(part, literal))
            {
                found(index, start);
            }
        };
        self.long.scan(text, &mut confirm);
        self.short.scan(text, &mut confirm);
    }
}

impl<const WIDTH: usize, const STRIDE: usize, const WORDS: usize> Table<WIDTH, STRIDE, WORDS> {
    fn new() -> Self {
        let present = vec![0; WORDS].try_into().expect("the length is the array's");
        Table { present, heads: vec![NONE; WORDS], holders: Vec::new() }
    }

    fn enter(&mut self, literal: &[u8], start: usize, index: u32) {
        (start..start + STRIDE).for_each(|at| self.insert(&literal[at..], index, at + WIDTH));
    }

    fn insert(&mut self, bytes: &[u8], literal: u32, end: usize) {
        let window = window_of::<WIDTH>(bytes);
        let slot = hash(window, WORDS * 64);
        self.present[slot / 64] |= 1 << (slot % 64);
        let next = std::mem::replace(&mut self.heads[slot / 64], self.holders.len() as u32);
        self.holders.push(Holder { window, literal, end: end as u32, next });
    }

    #[inline(always)]
    fn may_hold(&self, bytes: &[u8]) -> u64 {
        let slot = hash(window_of::<WIDTH>(bytes), WORDS * 64);
        self.present[slot / 64] >> (slot % 64) & 1
    }

    /// Up to 64 windows are tried before any is followed up: a branch for each would be mispredicted too often.
    fn scan(&self, text: &[u8], confirm: &mut impl FnMut(&Holder, usize)) {
        if self.holders.is_empty() {
            return;
        }
        let mut done = 0;
        while done + WIDTH <= text.len() {
            let mut rest = &text[done..text.len().min(done + 63 * STRIDE + WIDTH)];
            let mut marks = 0;
            while let Some(four) = rest.get(..3 * STRIDE + WIDTH) {
                let mark = |index: usize| self.may_hold(&four[index * STRIDE..]);
                marks = marks << 4 | ((mark(0) * 2 + mark(1)) * 4 + mark(2) * 2 + mark(3));
                (rest, done) = (&rest[4 * STRIDE..], done + 4 * STRIDE);
            }
            while rest.len() >= WIDTH {
                marks = marks << 1 | self.may_hold(rest);
                (rest, done) = (&rest[STRIDE..], done + STRIDE);
            }
            while marks != 0 {
                let at = done - STRIDE * (marks.trailing_zeros() as usize + 1);
                marks &= marks - 1;
                let window = window_of::<WIDTH>(&text[at..]);
                let mut next = self.heads[hash(window, WORDS * 64) / 64];
                while let Some(holder) = self.holders.get(next as usize) {
                    if holder.window == window {
                        confirm(holder, at + WIDTH);
                    }
                    next = holder.next;
                }
            }
        }
    }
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
