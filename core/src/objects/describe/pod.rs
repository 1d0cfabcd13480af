//! A pod, or a workload's template of one.

use super::{container, storage};
use crate::objects::Draft;
use crate::objects::entry::{Entry, Translation, next_word};
use crate::objects::values::{self, int, labels, seconds, text, timestamp};

pub(super) const SPEC: &[Translation] = &[
    ("Priority", "spec.priority", int),
    ("Priority Class Name", "spec.priorityClassName", text),
    ("Runtime Class Name", "spec.runtimeClassName", text),
    ("Service Account", "spec.serviceAccountName", text),
    ("Init Containers", "spec.initContainers", container::specs),
    ("Containers", "spec.containers", container::specs),
    ("Volumes", "spec.volumes", |entry| container::named(entry, |volume| Some(storage::source(volume)))),
    ("Node-Selectors", "spec.nodeSelector", labels),
    ("Tolerations", "spec.tolerations", |entry| Some(entry.place.list(entry.lines().map(toleration)))),
    ("Topology Spread Constraints", "spec.topologySpreadConstraints", |entry| {
        Some(entry.place.list(entry.lines().filter_map(spread)))
    }),
    ("Readiness Gates", "spec.readinessGates", |entry| {
        let gate = |line: Entry| line.place.map([("conditionType", line.place.text(next_word(line.value).0))]);
        Some(entry.place.list(entry.lines().skip(1).map(gate)))
    }),
];

pub(super) const STATUS: &[Translation] = &[
    ("Node", "spec.nodeName", |entry| values::text_or_empty(entry.part(entry.value.split('/').next()?))),
    ("Node", "status.hostIP", |entry| text(entry.part(entry.value.split_once('/')?.1))),
    ("Start Time", "status.startTime", timestamp),
    ("Status", "", values::phase),
    ("Termination Grace Period", "metadata.deletionGracePeriodSeconds", seconds),
    ("Reason", "status.reason", text),
    ("Message", "status.message", values::multiline),
    ("IP", "status.podIP", text),
    ("NominatedNodeName", "status.nominatedNodeName", text),
    ("Init Containers", "status.initContainerStatuses", container::statuses),
    ("Containers", "status.containerStatuses", container::statuses),
    ("QoS Class", "status.qosClass", text),
];

pub(super) fn template(entry: Entry) -> Option<Draft> {
    (!entry.body.is_empty()).then(|| entry.translated(&super::METADATA[..2]).with("", entry.translated(SPEC)))
}

/// `key=value:NoSchedule`
pub(super) fn taint(line: Entry) -> Draft {
    let (pair, effect) = line.value.split_once(':').unwrap_or((line.value, ""));
    let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
    let parts = [("key", key), ("value", value), ("effect", effect)];
    line.place.map(parts.into_iter().filter_map(|(name, part)| Some((name, text(line.part(part))?))))
}

/// `key:NoExecute op=Exists for 300s`. Before 1.19 the operator was not printed.
fn toleration(line: Entry) -> Draft {
    let (rest, lasts) = line.value.split_once(" for ").unwrap_or((line.value, ""));
    let tolerated = taint(line.part(rest.trim_end_matches("op=Exists")));
    let operator = match rest.ends_with("op=Exists") {
        true => Some("Exists"),
        false => (!tolerated["value"].is_null()).then_some("Equal"),
    };
    let tolerated = tolerated.with("operator", operator.map(|operator| line.place.text(operator)));
    tolerated.with("tolerationSeconds", seconds(line.part(lasts)))
}

/// `zone:DoNotSchedule when max skew 1 is exceeded for selector app=web`
fn spread(line: Entry) -> Option<Draft> {
    let (key, rest) = line.value.split_once(':')?;
    let (action, rest) = rest.split_once(" when max skew ")?;
    let selector = rest.split_once(" for selector ").and_then(|(_, selector)| values::selector(line.part(selector)));
    let spread =
        line.place.map([("topologyKey", line.place.text(key)), ("whenUnsatisfiable", line.place.text(action))]);
    Some(spread.with("maxSkew", int(line.part(next_word(rest).0))).with("labelSelector", selector))
}
