//! Tells what people wrote between their logs from what programs printed.

use super::Kind;
use super::bytes::{before, position, split};

const MAX_SENTENCE_WORDS: usize = 400;
const CHINESE: [&str; 9] = ["我", "请问", "吗", "怎么", "如何", "报错", "如下", "问题", "一直"];

/// `trusted` lines are fenced, indented or follow a prompt, and need a personal word to count as prose.
#[inline(never)]
pub(super) fn classify(text: &str, trusted: bool) -> Kind {
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(". ");
    let mut text = unnumbered.unwrap_or(text);
    while let Some(item) = text.strip_prefix("• ") {
        text = item;
    }
    let opens_with_word = text.starts_with(|c: char| c.is_alphabetic() || "@#(*-".contains(c));
    if !opens_with_word {
        return Kind::Output;
    }
    // Whatever a line quotes, its own words are the ones before the quote.
    let own = before(": ", &text[..position(b"`\"", text.as_bytes()).unwrap_or(text.len())]);
    let words = || split(b" \t\n\x0C\r", own).filter(|word| !word.is_empty()).take(60).map(without_punctuation);
    let (all, plain, has_personal) = words().fold((0, 0, false), |(all, plain, has_personal), word| {
        (all + 1, plain + usize::from(is_plain(word)), has_personal || is_personal(word))
    });
    let mostly_words = plain >= 2 && plain * 10 >= all * 6 && !own.as_bytes().windows(3).any(|three| three == b"   ");
    let personal = mostly_words && has_personal;
    if personal || (!text.is_ascii() && !trusted && CHINESE.iter().any(|word| own.contains(word))) {
        return Kind::Prose;
    }
    if trusted {
        return Kind::Output;
    }
    let reports_failure = words().next().is_some_and(|first| {
        ["error", "failed", "unable", "cannot", "could", "couldn't", "can't", "job", "got", "get"]
            .iter()
            .any(|word| first.eq_ignore_ascii_case(word))
    });
    // Programs state the failure first and chat afterwards.
    let conversational = || {
        let first_sentence = before(". ", own).to_ascii_lowercase();
        split(b" ,.?!:", &first_sentence).take(MAX_SENTENCE_WORDS).any(|word| is_conversational(word.as_bytes()))
    };
    if text.starts_with("##") || (mostly_words && plain >= 4 && !reports_failure && conversational()) {
        Kind::Prose
    } else if mostly_words
        && plain >= 5
        && own.len() == text.len()
        && !reports_failure
        && text.starts_with(char::is_uppercase)
    {
        Kind::Sentence
    } else {
        Kind::Output
    }
}

/// Programs do not speak of themselves.
#[rustfmt::skip]
fn is_personal(word: &str) -> bool {
    matches!(
        word,
        "I" | "I'm" | "I've" | "I'd" | "I'll" | "i'm" | "i've" | "my" | "My" | "me" | "our" | "Our" | "anyone"
            | "Thanks" | "thanks" | "Hi"
    )
}

/// Programs seldom use these, and people describing a fault do.
#[rustfmt::skip]
fn is_conversational(word: &[u8]) -> bool {
    matches!(
        word,
        b"i" | b"we" | b"us" | b"seems" | b"think" | b"guess" | b"suspect" | b"believe" | b"tried" | b"works"
            | b"worked" | b"problem" | b"issue" | b"bug" | b"here" | b"says" | b"said" | b"saying" | b"shows" | b"saw"
            | b"seeing" | b"see" | b"happens" | b"keeps" | b"get" | b"getting" | b"got" | b"someone" | b"colleague"
            | b"yesterday" | b"wonder" | b"maybe" | b"would"
    )
}

fn without_punctuation(word: &str) -> &str {
    let marks = word.bytes().rev().take_while(|byte| matches!(byte, b',' | b'.' | b'!' | b'?' | b':'));
    &word[..word.len() - marks.count()]
}

fn is_plain(word: &str) -> bool {
    match word.bytes().find(|&byte| !byte.is_ascii_alphabetic() && byte != b'\'') {
        Some(other) => !other.is_ascii() && word.chars().all(|c| c.is_alphabetic() || c == '\''),
        None => true,
    }
}

/// The longest stretch in backticks that is long enough to be a program's message, with its byte offset.
pub(super) fn quoted_output(text: &str) -> Option<(usize, &str)> {
    let mut offset = 0;
    let pieces = text.split('`').map(|piece| {
        offset += piece.len() + 1;
        (offset - piece.len() - 1, piece)
    });
    let quoted = pieces.skip(1).step_by(2).filter(|(start, piece)| start + piece.len() < text.len());
    quoted
        .filter(|(_, piece)| piece.split(' ').count() >= 4 && piece.contains(": "))
        .max_by_key(|(_, piece)| piece.len())
}
