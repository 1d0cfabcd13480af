//! A node, and the pods that it lists.

use super::pod;
use crate::objects::entry::{Entry, Translation, next_word};
use crate::objects::values::{self, boolean, int, quantities, text, timestamp};
use crate::objects::{Draft, Form, Piece};

const PODS: &str = "Non-terminated Pods";

pub(super) const NODE: &[Translation] = &[
    ("Taints", "spec.taints", |entry| Some(entry.place.list(entry.lines().map(pod::taint)))),
    ("Unschedulable", "spec.unschedulable", boolean),
    ("Lease", "table.leaseRenewTime", |entry| timestamp(entry.child("RenewTime")?)),
    ("Addresses", "status.addresses", |entry| {
        let address =
            |line: Entry| Some(line.place.map([("type", line.place.text(line.key)), ("address", text(line)?)]));
        Some(entry.place.list(entry.children().filter_map(address)))
    }),
    ("Capacity", "status.capacity", quantities),
    ("Allocatable", "status.allocatable", quantities),
    ("System Info", "status.nodeInfo", |entry| Some(entry.translated(SYSTEM))),
    ("PodCIDR", "spec.podCIDR", text),
    ("PodCIDRs", "spec.podCIDRs", values::list),
    ("ProviderID", "spec.providerID", text),
    ("Allocated resources", "allocated", allocated),
    (PODS, "allocated.pods", |entry| int(entry.part(next_word(entry.value).0.trim_start_matches('(')))),
];

const SYSTEM: &[Translation] = &[
    ("Machine ID", "machineID", text),
    ("System UUID", "systemUUID", text),
    ("Boot ID", "bootID", text),
    ("Kernel Version", "kernelVersion", text),
    ("OS Image", "osImage", text),
    ("Operating System", "operatingSystem", text),
    ("Architecture", "architecture", text),
    ("Container Runtime Version", "containerRuntimeVersion", text),
    ("Kubelet Version", "kubeletVersion", text),
    ("Kube-Proxy Version", "kubeProxyVersion", text),
];

/// The rows under a table's line of dashes.
fn rows(entry: Entry) -> impl Iterator<Item = Entry> {
    entry.lines().skip_while(|line| !line.value.starts_with("---")).skip(1)
}

/// `cpu  425m (5%)  0 (0%)`: the requests, then the limits.
fn allocated(entry: Entry) -> Option<Draft> {
    let requests = rows(entry).filter_map(|row| {
        let (resource, rest) = next_word(row.value);
        let amount = text(row.part(next_word(rest).0))?;
        resource.starts_with(char::is_lowercase).then_some((resource, amount))
    });
    Some(entry.place.map(requests))
}

/// `shop  web-0  100m (1%)  0 (0%)  100Mi (0%)  0 (0%)  31d`
pub(super) fn pods(top: &[Entry]) -> Vec<Piece> {
    let node = crate::parse::short_name(top[0].value);
    let pod = |row: Entry| {
        let words: Vec<&str> = row.value.split_whitespace().filter(|word| !word.starts_with('(')).collect();
        let [namespace, name, cpu, _, memory, _, ref age @ ..] = words[..] else { return None };
        let requests = row.place.map([("cpu", row.place.text(cpu)), ("memory", row.place.text(memory))]);
        let fields = row.empty_map().with("spec.nodeName", row.place.text(node)).with("table.requests", requests);
        let age = age.first().and_then(|age| values::seconds(row.part(age)));
        Some(Piece::new("Pod", namespace, name, Form::Row, fields.with("table.ageSeconds", age)))
    };
    top.iter().copied().filter(|entry| entry.key == PODS).flat_map(rows).filter_map(pod).collect()
}
