//! Event rows, from `kubectl describe` and `kubectl get events`, with or without their header.

use bumpalo::Bump;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till1};
use nom::character::complete::{char, space0, space1};
use nom::combinator::{consumed, opt, verify};
use nom::sequence::{delimited, preceded, terminated};

use super::Context;
use crate::input::Line;
use crate::parse::bytes::number;
use crate::parse::time::{self, Clock, SECOND, Stamp};
use crate::parse::{Kind, Level, Parsed, Part, Record, fields, indent_of};

/// A message that goes on over lines does so for no more than this many.
const MAX_LINES: usize = 40;

#[derive(Default)]
struct Row<'a> {
    namespace: &'a str,
    age: Option<Age<'a>>,
    warning: bool,
    reason: &'a str,
    object: &'a str,
    from: &'a str,
    node: &'a str,
    message: &'a str,
}

struct Age<'a> {
    text: &'a str,
    micros: Option<i64>,
    repeats: Option<(i64, Option<i64>)>,
}

pub(super) fn read<'a>(lines: &[Line<'a>], context: &mut Context<'a>, arena: &'a Bump) -> Option<(usize, Record<'a>)> {
    let row = row(lines[0].text)?;
    let mut record = Record { kind: Kind::Event, format: "event", reason: row.reason, ..Record::new(&lines[0]) };
    record.level = Some(if row.warning { Level::Warning } else { Level::Info });
    // The scheduler's event names the pod and its node even when the top of `describe` is missing.
    if let Some((pod, node)) =
        row.message.strip_prefix("Successfully assigned ").and_then(|rest| rest.split_once(" to "))
        && row.object.is_empty()
    {
        (context.described.namespace, context.described.pod) = pod.split_once('/').unwrap_or(("", pod));
        context.described.node = node.split(' ').next().unwrap_or(node);
    }
    match row.object.split_once('/') {
        Some(("pod" | "Pod", pod)) => (record.writer.namespace, record.writer.pod) = (row.namespace, pod),
        Some(("node" | "Node", node)) => record.writer.node = node,
        Some(_) => record.writer.namespace = row.namespace,
        None => record.writer = context.described,
    }
    record.writer.container = "";
    record.writer.component = row.from.split('_').next().unwrap_or(row.from);
    if !row.node.is_empty() {
        record.writer.node = row.node;
    }
    if let Some(Age { text, micros: Some(micros), repeats }) = row.age {
        record.set_time(Stamp { micros: -micros, clock: Clock::Age }, text);
        if let Some((count, over)) = repeats {
            record.repeats = count as u32;
            record.repeating_for = ((over.unwrap_or(micros) - micros).max(0) / SECOND) as u32;
        }
    }
    let mut message = fields::unescape(row.message.trim_ascii(), arena).to_owned();
    let length = 1 + continuation_length(lines, row.message);
    for line in &lines[1..length] {
        message.push('\n');
        record.tail.push(Part::of(line, message.len()));
        message.push_str(fields::unescape(line.text.trim_ascii(), arena));
        record.span.1 = line.last_number;
    }
    record.message = arena.alloc_str(&message);
    Some((length, record))
}

/// A probe's or a mount's output follows its row, unindented.
fn continuation_length(lines: &[Line], message: &str) -> usize {
    let following = &lines[1..lines.len().min(MAX_LINES)];
    let unbroken = following.iter().take_while(|line| !line.after_gap && row(line.text).is_none()).count();
    let before_next_row = following.get(unbroken).is_some_and(|line| !line.after_gap);
    let announced = message.trim_ascii_end().ends_with(':') || message.contains("exit status");
    let in_describe = indent_of(lines[0].text) > 0;
    let has_prompt = following[..unbroken].iter().any(|line| line.text.contains("kubectl "));
    if ((before_next_row && in_describe) || announced) && !has_prompt { unbroken } else { 0 }
}

fn row(line: &str) -> Option<Row<'_>> {
    let text = line.trim_ascii_start();
    let opens_type = |at: usize| text[at..].starts_with("Warning") || text[at..].starts_with("Normal");
    let has_type = memchr::memchr2_iter(b'W', b'N', text.as_bytes()).any(opens_type)
        && text.split_ascii_whitespace().take(12).any(|word| word == "Warning" || word == "Normal");
    has_type.then(|| alt((described, listed, old_style)).parse(text).ok()).flatten().map(|(_, row)| row)
}

fn word(input: &str) -> Parsed<'_, &str> {
    terminated(take_till1(|c: char| c.is_ascii_whitespace()), space0).parse(input)
}

fn type_and_reason(input: &str) -> Parsed<'_, (bool, &str)> {
    let warning = alt((tag("Warning").map(|_| true), tag("Normal").map(|_| false)));
    let reason =
        verify(word, |word: &str| word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
    (terminated(warning, space1), reason).parse(input)
}

/// `5m`, `5m (x12 over 1h)`, `<unknown>`
fn age(input: &str) -> Parsed<'_, Age<'_>> {
    let length = || alt((time::duration.map(Some), alt((tag("<unknown>"), tag("<invalid>"))).map(|_| None)));
    let repeats = delimited((space1, tag("(x")), (number(1, 9), preceded(tag(" over "), length())), char(')'));
    terminated(consumed((length(), opt(repeats))), space1)
        .map(|(text, (micros, repeats))| Age { text, micros, repeats })
        .parse(input)
}

/// `Warning  Failed  26s (x2 over 1m)  kubelet, node-1  message`
fn described(input: &str) -> Parsed<'_, Row<'_>> {
    let (rest, ((warning, reason), age)) = (type_and_reason, age).parse(input)?;
    // The source is left blank by some controllers; a source is one lower-case word.
    let source = verify(word, |word: &str| word.starts_with(|c: char| c.is_ascii_lowercase()) && !word.ends_with(':'));
    let (rest, from) = opt(source).map(Option::unwrap_or_default).parse(rest)?;
    let (message, node) = if from.ends_with(',') { word(rest)? } else { (rest, "") };
    Ok(("", Row { age: Some(age), warning, reason, from: from.trim_end_matches(','), node, message, ..Row::default() }))
}

/// `[namespace]  26s  Warning  Failed  pod/web-0  message`
fn listed(input: &str) -> Parsed<'_, Row<'_>> {
    let columns = || (age, type_and_reason, opt(verify(word, |word: &str| word.contains('/'))));
    let without_namespace = columns().map(|columns| ("", columns));
    let (message, (namespace, (age, (warning, reason), object))) =
        alt((without_namespace, (word, columns()))).parse(input)?;
    Ok((
        "",
        Row {
            namespace,
            age: Some(age),
            warning,
            reason,
            object: object.unwrap_or_default(),
            message,
            ..Row::default()
        },
    ))
}

/// Before 1.8: `1m  26s  4  kubelet, node-1  spec.containers{app}  Warning  Failed  message`
fn old_style(input: &str) -> Parsed<'_, Row<'_>> {
    let (mut rest, (_, age)) = (age, age).parse(input)?;
    loop {
        if let Ok((message, (warning, reason))) = type_and_reason(rest) {
            return Ok(("", Row { age: Some(age), warning, reason, message, ..Row::default() }));
        }
        rest = word(rest)?.0;
    }
}
