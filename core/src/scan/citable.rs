//! Copies of the records that a report is likely to cite.
//!
//! A record that needed repair, a mask or its neighbours can be read again only with all of its block. A report goes to
//! and fro between a bundle's files, and would so parse each of them several times.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::{Hit, Row};
use crate::parse::Record;

/// A text's copies take no more than this, and an eighth of its size.
const FREE_BYTES: usize = 32 << 10;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Citable {
    /// Each record with where its copy starts, in order.
    starts: Vec<(u32, u32)>,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl Citable {
    /// The first and the last record of each kind of hit, and then of each wording of a failure.
    #[inline(never)]
    pub(super) fn of<'h>(
        records: &[Record],
        rows: &[Row],
        hits: impl Iterator<Item = &'h Hit>,
        text_bytes: usize,
    ) -> Citable {
        let failures = (0..rows.len() as u32).filter(|&record| rows[record as usize].is_failure());
        let hits = hits.map(|hit| (hit.record, Some((hit.matcher, hit.subject))));
        let mut ends = HashMap::default();
        for (record, hit) in hits.chain(failures.map(|record| (record, None))) {
            let Row { lane, pattern, .. } = rows[record as usize];
            ends.entry((lane, pattern, hit)).or_insert([record; 2])[1] = record;
        }
        // What comes last in a log is cited most.
        let mut wanted: Vec<_> = ends.iter().flat_map(|(key, ends)| ends.map(|end| (key.2.is_some(), end))).collect();
        wanted.sort_unstable_by(|one, other| other.cmp(one));
        let (mut citable, mut is_kept) = (Citable::default(), vec![false; records.len()]);
        for (_, record) in wanted {
            if citable.bytes.len() > FREE_BYTES + text_bytes / 8 {
                break;
            }
            if !std::mem::replace(&mut is_kept[record as usize], true) {
                citable.starts.push((record, citable.bytes.len() as u32));
                citable.bytes =
                    postcard::to_extend(&records[record as usize], citable.bytes).expect("a record is plain data");
            }
        }
        citable.starts.sort_unstable();
        citable.bytes.shrink_to_fit();
        citable
    }

    pub(crate) fn size(&self) -> usize {
        self.bytes.len()
    }

    /// `record` counts from its block's start.
    pub(crate) fn get(&self, record: u32) -> Option<Record<'_>> {
        let place = self.starts.binary_search_by_key(&record, |start| start.0).ok()?;
        postcard::from_bytes(&self.bytes[self.starts[place].1 as usize..]).ok()
    }
}
