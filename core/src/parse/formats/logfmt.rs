//! `time="…" level=error msg="…" key=value`: logrus, slog and go-kit.

use bumpalo::Bump;

use super::{Rest, with_fields};
use crate::parse::bytes::position;
use crate::parse::time::Stamp;
use crate::parse::{Level, Record, json};

pub(super) fn peel<'a>(text: &'a str, record: &mut Record<'a>, arena: &'a Bump) -> Option<Rest<'a>> {
    let openings = ["time=", "level=", "ts=", "t=", "lvl=", "msg=", "logger=", "timestamp=", "caller="];
    if !openings.iter().any(|opening| text.starts_with(opening)) {
        return None;
    }
    let mut message = "";
    let mut fields = smallvec::SmallVec::<[_; 8]>::new();
    let mut rest = text;
    while let Some((key, after)) = split_key(rest) {
        let (raw, after) = split_value(after);
        rest = after.trim_ascii_start();
        let value = json::unquoted(raw);
        match key {
            "time" | "ts" | "t" | "timestamp" if let Some(stamp) = Stamp::from_field(value) => {
                record.set_time(stamp, value)
            }
            "level" | "lvl" if let Some(level) = Level::from_name(value) => record.level = Some(level),
            "caller" => record.caller = value,
            "msg" | "message" if message.is_empty() => message = json::string(raw, arena),
            _ => fields.push((key, raw)),
        }
    }
    let mut message = with_fields(message, &fields, arena);
    if !rest.is_empty() {
        message = arena.alloc_str(&format!("{message} {rest}"));
    }
    // Supervisors such as k0s pass their children's lines on as messages.
    let nested = message.starts_with("{\"")
        || message.as_bytes().get(5..9).is_some_and(|bytes| bytes[0] == b' ' && bytes[3] == b':');
    Some(if nested { Rest::Line(message) } else { Rest::Message(message) })
}

fn split_key(text: &str) -> Option<(&str, &str)> {
    let (key, rest) = text.split_at(position(b"= \"", text.as_bytes())?);
    Some((key, rest.strip_prefix('=')?))
}

/// A quote closes a value only before a space, which forgives pastes that lost their backslashes.
fn split_value(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    if bytes.first() != Some(&b'"') {
        return text.split_at(position(b" ", bytes).unwrap_or(text.len()));
    }
    let closes = |at: usize| {
        let escaped = bytes[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1;
        let next = bytes[at + 1..].trim_ascii_start();
        let is_key = || next.iter().find(|byte| matches!(byte, b'=' | b' ')) == Some(&b'=');
        !escaped && (next.is_empty() || (bytes[at + 1] == b' ' && is_key()))
    };
    let mut from = 1;
    while let Some(quote) = position(b"\"", &bytes[from..]).map(|at| from + at) {
        if closes(quote) {
            return text.split_at(quote + 1);
        }
        from = quote + 1;
    }
    (text, "")
}
