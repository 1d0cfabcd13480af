//! systemd's services, from `systemctl status` and `systemctl list-units`.

use super::entry::{Entry, next_word, split_key};
use super::values::{int, text, timestamp};
use super::{Draft, Form, Piece, Place};
use crate::input::Line;

const LOAD_STATES: [&str; 5] = ["loaded", "not-found", "masked", "error", "bad-setting"];
const ACTIVE_STATES: [&str; 6] = ["active", "inactive", "failed", "activating", "deactivating", "reloading"];
/// The keys that matter come before the list of processes.
const MAX_LINES: usize = 40;

/// How many lines tell of the unit that the first line names, and the unit.
pub(crate) fn read(lines: &[Line]) -> Option<(usize, Piece)> {
    let place = Place::of(&lines[0]);
    let line = lines[0].text.trim_start_matches(['●', '×', '○', '↻', '*', '?', ' ']);
    let (unit, rest) = next_word(line.strip_prefix("Unit ").unwrap_or(line));
    let name = unit.strip_suffix(".service")?;
    let (length, form, status) = if rest.starts_with("could not be found") {
        (1, Form::Description, place.map([("loadState", place.text("not-found"))]))
    } else if let Some(status) = row(Entry::new("", rest, place)) {
        (1, Form::Row, status)
    } else {
        let (length, status) = status(lines)?;
        (length, Form::Description, status)
    };
    Some((length, Piece::new("Unit", "", name, form, place.map([("status", status)]))))
}

/// `loaded  failed  failed  Description`
fn row(rest: Entry) -> Option<Draft> {
    let mut words = rest.value.split_whitespace();
    let states = [words.next()?, words.next()?, words.next()?];
    (LOAD_STATES.contains(&states[0]) && ACTIVE_STATES.contains(&states[1])).then_some(())?;
    Some(
        rest.place
            .map(["loadState", "activeState", "subState"].into_iter().zip(states.map(|state| rest.place.text(state)))),
    )
}

fn status(lines: &[Line]) -> Option<(usize, Draft)> {
    (split_key(lines.get(1)?.text).0 == "Loaded").then_some(())?;
    let is_own = |line: &&Line| !line.after_gap && split_key(line.text).0 != "Loaded";
    let length = 2 + lines[2..].iter().take(MAX_LINES).take_while(is_own).count();
    let mut status = Place::of(&lines[0]).map([]);
    for line in &lines[1..length] {
        let (key, value) = split_key(line.text);
        let entry = Entry::new(key, value, Place::of(line));
        match key {
            "Loaded" => status.put("", loaded(entry)),
            "Active" => status.put("", active(entry)),
            "Main PID" | "Process" => {
                // A step before the start that failed is why there is no main process.
                let exit = exit_status(entry).filter(|exit| exit.int() != Some(0) || key == "Main PID");
                status.put("exitStatus", exit.filter(|exit| exit.int() != Some(0) || status["exitStatus"].is_null()));
            }
            _ => {}
        }
    }
    Some((length, status))
}

fn between<'a>(text: &'a str, start: &str, ends: &[char]) -> Option<&'a str> {
    text.split_once(start)?.1.split(ends).next()
}

/// `loaded (/etc/systemd/system/kubelet.service; enabled; preset: enabled)`
fn loaded(entry: Entry) -> Draft {
    let enabled = between(entry.value, "; ", &[';', ')']).map(|state| entry.place.bool(state.starts_with("enabled")));
    entry.empty_map().with("loadState", text(entry.part(next_word(entry.value).0))).with("enabled", enabled)
}

/// `activating (auto-restart) (Result: exit-code) since Mon 2024-03-04 08:12:01 UTC; 5s ago`
fn active(entry: Entry) -> Draft {
    let (state, rest) = next_word(entry.value);
    let part = |part: Option<&str>| text(entry.part(part?));
    let sub_state = between(rest, "(", &[')']).filter(|_| rest.starts_with('(') && !rest.starts_with("(Result"));
    let since = between(rest, "since ", &[';']).map(|since| next_word(since).1);
    // Zone names other than UTC are ambiguous, so such a time stays as it was printed.
    let in_utc = since.filter(|since| since.ends_with("UTC")).and_then(|since| timestamp(entry.part(since)));
    (entry.empty_map())
        .with("activeState", part(Some(state)))
        .with("subState", part(sub_state.or((state == "failed").then_some(state))))
        .with("result", part(between(rest, "(Result: ", &[')'])))
        .with("since", in_utc.or_else(|| part(since)))
}

/// `928 (code=exited, status=1/FAILURE)`
fn exit_status(entry: Entry) -> Option<Draft> {
    int(entry.part(between(entry.value, "(code=exited, status=", &['/', ')'])?))
}
