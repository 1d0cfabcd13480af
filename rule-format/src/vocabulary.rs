//! The words that failures are told in: their kinds, what they happen to, and what was being done.

use std::fmt;
use std::ops::Range;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::forms::{Many, Short};
use super::spec::{RuleFile, Step};

/// The most words that `...`, or a `_` between two words, stands for.
const MAX_GAP: usize = 6;
/// More gaps in one phrase would multiply the ways to try it.
const MAX_GAPS: usize = 2;

/// A way to fail, such as `missing` or `denied`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct FailureKind {
    pub id: String,
    /// Phrases that say so, with `_` where the thing is named.
    pub wordings: Many<String>,
    /// Phrases that count only in an error that has no wording of any kind.
    #[serde(default)]
    pub hints: Many<String>,
}

/// A target or an operation.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Term {
    pub id: String,
    /// What fills `{target}`.
    #[serde(default)]
    pub name: String,
    /// Phrases that give it away.
    pub words: Many<String>,
    /// The first that fits a failure's kind is added to the words of a family or a wrapper.
    #[serde(default)]
    pub advice: Vec<TermAdvice>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TermAdvice {
    /// The kinds that it fits; all, when there is none.
    #[serde(default)]
    pub kind: Many<String>,
    pub explanation: String,
    #[serde(default)]
    pub fix: Option<String>,
    #[serde(default)]
    pub next: Vec<Short<Step>>,
}

/// What a rule asks of a failure.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct FailureTest {
    /// Kinds, of which it must be one.
    pub kind: Many<String>,
    /// Targets, of which it must name one.
    #[serde(default)]
    pub target: Many<String>,
    /// Operations, of which it must name one.
    #[serde(default)]
    pub operation: Many<String>,
    /// Targets and operations, of which it may name none.
    #[serde(default)]
    pub not: Many<String>,
}

impl fmt::Display for FailureTest {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let lists =
            [("kind", &self.kind), ("target", &self.target), ("operation", &self.operation), ("not", &self.not)];
        let given =
            lists.iter().filter(|(_, ids)| !ids.is_empty()).map(|(key, ids)| format!("{key}: [{}]", ids.join(", ")));
        write!(formatter, "failure: {{ {} }}", given.collect::<Vec<_>>().join(", "))
    }
}

/// The placeholders that a failure fills.
pub(crate) const FAILURE_NAMES: [&str; 7] = ["thing", "reason", "unnamed", "operation", "target", "host", "port"];

/// Words that phrases and messages are compared without, so that "has been denied" is "denied".
#[inline]
pub fn is_filler(word: &str) -> bool {
    is_auxiliary(word) || matches!(word, "the" | "a" | "an" | "currently" | "yet" | "any")
}

#[inline]
pub fn is_auxiliary(word: &str) -> bool {
    matches!(word, "is" | "are" | "was" | "were" | "be" | "been" | "has" | "have" | "had" | "do" | "does" | "did")
}

/// Where a phrase has the thing that it speaks of.
#[derive(Clone, Debug, PartialEq)]
pub enum Slot {
    None,
    Before,
    After,
    Within(Range<usize>),
}

#[derive(Debug)]
enum Element {
    Word(Vec<Box<str>>),
    Gap,
    Thing,
    End,
}

#[derive(Debug)]
pub(crate) struct Phrase {
    elements: Vec<Element>,
    slot: Slot,
    is_at_start: bool,
}

impl Phrase {
    pub(crate) fn new(source: &str) -> Result<Phrase, String> {
        let source = source.to_ascii_lowercase();
        let all: Vec<&str> = source.split_whitespace().filter(|word| !is_filler(word)).collect();
        let (is_at_start, words) = all.strip_prefix(&["^"]).map_or((false, &all[..]), |rest| (true, rest));
        let (slot, words) = match words {
            ["_", rest @ ..] => (Slot::Before, rest),
            [rest @ .., "_"] => (Slot::After, rest),
            _ => (Slot::None, words),
        };
        let element = |word: &&str| match *word {
            "..." => Element::Gap,
            "_" => Element::Thing,
            "$" => Element::End,
            _ => Element::Word(word.split('|').map(Box::from).collect()),
        };
        let elements: Vec<Element> = words.iter().map(element).collect();
        let gaps = elements.iter().filter(|element| matches!(element, Element::Gap | Element::Thing)).count();
        match elements.first() {
            Some(Element::Word(_)) if gaps <= MAX_GAPS => Ok(Phrase { elements, slot, is_at_start }),
            Some(Element::Word(_)) => Err(format!("`{source}` has more than {MAX_GAPS} gaps")),
            _ => Err(format!("`{source}` needs a word of its own, before any `...`")),
        }
    }
}

