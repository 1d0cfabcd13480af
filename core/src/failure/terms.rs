//! The targets and operations that a failure names.

use std::ops::Range;

use smallvec::SmallVec;

use super::clauses::{Chain, pieces, place_in};
use super::thing::is_file;
use crate::parse::bytes::{Class, position};
use crate::rules::{RuleSet, Term, is_filler};

static ALPHANUMERIC: Class = Class::alphanumeric_and(b"");

/// In lower case, without fillers.
type Words<'w> = SmallVec<[&'w str; 32]>;

/// Nearest to the clause at `index` first, then those that only the speakers give away.
pub(super) fn find<'r, 'c>(
    rules: &'r RuleSet,
    message: &str,
    chain: &Chain<'c>,
    index: usize,
    speakers: &[&str],
) -> Vec<&'r Term> {
    let (outer, inner) = chain.clauses.split_at((index + 1).min(chain.clauses.len()));
    let mut found: Vec<&Term> = Vec::new();
    let mut search = |words: &[&str]| {
        rules.vocabulary().terms.find(words, |occurrence| {
            let term = rules.term(occurrence.meaning);
            if found.iter().all(|known| known.id != term.id) {
                found.push(term);
            }
        })
    };
    let spelled =
        |span: Range<usize>, words: &mut Words<'c>| spell_out(&message[span.clone()], &chain.folded[span], words);
    for clause in outer.iter().rev().chain(inner) {
        let mut words = Words::new();
        if clause.is_code {
            spelled(clause.whole(), &mut words);
        }
        for span in clause.spans.iter().filter(|_| !clause.is_code) {
            match telling_part(&message[span.clone()]) {
                Telling::Part(part) => spelled(place_in(message, part), &mut words),
                Telling::Word(word) => words.push(word),
                Telling::Nothing => {}
            }
        }
        search(&words);
    }
    for speaker in chain.speakers.iter().map(|span| &message[span.clone()]).chain(speakers.iter().copied()) {
        let folded = speaker.to_ascii_lowercase();
        let mut words = Words::new();
        spell_out(speaker, &folded, &mut words);
        search(&words);
    }
    found
}

enum Telling<'m> {
    Part(&'m str),
    Word(&'static str),
    Nothing,
}

/// People name their objects freely: the pod `shop/mysql-0` or the image `bitnami/redis` is no database that failed.
fn telling_part(word: &str) -> Telling<'_> {
    if ALPHANUMERIC.span(word.as_bytes()) == word.len() {
        return Telling::Part(word);
    }
    let name = word.trim_matches(['"', '\'', '`']);
    let has = |mark: &[u8; 1]| position(mark, name.as_bytes());
    Telling::Part(match has(b"/").map(|slash| (&name[..slash], &name[slash + 1..])) {
        // Tokens are projected there, and come from no Secret.
        Some(("", _)) => name.split_once("/run/secrets/").map_or(name, |(_, rest)| rest),
        Some(_) if is_file(name) => name,
        Some((scheme, _)) if scheme.ends_with(':') && name.ends_with(".git") => return Telling::Word("git"),
        Some((scheme, rest)) if scheme.ends_with(':') => {
            &name[..scheme.len() + 1 + rest.match_indices('/').nth(1).map_or(rest.len(), |(at, _)| at)]
        }
        Some((host, _)) if host.contains('.') || position(b"-:", name.as_bytes()).is_none() => host,
        Some(_) => return Telling::Nothing,
        None if has(b".").is_some() => name,
        None if name.len() < word.len() || name.bytes().filter(|&byte| byte == b'-').count() > 1 => {
            return Telling::Nothing;
        }
        None => name,
    })
}

/// `GitRepository` is written whole and in parts, since `SELinux` and `MySQL` have none. `folded` is the name in lower case.
fn spell_out<'f>(name: &str, folded: &'f str, into: &mut Words<'f>) {
    let (bytes, mut end) = (name.as_bytes(), 0);
    while let Some(gap) = bytes[end..].iter().position(u8::is_ascii_alphanumeric) {
        let start = end + gap;
        end = start + ALPHANUMERIC.span(&bytes[start..]);
        let (run, folded) = (&name[start..end], &folded[start..end]);
        let mut write = |word: &'f str| {
            if !word.is_empty() && !is_filler(word) {
                into.push(word);
            }
        };
        // `AADSTS700016` and `ORA01017` are codes of one product.
        let digits = run.bytes().rev().take_while(u8::is_ascii_digit).count();
        write(if digits > 3 { &folded[..run.len() - digits] } else { folded });
        if run.as_bytes()[1..].iter().fold(false, |found, byte| found | byte.is_ascii_uppercase()) {
            pieces(run).filter(|piece| piece.len() < run.len()).for_each(|piece| write(&folded[piece]));
        }
    }
}
