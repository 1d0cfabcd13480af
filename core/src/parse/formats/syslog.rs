//! `Mar 04 08:12:01 node-1 kubelet[912]: line`, with any of journalctl's times, and RFC 5424.

use bumpalo::Bump;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_till1};
use nom::character::complete::anychar;
use nom::combinator::{consumed, opt, recognize};
use nom::multi::{many0_count, many1_count};
use nom::number::complete::recognize_float;
use nom::sequence::{delimited, preceded, terminated};

use super::Rest;
use crate::parse::bytes::{Class, after_blanks, byte, number};
use crate::parse::time::{self, Clock, Stamp};
use crate::parse::{Level, Parsed, Record, levels};

static HOST: Class = Class::alphanumeric_and(b"-._<>*");
static PROGRAM: Class = Class::alphanumeric_and(b"-._/@()");

struct Header<'a> {
    time: Option<(&'a str, Stamp)>,
    host: &'a str,
    program: &'a str,
    process: Option<i64>,
}

pub(super) fn peel<'a>(text: &'a str, record: &mut Record<'a>, arena: &'a Bump) -> Option<Rest<'a>> {
    let (text, priority) = match text.starts_with('<') {
        true => delimited(byte(b'<'), number(1, 3), byte(b'>')).map(Some).parse(text).ok()?,
        false => (text, None),
    };
    let (mut rest, header) = classic(text).ok().or_else(|| text.starts_with("1 ").then(|| rfc5424(text).ok())?)?;
    // `1 - a b c d -` could be anything.
    if header.time.is_none() && priority.is_none() {
        return None;
    }
    if let Some((text, stamp)) = header.time {
        record.set_time(stamp, text);
    }
    if !header.host.is_empty() {
        record.writer.node = header.host;
    }
    record.writer.component = file_name(header.program);
    record.process = header.process.unwrap_or(0) as u32;
    record.level = priority.and_then(|priority| levels::of_priority(priority % 8)).or(record.level);
    if let Some(repeats) = rest.strip_prefix("message repeated ")
        && let Ok((line, count)) = terminated(number(1, 9), tag(" times: [ ")).parse(repeats)
    {
        (rest, record.repeats) = (line.strip_suffix(']').unwrap_or(line), count as u32);
    }
    if memchr::memchr(b'#', rest.as_bytes()).is_some() && rest.contains("#01") {
        rest = arena.alloc_str(&rest.replace("#011", "\t").replace("#012", "\n").replace("#015", ""));
    }
    Some(Rest::Line(rest))
}

/// systemd logs a program that it could not start as `(name)`, and some programs log their whole path.
fn file_name(program: &str) -> &str {
    let program = if matches!(program.as_bytes(), [b'(' | b')', ..] | [.., b'(' | b')']) {
        program.trim_matches(['(', ')'])
    } else {
        program
    };
    &program[program.bytes().rposition(|byte| byte == b'/').map_or(0, |slash| slash + 1)..]
}

#[inline(always)]
fn classic(input: &str) -> Parsed<'_, Header<'_>> {
    let (gap, time) = time::any(input).or_else(|_| other_time(input))?;
    let rest = after_blanks(gap);
    let gap = &gap[..gap.len() - rest.len()];
    let hosted = HOST.run(253, rest).ok().and_then(|(gap, host)| {
        let rest = after_blanks(gap);
        Some((host, program(rest).filter(|_| rest.len() < gap.len())?))
    });
    let (host, (rest, program, process)) = hosted
        .or_else(|| Some(("", bare_program(rest, gap)?)))
        .filter(|_| !gap.is_empty())
        .ok_or(nom::Err::Error(()))?;
    // Without a process id, `2024-03-04 08:12:01 some words: …` has the same shape.
    let zoned = || time.1.clock == Clock::Utc && !time.0.ends_with('Z') && !time.0.contains(' ');
    let convincing = process.is_some() || program == "kernel" || time.1.clock == Clock::Yearless || zoned();
    if !convincing || Level::from_name(host).is_some() {
        return Err(nom::Err::Error(()));
    }
    Ok((rest, Header { time: Some(time), host, program, process }))
}

#[inline(never)]
fn other_time(input: &str) -> Parsed<'_, (&str, Stamp)> {
    match input.as_bytes() {
        [b'a'..=b'z' | b'A'..=b'Z', ..] => Err(nom::Err::Error(())),
        _ => alt((time::uptime, consumed(recognize_float.map_opt(Stamp::from_epoch)))).parse(input),
    }
}

/// People delete the host's name, and leave the spaces round it.
#[inline(never)]
fn bare_program<'a>(input: &'a str, gap: &str) -> Option<(&'a str, &'a str, Option<i64>)> {
    program(input).filter(|&(_, name, process)| process.is_some() || gap == "  " && Level::from_name(name).is_none())
}

/// What follows `kubelet[912]: `, the name and the number.
#[inline(always)]
fn program(input: &str) -> Option<(&str, &str, Option<i64>)> {
    let (rest, name) = PROGRAM.run(128, input).ok()?;
    let (rest, process) = match rest.strip_prefix('[') {
        Some(inside) => {
            number(1, 9).parse(inside).ok().and_then(|(rest, id)| Some((rest.strip_prefix(']')?, Some(id))))?
        }
        None => (rest, None),
    };
    let rest = rest.strip_prefix(':')?;
    Some((rest.strip_prefix(' ').or(rest.is_empty().then_some(rest))?, name, process))
}

/// Any part of the header may be `-`, for nil.
#[inline(never)]
fn rfc5424(input: &str) -> Parsed<'_, Header<'_>> {
    let time = alt((time::any.map(Some), tag("-").map(|_| None)));
    let word = || preceded(byte(b' '), take_till1(|c| c == ' ')).map(|word| if word == "-" { "" } else { word });
    let escaped = || recognize((byte(b'\\'), anychar));
    let value = recognize((byte(b'"'), many0_count(alt((is_not("\"\\"), escaped()))), byte(b'"')));
    let element = delimited(byte(b'['), many0_count(alt((is_not("\"]"), value))), byte(b']'));
    let data = preceded(byte(b' '), alt((tag("-"), recognize(many1_count(element)))));
    (tag("1 "), time, word(), word(), word(), word(), data, opt(byte(b' ')), opt(tag("\u{FEFF}")))
        .map(|(_, time, host, program, process, ..)| Header { time, host, program, process: process.parse().ok() })
        .parse(input)
}
