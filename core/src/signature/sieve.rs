//! Narrows the patterns down to the few whose regex is worth running on a message.
//!
//! The prefilter names those whose rarest literal is there. Each of them must then hold its other literals too.

use std::ops::Range;
use std::sync::OnceLock;

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use memchr::memmem::Finder;

use crate::prefilter::Prefilter;
use crate::rules::{MIN_LENGTH, MatcherId, RuleSet};
use crate::stencil::{Spans, Stencil, firm_part};

/// Patterns sort as their matchers do, and then as those list them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct PatternId(u32);

/// A pattern that may match a message.
pub(super) struct Candidate {
    pub(super) id: PatternId,
    pub(super) matcher: MatcherId,
    /// Into the matcher's patterns.
    pub(super) index: usize,
    /// No match starts earlier.
    pub(super) opening: Option<usize>,
    /// Its match, where a stencil has settled that.
    pub(super) spans: Option<Spans>,
    /// A bit for each of the matcher's first exceptions that a stencil has ruled out.
    pub(super) ruled_out: u32,
}

pub(super) struct Sieve {
    prefilter: Prefilter,
    /// For each of the prefilter's literals, the patterns that are looked for by it.
    sought: Vec<Vec<PatternId>>,
    /// The patterns with a literal that the prefilter could miss in a stencil, as most of it might be blank there.
    infirm: Vec<PatternId>,
    entries: Vec<Entry>,
}

struct Entry {
    matcher: MatcherId,
    index: usize,
    /// Built when the pattern's rarest literal is first seen.
    finders: OnceLock<Finders>,
}

/// For what [`crate::rules::Pattern::needs`] gives.
struct Finders {
    sets: Vec<Vec<Literal>>,
    openings: Vec<Literal>,
}

struct Literal {
    finder: Finder<'static>,
    firm: Range<usize>,
}

impl Literal {
    fn new(bytes: &[u8]) -> Literal {
        Literal { finder: Finder::new(bytes).into_owned(), firm: firm_part(bytes) }
    }

    fn find_in_stencil(&self, folded: &[u8]) -> Option<usize> {
        match self.finder.needle() {
            whole if whole.len() == self.firm.len() => self.finder.find(folded),
            literal => Stencil::find(folded, literal, self.firm.clone()),
        }
    }
}

impl Sieve {
    pub(super) fn new(rules: &RuleSet) -> Sieve {
        let mut by_literal: IndexMap<&[u8], Vec<PatternId>, RandomState> = IndexMap::default();
        let (mut entries, mut infirm) = (Vec::new(), Vec::new());
        for matcher in rules.matchers() {
            for (pattern, index) in rules.matcher(rules.target(matcher)).patterns.iter().zip(0..) {
                let id = PatternId(entries.len() as u32);
                for literal in pattern.literals() {
                    let firm = Some(&literal[firm_part(literal)]).filter(|firm| firm.len() >= MIN_LENGTH);
                    infirm.extend(firm.is_none().then_some(id));
                    by_literal.entry(firm.unwrap_or(literal)).or_default().push(id);
                }
                entries.push(Entry { matcher, index, finders: OnceLock::new() });
            }
        }
        let (literals, sought): (Vec<_>, _) = by_literal.into_iter().unzip();
        Sieve { prefilter: Prefilter::new(&literals), sought, infirm, entries }
    }
}

/// One thread's use of a sieve.
pub(super) struct Sifter<'s> {
    sieve: &'s Sieve,
    rules: &'s RuleSet,
    /// For each pattern, the last round in which it came up.
    rounds: Vec<u32>,
    round: u32,
    /// What the prefilter named in this round.
    named: Vec<PatternId>,
    /// The message or stencil in lower case, between two newlines.
    folded: Vec<u8>,
}

impl<'s> Sifter<'s> {
    pub(super) fn new(sieve: &'s Sieve, rules: &'s RuleSet) -> Self {
        Sifter { sieve, rules, rounds: vec![0; sieve.entries.len()], round: 0, named: Vec::new(), folded: Vec::new() }
    }

    /// Every pattern.
    pub(super) fn all(&self) -> impl Iterator<Item = Candidate> {
        (0..self.rounds.len() as u32).map(|id| self.candidate(PatternId(id), None))
    }

    /// The patterns that may match and are `wanted`, in order. It leaves out none that does.
    pub(super) fn sift(
        &mut self,
        message: &str,
        wanted: impl Fn(PatternId) -> bool,
    ) -> impl Iterator<Item = Candidate> {
        self.name(message, &[], wanted);
        self.fold(message.as_bytes());
        self.named.iter().filter_map(|&id| self.look_closer(id, |literal| literal.finder.find(&self.folded)))
    }

    /// The patterns that may match any filling of a message's stencil, in order.
    pub(super) fn sift_stencil(&mut self, message: &str, stencil: &Stencil) -> impl Iterator<Item = Candidate> {
        self.name(message, &self.sieve.infirm, |_| true);
        self.fold(stencil.bytes());
        self.named.iter().filter_map(|&id| self.look_closer(id, |literal| literal.find_in_stencil(&self.folded)))
    }

    /// Whether some filling of the stencil that was last sifted may hold one of these literals.
    pub(super) fn stencil_may_hold<'l>(&self, mut literals: impl Iterator<Item = &'l [u8]>) -> bool {
        literals.any(|literal| Stencil::find(&self.folded, literal, firm_part(literal)).is_some())
    }

    fn name(&mut self, message: &str, also: &[PatternId], wanted: impl Fn(PatternId) -> bool) {
        self.round += 1;
        self.named.clear();
        let mut name = |patterns: &[PatternId]| {
            for &pattern in patterns {
                if std::mem::replace(&mut self.rounds[pattern.0 as usize], self.round) < self.round && wanted(pattern) {
                    self.named.push(pattern);
                }
            }
        };
        name(also);
        self.sieve.prefilter.locate(message.as_bytes(), |literal, _| name(&self.sieve.sought[literal]));
        self.named.sort_unstable();
    }

    fn fold(&mut self, text: &[u8]) {
        if !self.named.is_empty() {
            self.folded.clear();
            self.folded.push(b'\n');
            self.folded.extend(text.iter().map(u8::to_ascii_lowercase));
            self.folded.push(b'\n');
        }
    }

    fn look_closer(&self, id: PatternId, find: impl Fn(&Literal) -> Option<usize>) -> Option<Candidate> {
        let entry = &self.sieve.entries[id.0 as usize];
        let Finders { sets, openings } = entry.finders.get_or_init(|| {
            let needs = self.rules.matcher(self.rules.target(entry.matcher)).patterns[entry.index].needs();
            let finders = |set: &Vec<Vec<u8>>| set.iter().map(|literal| Literal::new(literal)).collect();
            Finders { sets: needs.sets.iter().map(finders).collect(), openings: finders(&needs.openings) }
        });
        sets.iter().all(|set| set.iter().any(|literal| find(literal).is_some())).then_some(())?;
        let first = openings.iter().filter_map(find).min();
        (first.is_some() || openings.is_empty()).then(|| self.candidate(id, first.map(|at| at.saturating_sub(1))))
    }

    fn candidate(&self, id: PatternId, opening: Option<usize>) -> Candidate {
        let Entry { matcher, index, .. } = self.sieve.entries[id.0 as usize];
        Candidate { id, matcher, index, opening, spans: None, ruled_out: 0 }
    }
}
