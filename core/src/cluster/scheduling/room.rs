//! What a node has left for one more pod.

use std::collections::BTreeMap;

use super::requests;
use crate::cluster::{Cluster, Object, ObjectId, Relation, quantity};
use crate::objects::Field;

pub(super) struct Room {
    pub(super) node: ObjectId,
    /// By resource; `None` if the node does not say what it has.
    pub(super) free: Option<Vec<(Box<str>, f64)>>,
    /// Its pods that hold one of its ports.
    pub(super) port_holders: Vec<ObjectId>,
}

impl Room {
    /// Pods that were not seen can only leave less room, so a shortage among those that were is real.
    pub(super) fn of(cluster: &Cluster, node: ObjectId) -> Room {
        let running = || cluster[node].dependents_by(Relation::RunsOn).filter(|&pod| takes_room(&cluster[pod]));
        let mut taken: BTreeMap<&str, f64> = BTreeMap::new();
        for (name, (amount, _)) in running().flat_map(|pod| requests(&cluster[pod]["spec"])) {
            *taken.entry(name).or_default() += amount;
        }
        taken.insert("pods", running().count() as f64);
        let left = |(name, total): (&str, &Field)| {
            let taken = quantity::of_field(&cluster[node]["allocated"][name]).or(taken.get(name).copied());
            (name.into(), (quantity::of_field(total).unwrap_or(0.0) - taken.unwrap_or(0.0)).max(0.0))
        };
        let free: Vec<_> = cluster[node]["status"]["allocatable"].entries().map(left).collect();
        let port_holders = running().filter(|&pod| host_ports(&cluster[pod]).next().is_some()).collect();
        Room { node, free: (!free.is_empty()).then_some(free), port_holders }
    }
}

pub(super) fn takes_room(pod: &Object) -> bool {
    pod.is_seen() && !matches!(pod["status"]["phase"].text(), "Succeeded" | "Failed")
}

pub(super) fn host_ports(pod: &Object) -> impl Iterator<Item = &Field> {
    let sidecars = pod["spec"]["initContainers"].items().filter(|it| it["restartPolicy"].text() == "Always");
    let ports = pod["spec"]["containers"].items().chain(sidecars).flat_map(|container| container["ports"].items());
    ports.filter(|port| port["hostPort"].int() > Some(0))
}
