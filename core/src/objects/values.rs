//! How kubectl prints values that many kinds share, in `describe` and in tables, read back.

use jiff::Timestamp;

use super::Draft;
use super::entry::Entry;
use crate::parse::time::{self, Clock, SECOND, Stamp};

pub(super) fn text(entry: Entry) -> Option<Draft> {
    (!entry.is_none()).then(|| entry.place.text(entry.value))
}

/// For a field whose blank means something, such as a claim with no class.
pub(super) fn text_or_empty(entry: Entry) -> Option<Draft> {
    text(entry).or_else(|| Some(entry.place.text("")))
}

pub(super) fn multiline(entry: Entry) -> Option<Draft> {
    let lines: Vec<&str> = entry.lines().map(|line| line.value).collect();
    (!lines.is_empty()).then(|| entry.place.text(&lines.join("\n")))
}

pub(super) fn int(entry: Entry) -> Option<Draft> {
    entry.value.parse().ok().map(|number| entry.place.int(number))
}

/// A port or its name; a count or a percentage.
pub(super) fn int_or_text(entry: Entry) -> Option<Draft> {
    int(entry).or_else(|| text(entry).filter(|_| entry.value != "N/A"))
}

pub(super) fn boolean(entry: Entry) -> Option<Draft> {
    match entry.value {
        "true" | "True" => Some(entry.place.bool(true)),
        "false" | "False" => Some(entry.place.bool(false)),
        _ => None,
    }
}

/// `30s` or `5m12s`, in seconds.
pub(super) fn seconds(entry: Entry) -> Option<Draft> {
    time::duration(entry.value).ok().map(|(_, micros)| entry.place.int(micros / SECOND))
}

/// As RFC 3339 in UTC.
pub(super) fn timestamp(entry: Entry) -> Option<Draft> {
    // Go prints a time that is not set as the year 1.
    let stamp = Stamp::from_field(entry.value).filter(|stamp| stamp.clock == Clock::Utc && stamp.micros > 0)?;
    Some(entry.place.text(&Timestamp::from_microsecond(stamp.micros).ok()?.to_string()))
}

/// `a,b`
pub(super) fn list(entry: Entry) -> Option<Draft> {
    Some(entry.place.list(entry.split().filter_map(text)))
}

/// `[a b]`
pub(super) fn bracketed(entry: Entry) -> Option<Draft> {
    let words = entry.value.strip_prefix('[')?.strip_suffix(']')?.split_whitespace();
    Some(entry.place.list(words.map(|word| entry.place.text(word))))
}

/// One item a line.
pub(super) fn lines(entry: Entry) -> Option<Draft> {
    Some(entry.place.list(entry.lines().map(|line| line.place.text(line.value))))
}

/// `a=b`, one a line or with commas between.
pub(super) fn labels(entry: Entry) -> Option<Draft> {
    let pairs = entry.lines().flat_map(Entry::split).filter_map(|pair| {
        let (key, value) = pair.value.split_once('=')?;
        Some((key, pair.place.text(value)))
    });
    Some(entry.place.map(pairs))
}

/// `cpu:  100m`, one a line.
pub(super) fn quantities(entry: Entry) -> Option<Draft> {
    let named = entry.children().filter(|child| !child.key.is_empty());
    Some(entry.place.map(named.filter_map(|child| Some((child.key, text(child)?)))))
}

/// `app=web,tier in (a,b),!canary`
pub(super) fn selector(entry: Entry) -> Option<Draft> {
    if entry.value.starts_with("<none>") {
        return Some(entry.empty_map());
    }
    text(entry)?;
    let mut is_inside = false;
    let terms = entry.value.split(|c| {
        is_inside = c == '(' || (is_inside && c != ')');
        c == ',' && !is_inside
    });
    let (mut labels, mut expressions) = (Vec::new(), Vec::new());
    for term in terms.map(str::trim_ascii) {
        let with_values = |(sign, operator)| term.split_once(sign).map(|(key, values)| (key, operator, values));
        let set = [(" in ", "In"), (" notin ", "NotIn"), ("!=", "NotIn")].into_iter().find_map(with_values);
        let (key, operator, values) = match (set, term.split_once('=')) {
            (Some(set), _) => set,
            (None, Some((key, value))) => {
                labels.push((key, entry.place.text(value)));
                continue;
            }
            (None, None) => term.strip_prefix('!').map_or((term, "Exists", ""), |key| (key, "DoesNotExist", "")),
        };
        expressions.push(requirement(entry.part(values.trim_matches(['(', ')'])), key, operator));
    }
    let labels = (!labels.is_empty()).then(|| entry.place.map(labels));
    let expressions = (!expressions.is_empty()).then(|| entry.place.list(expressions));
    Some(entry.empty_map().with("matchLabels", labels).with("matchExpressions", expressions))
}

