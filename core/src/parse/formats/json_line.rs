//! One JSON object a line: zap, klog and the like; Docker's json-file; journalctl's JSON; audit events; and the
//! entries that Loki, CloudWatch, Google Cloud Logging and Elasticsearch export.

use bumpalo::Bump;

use super::syslog::level_of_priority;
use super::{Rest, with_fields};
use crate::parse::json::{self, member, members, unquoted};
use crate::parse::time::Stamp;
use crate::parse::{Level, Record};

/// Keys that hold a whole line of some other program; the entry's other keys are then the collector's.
const LINE_KEYS: [&str; 8] = ["log", "MESSAGE", "line", "textPayload", "@message", "jsonPayload", "_source", "Line"];
const MESSAGE_KEYS: [&str; 4] = ["msg", "message", "Message", "M"];
const TIME_KEYS: [&str; 9] =
    ["ts", "time", "timestamp", "@timestamp", "__REALTIME_TIMESTAMP", "stageTimestamp", "Time", "T", "eventTime"];
const LEVEL_KEYS: [&str; 7] = ["level", "severity", "lvl", "log.level", "levelname", "Level", "L"];
/// Keys of objects that describe where a collected line came from.
const ORIGIN_KEYS: [&str; 6] = ["kubernetes", "labels", "resource", "stream", "fields", "host"];

pub(in crate::parse) fn holds_message(key: &str) -> bool {
    LINE_KEYS.contains(&key) || MESSAGE_KEYS.contains(&key)
}

pub(in crate::parse) fn is_log_entry(object: &str) -> bool {
    let has = |keys: &[&str]| members(object).any(|(key, _)| keys.contains(&key));
    has(&["_source", "auditID"]) || (has(&TIME_KEYS) || has(&LEVEL_KEYS)) && (has(&LINE_KEYS) || has(&MESSAGE_KEYS))
}

pub(super) fn peel<'a>(text: &'a str, record: &mut Record<'a>, arena: &'a Bump) -> Option<Rest<'a>> {
    if !text.strip_prefix('{')?.trim_ascii_start().starts_with('"') {
        return None;
    }
    let (mut line, mut message, mut recognised) = (None, None, false);
    let mut fields = Vec::new();
    for (key, raw) in members(text) {
        let value = unquoted(raw);
        match key {
            "auditID" => return Some(audit(text, record, arena)),
            _ if LINE_KEYS.contains(&key) && line.is_none() && raw.starts_with(['"', '{', '[']) => {
                line = Some((key, raw))
            }
            _ if MESSAGE_KEYS.contains(&key) && message.is_none() => message = Some(raw),
            _ if TIME_KEYS.contains(&key)
                && let Some(stamp) = Stamp::from_field(value) =>
            {
                record.set_time(stamp, value);
                recognised = true;
            }
            _ if LEVEL_KEYS.contains(&key)
                && let Some(level) = Level::from_name(value.trim_matches([' ', '.'])) =>
            {
                record.level = Some(level);
                recognised = true;
            }
            "caller" => record.caller = value,
            _ => fields.push((key, raw)),
        }
    }
    let collected = fields.iter().any(|(key, _)| ["kubernetes", "logStreamName", "ingestionTime"].contains(key));
    if let Some((key, raw)) = line.filter(|_| message.is_none()).or(message.filter(|_| collected).map(|raw| ("", raw)))
    {
        read_origin(&mut fields.iter().copied(), record, 0);
        record.is_decoded |= raw.starts_with('[');
        let line = if raw.starts_with('[') { bytes_as_text(raw, arena) } else { json::string(raw, arena) };
        // Docker ends every whole line with a newline.
        record.partial = key == "log" && line.len() >= 16 << 10 && !line.ends_with('\n');
        return Some(Rest::Line(line.trim_end_matches(['\r', '\n'])));
    }
    if !recognised {
        return None;
    }
    fields.extend(line);
    // klog's JSON has no level: it gives errors an `err` and all else a verbosity.
    if record.level.is_none() && !record.caller.is_empty() && fields.iter().all(|field| !LEVEL_KEYS.contains(&field.0))
    {
        record.level = Some(if fields.iter().any(|field| field.0 == "v") { Level::Info } else { Level::Error });
    }
    let own_header = record.level.is_some();
    let message = with_fields(message.map_or("", |raw| json::string(raw, arena)), &fields, arena);
    let after = json::split_value(text).1.trim_ascii().trim_start_matches(',');
    let message = if after.is_empty() { message } else { arena.alloc_str(&format!("{message} {after}")) };
    Some(if own_header { Rest::Message(message) } else { Rest::Line(message) })
}

fn read_origin<'a>(fields: &mut dyn Iterator<Item = (&'a str, &'a str)>, record: &mut Record<'a>, depth: usize) {
    for (key, raw) in fields {
        let (value, writer) = (unquoted(raw), &mut record.writer);
        match key.strip_prefix("kubernetes.").unwrap_or(key) {
            key if raw.starts_with('{') && ORIGIN_KEYS.contains(&key) && depth < 2 => {
                read_origin(&mut members(raw), record, depth + 1);
            }
            _ if raw.starts_with('{') => {}
            "_HOSTNAME" | "host" | "hostname" | "node_name" | "node" => writer.node = value,
            "SYSLOG_IDENTIFIER" => writer.component = value,
            "_COMM" | "unit" if writer.component.is_empty() => writer.component = value.trim_end_matches(".service"),
            "namespace" | "namespace_name" => writer.namespace = value,
            "pod" | "pod_name" => writer.pod = value,
            "container" | "container_name" => writer.container = value,
            "_PID" => record.process = value.parse().unwrap_or(0),
            "PRIORITY" => record.level = value.parse().ok().and_then(level_of_priority),
            _ => {}
        }
    }
}

/// journalctl writes a message that holds control characters as an array of bytes.
fn bytes_as_text<'a>(array: &str, arena: &'a Bump) -> &'a str {
    let bytes: Vec<u8> = members(array).filter_map(|(_, byte)| byte.parse().ok()).collect();
    arena.alloc_str(&String::from_utf8_lossy(&bytes))
}

fn audit<'a>(event: &'a str, record: &mut Record<'a>, arena: &'a Bump) -> Rest<'a> {
    let get = |path: &[&str]| path.iter().try_fold(event, |object, key| member(object, key)).map(unquoted);
    let time = ["stageTimestamp", "timestamp", "requestReceivedTimestamp"].iter().find_map(|key| get(&[key]));
    if let Some((stamp, text)) = time.and_then(|text| Some((Stamp::from_field(text)?, text))) {
        record.set_time(stamp, text);
    }
    let code = get(&["responseStatus", "code"]);
    record.level = Some(match code.and_then(|code| code.parse().ok()) {
        Some(500u16..) => Level::Error,
        Some(401 | 403 | 429) => Level::Warning,
        _ => Level::Info,
    });
    record.writer.component = "audit";
    let request = format!("{} {}", get(&["verb"]).unwrap_or_default(), get(&["requestURI"]).unwrap_or_default());
    let details =
        [("user", get(&["user", "username"])), ("code", code), ("message", get(&["responseStatus", "message"]))];
    let fields: Vec<_> = details.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
    Rest::Message(with_fields(arena.alloc_str(&request), &fields, arena))
}
