//! What the form of an error shows, where no wording tells its kind.
//!
//! "cannot load the plan: the ledger is sealed for the night" ends on a statement, which is a reason. "cannot load the
//! plan" ends on the step itself, and gives none.

use super::clauses::Clause;

/// Ids in the rule files' `kinds`.
pub(crate) const STATED: &str = "stated";
pub(crate) const UNEXPLAINED: &str = "unexplained";

/// Fewer words are a name or a status.
const SENTENCE_WORDS: usize = 3;

/// The innermost clause that is a statement, or the failed step with nothing inside it.
pub(super) fn read(clauses: &[Clause]) -> Option<(&'static str, usize)> {
    let told = || clauses.iter().enumerate().filter(|(_, clause)| !clause.is_suggestion && !clause.is_code);
    let is_sentence = |clause: &Clause| clause.words.len() + usize::from(clause.has_auxiliary) >= SENTENCE_WORDS;
    let depth = told().rfind(|(_, clause)| is_sentence(clause))?.1.depth;
    let mut innermost = told().filter(|(_, clause)| clause.depth == depth && is_sentence(clause));
    let statement = innermost.find(|(_, clause)| is_statement(clause)).map(|(index, _)| (STATED, index));
    statement
        .or_else(|| told().next_back().filter(|(_, clause)| is_step(clause)).map(|(index, _)| (UNEXPLAINED, index)))
}

fn is_failure_word(word: &str) -> bool {
    matches!(word, "error" | "errors" | "failed" | "failure" | "failures" | "failing" | "fails" | "exception")
}

fn is_step(clause: &Clause) -> bool {
    matches!(clause.words[..], ["error" | "failed", _, ..] | [_, .., "failed"]) || clause.words.contains(&"cannot")
}

/// It has a verb of its own, is mostly plain words, and says more than that something failed.
#[rustfmt::skip]
fn is_statement(clause: &Clause) -> bool {
    let has = |test: fn(&str) -> bool| clause.words.iter().any(|word| test(word));
    let has_verb = clause.has_auxiliary || has(|word| matches!(
        word,
        "not" | "but" | "only" | "never" | "neither" | "already" | "instead" | "would" | "contains" | "exceeds" | "breaks"
            | "prevents" | "blocks" | "uses" | "refers" | "points" | "belongs" | "depends" | "disagrees" | "expects"
    ));
    let is_question = has(|word| matches!(word, "if" | "whether" | "until" | "waiting"));
    let plain = clause.words.iter().filter(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphabetic()));
    let only_fails = has(is_failure_word) || (clause.words[1..].contains(&"cannot") && !has(|word| word == "but"));
    has_verb && !is_question && !only_fails && 2 * plain.count() >= clause.words.len()
}
