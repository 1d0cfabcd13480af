//! Bytes to logical lines.
//!
//! [`open`] walks a file and whatever archives it holds, and cuts each text into [`Block`]s. A block becomes
//! repaired lines on its own, with a short lead-in for all knowledge of its neighbours, so hosts may scan blocks in any order.

mod anchor;
mod archive;
mod block;
mod cut_zip;
mod encoding;
mod file_part;
pub mod gaps;
pub(crate) mod investigation;
mod json_path;
mod metered;
mod origin;
mod outline;
mod parcel;
mod pax_sparse;
mod repair;
mod xz;
mod zstd;

pub use archive::{HEAD_BYTES, open, open_stream, open_text};
pub(crate) use block::LINE_BYTES;
pub use block::{Block, FileId, Slice};
pub(crate) use encoding::decode;
pub use file_part::{FilePart, PART_BYTES, PART_REACH, has_parts, is_worth_dividing, open_part};
pub use investigation::{Saved, SavedWork, SourceEdit};
pub use origin::Origin;
pub(crate) use origin::names_in_path;
pub use parcel::Parcels;
pub(crate) use repair::{Line, starts_record, without_escapes};

/// What [`open`] finds, in order. The blocks that follow a `Text` belong to it.
#[derive(Debug, serde::Serialize, serde::Deserialize)]
pub enum ReadEvent<B = Block> {
    Text {
        name: String,
        origin: Origin,
    },
    Block(B),
    Warning(String),
    /// A warning of input that may have held the fault, and could not be read.
    Unread(String),
    Saved(Saved),
}

impl<B> ReadEvent<B> {
    /// Replaces a block, typically by its scan.
    pub fn map<T>(self, change: impl FnOnce(B) -> T) -> ReadEvent<T> {
        match self {
            ReadEvent::Text { name, origin } => ReadEvent::Text { name, origin },
            ReadEvent::Block(block) => ReadEvent::Block(change(block)),
            ReadEvent::Warning(warning) => ReadEvent::Warning(warning),
            ReadEvent::Unread(warning) => ReadEvent::Unread(warning),
            ReadEvent::Saved(saved) => ReadEvent::Saved(saved),
        }
    }
}
