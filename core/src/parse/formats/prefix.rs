//! The name that a tool puts before each line when it merges logs: `kubectl logs --prefix`, stern, compose, CI.

use bumpalo::Bump;
use nom::Parser;
use nom::bytes::complete::tag;
use nom::combinator::opt;
use smallvec::SmallVec;

use super::Rest;
use crate::parse::bytes::{blanks, byte, run};
use crate::parse::{Parsed, Record, time};

pub(super) fn peel<'a>(text: &'a str, record: &mut Record<'a>, _: &'a Bump) -> Option<Rest<'a>> {
    if let Ok((rest, (_, pod, _, container, ..))) =
        (tag("[pod/"), name, byte(b'/'), name, byte(b']'), opt(byte(b' '))).parse(text)
    {
        (record.writer.pod, record.writer.container) = (pod, container);
        return Some(Rest::Line(rest));
    }
    // Inside an envelope, `name:` is the start of a message.
    if record.stamp.is_some() {
        return None;
    }
    if let Ok((rest, (service, ..))) = (name, blanks(1), byte(b'|'), opt(byte(b' '))).parse(text)
        && !rest.contains(" | ")
    {
        record.writer.container = service;
        return Some(Rest::Line(rest));
    }
    let mut names = SmallVec::<[_; 3]>::new();
    let mut rest = text;
    while names.len() < 3 {
        let (after, (_, word, _, _, _)) =
            (opt(byte(b'[')), name, opt(byte(b']')), opt(byte(b':')), blanks(1)).parse(rest).ok()?;
        names.push(word);
        rest = after;
        if begins_log_line(rest) {
            let writer = &mut record.writer;
            match names[..] {
                [namespace, pod, container] => {
                    (writer.namespace, writer.pod, writer.container) = (namespace, pod, container)
                }
                [pod, container] => (writer.pod, writer.container) = (pod, container),
                _ => writer.container = word,
            }
            // Ordinary words can stand before a time too; a pod's name has a dash.
            if names.len() > 1 && !writer.pod.contains('-') {
                (writer.namespace, writer.pod, writer.container) = ("", "", "");
                return None;
            }
            return Some(Rest::Line(rest));
        }
    }
    None
}

fn name(input: &str) -> Parsed<'_, &str> {
    run(2, 253, |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.' | b'_')).parse(input)
}

fn begins_log_line(text: &str) -> bool {
    let klog =
        text.starts_with(['I', 'W', 'E', 'F']) && text.get(6..).is_some_and(|rest| time::time_of_day(rest).is_ok());
    let openings = ["{\"", "time=", "level=", "ts=", "[INFO]", "[WARNING]", "[ERROR]"];
    klog || openings.iter().any(|opening| text.starts_with(opening)) || time::any(text.trim_start_matches('[')).is_ok()
}
