//! Gathers a block's hits, record by record.

use std::cell::OnceCell;
use std::ops::Range;

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::matching::{find, find_by_failure, parse_failure};
use super::pattern_index::{Candidate, CandidateFinder};
use super::{Hit, Scanner, Subject};
use crate::failure::Support;
use crate::parse::{Kind, Level, Record, named_pod, same_names};
use crate::rules::{Depth, MatcherId, Role, Target};

/// Matches further apart than this are about different things, even on one line.
const CONTEST_BYTES: usize = 600;
const LONGEST_COMMAND: usize = 200;
const LINES_AFTER_BANNER: u8 = 4;
const DISCUSSION_LINES: usize = 2;
const RECENT_RECORDS: usize = 1024;

pub(super) struct Matches<'s> {
    scanner: &'s Scanner,
    finder: CandidateFinder<'s>,
    /// People name products that they do not run, so in a discussion only sure output tells what the cluster has.
    is_discussion: bool,
    candidates: Vec<Candidate>,
    found_here: Vec<(Range<usize>, MatcherId, Subject<&'s str>)>,
    /// By their digests, some records that had to be matched, and where their hits are. Broken programs repeat
    /// themselves word for word.
    recent: Vec<Option<(&'s Record<'s>, Range<usize>)>>,
    previous: Option<&'s Record<'s>>,
    /// How many more plain lines may give the reason for the last error.
    lines_to_explain: u8,
    /// How many it has taken.
    records: u32,
    pub(super) hits: Vec<Hit>,
    pub(super) subjects: IndexSet<Subject<&'s str>, RandomState>,
}

impl<'s> Matches<'s> {
    pub(super) fn new(scanner: &'s Scanner, records: &[Record]) -> Self {
        let prose = records.iter().filter(|record| record.kind == Kind::Prose && record.is_loose);
        Matches {
            scanner,
            finder: CandidateFinder::new(&scanner.patterns, &scanner.rules),
            is_discussion: prose.count() >= DISCUSSION_LINES,
            candidates: Vec::new(),
            found_here: Vec::new(),
            recent: vec![None; records.len().next_power_of_two().min(RECENT_RECORDS)],
            previous: None,
            // A line that is pasted alone is meant as an error.
            lines_to_explain: u8::from(records.len() == 1),
            records: 0,
            hits: Vec::new(),
            subjects: IndexSet::default(),
        }
    }

    /// Takes the next record.
    pub(super) fn add(&mut self, record: &'s Record<'s>, digest: u32, is_failure: bool) {
        if !matches!(record.kind, Kind::Prose | Kind::Boot) {
            let (slot, first_hit) = (digest as usize & (self.recent.len() - 1), self.hits.len());
            match &self.recent[slot] {
                Some((twin, hits)) if self.scanner.takes_shortcuts && says_the_same(twin, record) => {
                    self.repeat(hits.clone())
                }
                _ => {
                    self.match_anew(record, is_failure);
                    self.recent[slot] = Some((record, first_hit..self.hits.len()));
                }
            }
            if self.hits.len() > first_hit && self.look_behind_farewell(first_hit) {
                self.recent[slot] = None;
            }
            if is_failure || self.lines_to_explain > 0 {
                self.look_past_banner(record, first_hit, is_failure);
            }
        }
        self.previous = Some(record);
        self.records += 1;
    }

    /// An error that gives no reason often heads plain lines that do, so the next few are read as failures.
    #[inline(never)]
    fn look_past_banner(&mut self, record: &Record<'s>, first_hit: usize, is_failure: bool) {
        let rules = &*self.scanner.rules;
        let is_plain = record.level.is_none()
            && (record.kind == Kind::Output || (record.kind == Kind::Sentence && !self.is_discussion));
        if !is_failure && is_plain && self.hits.len() == first_hit {
            self.try_failure(record, true);
            self.keep_found(record, self.records);
        }
        let tells =
            |hit: &Hit| matches!(rules.target(hit.matcher), Target::Rule(id) if rules.rule(id).depth != Depth::Wrapper);
        self.lines_to_explain = match self.hits[first_hit..].iter().any(tells) {
            false if is_failure && record.level != Some(Level::Warning) => LINES_AFTER_BANNER,
            false if is_plain => self.lines_to_explain - 1,
            _ => 0,
        };
    }

    /// The line before "Aborting" is read as a failure, whatever its level. Says whether the record's hits have moved.
    fn look_behind_farewell(&mut self, first_hit: usize) -> bool {
        let rules = &*self.scanner.rules;
        let is_farewell =
            |hit: &Hit| matches!(rules.target(hit.matcher), Target::Rule(id) if rules.rule(id).is_farewell());
        let is_unread = self.hits[..first_hit].last().is_none_or(|hit| hit.record + 1 < self.records);
        let is_wanted = |previous: &&Record| {
            is_unread
                && (matches!(previous.kind, Kind::Log | Kind::Output)
                    || (previous.kind == Kind::Sentence && !self.is_discussion))
                && self.hits[first_hit..].iter().any(is_farewell)
        };
        let Some(previous) = self.previous.filter(is_wanted) else { return false };
        let own = self.hits.split_off(first_hit);
        self.try_failure(previous, true);
        self.keep_found(previous, self.records - 1);
        self.hits.extend(own);
        true
    }

