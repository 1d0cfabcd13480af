//! Passes what one reader has found to workers that share no memory with it.
//!
//! An archive or a large document has to be cut into blocks from its start, but scanning those takes far longer.

use super::{PART_BYTES, ReadEvent};

/// What it costs to scan a text, however short.
const BYTES_PER_EVENT: usize = 4 << 10;

/// Gathers events into parcels of about [`PART_BYTES`] of text. They are compressed, as all of them may have to wait.
#[derive(Default)]
pub struct Parcels {
    events: Vec<ReadEvent>,
    bytes: usize,
}

impl Parcels {
    /// Gives a parcel when one is full.
    pub fn push(&mut self, event: ReadEvent) -> Option<Vec<u8>> {
        self.bytes += BYTES_PER_EVENT;
        self.events.push(event.map(|mut block| {
            self.bytes += block.bytes.len();
            block.compressed = lz4_flex::compress_prepend_size(&std::mem::take(&mut block.bytes));
            block
        }));
        if self.bytes as u64 >= PART_BYTES { self.flush() } else { None }
    }

    /// Gives what is left, if anything is.
    pub fn flush(&mut self) -> Option<Vec<u8>> {
        let Parcels { events, .. } = std::mem::take(self);
        (!events.is_empty()).then(|| postcard::to_stdvec(&events).expect("an event is plain data"))
    }

    /// Only the release that made a parcel can open it.
    pub fn open(parcel: &[u8]) -> Option<Vec<ReadEvent>> {
        let mut events: Vec<ReadEvent> = postcard::from_bytes(parcel).ok()?;
        for event in &mut events {
            if let ReadEvent::Block(block) = event {
                block.bytes = lz4_flex::decompress_size_prepended(&block.compressed).ok()?;
            }
        }
        Some(events)
    }
}
