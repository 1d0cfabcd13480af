//! Bytes to logical lines.
//!
//! [`open`] walks a file and whatever archives it holds, and cuts each text into [`Block`]s. A block becomes
//! repaired lines on its own, with no knowledge of its neighbours, so hosts may scan blocks in any order.

mod archive;
mod block;
mod encoding;
mod metered;
mod origin;
mod repair;
mod share;
mod xz;
mod zstd;

pub use archive::{HEAD_BYTES, open, open_stream, open_text};
pub(crate) use block::LINE_BYTES;
pub use block::{Block, FileId, Slice};
pub(crate) use encoding::{Guess, decode};
pub use origin::Origin;
pub(crate) use repair::{Line, lines, starts_record};
pub use share::{SHARE_BYTES, SHARE_REACH, Share, has_shares, open_share};

/// What [`open`] finds, in order. The blocks that follow a `Text` belong to it.
#[derive(Debug, serde::Serialize, serde::Deserialize)]
pub enum Piece<B = Block> {
    Text { name: String, origin: Origin },
    Block(B),
    Warning(String),
}

impl<B> Piece<B> {
    /// Replaces a block, typically by its scan.
    pub fn map<T>(self, change: impl FnOnce(B) -> T) -> Piece<T> {
        match self {
            Piece::Text { name, origin } => Piece::Text { name, origin },
            Piece::Block(block) => Piece::Block(change(block)),
            Piece::Warning(warning) => Piece::Warning(warning),
        }
    }
}
