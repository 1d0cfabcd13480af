//! `Mar 04 08:12:01 node-1 kubelet[912]: line`, with any of journalctl's times, and RFC 5424.

use bumpalo::Bump;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till1, take_until};
use nom::combinator::{consumed, eof, opt, recognize};
use nom::multi::many1_count;
use nom::number::complete::recognize_float;
use nom::sequence::{delimited, preceded, terminated};

use super::Rest;
use crate::parse::bytes::{Class, blanks, byte, number, run};
use crate::parse::time::{self, Clock, Stamp};
use crate::parse::{Level, Parsed, Record};

static HOST: Class = Class::alphanumeric_and(b"-._<>*");
static PROGRAM: Class = Class::alphanumeric_and(b"-._/@()");

struct Header<'a> {
    time: (&'a str, Stamp),
    host: &'a str,
    program: &'a str,
    process: Option<i64>,
}

pub(super) fn peel<'a>(text: &'a str, record: &mut Record<'a>, arena: &'a Bump) -> Option<Rest<'a>> {
    let priority = opt(delimited(byte(b'<'), number(1, 3), byte(b'>')));
    let (mut rest, (priority, header)) = (priority, alt((classic, rfc5424))).parse(text).ok()?;
    record.set_time(header.time.1, header.time.0);
    record.writer.node = header.host;
    record.writer.component = file_name(header.program);
    record.process = header.process.unwrap_or(0) as u32;
    record.level = priority.and_then(|priority| level_of_priority(priority % 8));
    if let Ok((line, count)) = delimited(tag("message repeated "), number(1, 9), tag(" times: [ ")).parse(rest) {
        (rest, record.repeats) = (line.strip_suffix(']').unwrap_or(line), count as u32);
    }
    if memchr::memchr(b'#', rest.as_bytes()).is_some() && rest.contains("#01") {
        rest = arena.alloc_str(&rest.replace("#011", "\t").replace("#012", "\n").replace("#015", ""));
    }
    Some(Rest::Line(rest))
}

/// systemd logs a program that it could not start as `(name)`, and some programs log their whole path.
fn file_name(program: &str) -> &str {
    let program = program.trim_matches(['(', ')']);
    &program[program.bytes().rposition(|byte| byte == b'/').map_or(0, |slash| slash + 1)..]
}

/// Info is what every captured stdout line gets, so it says nothing; and the worst levels need not mean an exit.
pub(super) fn level_of_priority(priority: i64) -> Option<Level> {
    match priority {
        0..=3 => Some(Level::Error),
        4 => Some(Level::Warning),
        7 => Some(Level::Debug),
        _ => None,
    }
}

fn classic(input: &str) -> Parsed<'_, Header<'_>> {
    let epoch = consumed(recognize_float.map_opt(Stamp::from_epoch));
    let (rest, (time, gap)) = (alt((time::any, time::uptime, epoch)), blanks(1)).parse(input)?;
    let host = run(1, 253, |byte| HOST.holds(byte));
    // People delete the host's name, and leave the spaces round it.
    let bare = program.map_opt(|found| {
        (found.1.is_some() || gap == "  " && Level::from_name(found.0).is_none()).then_some(("", found))
    });
    let (rest, (host, (program, process))) = alt(((terminated(host, blanks(1)), program), bare)).parse(rest)?;
    // Without a process id, `2024-03-04 08:12:01 some words: …` has the same shape.
    let zoned = time.1.clock == Clock::Utc && !time.0.ends_with('Z') && !time.0.contains(' ');
    let convincing = process.is_some() || program == "kernel" || time.1.clock == Clock::Yearless || zoned;
    if !convincing || Level::from_name(host).is_some() {
        return Err(nom::Err::Error(()));
    }
    Ok((rest, Header { time, host, program, process }))
}

fn program(input: &str) -> Parsed<'_, (&str, Option<i64>)> {
    let name = run(1, 128, |byte| PROGRAM.holds(byte));
    let process = opt(delimited(byte(b'['), number(1, 9), byte(b']')));
    terminated((name, process), (byte(b':'), alt((tag(" "), eof)))).parse(input)
}

fn rfc5424(input: &str) -> Parsed<'_, Header<'_>> {
    let word = || preceded(byte(b' '), take_till1(|c| c == ' '));
    let element = delimited(byte(b'['), take_until("]"), byte(b']'));
    let data = preceded(byte(b' '), alt((tag("-"), recognize(many1_count(element)))));
    (tag("1 "), time::any, word(), word(), word(), word(), data, opt(byte(b' ')))
        .map(|(_, time, host, program, process, ..)| Header { time, host, program, process: process.parse().ok() })
        .parse(input)
}
