//! Gathers a block's hits, record by record.

use std::ops::Range;

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::matching::find;
use super::sieve::{Candidate, Sifter};
use super::{Hit, Scanner, Subject};
use crate::parse::{Kind, Record};
use crate::rules::{Depth, MatcherId, Target};

/// Matches further apart than this are about different things, even on one line.
const CONTEST_BYTES: usize = 600;
const LONGEST_COMMAND: usize = 200;
const DISCUSSION_LINES: usize = 2;

pub(super) struct Matches<'s> {
    scanner: &'s Scanner,
    sifter: Sifter<'s>,
    /// People name products that they do not run, so in a discussion only sure output tells what the cluster has.
    is_discussion: bool,
    candidates: Vec<Candidate>,
    found_here: Vec<(Range<usize>, MatcherId, Subject<&'s str>)>,
    /// For each record so far, where its hits end.
    ends: Vec<u32>,
    pub(super) hits: Vec<Hit>,
    pub(super) subjects: IndexSet<Subject<&'s str>, RandomState>,
}

impl<'s> Matches<'s> {
    pub(super) fn new(scanner: &'s Scanner, records: &[Record]) -> Self {
        let prose = records.iter().filter(|record| record.kind == Kind::Prose && record.is_loose);
        Matches {
            scanner,
            sifter: Sifter::new(&scanner.sieve, &scanner.rules),
            is_discussion: prose.count() >= DISCUSSION_LINES,
            candidates: Vec::new(),
            found_here: Vec::new(),
            ends: Vec::with_capacity(records.len()),
            hits: Vec::new(),
            subjects: IndexSet::default(),
        }
    }

    /// Takes the next record, which says just what an earlier one did.
    pub(super) fn repeat(&mut self, earlier: usize) {
        let (record, rules) = (self.ends.len() as u32, &self.scanner.rules);
        for index in earlier.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[earlier] {
            let hit = self.hits[index as usize];
            if !matches!(rules.target(hit.matcher), Target::Fact(_)) {
                self.hits.push(Hit { record, ..hit });
            }
        }
        self.ends.push(self.hits.len() as u32);
    }

    /// Takes the next record.
    pub(super) fn add(&mut self, record: &Record<'s>) {
        self.candidates.clear();
        match record.kind {
            Kind::Prose | Kind::Boot => {}
            _ if self.scanner.takes_shortcuts => self.candidates.extend(self.sifter.sift(record.message)),
            _ => self.candidates.extend(self.sifter.all()),
        }
        if !self.candidates.is_empty() {
            self.try_candidates(record);
            self.keep_found(record);
        }
        self.ends.push(self.hits.len() as u32);
    }

    fn try_candidates(&mut self, record: &Record<'s>) {
        let rules = &*self.scanner.rules;
        for candidates in self.candidates.chunk_by(|one, other| one.matcher == other.matcher) {
            let id = candidates[0].matcher;
            let target = rules.target(id);
            let matcher = rules.matcher(target);
            let pattern = |candidate: &Candidate| (&matcher.patterns[candidate.index], candidate.opening);
            let (Target::Rule(rule) | Target::Clause(rule, _)) = target else {
                for candidate in candidates.iter().filter(|_| !(self.is_discussion && record.is_loose)) {
                    if let Some(found) = find(&matcher, record, [pattern(candidate)]) {
                        let version = found.captures().into_iter().filter(|capture| capture.0 == "version");
                        let keys = version.map(|capture| capture.1).collect();
                        self.found_here.push((0..0, id, Subject { keys, ..Subject::default() }));
                        // One hit a block is enough for each of a fact's patterns.
                        self.sifter.retire(candidate.id);
                    }
                }
                continue;
            };
            let readable = match record.kind {
                // Where newlines were lost, a command runs on into its output.
                Kind::Heading => record.message.len() > LONGEST_COMMAND && rules.rule(rule).depth == Depth::Signature,
                Kind::Sentence => rules.rule(rule).depth == Depth::Signature,
                _ => true,
            };
            if readable && let Some(found) = find(&matcher, record, candidates.iter().map(pattern)) {
                self.found_here.push((found.span.clone(), id, found.subject(rules, rule)));
            }
        }
    }

    fn keep_found(&mut self, record: &Record) {
        self.found_here.sort_by_key(|(span, id, _)| (span.start, *id));
        let (mut stretch, mut reached) = (0u16, None::<usize>);
        for (span, matcher, subject) in self.found_here.drain(..) {
            let between = reached.and_then(|end| record.message.as_bytes().get(end..span.start)).unwrap_or_default();
            stretch = stretch.saturating_add((between.len() > CONTEST_BYTES || between.contains(&b'\n')).into());
            reached = reached.max(Some(span.end)).filter(|&end| end > 0);
            self.hits.push(Hit {
                record: self.ends.len() as u32,
                matcher,
                subject: self.subjects.insert_full(subject).0 as u32,
                stretch,
                length: span.len().min(u16::MAX.into()) as u16,
            });
        }
    }
}
