//! What a stencil says of every message that fits it.

use std::sync::OnceLock;

use super::shape;
use super::sieve::{Candidate, Sifter};
use crate::rules::{Pattern, RuleSet, Target};
use crate::stencil::{Answer, Places, Stencil};

pub(super) struct Lesson {
    /// The patterns that match, or may.
    pub(super) candidates: Box<[Candidate]>,
    sounds_like_failure: OnceLock<bool>,
    /// The [`shape::pattern`] of the messages in which each of `unsure_ids` has a digit.
    pattern: u32,
    unsure_ids: Places,
}

impl Lesson {
    #[inline(never)]
    pub(super) fn learn(message: &str, sifter: &mut Sifter, rules: &RuleSet) -> (Stencil, Lesson) {
        let stencil = Stencil::cut(message.as_bytes());
        let unsure_ids: Places = stencil.ids_in_bare_words(shape::varies).map(|at| at as u16).collect();
        let sifted: Vec<Candidate> = sifter.sift_stencil(message, &stencil).collect();
        let study = Study { stencil: &stencil, message, sifter, rules };
        let candidates = sifted.chunk_by(|one, other| one.matcher == other.matcher).flat_map(|same| study.settle(same));
        let lesson = Lesson {
            candidates: candidates.collect(),
            sounds_like_failure: OnceLock::new(),
            pattern: shape::pattern(&stencil.filled_with_zeros()),
            unsure_ids,
        };
        (stencil, lesson)
    }

    /// The words that it goes by are neither ids nor next to one.
    pub(super) fn sounds_like_failure(&self, message: &str) -> bool {
        *self.sounds_like_failure.get_or_init(|| shape::sounds_like_failure(message))
    }

    pub(super) fn pattern(&self, message: &str) -> u32 {
        if have_digits(&self.unsure_ids, message) { self.pattern } else { shape::pattern(message.as_bytes()) }
    }
}

/// A new stencil, just sifted, and the message that it was cut from.
struct Study<'s> {
    stencil: &'s Stencil,
    message: &'s str,
    sifter: &'s Sifter<'s>,
    rules: &'s RuleSet,
}

impl Study<'_> {
    /// Of one matcher's candidates, those that match some filling, with all that is known of them.
    fn settle(&self, candidates: &[Candidate]) -> Vec<Candidate> {
        let target = self.rules.target(candidates[0].matcher);
        let (matcher, mut kept) = (self.rules.matcher(target), Vec::new());
        for candidate in candidates {
            let spans = match self.search(&matcher.patterns[candidate.index], candidate.opening.unwrap_or(0)) {
                Answer::Never => continue,
                Answer::Always(spans) => Some(spans),
                Answer::Depends => None,
            };
            // A rule takes its first pattern that matches, and a fact takes each.
            let is_last = spans.is_some() && !matches!(target, Target::Fact(_));
            kept.push(Candidate { spans, ..*candidate });
            if is_last {
                break;
            }
        }
        let Some(ruled_out) = kept.first().and_then(|_| self.rule_out(matcher.except)) else { return Vec::new() };
        kept.iter_mut().for_each(|candidate| candidate.ruled_out = ruled_out);
        kept
    }

    /// A bit for each of the first exceptions that no filling matches. `None` if all fillings match one.
    fn rule_out(&self, exceptions: &[Pattern]) -> Option<u32> {
        (0..u32::BITS).zip(exceptions).try_fold(0, |ruled_out, (index, exception)| {
            let may_match = exception.literals().next().is_none() || self.sifter.stencil_may_hold(exception.literals());
            match if may_match { self.search(exception, 0) } else { Answer::Never } {
                Answer::Never => Some(ruled_out | 1 << index),
                Answer::Depends => Some(ruled_out),
                Answer::Always(_) => None,
            }
        })
    }

    fn search(&self, pattern: &Pattern, from: usize) -> Answer {
        let search = |automaton| self.stencil.search(self.message.as_bytes(), automaton, from);
        pattern.automaton().map_or(Answer::Depends, search)
    }
}

/// Whether the id at each of these places has a digit.
fn have_digits(ids: &[u16], message: &str) -> bool {
    let has_digit = |&at: &u16| {
        message.as_bytes()[usize::from(at)..]
            .iter()
            .find(|byte| !byte.is_ascii_lowercase())
            .is_some_and(u8::is_ascii_digit)
    };
    ids.iter().all(has_digit)
}