/// Where the elements end, when they match from a word on.
fn match_from(elements: &[Element], words: &[&str], at: usize, slot: &mut Slot) -> Option<usize> {
    let Some((element, rest)) = elements.split_first() else { return Some(at) };
    match element {
        Element::Word(choices) => {
            let word = words.get(at)?;
            let is_word = |choice: &str| choice.as_bytes().first() == word.as_bytes().first() && choice == *word;
            choices.iter().any(|choice| is_word(choice)).then(|| match_from(rest, words, at + 1, slot))?
        }
        Element::End => (at == words.len()).then_some(at),
        Element::Gap => (at..=words.len().min(at + MAX_GAP)).find_map(|next| match_from(rest, words, next, slot)),
        Element::Thing => (at + 1..=words.len().min(at + MAX_GAP)).find_map(|next| {
            let end = match_from(rest, words, next, slot)?;
            *slot = Slot::Within(at..next);
            Some(end)
        }),
    }
}

/// One bit, which few other words have.
#[inline]
fn signature(word: &str) -> u64 {
    1 << ((usize::from(word.bytes().next().unwrap_or(0)) + 11 * word.len()) % 64)
}

#[inline]
fn last_letter(word: &str) -> usize {
    usize::from(word.bytes().next_back().unwrap_or(0) % 32)
}

/// A phrase among some words.
pub struct Occurrence<T> {
    pub meaning: T,
    pub words: Range<usize>,
    pub slot: Slot,
    /// How many words it spells out.
    pub length: usize,
}

/// Phrases, by their first word.
#[derive(Debug, Default)]
pub struct Phrases<T> {
    all: Vec<(Phrase, T)>,
    /// Each with the [`signature`]s of the words that can come second, or with all bits: many begin with "cannot".
    by_first_word: HashMap<Box<str>, Vec<(usize, u64)>>,
    /// By their [`last_letter`], the signatures of the first words. They clear most words before they are hashed.
    first_words: [u64; 32],
}

impl<T: Copy> Phrases<T> {
    fn add(&mut self, sources: &[String], meaning: T) {
        for phrase in sources.iter().filter_map(|source| Phrase::new(source).ok()) {
            if let Element::Word(choices) = &phrase.elements[0] {
                let second = match phrase.elements.get(1) {
                    Some(Element::Word(choices)) => choices.iter().fold(0, |bits, word| bits | signature(word)),
                    _ => u64::MAX,
                };
                for word in choices {
                    self.first_words[last_letter(word)] |= signature(word);
                    self.by_first_word.entry(word.clone()).or_default().push((self.all.len(), second));
                }
            }
            self.all.push((phrase, meaning));
        }
    }

    /// Calls `found` with each phrase among the words, in order. They are in lower case, and hold no filler.
    pub fn find(&self, words: &[&str], mut found: impl FnMut(Occurrence<T>)) {
        let may_be_first = |word: &str| self.first_words[last_letter(word)] & signature(word) != 0;
        for (at, word) in words.iter().enumerate().filter(|(_, word)| may_be_first(word)) {
            let Some(entries) = self.by_first_word.get(*word) else { continue };
            let next = signature(words.get(at + 1).unwrap_or(&""));
            for (phrase, meaning) in entries.iter().filter(|entry| entry.1 & next != 0).map(|entry| &self.all[entry.0])
            {
                let mut slot = phrase.slot.clone();
                if (at == 0 || !phrase.is_at_start)
                    && let Some(end) = match_from(&phrase.elements[1..], words, at + 1, &mut slot)
                {
                    let length = phrase.elements.iter().filter(|element| matches!(element, Element::Word(_))).count();
                    found(Occurrence { meaning: *meaning, words: at..end, slot, length });
                }
            }
        }
    }
}

/// The phrases of all kinds, targets and operations.
#[derive(Debug, Default)]
pub struct Vocabulary {
    /// A kind's index, and whether the phrase is only a hint.
    pub kinds: Phrases<(usize, bool)>,
    /// An index into the targets, followed by the operations.
    pub terms: Phrases<usize>,
}

impl Vocabulary {
    pub(crate) fn new(all: &RuleFile) -> Vocabulary {
        let mut vocabulary = Vocabulary::default();
        for (index, kind) in all.kinds.iter().enumerate() {
            vocabulary.kinds.add(&kind.wordings, (index, false));
            vocabulary.kinds.add(&kind.hints, (index, true));
        }
        for (index, term) in all.targets.iter().chain(&all.operations).enumerate() {
            vocabulary.terms.add(&term.words, index);
        }
        vocabulary
    }
}
