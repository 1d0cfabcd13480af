//! The pure step that hosts run in parallel: one block in, its rows and hits out.

use std::sync::Arc;

use super::columns::Columns;
use super::cut_lines::{ends_in_cut_repeat, first_cut_line};
use super::hits::Matches;
use super::matching::decisive_rules;
use super::parsed::{Parsed, Parts, Rest};
use super::pattern_index::PatternIndex;
use super::{Citable, Notice, NoticeKind, Row, RowFlags, Scanned, StateText, Subject, line_ranges, shape};
use crate::input::Block;
use crate::parse::{self, Contents, Objects, Problem};
use crate::rules::{RuleSet, Target};

/// Rules made ready to scan with. Clones share them.
#[derive(Clone)]
pub struct Scanner {
    pub(crate) rules: Arc<RuleSet>,
    pub(super) patterns: Arc<PatternIndex>,
    /// For each rule, whether it takes every line that it matches, whatever kind of failure that tells of.
    pub(super) decisive: Arc<[bool]>,
    pub(super) takes_shortcuts: bool,
}

impl Scanner {
    pub fn new(rules: RuleSet) -> Scanner {
        let (patterns, decisive) = (Arc::new(PatternIndex::new(&rules)), decisive_rules(&rules));
        Scanner { patterns, decisive, rules: Arc::new(rules), takes_shortcuts: true }
    }

    /// Tries every pattern on every record: far slower, and the measure of whether the prefilter loses anything.
    pub fn without_prefilter(self) -> Scanner {
        Scanner { takes_shortcuts: false, ..self }
    }

    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    pub fn scan(&self, mut block: Block) -> Scanned {
        let bytes = std::mem::take(&mut block.bytes);
        let (parsed, Rest { contents, secrets, invalid_line }) = Parsed::of_block(&block, bytes, 1);
        let Contents { objects: Objects { pieces, listings, last_listings }, lists, problems, .. } = contents;
        let pieces = pieces.into_iter().map(|piece| crate::redact::clean_piece(piece).finish()).collect();
        let objects = Objects { pieces, listings, last_listings };
        let (Parts { text, records, .. }, length) = (parsed.borrow_dependent(), parsed.bytes().len());
        let mut columns = Columns::with_capacity(records.len());
        let mut matches = Matches::new(self, records);
        for record in records {
            let flags = if line_ranges::is_reworded(text, record) { RowFlags::REWORDED } else { RowFlags::empty() };
            let digest = shape::digest(record.message);
            columns.add(record, digest, flags);
            matches.add(record, digest, columns.rows.last().is_some_and(Row::is_failure));
        }
        if let Some(last) = columns.rows.last_mut().filter(|_| block.whole && ends_in_cut_repeat(records)) {
            last.flags |= RowFlags::CUT_REPEAT;
        }
        let left_out = records.iter().find(|record| parse::is_left_out(record.message));
        let unread_time = records.iter().find(|record| record.stamp.is_none() && !record.stamp_text.is_empty());
        // Decoding moves bytes, and a paste's compressed block would be unpacked for each range.
        let is_worth_ranges = invalid_line.is_none() && text.len() == length && (block.slice.is_some() || !block.whole);
        let ranges = if is_worth_ranges { line_ranges::find(text, records) } else { Vec::new() };
        let (known_lines, rest) = ranges.last().map_or((0, 0), |last| (last.lines_before, last.bytes.start));
        let lines = known_lines + memchr::memchr_iter(b'\n', &text.as_bytes()[rest..]).count() as u32;
        let problems = problems.into_iter().map(|problem| match problem {
            Problem::PastLimit(line) => (NoticeKind::HugeDocument, Some(line)),
            Problem::Tab(line) => (NoticeKind::TabInYaml, Some(line)),
            Problem::Nameless(line) => (NoticeKind::Nameless, Some(line)),
            Problem::OwnReport(line) => (NoticeKind::OwnReport, Some(line)),
            Problem::Broken(line) => (NoticeKind::BrokenDocument, Some(line)),
        });
        let notices = [
            (NoticeKind::SplitLine, block.splits_line().then_some(lines + 1)),
            (NoticeKind::InvalidBytes, invalid_line),
            (NoticeKind::CutLine, first_cut_line(records)),
            (NoticeKind::UnreadTime, unread_time.map(|record| record.head.line)),
            (NoticeKind::LeftOut, left_out.map(|record| record.head.line)),
        ];
        let notices =
            notices.into_iter().chain(problems).filter_map(|(kind, line)| Some(Notice { kind, line: line? })).collect();
        let lanes = columns.lanes();
        let Columns { rows, changes, calls, .. } = columns;
        let (hits, subjects) = (matches.hits, matches.subjects.into_iter().map(Subject::into_owned).collect());
        if block.slice.is_some() {
            block.compressed = Vec::new();
        } else if block.compressed.is_empty() {
            block.compressed = lz4_flex::compress_prepend_size(parsed.bytes());
            block.compressed.shrink_to_fit();
        }
        let citable = match block.whole {
            true => {
                let of_rules = hits.iter().filter(|hit| !matches!(self.rules.target(hit.matcher), Target::Fact(_)));
                Citable::of(records, &rows, of_rules, length)
            }
            false => Citable::default(),
        };
        Scanned {
            state_text: StateText::of(records, &rows, length),
            // A report may quote any of an object's lines.
            parsed: (block.whole && !objects.pieces.is_empty()).then(|| parsed.shrunk()),
            citable,
            block,
            length,
            lines,
            ranges,
            rows,
            lanes,
            changes,
            calls,
            hits,
            subjects,
            objects,
            lists,
            notices,
            secrets,
        }
    }
}
