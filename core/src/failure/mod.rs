//! What one error says: which kind of failure, of what, while doing what, and the clause that tells.
//!
//! Take `cannot sync: loading chart: rpc error: code = NotFound desc = bucket "charts" doesn't exist`.
//!
//! 1. `lexer` and `clauses` cut it into five clauses. Frames, fields and the program's suggestions are set aside, and a
//!    code such as `NotFound` becomes the words "not found", so one list of wordings serves every runtime.
//! 2. `wording` finds the innermost clause that holds one, which tells. `_ does not exist` is of the kind `missing`.
//! 3. `thing` reads what stands at the `_`, `bucket "charts"`, and the step outside it, "loading chart".
//! 4. `terms` finds the targets, nearest first: an object store, then Helm.
//!
//! Where no wording is found, `form` tells a stated reason from a failed step that gives none.
//!
//! The wordings, targets and operations are data in the rule files.

mod clauses;
mod form;
mod lexer;
mod quote;
mod terms;
mod thing;
mod wording;

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::ops::Range;

use bumpalo::Bump;
use clauses::{Chain, Clause};
pub(crate) use form::{STATED, UNEXPLAINED};

use crate::parse::address;
use crate::rules::{Captures, FailureTest, RuleSet, Slot, Term};

/// A line below the level of a warning is read only if it holds one of these.
pub(crate) const SIGNS: [&str; 12] = [
    "error",
    "err=",
    "fail",
    "caused by",
    "[emerg]",
    "unsupported",
    "output: ",
    "cannot ",
    "unable to",
    "could not",
    "exception",
    "panicked",
];

/// How much a kind rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Support {
    /// Only the build of its sentence.
    Form,
    Hint,
    /// An exception's class or a status code, which programs choose loosely.
    Code,
    Wording,
}

self_cell::self_cell!(
    struct OwnedChain {
        owner: Bump,
        #[covariant]
        dependent: Chain,
    }
);

/// A scan needs only the kind of most failures, so all else is worked out when it is asked for.
pub(crate) struct Failure<'m> {
    rules: &'m RuleSet,
    message: &'m str,
    speakers: [&'m str; 3],
    chain: OwnedChain,
    pub(crate) kind: Option<(&'m str, Support)>,
    /// The clause that tells; with no kind, the innermost that has a few words.
    telling: usize,
    /// Where the kind's phrase stands in that clause.
    wording: Option<(Range<usize>, Slot)>,
    terms: OnceCell<Vec<&'m Term>>,
}

impl<'m> Failure<'m> {
    /// `speakers` are an event's reason and the names of who wrote it, where they are known.
    #[inline(never)]
    pub(crate) fn parse(rules: &'m RuleSet, message: &'m str, speakers: [&'m str; 3]) -> Option<Failure<'m>> {
        // Room for the message, and for its words and their places.
        let arena = Bump::with_capacity(message.len() + 5 * message.len().min(2048));
        let owned = OwnedChain::new(arena, |arena| clauses::read(message, arena));
        let chain = owned.borrow_dependent();
        let told = || chain.clauses.iter().enumerate().filter(|(_, clause)| !clause.is_suggestion);
        let best = wording::best(rules, &chain.clauses);
        let form = form::read(&chain.clauses);
        // A statement further in says more than a hint, such as an exit status. An HTTP status sums up its body.
        let best = best.filter(|(support, index, _)| {
            let clause = &chain.clauses[*index];
            let is_inner = |(kind, at): (&str, usize)| kind == form::STATED && chain.clauses[at].depth > clause.depth;
            *support > Support::Hint || clause.words[0] == "http" || !form.is_some_and(is_inner)
        });
        let last_sentence = || told().rfind(|(_, clause)| clause.words.len() > 2).or(told().next_back());
        let (kind, index) = match (&best, form) {
            (Some((support, index, found)), _) => (Some((rules.kind(found.meaning.0), *support)), *index),
            (None, Some((kind, index))) => (Some((kind, Support::Form)), index),
            (None, None) => (None, last_sentence()?.0),
        };
        let wording = best.map(|(.., found)| (found.words, found.slot));
        Some(Failure { rules, message, speakers, chain: owned, kind, telling: index, wording, terms: OnceCell::new() })
    }

    fn clauses(&self) -> &[Clause<'_>] {
        &self.chain.borrow_dependent().clauses
    }

    /// It says of itself that it is an error, whatever its level.
    pub(crate) fn is_stated(&self) -> bool {
        self.chain.borrow_dependent().is_stated
    }

    pub(crate) fn reason(&self) -> Range<usize> {
        self.clauses()[self.telling].whole()
    }

    /// Its targets and operations, nearest to the reason first.
    pub(crate) fn terms(&self) -> &[&'m Term] {
        let chain = self.chain.borrow_dependent();
        self.terms.get_or_init(|| terms::find(self.rules, self.message, chain, self.telling, &self.speakers))
    }

    pub(crate) fn is_of(&self, kinds: &[String]) -> bool {
        self.kind.is_some_and(|(own, _)| kinds.iter().any(|kind| kind == own))
    }

    fn nearest(&self, ids: &[String]) -> Option<usize> {
        ids.first()?;
        self.terms().iter().position(|term| ids.contains(&term.id))
    }

    /// How closely it fits a test, if it passes: the more that is asked, and the nearer the target, the greater.
    pub(crate) fn fit(&self, test: &FailureTest) -> Option<impl Ord + use<>> {
        (self.is_of(&test.kind) && self.nearest(&test.not).is_none()).then_some(())?;
        let asked = |ids: &[String]| if ids.is_empty() { Some(None) } else { self.nearest(ids).map(Reverse).map(Some) };
        Some((asked(&test.target)?, asked(&test.operation)?, Reverse(test.kind.len())))
    }

    /// The reason with enough round it to be read alone.
    pub(crate) fn sentence(&self) -> &'m str {
        &self.message[quote::sentence(self.message, self.clauses(), self.telling)]
    }

    /// The steps that it names, innermost first.
    pub(crate) fn steps(&self) -> impl Iterator<Item = &'m str> {
        thing::steps(self.clauses(), self.telling).map(|span| &self.message[span])
    }

    pub(crate) fn file(&self) -> Option<&'m str> {
        thing::file(self.message, self.clauses(), self.telling).map(|span| &self.message[span])
    }

    fn thing(&self) -> Option<&'m str> {
        let (words, slot) = self.wording.as_ref()?;
        Some(&self.message[quote::closed(self.message, thing::thing(self.clauses(), self.telling, words, slot)?)])
    }

    /// What it fills a rule's placeholders with.
    pub(crate) fn captures(&self, test: &FailureTest) -> Captures<'m> {
        let (message, thing, sentence) = (self.message, self.thing(), self.sentence());
        let target = self.nearest(&test.target).map(|at| self.terms()[at].name.as_str());
        let address = address::in_error(message);
        let as_written = |text: &str| message.find(text).map(|at| &message[at..at + text.len()]);
        let values = [
            ("thing", thing),
            ("reason", Some(sentence)),
            ("unnamed", thing.is_none().then_some(sentence)),
            ("operation", self.steps().next()),
            ("target", target),
            ("host", address.as_ref().and_then(|address| as_written(&address.host))),
            ("port", address.and_then(|address| as_written(&address.port?.to_string()))),
        ];
        values.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }
}
