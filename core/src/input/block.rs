//! Cuts a text into blocks, by its content alone: how the bytes arrive makes no difference.
//!
//! A block ends soon after a multiple of [`BLOCK_BYTES`]. Where a log record starts there, the cut depends on no earlier
//! one, so several readers can each take a part of one file, and still find the blocks that one reader would. Elsewhere
//! the reader that has the last such cut goes on alone, and cuts between the items of what it reads.

use std::io::{self, Read};

use serde::{Deserialize, Serialize};

use super::anchor;
use super::outline::{self, Cut, Outline};

/// A text up to this size is one block, and gets the repairs that need to see all of it.
pub(super) const PASTE_BYTES: usize = 4 << 20;
pub(super) const BLOCK_BYTES: usize = 256 << 10;
const NEAR_BYTES: usize = 16 << 10;
/// A longer line is read in parts of about this size.
pub(crate) const LINE_BYTES: usize = 16 << 20;

/// The host's name for a file that it can read again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileId(pub u32);

/// Where a block's bytes stand, unchanged, in a host's file.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Slice {
    pub file: FileId,
    pub offset: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Block {
    #[serde(with = "serde_bytes")]
    pub(crate) bytes: Vec<u8>,
    /// The same as LZ4, once it is to wait for its scan, or to be kept with no file to read it from.
    #[serde(with = "serde_bytes")]
    pub(crate) compressed: Vec<u8>,
    /// The block is its whole text.
    pub(crate) whole: bool,
    /// Lines that say what its first lines are a part of. They are read, but make no records.
    pub(super) lead_in: String,
    pub(super) first_column: u32,
    /// The document or table that it ends in goes on in the next block.
    pub(super) goes_on: bool,
    /// Its last line goes on in the next block.
    pub(crate) ends_in_line: bool,
    pub(crate) slice: Option<Slice>,
}

impl Block {
    fn between(start: Cut, end: &Cut, bytes: Vec<u8>, slice: Option<Slice>) -> Block {
        let (lead_in, first_column) = (start.lead_in, start.column.saturating_add(1));
        Block {
            bytes,
            compressed: Vec::new(),
            whole: false,
            lead_in,
            first_column,
            goes_on: end.goes_on,
            ends_in_line: end.column > 0,
            slice,
        }
    }

    pub(crate) fn with_bytes(&self, bytes: Vec<u8>) -> Block {
        Block { bytes, compressed: Vec::new(), lead_in: self.lead_in.clone(), ..*self }
    }

    /// Its last line is over [`LINE_BYTES`], and was cut at no good place.
    pub(crate) fn splits_line(&self) -> bool {
        self.ends_in_line && !self.goes_on
    }
}

/// Cuts a text from its start. The blocks before an error are still good.
pub(super) fn cut(reader: &mut dyn Read, slice: Option<Slice>, sink: &mut dyn FnMut(Block)) -> io::Result<()> {
    let mut head = Vec::new();
    let result = reader.take(PASTE_BYTES as u64 + 1).read_to_end(&mut head);
    if head.len() <= PASTE_BYTES {
        if !head.is_empty() {
            sink(Block { whole: true, ..Block::between(Cut::default(), &Cut::default(), head, slice) });
        }
        return result.map(drop);
    }
    let has_anchors = !outline::is_csv(&head);
    cut_part(&mut Head(io::Cursor::new(head)).chain(reader), 0..u64::MAX, has_anchors, slice, sink)
}

/// Frees its bytes once they have been read: they are more than all the blocks that are under way.
struct Head(io::Cursor<Vec<u8>>);

impl Read for Head {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        if self.0.position() == self.0.get_ref().len() as u64 {
            self.0 = io::Cursor::default();
        }
        Ok(count)
    }
}

/// Of a text too long to be one block, gives the blocks from the first anchor in `part` to the first one after it.
/// The reader stands at the part's start, which is a multiple of [`BLOCK_BYTES`].
pub(super) fn cut_part(
    reader: &mut dyn Read,
    part: std::ops::Range<u64>,
    has_anchors: bool,
    slice: Option<Slice>,
    sink: &mut dyn FnMut(Block),
) -> io::Result<()> {
    let mut pending = Pending { reader, bytes: Vec::new(), offset: part.start, error: None };
    // Until the part's first anchor, the bytes belong to an earlier part.
    let mut is_own = part.start == 0;
    let mut mark = part.start.max(BLOCK_BYTES as u64);
    let (mut outline, mut start) = (Outline::default(), Cut::default());
    while is_own || mark < part.end {
        let before = (mark - pending.offset) as usize;
        let found = pending.look_after(before, has_anchors);
        let end = match found {
            Found::End => Some(Cut { at: pending.bytes.len(), ..Cut::default() }),
            Found::Anchor(at) => {
                outline = Outline::default();
                Some(Cut { at, ..Cut::default() })
            }
            Found::Neither if !is_own => Some(Cut { at: pending.bytes.len(), ..Cut::default() }),
            Found::Neither => outline
                .find_cut(&pending.bytes, before.saturating_sub(outline::HEAD_BYTES).max(1))
                .or_else(|| (before > LINE_BYTES + BLOCK_BYTES).then(|| outline.cut_anywhere())),
        };
        if let Some(end) = end {
            let slice = slice.map(|text| Slice { offset: text.offset + pending.offset, ..text });
            let block = Block::between(start, &end, pending.take(end.at), slice);
            if is_own && !block.bytes.is_empty() {
                sink(block);
            }
            start = end;
        }
        match found {
            Found::End => break,
            Found::Anchor(_) if mark >= part.end => break,
            Found::Anchor(_) => is_own = true,
            Found::Neither => {}
        }
        mark += BLOCK_BYTES as u64;
    }
    pending.error.map_or(Ok(()), Err)
}

/// The bytes that have been read and are in no block yet.
struct Pending<'r> {
    reader: &'r mut dyn Read,
    bytes: Vec<u8>,
    /// Where they start in the text.
    offset: u64,
    error: Option<io::Error>,
}

#[derive(Clone, Copy)]
enum Found {
    Anchor(usize),
    /// Of the text.
    End,
    Neither,
}

impl Pending<'_> {
    /// What comes within [`BLOCK_BYTES`] after so many bytes.
    fn look_after(&mut self, before: usize, has_anchors: bool) -> Found {
        // A record mostly starts soon. The bytes after it are then read straight into the next block.
        for reach in [NEAR_BYTES, BLOCK_BYTES] {
            if !self.fill(before + reach) {
                return Found::End;
            }
            if has_anchors && let Some(start) = anchor::find(&self.bytes[before..before + reach]) {
                return Found::Anchor(before + start);
            }
        }
        Found::Neither
    }

    /// Whether the text had that many bytes more.
    fn fill(&mut self, wanted: usize) -> bool {
        let missing = wanted.saturating_sub(self.bytes.len());
        self.bytes.reserve(missing);
        self.error = (&mut self.reader).take(missing as u64).read_to_end(&mut self.bytes).err();
        self.bytes.len() >= wanted
    }

    fn take(&mut self, length: usize) -> Vec<u8> {
        let mut rest = Vec::with_capacity(BLOCK_BYTES + NEAR_BYTES);
        rest.extend_from_slice(&self.bytes[length..]);
        self.bytes.truncate(length);
        self.offset += length as u64;
        std::mem::replace(&mut self.bytes, rest)
    }
}
