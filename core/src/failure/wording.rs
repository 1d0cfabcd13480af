//! Which of the wordings in an error tells its kind.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::Support;
use super::clauses::{Clause, suggests};
use crate::rules::{Occurrence, RuleSet, Slot};

/// It means a kind's index, and whether it is only a hint.
type Wording = Occurrence<(usize, bool)>;

/// With its clause's index.
pub(super) fn best(rules: &RuleSet, clauses: &[Clause]) -> Option<(Support, usize, Wording)> {
    let mut wordings = SmallVec::<[_; 4]>::new();
    for (index, clause) in clauses.iter().enumerate() {
        rules.vocabulary().kinds.find(clause.words, |found| {
            if let Some(support) = support(clause, &found) {
                wordings.push((support, index, found));
            }
        });
    }
    // At one depth the first sentence tells, but "cannot find it, access denied" goes inwards at its comma.
    wordings.into_iter().max_by_key(|(support, index, found)| {
        let clause = &clauses[*index];
        let is_step = clause.words[found.words.start] == "cannot";
        (*support, clause.depth, !is_step, Reverse(*index), found.length, Reverse(found.words.start))
    })
}

fn support(clause: &Clause, found: &Wording) -> Option<Support> {
    // One word says nothing without its thing: `code = Unknown`, `{pid,undefined}`.
    let has_thing = match found.slot {
        Slot::After => found.words.end < clause.words.len(),
        Slot::Before => found.words.start > 0 || clause.is_code,
        _ => true,
    };
    let is_denied = matches!(clause.words[..found.words.start], [.., "no" | "without"]);
    match (found.meaning.1, clause.is_code) {
        _ if is_denied || (found.length <= 1 && !has_thing) => None,
        // "Please specify a region" tells what is wrong, and "check that it is not missing" does not.
        _ if clause.is_suggestion => (found.words.start == 0 && suggests(clause.words[0])).then_some(Support::Hint),
        (true, true) => None,
        (true, false) => Some(Support::Hint),
        (false, true) => Some(Support::Code),
        (false, false) => Some(Support::Wording),
    }
}
