//! `kubectl describe`: its lines are made a tree by their indentation, which is then translated for its kind.

mod conditions;
mod container;
mod custom;
mod data;
mod extent;
mod fragment;
mod limits;
mod network;
mod node;
mod pod;
mod storage;
mod workload;

pub(crate) use extent::are_neighbours;
pub(crate) use fragment::{container_name, fragment, node_name};

use std::ops::RangeInclusive;

use super::entry::{Entry, Row, Translation, entries, split_key, translate};
use super::values::{labels, reference, text, timestamp};
use super::{Command, Draft, Form, Piece, Place, api, kinds, values};
use crate::input::Line;

pub(crate) struct Description {
    /// How many lines it takes, up to its first event.
    pub(crate) length: usize,
    /// The object, whose kind is empty if nothing tells it; then others that it lists.
    pub(crate) pieces: Vec<Piece>,
    /// In order, the lines that hold what somebody configured: arguments, annotations, files.
    pub(crate) settings: Vec<RangeInclusive<u32>>,
}

/// `describe` does not print the kind. The first of these keys that it has tells.
const TELLING_KEYS: &[(&str, &str)] = &[
    ("Roles", "Node"),
    ("Unschedulable", "Node"),
    ("Taints", "Node"),
    ("StrategyType", "Deployment"),
    ("Update Strategy", "StatefulSet"),
    ("Volume Claims", "StatefulSet"),
    ("Desired Number of Nodes Scheduled", "DaemonSet"),
    ("Schedule", "CronJob"),
    ("Parallelism", "Job"),
    ("Pods Status", "ReplicaSet"),
    ("Reference", "HorizontalPodAutoscaler"),
    ("Node", "Pod"),
    ("Priority", "Pod"),
    ("Service Account", "Pod"),
    ("Containers", "Pod"),
    ("Session Affinity", "Service"),
    ("IP Families", "Service"),
    ("TargetPort", "Service"),
    ("Subsets", "Endpoints"),
    ("AddressType", "EndpointSlice"),
    ("Default backend", "Ingress"),
    ("Controller", "IngressClass"),
    ("Created on", "NetworkPolicy"),
    ("Reclaim Policy", "PersistentVolume"),
    ("Volume", "PersistentVolumeClaim"),
    ("IsDefaultClass", "StorageClass"),
    ("Image pull secrets", "ServiceAccount"),
    ("Requesting User", "CertificateSigningRequest"),
    ("Min available", "PodDisruptionBudget"),
    ("Max unavailable", "PodDisruptionBudget"),
    ("GlobalDefault", "PriorityClass"),
];

const METADATA: &[Translation] = &[
    ("Labels", "metadata.labels", labels),
    ("Annotations", "metadata.annotations", annotations),
    ("CreationTimestamp", "metadata.creationTimestamp", timestamp),
    ("Finalizers", "metadata.finalizers", values::bracketed),
    ("Controlled By", "metadata.ownerReferences", |entry| {
        Some(entry.place.list([reference(entry)?.with("controller", entry.place.bool(true))]))
    }),
    ("Conditions", "status.conditions", conditions::table),
];

const SERVICE_ACCOUNT: &[Translation] = &[("Image pull secrets", "imagePullSecrets", |entry| {
    let name = |line: Entry| line.place.map([("name", line.place.text(line.value.trim_end_matches(" (not found)")))]);
    Some(entry.place.list(entry.lines().map(name)))
})];

const SIGNING_REQUEST: &[Translation] = &[
    ("Requesting User", "spec.username", text),
    ("Signer", "spec.signerName", text),
    ("Status", "", values::decision),
];

/// The description that starts at the first line. `is_prompt` lines end one.
pub(crate) fn read(lines: &[Line], command: &Command, is_prompt: fn(&str) -> bool) -> Option<Description> {
    let rows = extent::rows(lines, is_prompt)?;
    let top: Vec<Entry> = entries(data::without_data(&rows)).collect();
    let value = |key| top.iter().find(|entry| entry.key == key && !entry.is_none()).map_or("", |entry| entry.value);
    let is_custom = !value("API Version").is_empty() && !value("Kind").is_empty();
    let kind = match is_custom {
        true => kinds::in_api_version(value("Kind"), value("API Version")),
        false => kind_of(&top, &rows, command).into(),
    };
    let mut fields = top[0].empty_map();
    let mut others = Vec::new();
    if is_custom {
        translate(&mut fields, &top, &METADATA[..2]);
        custom::read(&mut fields, &top);
    } else {
        translate(&mut fields, &top, METADATA);
        others = read_kind(&kind, &mut fields, &top, &rows);
    }
    api::prune(&kind, &mut fields);
    let object = Piece::new(&kind, value("Namespace"), value("Name"), Form::Description, fields);
    let pieces = std::iter::once(object).chain(others).collect();
    Some(Description { length: rows.len(), pieces, settings: settings(&top, &rows) })
}

