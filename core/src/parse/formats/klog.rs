//! `E0304 08:12:01.412003     912 run.go:74] message`

use bumpalo::Bump;
use nom::Parser;
use nom::combinator::{consumed, opt};
use nom::sequence::terminated;

use super::Rest;
use crate::parse::bytes::{blanks, byte, number, one_of, run};
use crate::parse::time::{self, Clock, NO_YEAR, Stamp};
use crate::parse::{Level, Parsed, Record};

pub(super) fn peel<'a>(text: &'a str, record: &mut Record<'a>, _: &'a Bump) -> Option<Rest<'a>> {
    // glog puts this before every line, of any level, in a program that has not read its flags yet.
    let text = text.strip_prefix("ERROR: logging before flag.Parse: ").unwrap_or(text);
    let Ok((rest, (severity, (stamp_text, stamp), _, process, _, caller))) =
        (one_of(b"IWEF"), consumed(stamp), blanks(1), opt(number(1, 9)), blanks(0), opt(caller)).parse(text)
    else {
        return peel_without_header(text, record);
    };
    record.set_time(stamp, stamp_text);
    record.level = Some(match severity {
        b'I' => Level::Info,
        b'W' => Level::Warning,
        b'E' => Level::Error,
        _ => Level::Fatal,
    });
    if record.process == 0 {
        record.process = process.unwrap_or(0) as u32;
    }
    record.caller = caller.unwrap_or_default();
    Some(Rest::Message(rest))
}

/// People cut the header off and leave `run.go:74] message`.
fn peel_without_header<'a>(text: &'a str, record: &mut Record<'a>) -> Option<Rest<'a>> {
    let word = &text[..text.bytes().take(60).position(|byte| byte == b' ')?];
    record.caller = word.strip_suffix(']').filter(|caller| caller.contains(".go:") && !caller.contains('['))?;
    Some(Rest::Message(&text[word.len()..]))
}

fn stamp(input: &str) -> Parsed<'_, Stamp> {
    (number(2, 2), number(2, 2), byte(b' '), time::time_of_day)
        .map_opt(|(month, day, _, time)| {
            Some(Stamp { micros: time::midnight(NO_YEAR, month as i8, day as i8)? + time, clock: Clock::Yearless })
        })
        .parse(input)
}

fn caller(input: &str) -> Parsed<'_, &str> {
    terminated(run(1, 200, |byte| byte != b']' && byte != b' '), byte(b']')).parse(input)
}
