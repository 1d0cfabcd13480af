//! Divides plain logs among readers that share no memory, such as a browser's workers.

use std::io::{Read, Seek, SeekFrom};

use super::archive::{HEAD_BYTES, Wrapping, damaged};
use super::block::{self, FileId, PASTE_BYTES, Slice};
use super::encoding::{self, Content};
use super::{Origin, ReadEvent, anchor, open, outline};

/// A file has a part for each so many bytes, or part of that; an empty one has one.
pub const PART_BYTES: u64 = PASTE_BYTES as u64;

/// How many bytes are read from a part's start, unless it ends in a long line or a document.
pub const PART_REACH: u64 = PART_BYTES + block::BLOCK_BYTES as u64;

/// Whether a file that begins so can be read in parts. Archives, UTF-16 and CSV have to be read from their start.
pub fn has_parts(head: &[u8]) -> bool {
    let head = &head[..head.len().min(HEAD_BYTES as usize)];
    Wrapping::of(head).is_none() && matches!(encoding::sniff(head), Content::Utf8) && !outline::is_csv(head)
}

/// Whether a part that begins so has records to start at. In a document, the first part's reader would do all the work.
pub fn is_worth_dividing(part: &[u8]) -> bool {
    anchor::find(part).is_some()
}

/// One of a file's parts.
#[derive(Clone, Copy, Debug)]
pub struct FilePart {
    pub file: FileId,
    pub file_bytes: u64,
    pub index: u32,
}

/// For a file that [`has_parts`]. All parts, in order, give the events that [`open`] would.
pub fn open_part(name: &str, part: FilePart, mut reader: impl Read + Seek, sink: &mut dyn FnMut(ReadEvent)) {
    let FilePart { file, file_bytes, index } = part;
    if file_bytes <= PART_BYTES {
        return open(name, Some(file), reader, sink);
    }
    if index == 0 {
        sink(ReadEvent::Text { name: name.to_owned(), origin: Origin::of_path(name) });
    }
    let start = u64::from(index) * PART_BYTES;
    let result = reader.seek(SeekFrom::Start(start)).and_then(|_| {
        let slice = Some(Slice { file, offset: 0 });
        block::cut_part(&mut reader, start..start + PART_BYTES, true, slice, &mut |block| sink(ReadEvent::Block(block)))
    });
    if let Err(error) = result {
        sink(damaged(name, error));
    }
}