fn settings(top: &[Entry], rows: &[Row]) -> Vec<RangeInclusive<u32>> {
    const KEYS: [&str; 7] =
        ["Labels", "Annotations", "Init Containers", "Containers", "Pod Template", "Spec", "Webhooks"];
    let lines = |first: Place, rest: &[Row]| first.line..=rest.last().map_or(first, |last| last.place).line;
    // Where a description is cut short, its last part may have run on into a log.
    let closed = &top[..top.len() - 1];
    let entries = closed.iter().filter(|entry| KEYS.contains(&entry.key)).map(|entry| lines(entry.place, entry.body));
    let data = &rows[data::without_data(rows).len()..];
    let is_closed = data.iter().any(|row| row.text.starts_with("Events:"));
    entries.chain(is_closed.then(|| lines(data[0].place, data))).collect()
}

fn kind_of<'c>(top: &[Entry], rows: &[Row], command: &'c Command) -> &'c str {
    let has = |key: &str| top.iter().any(|entry| entry.key == key);
    let has_line = |words: &[&str]| top.iter().any(|entry| limits::starts_with_words(entry.value, words));
    let is_phase = |entry: &Entry| entry.key == "Status" && ["Active", "Terminating"].contains(&entry.value);
    match TELLING_KEYS.iter().find(|telling| has(telling.0)) {
        Some((_, "ReplicaSet")) if command.kind() == Some("ReplicationController") => "ReplicationController",
        Some((_, kind)) => kind,
        None if data::without_data(rows).len() < rows.len() => ["ConfigMap", "Secret"][usize::from(has("Type"))],
        None if !has("Namespace") && top.iter().any(is_phase) => "Namespace",
        None if has_line(limits::QUOTA_HEADER) => "ResourceQuota",
        None if has_line(limits::RANGE_HEADER) => "LimitRange",
        None => command.kind().unwrap_or_default(),
    }
}

/// Returns the other objects that it lists.
fn read_kind(kind: &str, fields: &mut Draft, top: &[Entry], rows: &[Row]) -> Vec<Piece> {
    let tables: &[&[Translation]] = match kind {
        "Pod" => &[pod::SPEC, pod::STATUS],
        "Node" => &[node::NODE],
        "Deployment" | "ReplicaSet" | "StatefulSet" | "DaemonSet" => &[workload::TEMPLATE, workload::REPLICATED],
        "ReplicationController" => &[workload::CONTROLLER, workload::REPLICATED],
        "Job" => &[workload::TEMPLATE, workload::JOB],
        "CronJob" => &[workload::CRON_JOB],
        "HorizontalPodAutoscaler" => &[workload::AUTOSCALER],
        "PodDisruptionBudget" => &[workload::BUDGET],
        "Service" => &[network::SERVICE],
        "Endpoints" => &[network::ENDPOINTS],
        "EndpointSlice" => &[network::SLICE],
        "Ingress" => &[network::INGRESS],
        "IngressClass" => &[&[("Controller", "spec.controller", text)]],
        "NetworkPolicy" => &[network::POLICY],
        "PersistentVolume" => &[storage::BINDING, storage::VOLUME],
        "PersistentVolumeClaim" => &[storage::BINDING, storage::CLAIM],
        "StorageClass" => &[storage::CLASS],
        "ServiceAccount" => &[SERVICE_ACCOUNT],
        "CertificateSigningRequest" => &[SIGNING_REQUEST],
        "Secret" => &[&[("Type", "type", text)]],
        "Namespace" => &[&[("Status", "status.phase", text)]],
        "ResourceQuota" => &[&[("Scopes", "spec.scopes", values::list)]],
        _ => &[],
    };
    tables.iter().for_each(|table| translate(fields, top, table));
    match kind {
        "Node" => return node::pods(top),
        "Namespace" => return limits::quotas_of_namespace(top),
        "Service" => fields.put("", network::service_ports(top)),
        "ConfigMap" => fields.put("", data::of_config_map(rows)),
        "Secret" => fields.put("data", data::of_secret(rows)),
        "ResourceQuota" => fields.put("", limits::quota(rows)),
        "LimitRange" => fields.put("spec.limits", limits::ranges(rows)),
        _ => {}
    }
    Vec::new()
}

/// `key: value`, or `key=value` in older releases and some kinds. A long value has lines of its own, and is left out.
fn annotations(entry: Entry) -> Option<Draft> {
    let indent = entry.body.iter().map(|row| row.indent).min().filter(|_| !entry.value.ends_with(':'));
    let column = indent.or_else(|| entry.body.first().map(|row| row.indent.saturating_sub(2)));
    let below = entry.body.iter().filter(|row| Some(row.indent) <= column);
    let lines = std::iter::once(entry).chain(below.map(|row| Entry::new("", row.text, row.place)));
    let pairs = lines.filter_map(|line| {
        let (key, value) = split_key(line.value);
        let (key, value) = if key.is_empty() || key.contains('=') { line.value.split_once('=')? } else { (key, value) };
        (!value.is_empty() && !key.contains([' ', '"'])).then(|| (key, line.place.text(value)))
    });
    Some(entry.place.map(pairs))
}
