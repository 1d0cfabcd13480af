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
    pub(super) fn learn(message: &str, sifter: &mut Sifter, rules: &RuleSet) -> (Stencil, Lesson) {
        let stencil = Stencil::cut(message.as_bytes());
        let unsure_ids: Places = stencil.ids_in_bare_words(shape::varies).map(|at| at as u16).collect();
        let search = |pattern: &Pattern, from: usize| {
            pattern.automaton().map_or(Answer::Depends, |automaton| stencil.search(message.as_bytes(), automaton, from))
        };
        let sifted: Vec<Candidate> = sifter.sift_stencil(message, &stencil).collect();
        let mut candidates = Vec::new();
        for same_matcher in sifted.chunk_by(|one, other| one.matcher == other.matcher) {
            let (target, first) = (rules.target(same_matcher[0].matcher), candidates.len());
            let matcher = rules.matcher(target);
            for candidate in same_matcher {
                let spans = match search(&matcher.patterns[candidate.index], candidate.opening.unwrap_or(0)) {
                    Answer::Never => continue,
                    Answer::Always(spans) => Some(spans),
                    Answer::Depends => None,
                };
                // A rule takes its first pattern that matches, and a fact takes each.
                let is_last = spans.is_some() && !matches!(target, Target::Fact(_));
                candidates.push(Candidate { spans, ..*candidate });
                if is_last {
                    break;
                }
            }
            let mut ruled_out = 0;
            for (index, exception) in
                (0..u32::BITS).zip(matcher.except).take_while(|_| first < candidates.len()).collect::<Vec<_>>()
            {
                let may_match = exception.literals().next().is_none() || sifter.stencil_may_hold(exception.literals());
                match if may_match { search(exception, 0) } else { Answer::Never } {
                    Answer::Never => ruled_out |= 1 << index,
                    Answer::Always(_) => {
                        candidates.truncate(first);
                        break;
                    }
                    Answer::Depends => {}
                }
            }
            candidates[first..].iter_mut().for_each(|candidate| candidate.ruled_out = ruled_out);
        }
        let lesson = Lesson {
            candidates: candidates.into(),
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
