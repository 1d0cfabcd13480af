//! `E0304 08:12:01.412003     912 run.go:74] message`

use bumpalo::Bump;
use nom::Parser;

use super::Rest;
use crate::parse::bytes::{after_blanks, number, position};
use crate::parse::time::{self, Clock, NO_YEAR, Stamp, pair};
use crate::parse::{Level, Parsed, Record};

pub(super) fn peel<'a>(text: &'a str, record: &mut Record<'a>, _: &'a Bump) -> Option<Rest<'a>> {
    // glog puts this before every line, of any level, in a program that has not read its flags yet.
    let text =
        text.strip_prefix("ERROR: ").and_then(|rest| rest.strip_prefix("logging before flag.Parse: ")).unwrap_or(text);
    let Ok((rest, (severity, stamp_text, stamp))) = severity_and_time(text) else {
        return peel_without_header(text, record);
    };
    let rest = after_blanks(rest);
    let (rest, process) = number(1, 9).parse(rest).unwrap_or((rest, 0));
    let rest = after_blanks(rest);
    let (rest, caller) = caller(rest).unwrap_or((rest, ""));
    record.set_time(stamp, stamp_text);
    record.level = Some(match severity {
        b'I' => Level::Info,
        b'W' => Level::Warning,
        b'E' => Level::Error,
        _ => Level::Fatal,
    });
    if record.process == 0 {
        record.process = process as u32;
    }
    record.caller = caller;
    Some(Rest::Message(rest))
}

/// People cut the header off and leave `run.go:74] message`.
fn peel_without_header<'a>(text: &'a str, record: &mut Record<'a>) -> Option<Rest<'a>> {
    let word = &text[..position(b" ", &text.as_bytes()[..text.len().min(60)])?];
    record.caller = word.strip_suffix(']').filter(|caller| caller.contains(".go:") && !caller.contains('['))?;
    Some(Rest::Message(&text[word.len()..]))
}

#[inline(always)]
fn severity_and_time(input: &str) -> Parsed<'_, (u8, &str, Stamp)> {
    let &[
        severity @ (b'I' | b'W' | b'E' | b'F'),
        m10 @ b'0'..=b'9',
        m1 @ b'0'..=b'9',
        d10 @ b'0'..=b'9',
        d1 @ b'0'..=b'9',
        b' ',
        ..,
    ] = input.as_bytes()
    else {
        return Err(nom::Err::Error(()));
    };
    let (rest, time) = time::time_of_day(&input["E0304 ".len()..])?;
    let midnight = time::midnight(NO_YEAR, pair(m10, m1) as i8, pair(d10, d1) as i8);
    let midnight = midnight.filter(|_| rest.starts_with([' ', '\t'])).ok_or(nom::Err::Error(()))?;
    Ok((
        rest,
        (severity, &input[1..input.len() - rest.len()], Stamp { micros: midnight + time, clock: Clock::Yearless }),
    ))
}

#[inline(always)]
fn caller(input: &str) -> Option<(&str, &str)> {
    let end = position(b"] ", &input.as_bytes()[..input.len().min(201)]).filter(|&end| end > 0)?;
    Some((input[end..].strip_prefix(']')?, &input[..end]))
}
