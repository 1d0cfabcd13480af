//! A container: what is asked of it, and how it is.

use crate::objects::Draft;
use crate::objects::entry::{Entry, Translation, next_word};
use crate::objects::values::{self, boolean, int, int_or_text, quantities, seconds, text, timestamp};

const SPEC: &[Translation] = &[
    ("Image", "image", text),
    ("Command", "command", values::lines),
    ("Args", "args", values::lines),
    ("Limits", "resources.limits", quantities),
    ("Requests", "resources.requests", quantities),
    ("Liveness", "livenessProbe", probe),
    ("Readiness", "readinessProbe", probe),
    ("Startup", "startupProbe", probe),
    ("Environment Variables from", "envFrom", |entry| Some(entry.place.list(entry.lines().filter_map(source)))),
    ("Environment", "env", |entry| Some(entry.place.list(entry.children().filter_map(variable)))),
    ("Mounts", "volumeMounts", |entry| Some(entry.place.list(entry.lines().filter_map(mount)))),
];

const STATUS: &[Translation] = &[
    ("Container ID", "containerID", text),
    ("Image ID", "imageID", text),
    ("State", "state", state),
    ("Last State", "lastState", state),
    ("Ready", "ready", boolean),
    ("Restart Count", "restartCount", int),
];

const STATE: &[Translation] = &[
    ("Reason", "reason", text),
    ("Message", "message", values::multiline),
    ("Exit Code", "exitCode", int),
    ("Signal", "signal", int),
    ("Started", "startedAt", timestamp),
    ("Finished", "finishedAt", timestamp),
];

pub(super) fn is_name(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-')
}

/// A list with an item for each name under an entry; none if there are no such items.
pub(super) fn named(entry: Entry, read: impl Fn(Entry) -> Option<Draft>) -> Option<Draft> {
    let item = |child: Entry| Some(read(child)?.with("name", child.place.text(child.key)));
    let items: Vec<Draft> = entry.children().filter(|child| !child.key.is_empty()).filter_map(item).collect();
    (!items.is_empty() || entry.value == "<none>").then(|| entry.place.list(items))
}

pub(super) fn specs(entry: Entry) -> Option<Draft> {
    named(entry, |container| Some(container.translated(SPEC).with("ports", ports(container))))
}

pub(super) fn statuses(entry: Entry) -> Option<Draft> {
    let has_state = |container: Entry| container.children().any(|child| child.key.ends_with("State"));
    named(entry, |container| has_state(container).then(|| container.translated(STATUS)))
}

pub(super) fn state(entry: Entry) -> Option<Draft> {
    let name = ["waiting", "running", "terminated"].into_iter().find(|name| name.eq_ignore_ascii_case(entry.value))?;
    Some(entry.place.map([(name, entry.translated(STATE))]))
}

/// `80/TCP, 443/TCP (https)`, and the host's ports in the same order.
fn ports(container: Entry) -> Option<Draft> {
    let find = |keys: [&str; 2]| container.children().find(|child| keys.contains(&child.key));
    let ports = find(["Port", "Ports"])?;
    let mut on_host = find(["Host Port", "Host Ports"]).into_iter().flat_map(Entry::split);
    let items = ports.split().filter_map(|port| {
        let (address, name) = next_word(port.value);
        let (number, protocol) = address.split_once('/')?;
        let host_port = on_host.next().and_then(|host| int(host.part(host.value.split('/').next()?)));
        let item = port.place.map([("containerPort", int(port.part(number))?)]);
        let item = item.with("protocol", text(port.part(protocol)));
        let item = item.with("name", text(port.part(name.trim_matches(['(', ')']))));
        Some(item.with("hostPort", host_port.filter(|port| port.int() != Some(0))))
    });
    Some(ports.place.list(items))
}

