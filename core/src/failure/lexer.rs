//! One line of an error to its lexemes.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{alphanumeric1, anychar};
use nom::combinator::{eof, opt, peek, recognize, value, verify};
use nom::sequence::{delimited, preceded, terminated};

use crate::parse::Parsed;
use crate::parse::bytes::{Class, blanks, byte, one_of, position, until};

static IDENTIFIER: Class = Class::alphanumeric_and(b"_.-");

/// Fields that hold the error itself.
const ERROR_KEYS: [&str; 16] = [
    "err",
    "error",
    "errors",
    "error.message",
    "errormessage",
    "error_description",
    "exception",
    "cause",
    "reason",
    "message",
    "msg",
    "desc",
    "detail",
    "details",
    "stderr",
    "output",
];
const CODE_KEYS: [&str; 7] = ["code", "errorcode", "status", "statuscode", "status_code", "httpstatuscode", "__type"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lexeme<'a> {
    /// What follows is further in: `: `, `--->`, a table's next cell.
    Inward,
    /// A comma, or the end of a sentence.
    Pause,
    /// A field whose value is the error, or its code.
    ErrorKey(&'a str),
    Field(&'a str, &'a str),
    /// `NotFound`, `ERR_INVALID_URL`, where only a code can stand.
    Code(&'a str),
    /// With its quotes.
    Quoted(&'a str),
    Word(&'a str),
    Nothing,
}

fn is_one_of(keys: &[&str], key: &str) -> bool {
    keys.iter().any(|known| known.eq_ignore_ascii_case(key))
}

/// Several words written as one: `NoSuchKey`, `no_such_key`.
pub(super) fn is_compound(word: &str) -> bool {
    let is_joint = |pair: &[u8]| pair[1] == b'_' || (pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
    word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') && word.as_bytes().windows(2).any(is_joint)
}

fn identifier(input: &str) -> Parsed<'_, &str> {
    match input.as_bytes() {
        [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => IDENTIFIER.run(usize::MAX, input),
        _ => Err(nom::Err::Error(())),
    }
}

/// `key=value` or `"key": value`
fn field(input: &str) -> Parsed<'_, Lexeme<'_>> {
    let (rest, key) = match input.strip_prefix('"') {
        Some(inside) => terminated(identifier, (byte(b'"'), byte(b':'), blanks(0))).parse(inside)?,
        None => terminated(identifier, byte(b'=')).parse(input)?,
    };
    if is_one_of(&ERROR_KEYS, key) || is_one_of(&CODE_KEYS, key) {
        return value(Lexeme::ErrorKey(key), opt(byte(b'"'))).parse(rest);
    }
    let quoted = delimited(byte(b'"'), until(b"\""), opt(byte(b'"')));
    let list = delimited(byte(b'['), until(b"[]{"), byte(b']'));
    alt((quoted, list, until(b" ,{["))).map(|text| Lexeme::Field(key, text)).parse(rest)
}

/// gRPC's `code = NotFound`, and a code in brackets: `(AccessDenied)`, `[ERR_X]`, `{no_exists,`.
fn code(input: &str) -> Parsed<'_, Lexeme<'_>> {
    let in_brackets = delimited(one_of(b"([{"), verify(identifier, is_compound), one_of(b")]},"));
    alt((preceded(tag("code = "), alphanumeric1), in_brackets)).map(Lexeme::Code).parse(input)
}

fn quoted(input: &str) -> Parsed<'_, Lexeme<'_>> {
    let is_name = |name: &str| !matches!(name.as_bytes(), [] | [b',' | b':' | b'}' | b']' | b')', ..]);
    recognize((one_of(b"\"'`"), verify(until(b" \"'`"), is_name), one_of(b"\"'`"))).map(Lexeme::Quoted).parse(input)
}

fn word(input: &str) -> Parsed<'_, Lexeme<'_>> {
    let (_, run) = verify(until(b" \t\n\x0C\r\"`(){}[],;"), |run: &str| !run.is_empty()).parse(input)?;
    // `err:timeout` is two clauses, and `nginx:latest` one name.
    let key = position(b":", &input.as_bytes()[..input.len().min(32)]).and_then(|colon| run.get(..colon + 1));
    let own = key.map(|key| &key[..key.len() - 1]).filter(|key| is_one_of(&ERROR_KEYS, key)).unwrap_or(run);
    // A run of marks alone is taken whole, or each of them would be searched from again.
    let closing = own.bytes().rev().take_while(|byte| matches!(byte, b'.' | b':' | b'!' | b'?' | b'\'' | b'*')).count();
    let text = &own[..own.len() - closing];
    let (text, lexeme) = match &text[text.bytes().take_while(|byte| matches!(byte, b'\'' | b'*' | b'>')).count()..] {
        "" => (own, Lexeme::Nothing),
        // A status symbol or an emoji.
        word if !word.chars().any(|c| c.is_ascii() || c.is_alphanumeric()) => (text, Lexeme::Nothing),
        word => (text, Lexeme::Word(word)),
    };
    Ok((&input[text.len()..], lexeme))
}

fn mark(input: &str) -> Parsed<'_, Lexeme<'_>> {
    let arrow = terminated(alt((tag("--->"), tag("->"), tag("=>"), tag("-"), tag("desc ="))), byte(b' '));
    let stop = terminated(one_of(b".!?"), peek(alt((blanks(1), tag("\""), eof))));
    alt((
        blanks(1).map(|gap: &str| if gap.len() > 2 || gap.contains('\t') { Lexeme::Inward } else { Lexeme::Nothing }),
        value(Lexeme::Inward, byte(b':')),
        value(Lexeme::Pause, alt((stop, one_of(b",;")))),
        value(Lexeme::Inward, arrow),
    ))
    .parse(input)
}

pub(super) fn lexemes(mut line: &str) -> impl Iterator<Item = (Lexeme<'_>, &str)> {
    std::iter::from_fn(move || {
        // Most of a line is words and the spaces between them, which need not be tried as anything else.
        if let [b' ', b'!'..=b'~', ..] = line.as_bytes() {
            line = &line[1..];
        }
        let other = value(Lexeme::Nothing, anychar);
        let (rest, lexeme) = match line.as_bytes() {
            [first, ..]
                if first.is_ascii_alphanumeric() && !line.starts_with("code =") && !line.starts_with("desc =") =>
            {
                alt((field, word)).parse(line).ok()?
            }
            [b'"', ..] => alt((field, quoted, other)).parse(line).ok()?,
            _ => alt((mark, code, field, quoted, word, other)).parse(line).ok()?,
        };
        line = rest;
        Some((lexeme, rest))
    })
}