    fn repeat(&mut self, earlier: Range<usize>) {
        for index in earlier {
            let hit = self.hits[index];
            if !matches!(self.scanner.rules.target(hit.matcher), Target::Fact(_)) {
                self.hits.push(Hit { record: self.records, ..hit });
            }
        }
    }

    #[inline(never)]
    fn match_anew(&mut self, record: &Record<'s>, is_failure: bool) {
        let mut candidates = std::mem::take(&mut self.candidates);
        match self.scanner.takes_shortcuts {
            true => candidates.extend(self.finder.candidates(record.message)),
            false => candidates.extend(self.finder.all(record.message)),
        }
        self.try_candidates(record, &candidates);
        candidates.clear();
        self.candidates = candidates;
        // A state's own message follows a colon, and a condition that holds is seldom a fault.
        let has_message =
            || record.kind == Kind::State && record.message.contains(": ") && !record.message.contains("=True of ");
        if (is_failure || self.finder.has_sign || has_message())
            && !matches!(record.kind, Kind::Heading | Kind::Sentence)
        {
            self.try_failure(record, is_failure);
        }
        if !self.found_here.is_empty() {
            self.keep_found(record, self.records);
        }
    }

    #[inline(never)]
    fn try_failure(&mut self, record: &Record<'s>, is_failure: bool) {
        if record.level == Some(Level::Debug) {
            return;
        }
        let rules = &*self.scanner.rules;
        let rule_of = |id| if let Target::Rule(rule) = rules.target(id) { Some(rules.rule(rule)) } else { None };
        let rival = self.found_here.iter().filter_map(|(span, id, _)| Some((span, *id, rule_of(*id)?)));
        let rival = rival.filter(|(.., rule)| rule.depth != Depth::Wrapper && !rule.is_general_notice());
        let rival = rival.max_by_key(|(span, _, rule)| (rule.role != Role::Symptom, span.start));
        if rival.is_some_and(|(_, id, _)| self.scanner.decisive[id.0 as usize]) {
            return;
        }
        let rival = rival.map(|(span, ..)| span.clone());
        let Some(failure) = parse_failure(rules, record) else { return };
        // The less a line sounds like an error, the more plainly it must say so.
        let is_state = record.kind == Kind::State;
        let least = match record.level {
            _ if !is_failure && !failure.is_stated() && !is_state => return,
            _ if rival.is_some() => Support::Wording,
            Some(Level::Fatal) => Support::Form,
            Some(Level::Error) if record.kind == Kind::Output => Support::Form,
            Some(Level::Error) | None if failure.is_stated() => Support::Form,
            _ if record.kind == Kind::Event && is_failure && failure.is_stated() => Support::Form,
            _ if record.kind == Kind::Event && is_failure => Support::Hint,
            Some(Level::Error) => Support::Hint,
            None | Some(Level::Warning) => Support::Code,
            _ => Support::Wording,
        };
        // Whether a harmless reading holds shows only later, so the line keeps its fault too.
        for (is_fault, least) in [(true, least), (false, Support::Form)] {
            if failure.kind.is_some_and(|(_, support)| support >= least)
                && let Some((rule, found)) = find_by_failure(rules, record, &failure, is_fault)
            {
                let subject = found.subject(rules, rule, || named_pod(record.message));
                // A record has one failure, so it contests a pattern's match wherever that is.
                self.found_here.push((rival.clone().unwrap_or(found.span), MatcherId(rule.0), subject));
            }
        }
    }

    fn try_candidates(&mut self, record: &Record<'s>, candidates: &[Candidate]) {
        let (rules, pod) = (&*self.scanner.rules, OnceCell::new());
        for candidates in candidates.chunk_by(|one, other| one.matcher == other.matcher) {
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
                        self.finder.retire(candidate.id);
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
                self.found_here.push((
                    found.span.clone(),
                    id,
                    found.subject(rules, rule, || *pod.get_or_init(|| named_pod(record.message))),
                ));
            }
        }
    }

    #[inline(never)]
    fn keep_found(&mut self, record: &Record, index: u32) {
        self.found_here.sort_by_key(|(span, id, _)| (span.start, *id));
        let (mut segment, mut reached) = (0u16, None::<usize>);
        for (span, matcher, subject) in self.found_here.drain(..) {
            let between = reached.and_then(|end| record.message.as_bytes().get(end..span.start)).unwrap_or_default();
            segment = segment.saturating_add((between.len() > CONTEST_BYTES || between.contains(&b'\n')).into());
            reached = reached.max(Some(span.end)).filter(|&end| end > 0);
            self.hits.push(Hit {
                record: index,
                matcher,
                subject: self.subjects.insert_full(subject).0 as u32,
                segment,
                length: span.len().min(u16::MAX.into()) as u16,
            });
        }
    }
}

/// Whether two records agree in all that a matcher can see.
fn says_the_same<'a>(one: &Record<'a>, other: &Record<'a>) -> bool {
    let names = |record: &Record<'a>| [record.message, record.format, record.caller, record.reason];
    (one.kind, one.level, one.is_loose) == (other.kind, other.level, other.is_loose)
        && same_names(&names(one), &names(other))
}