/// `http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3`
fn probe(entry: Entry) -> Option<Draft> {
    // A script of several lines goes on under the key.
    let whole = values::multiline(entry)?;
    let (action, timings) = whole.text().split_at(whole.text().rfind("delay=").unwrap_or(whole.text().len()));
    let mut probe = handler(entry.part(action)).unwrap_or_else(|| entry.empty_map());
    for (name, value) in timings.split_whitespace().filter_map(|timing| timing.split_once('=')) {
        match name {
            "delay" => probe.put("initialDelaySeconds", seconds(entry.part(value))),
            "timeout" => probe.put("timeoutSeconds", seconds(entry.part(value))),
            "period" => probe.put("periodSeconds", seconds(entry.part(value))),
            "#success" | "successThreshold" => probe.put("successThreshold", int(entry.part(value))),
            "#failure" | "failureThreshold" => probe.put("failureThreshold", int(entry.part(value))),
            _ => {}
        }
    }
    Some(probe)
}

fn handler(entry: Entry) -> Option<Draft> {
    let socket = |address: &str| {
        let (host, port) = address.rsplit_once(':')?;
        let host = text(entry.part(host.trim_matches(['[', ']'])));
        Some(entry.empty_map().with("host", host).with("port", int_or_text(entry.part(port))))
    };
    let (key, handler) = match next_word(entry.value) {
        ("exec", command) => ("exec", entry.empty_map().with("command", values::bracketed(entry.part(command)))),
        ("tcp-socket", address) => ("tcpSocket", socket(address)?),
        ("grpc", target) => {
            let (address, service) = next_word(target);
            ("grpc", socket(address)?.with("service", text(entry.part(service))))
        }
        ("http-get", url) => {
            let (scheme, rest) = url.split_once("://")?;
            let (address, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
            let get = socket(address)?.with("path", text(entry.part(&path.replace("%3F", "?"))));
            ("httpGet", get.with("scheme", entry.place.text(&scheme.to_ascii_uppercase())))
        }
        _ => return None,
    };
    Some(entry.place.map([(key, handler)]))
}

fn variable(entry: Entry) -> Option<Draft> {
    let variable = entry.place.map([("name", text(entry.part(entry.key))?)]);
    Some(match value_from(entry) {
        Some(source) => variable.with("valueFrom", source),
        None if entry.body.is_empty() => variable.with("value", entry.place.text(entry.value)),
        None => variable.with("value", values::multiline(entry)),
    })
}

fn value_from(entry: Entry) -> Option<Draft> {
    if let Some(rest) = entry.value.strip_prefix("<set to the key '") {
        let [key, holder, name, rest] = rest.splitn(4, '\'').collect::<Vec<_>>()[..] else { return None };
        let reference = entry.place.map([("key", entry.place.text(key)), ("name", entry.place.text(name))]);
        let path = if holder.contains("secret") { "secretKeyRef" } else { "configMapKeyRef" };
        return Some(entry.place.map([(path, reference.with("optional", optional(entry.part(rest))))]));
    }
    let (_, source) = entry.value.strip_suffix(')')?.rsplit_once('(')?;
    let (path, value) = match source.strip_prefix("v1:") {
        Some(field) => ("fieldRef.fieldPath", field),
        None if source.starts_with("limits.") || source.starts_with("requests.") => {
            ("resourceFieldRef.resource", source)
        }
        None => return None,
    };
    Some(entry.empty_map().with(path, entry.place.text(value)))
}

fn optional(line: Entry) -> Option<Draft> {
    boolean(line.part(line.value.rsplit_once("Optional:")?.1))
}

/// `settings  ConfigMap with prefix 'A_'  Optional: false`
fn source(line: Entry) -> Option<Draft> {
    let (name, rest) = next_word(line.value);
    let key = match next_word(rest).0 {
        "ConfigMap" => "configMapRef",
        "Secret" => "secretRef",
        _ => return None,
    };
    let reference = line.place.map([("name", line.place.text(name))]).with("optional", optional(line));
    Some(line.place.map([(key, reference)]).with("prefix", rest.split('\'').nth(1).map(|text| line.place.text(text))))
}

/// `/etc/app from settings (ro,path="app.yaml")`
fn mount(line: Entry) -> Option<Draft> {
    let (path, rest) = line.value.rsplit_once(" from ")?;
    let (name, flags) = next_word(rest);
    let mount = line.place.map([("name", line.place.text(name)), ("mountPath", line.place.text(path))]);
    let sub_path = flags.split('"').nth(1).map(|path| line.place.text(path));
    Some(mount.with("readOnly", line.place.bool(flags.starts_with("(ro"))).with("subPath", sub_path))
}
