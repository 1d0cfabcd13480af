//! The lines of a description that say how a pod or a node is, each on its own, since people paste just those.

use super::{conditions, container, extent};
use crate::input::Line;
use crate::objects::entry::{Entry, Row, split_key};
use crate::objects::{Draft, Place, values};

/// How many lines it takes, and the fields of the pod or node that it is a part of.
pub(crate) fn fragment(lines: &[Line], container: &str) -> Option<(usize, Draft)> {
    let (row, place) = (Row::of(&lines[0]), Place::of(&lines[0]));
    if let Some(condition) = conditions::of_node(row) {
        return Some((1, place.map([]).with("status.conditions", place.list([condition]))));
    }
    let (key, value) = split_key(row.text);
    let path = match (key, value) {
        ("State", "Waiting" | "Running" | "Terminated") => "state",
        ("Last State", "Waiting" | "Running" | "Terminated") => "lastState",
        ("Status", "Failed") => "",
        _ => return None,
    };
    let body = details(lines);
    let entry = Entry { key, value, place, body: &body };
    let status = if path.is_empty() {
        let failure =
            entry.translated(&[("Reason", "reason", values::text), ("Message", "message", values::multiline)]);
        failure.with("phase", values::text(entry))
    } else {
        let status = place.map([("name", place.text(container))]).with(path, container::state(entry));
        place.map([("containerStatuses", place.list([status]))])
    };
    Some((1 + body.len(), place.map([("status", status)])))
}

/// They are known by their keys, since a paste may have lost its indentation.
fn details<'a>(lines: &[Line<'a>]) -> Vec<Row<'a>> {
    const KEYS: [&str; 6] = ["Reason", "Exit Code", "Message", "Signal", "Started", "Finished"];
    let mut rows = Vec::new();
    while let Some(line) = lines.get(1 + rows.len()).filter(|line| KEYS.contains(&split_key(line.text).0)) {
        rows.push(Row { indent: 0, ..Row::of(line) });
        if split_key(line.text).0 == "Message" {
            rows.extend(extent::rest_of_message(&lines[rows.len()..], 0));
        }
    }
    rows
}

/// The container whose part starts at the first line.
pub(crate) fn container_name<'a>(lines: &[Line<'a>]) -> Option<&'a str> {
    let name = lines[0].text.trim_ascii().strip_suffix(':').filter(|name| container::is_name(name))?;
    ["Container ID", "Image", "State", "Last State"].contains(&split_key(lines.get(1)?.text).0).then_some(name)
}

/// `Node:  worker-1/10.0.0.1`
pub(crate) fn node_name<'a>(line: &Line<'a>) -> Option<&'a str> {
    let value = line.text.trim_ascii().strip_prefix("Node:")?.trim_ascii();
    value.split('/').next().filter(|name| !name.starts_with('<'))
}
