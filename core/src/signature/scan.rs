//! The pure step that hosts run in parallel: one block in, its rows and hits out.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bumpalo::Bump;

use super::columns::Columns;
use super::cut_lines::{ends_in_cut_repeat, first_cut_line};
use super::hits::Matches;
use super::lesson::Lesson;
use super::sieve::Sieve;
use super::{Notice, RowFlags, Scanned, Subject, passages, shape};
use crate::input::{self, Block};
use crate::parse::{self, Record};
use crate::redact::{self, Sighting};
use crate::rules::RuleSet;
use crate::stencil::{Shelves, Visit};

/// Pastes are too short to gain from stencils, so the lean engine is spared their code.
const HAS_STENCILS: bool = cfg!(feature = "full");
/// So many records have their stencils fetched together.
const BATCH: usize = 16;
/// Small texts get stencils once so much of them has been scanned. Until then, few would be used twice.
const BYTES_BEFORE_STENCILS: usize = 4 << 20;

/// Rules made ready to scan with. Clones share them.
#[derive(Clone)]
pub struct Scanner {
    pub(crate) rules: Arc<RuleSet>,
    pub(super) sieve: Arc<Sieve>,
    shelves: Arc<Shelves<Lesson>>,
    /// How much more of small texts is scanned without stencils.
    plain_bytes_left: Arc<AtomicUsize>,
    pub(super) takes_shortcuts: bool,
}

/// The same bytes always give the same records, which is how text is read back.
pub(crate) fn read_block<'a>(
    text: &'a str,
    first_line: u32,
    whole: bool,
    arena: &'a Bump,
) -> (Vec<Record<'a>>, Vec<Sighting>) {
    let mut lines = input::lines(text, first_line, whole, arena);
    let secrets = redact::mask_lines(text, &mut lines, whole, arena);
    (parse::records(&lines, arena), secrets)
}

impl Scanner {
    pub fn new(rules: RuleSet) -> Scanner {
        Scanner {
            sieve: Arc::new(Sieve::new(&rules)),
            rules: Arc::new(rules),
            shelves: Arc::new(Shelves::new()),
            plain_bytes_left: Arc::new(BYTES_BEFORE_STENCILS.into()),
            takes_shortcuts: true,
        }
    }

    /// Tries every pattern on every record: far slower, and the measure of whether the prefilter loses anything.
    pub fn without_prefilter(self) -> Scanner {
        Scanner { takes_shortcuts: false, ..self }
    }

    /// Scans even a first short text as it would a large log, for tests of that.
    #[doc(hidden)]
    pub fn with_stencils_at_once(self) -> Scanner {
        Scanner { plain_bytes_left: Arc::default(), ..self }
    }

    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    pub fn scan(&self, mut block: Block) -> Scanned {
        let (text, guessed_encoding) = input::decode(&block.bytes);
        let arena = Bump::with_capacity(text.len() / 2);
        let (records, secrets) = read_block(&text, 1, block.whole, &arena);
        let mut columns = Columns::with_capacity(records.len());
        let visit = self.stencils_for(&block);
        let mut matches = Matches::new(self, &records);
        for batch in records.chunks(BATCH) {
            let messages = batch.iter().map(|record| record.message.as_bytes());
            let keys = visit.as_ref().map_or([0; BATCH], |visit| visit.keys(messages));
            for (record, key) in batch.iter().zip(keys) {
                let lesson = match &visit {
                    Some(visit) if HAS_STENCILS => matches.lesson(record, key, visit),
                    _ => None,
                };
                let flags = if passages::is_reworded(&text, record) { RowFlags::REWORDED } else { RowFlags::empty() };
                let digest = shape::digest(record.message);
                columns.add(record, digest, lesson, flags);
                matches.add(record, digest, lesson);
            }
        }
        if let Some(last) = columns.rows.last_mut().filter(|_| block.whole && ends_in_cut_repeat(&records)) {
            last.flags |= RowFlags::CUT_REPEAT;
        }
        let unread_time = records.iter().find(|record| record.stamp.is_none() && !record.stamp_text.is_empty());
        // Decoding moves bytes, and a paste's compressed block would be unpacked for each passage.
        let is_worth_passages = guessed_encoding.is_none() && (block.slice.is_some() || !block.whole);
        let passages = if is_worth_passages { passages::find(&text, &records) } else { Vec::new() };
        let (known_lines, rest) = passages.last().map_or((0, 0), |last| (last.lines_before, last.bytes.start));
        let lines = known_lines + memchr::memchr_iter(b'\n', &text.as_bytes()[rest..]).count() as u32;
        let notices = [
            block.splits_line.then_some(Notice::SplitLine(lines + 1)),
            guessed_encoding.map(Notice::Encoding),
            first_cut_line(&records),
            records.iter().find(|record| record.is_past_limit).map(|record| Notice::HugeDocument(record.span.0)),
            unread_time.map(|record| Notice::UnreadTime(record.head.line)),
        ];
        let notices = notices.into_iter().flatten().collect();
        let lanes = columns.lanes();
        let Columns { rows, changes, .. } = columns;
        let (hits, subjects) = (matches.hits, matches.subjects.into_iter().map(Subject::into_owned).collect());
        let length = block.bytes.len();
        block.bytes = if block.slice.is_some() { Vec::new() } else { lz4_flex::compress(&block.bytes) };
        block.bytes.shrink_to_fit();
        Scanned { block, length, lines, passages, rows, lanes, changes, hits, subjects, notices, secrets }
    }

    fn stencils_for(&self, block: &Block) -> Option<Visit<Lesson>> {
        let spend = |left: usize| (left > 0).then(|| left.saturating_sub(block.bytes.len()));
        let is_early = || self.plain_bytes_left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, spend).is_ok();
        (HAS_STENCILS && self.takes_shortcuts && !(block.whole && is_early())).then(|| self.shelves.visit())
    }
}
