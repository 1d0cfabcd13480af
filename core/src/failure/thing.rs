//! What a failure speaks of, and what was being done.

use std::ops::Range;

use super::clauses::Clause;
use crate::parse::bytes::position;
use crate::rules::Slot;

const MAX_WORDS: usize = 4;

/// A noun phrase ends before one of these.
#[rustfmt::skip]
fn ends_phrase(word: &str) -> bool {
    matches!(
        word,
        "in" | "on" | "at" | "for" | "from" | "to" | "with" | "by" | "of" | "as" | "when" | "while" | "after" | "before"
            | "and" | "or" | "which" | "found" | "available" | "left" | "specified" | "provided" | "detected"
    ) || begins_statement(word)
}

#[rustfmt::skip]
fn begins_statement(word: &str) -> bool {
    matches!(word, "because" | "but" | "that" | "since" | "error" | "failed" | "fatal" | "warning" | "cannot" | "not")
}

fn names_nothing(word: &str) -> bool {
    word.parse::<u32>().is_ok()
        || matches!(
            word,
            "it" | "this" | "you" | "field" | "value" | "resource" | "object" | "operation" | "request" | "argument"
        )
        || matches!(word, "file" | "directory" | "unknown" | "number" | "compatible" | "module" | "that" | "key" | "id")
}

fn is_name(word: &str) -> bool {
    word.is_empty() || (word.contains(['/', '.', '-', '_']) && word.bytes().any(|byte| byte.is_ascii_alphabetic()))
}

/// The noun phrase that begins a stretch of a clause.
fn phrase(clause: &Clause, words: Range<usize>) -> Option<Range<usize>> {
    let is_qualifier =
        |word: &&&str| matches!(**word, "specified" | "given" | "requested" | "following" | "available" | "all");
    let start = words.start + clause.words[words.clone()].iter().take_while(is_qualifier).count();
    let own = clause.words[start..words.end].iter().take(MAX_WORDS).take_while(|word| !ends_phrase(word)).count();
    let is_empty = own == 0 || (own == 1 && names_nothing(clause.words[start]));
    (!is_empty).then(|| clause.span(start..start + own))
}

/// `wording` is where the kind's phrase stands in the clause at `index`.
pub(super) fn thing(clauses: &[Clause], index: usize, wording: &Range<usize>, slot: &Slot) -> Option<Range<usize>> {
    let (clause, outer) = (&clauses[index], || clauses[..index].iter().rev().filter(|clause| !clause.is_code));
    let in_clause = || match slot {
        Slot::None => None,
        Slot::Within(words) => phrase(clause, words.clone()),
        Slot::After => phrase(clause, wording.end..clause.words.len()),
        Slot::Before => {
            let start = clause.words[..wording.start].iter().rposition(|word| begins_statement(word));
            // "X is enabled but not supported" speaks of X.
            let start = start.filter(|&at| at + 1 < wording.start || clause.words[at] != "but");
            phrase(clause, start.map_or(0, |at| at + 1)..wording.start)
        }
    };
    let is_field = |word: &str| ["spec.", "metadata.", "data."].iter().any(|start| word.starts_with(start));
    // Kubernetes' validation: `spec.ports[0].name: Required value`.
    let field = || outer().take(3).find(|clause| is_field(clause.words[0])).map(Clause::whole);
    let is_value = |next: &&Clause| next.depth == clause.depth + 1 && next.words.len() == 1 && !next.is_code;
    let named_after = || clauses.get(index + 1).filter(is_value).map(Clause::whole);
    let named_before = || {
        let before = outer().next()?;
        let at = before.words.iter().rposition(|word| is_name(word))?;
        // `Service "web"` says more than `"web"`.
        let is_noun = |word: &str| !ends_phrase(word) && !is_name(word) && !word.ends_with("ing");
        let has_noun =
            before.words[at].is_empty() && at > 1 && is_noun(before.words[at - 1]) && before.words[at - 2] != "cannot";
        Some(before.span(at - usize::from(has_noun)..at + 1))
    };
    let own = if clause.is_code { None } else { in_clause() };
    own.or_else(named_after).or_else(field).or_else(named_before).or_else(in_clause)
}

/// The steps that are named outside a clause, innermost first: "failed to load the key", "error loading the key".
pub(super) fn steps(clauses: &[Clause], index: usize) -> impl Iterator<Item = Range<usize>> {
    let is_gerund = |word: &str| word.ends_with("ing") && !matches!(word, "warning" | "missing" | "nothing" | "string");
    clauses[..index].iter().rev().filter(|clause| !clause.is_code).filter_map(move |clause| {
        let words = clause.words;
        let start = (0..words.len()).find(|&at| match at.checked_sub(1).map(|before| words[before]) {
            Some("cannot") => true,
            None | Some("error" | "failed" | "while" | "when") => is_gerund(words[at]),
            Some(_) => false,
        })?;
        let object = words[start + 1..].iter().take(MAX_WORDS - 1).take_while(|word| !ends_phrase(word)).count();
        (object > 0).then(|| clause.span(start..start + 1 + object))
    })
}

/// The nearest configuration file that is named at or outside a clause.
pub(super) fn file(message: &str, clauses: &[Clause], index: usize) -> Option<Range<usize>> {
    let mut spans = clauses[..=index].iter().rev().flat_map(|clause| clause.spans);
    spans.find(|span| is_file(message[(*span).clone()].trim_matches(['"', '\'', '`']))).cloned()
}

pub(super) fn is_file(name: &str) -> bool {
    const ENDINGS: [&str; 11] =
        ["yaml", "yml", "json", "toml", "conf", "cfg", "ini", "xml", "tpl", "properties", "hcl"];
    let path = &name[..position(b":", name.as_bytes()).unwrap_or(name.len())];
    path.bytes().rposition(|byte| byte == b'.').is_some_and(|dot| ENDINGS.contains(&&path[dot + 1..]))
}
