//! A level among a few header words: zap's console form, capnslog, Calico, CoreDNS, Envoy, nginx, logrus on a
//! terminal, and most Java and Python loggers. The time before it is already off.

use bumpalo::Bump;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while_m_n};
use nom::character::complete::{alpha1, char, digit1, one_of, space0, space1};
use nom::combinator::{opt, peek, recognize, verify};
use nom::multi::fold_many_m_n;
use nom::sequence::{delimited, preceded, terminated};

use super::Rest;
use crate::parse::{Level, Parsed, Record, levels, time};

pub(super) fn peel<'a>(text: &'a str, record: &mut Record<'a>, _: &'a Bump) -> Option<Rest<'a>> {
    // Most lines of plain output begin with a word that is no level.
    let word = &text[..text.bytes().take_while(u8::is_ascii_alphabetic).count()];
    if word.len() > 1 && Level::from_name(word).is_none() {
        return None;
    }
    if let Ok((rest, level)) = capnslog(text) {
        record.level = Some(level);
        return Some(Rest::Message(rest));
    }
    if let Ok((_, level)) = labelled(text) {
        record.level = Some(level);
        return Some(Rest::Message(text));
    }
    let timed = record.stamp.is_some();
    let mut rest = text;
    let level = (0..if timed { 4 } else { 1 }).find_map(|_| match level_word(rest, timed) {
        Some((after, level)) => {
            rest = after;
            Some(level)
        }
        None => {
            rest = terminated(filler, space0).parse(rest).map_or(rest, |(after, _)| after);
            None
        }
    })?;
    record.level = Some(level);
    let stamp = preceded(space0, alt((delimited(char('['), time::any, char(']')), time::any)));
    if let Ok((after, (stamp_text, stamp))) = terminated(stamp, space0).parse(rest) {
        record.set_time(stamp, stamp_text);
        rest = after;
    }
    // Groups that touch the level belong to the header: `[ERROR][88]`, `FATA[0000]`, `[warning][config]`.
    let (rest, _) = (fold_many_m_n(0, 3, group, || (), |(), _| ()), space0).parse(rest).ok()?;
    let (rest, caller) = opt(terminated(caller, space0)).parse(rest).ok()?;
    record.caller = caller.unwrap_or_default();
    Some(Rest::Message(rest))
}

/// `W | etcdserver: …`
fn capnslog(input: &str) -> Parsed<'_, Level> {
    let level = recognize(one_of("DTINWEC")).map_opt(levels::letter);
    terminated(level, tag(" | ")).parse(input)
}

/// `Error: …` and kubeadm's `[ERROR Swap]: …`, where the label is part of what people search for.
fn labelled(input: &str) -> Parsed<'_, Level> {
    let level = || alpha1.map_opt(Level::from_name);
    let check = delimited(char('['), level(), (char(' '), take_while_m_n(1, 120, |c| c != ']' && c != ' '), tag("]:")));
    let label =
        terminated(verify(level(), |_| !input.starts_with("panic") && !input.starts_with("fatal: [")), tag(": "));
    alt((check, label)).parse(input)
}

/// With no time before it, only capitals or brackets tell a level from the first word of a sentence.
fn level_word(input: &str, timed: bool) -> Option<(&str, Level)> {
    let bracketed = delimited((one_of("[<"), space0), alpha1, (space0, one_of("]>")));
    let ending = alt((recognize(peek(char('['))), recognize(peek(space1)), tag(":")));
    let bare = verify(terminated(alpha1, ending), |word: &str| {
        let after = &input[word.len()..];
        let set_off = after.starts_with('\t') || after.starts_with("  ");
        word.bytes().all(|byte| byte.is_ascii_uppercase()) || (timed && set_off)
    });
    let (rest, word): (&str, &str) = alt((bracketed, bare)).parse(input).map_err(|_: nom::Err<()>| ()).ok()?;
    // `FATAL:  password authentication failed` keeps its label, as it does at the start of a line.
    let rest = if input[word.len()..].starts_with(": ") { input } else { rest };
    Some((rest, Level::from_name(word)?))
}

fn group(input: &str) -> Parsed<'_, &str> {
    delimited(char('['), take_while_m_n(0, 60, |c| c != ']'), char(']')).parse(input)
}

/// What may stand between the time and the level: a thread, a process id, a logger's name between dashes.
fn filler(input: &str) -> Parsed<'_, &str> {
    let logger = recognize((tag("- "), take_while_m_n(1, 60, |c| c != ' '), tag(" -")));
    let named = verify(logger, |text: &str| Level::from_name(text.trim_matches(['-', ' '])).is_none());
    alt((group, digit1, named, tag("-"), tag("|"))).parse(input)
}

/// `main.go:12`, Calico's `felix/table.go 876:`, nginx's `7#7:`.
fn caller(input: &str) -> Parsed<'_, &str> {
    let path = take_while_m_n(4, 160, |c: char| c.is_ascii_alphanumeric() || "/._-@".contains(c));
    let file = verify(path, |path: &str| [".go", ".cc", ".py", ".rs"].iter().any(|suffix| path.ends_with(suffix)));
    let source = recognize((file, one_of(": "), digit1));
    terminated(alt((source, recognize((digit1, char('#'), digit1)))), opt(one_of(":]"))).parse(input)
}