pub(super) fn requirement(values: Entry, key: &str, operator: &str) -> Draft {
    let place = values.place;
    let map = place.map([("key", place.text(key)), ("operator", place.text(operator))]);
    map.with("values", list(values).filter(|_| !values.is_none()))
}

/// `RWO,ROX`
pub(super) fn access_modes(entry: Entry) -> Option<Draft> {
    const MODES: [(&str, &str); 4] =
        [("RWO", "ReadWriteOnce"), ("ROX", "ReadOnlyMany"), ("RWX", "ReadWriteMany"), ("RWOP", "ReadWriteOncePod")];
    let mode = |short: Entry| MODES.iter().find(|mode| mode.0 == short.value).map(|mode| short.place.text(mode.1));
    (!entry.is_none()).then(|| entry.place.list(entry.split().filter_map(mode)))
}

/// `a/b`, as a map with these two keys.
pub(super) fn halves(entry: Entry, keys: [&str; 2], read: fn(Entry) -> Option<Draft>) -> Option<Draft> {
    let (first, second) = entry.value.split_once('/')?;
    Some(entry.empty_map().with(keys[0], read(entry.part(first))).with(keys[1], read(entry.part(second))))
}

/// `Deployment/web`
pub(super) fn reference(entry: Entry) -> Option<Draft> {
    halves(entry, ["kind", "name"], text)
}

pub(super) fn claim(entry: Entry) -> Option<Draft> {
    halves(entry, ["namespace", "name"], text)
}

/// `Terminating` is printed in place of the phase, and does not say since when.
pub(super) fn phase(entry: Entry) -> Option<Draft> {
    let Some(rest) = entry.value.strip_prefix("Terminating") else {
        return Some(entry.empty_map().with("status.phase", text(entry)));
    };
    let lasts = rest.strip_prefix(" (lasts ").and_then(|age| seconds(entry.part(age)));
    let deleted = entry.empty_map().with("metadata.deletionTimestamp", entry.place.text(""));
    Some(deleted.with("table.terminatingSeconds", lasts))
}

/// `10.0.0.1:80,10.0.0.2:80,10.0.0.3:80 + 2 more...`, for each of a Service's ports.
pub(super) fn endpoints<'a>(first: Entry, all: impl Iterator<Item = Entry<'a>>) -> Draft {
    let (mut shown, mut more) = (Vec::new(), 0i64);
    for entry in all {
        let (addresses, rest) = entry.value.split_once('+').unwrap_or((entry.value, ""));
        shown.extend(entry.part(addresses).split().filter_map(text));
        // kubectl counts below zero when the rest are not ready.
        more += rest.trim_end_matches("more...").trim_ascii().parse::<u32>().map_or(0, i64::from);
    }
    let more = (more > 0).then(|| first.place.int(more));
    first.place.map([("endpoints", first.place.list(shown))]).with("table.moreEndpoints", more)
}

pub(super) fn condition(entry: Entry, name: &str, status: &str) -> Draft {
    entry.place.map([("type", entry.place.text(name)), ("status", entry.place.text(status))])
}

/// `Approved,Issued`, or `Pending` for a request that nobody has decided on.
pub(super) fn decision(entry: Entry) -> Option<Draft> {
    let decided = entry.split().filter(|word| ["Approved", "Denied", "Failed"].contains(&word.value));
    let conditions = entry.place.list(decided.map(|word| condition(word, word.value, "True")));
    Some(entry.empty_map().with("status.conditions", conditions).with("table.status", text(entry)))
}

/// A StorageClass is the default by an annotation.
pub(super) fn default_class(entry: Entry) -> Draft {
    entry.place.map([("storageclass.kubernetes.io/is-default-class", entry.place.text("true"))])
}

/// `10.0.0.1 (VIP), lb.example.com`
pub(super) fn load_balancer(entry: Entry) -> Option<Draft> {
    let point = |point: Entry| {
        let address = super::entry::next_word(point.value).0;
        let key = if address.parse::<std::net::IpAddr>().is_ok() { "ip" } else { "hostname" };
        point.place.map([(key, point.place.text(address))])
    };
    Some(entry.place.list(entry.split().map(point)))
}
