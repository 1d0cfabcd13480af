//! A quick look at whether a line begins a record, for the stages that come before parsing.

use crate::parse::bytes::{indent, position};

/// True for a time of day, a JSON log object, kubectl's prefix or a prompt near the start of a line.
pub(crate) fn starts_record(line: &[u8]) -> bool {
    let line = &line[indent(line)..];
    const OPENINGS: [&[u8]; 11] = [
        b"__CURSOR=",
        b"{\"",
        b"time=",
        b"level=",
        b"ts=",
        b"$ ",
        b"[pod/",
        b"[root@",
        b"root@",
        b"Warning  ",
        b"Normal  ",
    ];
    OPENINGS.iter().any(|opening| line.starts_with(opening)) || begins_with_time(line)
}

/// Only a date may come before the time of day: digits, a few separators, and names of months and days.
fn begins_with_time(line: &[u8]) -> bool {
    let head = &line[..line.len().min(32)];
    let is_clock = |bytes: &[u8]| {
        bytes[2] == b':' && bytes[5] == b':' && [0, 1, 3, 4, 6, 7].iter().all(|&index| bytes[index].is_ascii_digit())
    };
    let clock = position(b":", head).and_then(|colon| colon.checked_sub(2));
    clock.filter(|&at| head.get(at..at + 8).is_some_and(is_clock)).is_some_and(|at| {
        let date = &head[..at];
        let letters = date.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
        let starts_well = date.first().is_some_and(|byte| !b" -:./".contains(byte));
        starts_well && (5..=18).contains(&at) && letters <= 6 && !date.iter().any(|byte| b"\"=:,(".contains(byte))
    })
}
