//! Divides plain logs among readers that share no memory, such as a browser's workers.

use std::io::{Read, Seek, SeekFrom};

use super::archive::{HEAD_BYTES, Wrapping, damaged};
use super::block::{self, FileId, PASTE_BYTES, Slice};
use super::encoding::{self, Content};
use super::{Origin, Piece, open};

/// A file has a share for each so many bytes, or part of that; an empty one has one.
pub const SHARE_BYTES: u64 = PASTE_BYTES as u64;

/// How many bytes are read from a share's start, unless its last line is very long.
pub const SHARE_REACH: u64 = SHARE_BYTES + block::BLOCK_BYTES as u64;

/// Whether a file that begins so can be read in shares. Archives and UTF-16 have to be read from their start.
pub fn has_shares(head: &[u8]) -> bool {
    let head = &head[..head.len().min(HEAD_BYTES as usize)];
    Wrapping::of(head).is_none() && matches!(encoding::sniff(head), Content::Narrow)
}

/// One of a file's shares.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub file: FileId,
    pub file_bytes: u64,
    pub index: u32,
}

/// All shares, in order, give the pieces that [`open`] would.
pub fn open_share(name: &str, share: Share, mut reader: impl Read + Seek, sink: &mut dyn FnMut(Piece)) {
    let Share { file, file_bytes, index } = share;
    if file_bytes <= SHARE_BYTES {
        return open(name, Some(file), reader, sink);
    }
    if index == 0 {
        sink(Piece::Text { name: name.to_owned(), origin: Origin::of_path(name) });
    }
    let start = u64::from(index) * SHARE_BYTES;
    let result = reader.seek(SeekFrom::Start(start)).and_then(|_| {
        let slice = Some(Slice { file, offset: 0 });
        block::cut_share(&mut reader, start..start + SHARE_BYTES, slice, &mut |block| sink(Piece::Block(block)))
    });
    if let Err(error) = result {
        sink(damaged(name, error));
    }
}
