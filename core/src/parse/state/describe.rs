//! The parts of `kubectl describe` above the events: whose it is, its containers' states, a node's conditions.

use bumpalo::Bump;

use super::{Context, condition_message, container_message, details, qualified, state};
use crate::input::Line;
use crate::parse::{Part, Record, Writer, indent_of, time};

pub(super) fn read<'a>(lines: &[Line<'a>], context: &mut Context<'a>, arena: &'a Bump) -> Option<(usize, Record<'a>)> {
    let line = &lines[0];
    if let Some(message) = node_condition(line.text, context) {
        return Some((1, state(line, context.described, &message, arena)));
    }
    let (key, value) = entry(line)?;
    let described = &mut context.described;
    match key {
        "Name" if indent_of(line.text) == 0 || described.pod.is_empty() => *context = of_object(value, lines),
        "Namespace" => described.namespace = value,
        "Node" if !value.starts_with('<') => described.node = value.split('/').next().unwrap_or(value),
        "Containers" | "Init Containers" => context.in_containers = true,
        "Conditions" | "Volumes" | "Events" => context.in_containers = false,
        "State" | "Last State" if ["Waiting", "Running", "Terminated"].contains(&value) => {
            let which = if key == "State" { "state" } else { "last state" };
            return Some(with_details(lines, *described, arena, |[reason, exit, message]| {
                container_message(*described, which, [value, reason, exit, message])
            }));
        }
        "Status" if value == "Failed" && !described.pod.is_empty() => {
            return Some(with_details(lines, *described, arena, |[reason, _, message]| {
                let status = if reason.is_empty() { value } else { reason };
                format!(
                    "pod {}{}",
                    qualified(described.namespace, described.pod),
                    details(&[("status", status)], message)
                )
            }));
        }
        _ if context.in_containers && value.is_empty() && key.starts_with(|c: char| c.is_ascii_lowercase()) => {
            described.container = key;
        }
        _ => {}
    }
    None
}

fn entry<'a>(line: &Line<'a>) -> Option<(&'a str, &'a str)> {
    let (key, value) = line.text.split_once(':')?;
    Some((key.trim_ascii(), value.trim_ascii()))
}

/// `describe` does not print the kind, but its first keys tell.
fn of_object<'a>(name: &'a str, lines: &[Line<'a>]) -> Context<'a> {
    let has = |keys: &[&str]| lines.iter().take(6).filter_map(entry).any(|(key, _)| keys.contains(&key));
    let describes_node = has(&["Roles"]);
    let mut described = Writer::default();
    if describes_node {
        described.node = name;
    } else if has(&["Node", "Priority", "Service Account"]) {
        described.pod = name;
    }
    Context { described, describes_node, ..Context::default() }
}

/// A state with the `Reason`, `Exit Code` and `Message` under it. The reason's line is cited first.
fn with_details<'a>(
    lines: &[Line<'a>],
    writer: Writer<'a>,
    arena: &'a Bump,
    message: impl Fn([&str; 3]) -> String,
) -> (usize, Record<'a>) {
    const KEYS: [&str; 6] = ["Reason", "Exit Code", "Message", "Signal", "Started", "Finished"];
    let length = 1 + lines[1..].iter().map_while(entry).take_while(|(key, _)| KEYS.contains(key)).count();
    let lines = &lines[..length];
    let find = |wanted: &str| lines.iter().find(|line| entry(line).is_some_and(|(key, _)| key == wanted));
    let value = |key| find(key).and_then(entry).map_or("", |entry| entry.1);
    let message = message([value("Reason"), value("Exit Code"), value("Message")]);
    let mut record = state(find("Reason").unwrap_or(&lines[0]), writer, &message, arena);
    let end = record.message.len();
    record.tail.extend(find("Exit Code").map(|line| Part::of(line, end)));
    record.tail.extend(find("Message").map(|line| Part::of(line, end.saturating_sub(value("Message").len()))));
    record.span = (lines[0].number, lines[length - 1].last_number);
    (length, record)
}

/// `Ready  False  Mon, 04 Mar 2024 08:12:01 +0000  Mon, …  KubeletNotReady  message`
fn node_condition(line: &str, context: &Context) -> Option<String> {
    fn next_word(text: &str) -> (&str, &str) {
        let text = text.trim_ascii_start();
        text.split_once([' ', '\t']).unwrap_or((text, ""))
    }
    let (condition, rest) = next_word(line);
    let (status, mut rest) = next_word(rest);
    if !["True", "False", "Unknown"].contains(&status) {
        return None;
    }
    for _ in 0..2 {
        rest = time::any(rest.trim_ascii_start()).ok()?.0;
    }
    let (reason, message) = next_word(rest);
    let node = if context.describes_node { context.described.node } else { "?" };
    Some(condition_message("node", &qualified("", node), [condition, status, reason, message.trim_ascii()]))
}
