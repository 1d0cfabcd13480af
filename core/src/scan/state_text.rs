//! A compressed copy of what a search sees in a block of objects.
//!
//! State is put in the parser's own words, so no word that the block lacks rules it out. Without the copy, each search
//! would parse every object again.

use std::io;

use serde::{Deserialize, Serialize};

use super::Row;
use crate::parse::Record;

/// Any number of records can share one long line, and each would copy it.
const MAX_GROWTH: u64 = 8;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct StateText(#[serde(with = "serde_bytes")] Vec<u8>);

impl StateText {
    /// None unless most records are state or events: a log is quick to search, and would be costly to keep.
    #[inline(never)]
    pub(super) fn of(records: &[Record], rows: &[Row], block_bytes: usize) -> Option<StateText> {
        if 2 * rows.iter().filter(|row| row.is_report()).count() <= rows.len() {
            return None;
        }
        let texts: Vec<_> = records.iter().map(Record::searched).collect();
        let text_bytes: u64 = texts.iter().flatten().map(|text| text.len() as u64).sum();
        (text_bytes <= MAX_GROWTH * block_bytes as u64).then(|| {
            let mut bytes =
                lz4_flex::compress_prepend_size(&postcard::to_stdvec(&texts).expect("texts are plain data"));
            bytes.shrink_to_fit();
            StateText(bytes)
        })
    }

    /// `found` has a place for each record.
    pub(crate) fn mark(&self, found: &mut [bool], matches: impl Fn([&str; 2]) -> bool) -> io::Result<()> {
        let bytes = lz4_flex::decompress_size_prepended(&self.0).map_err(io::Error::other)?;
        let texts: Vec<_> = postcard::from_bytes(&bytes).map_err(io::Error::other)?;
        found.iter_mut().zip(texts).for_each(|(found, texts)| *found = matches(texts));
        Ok(())
    }
}
