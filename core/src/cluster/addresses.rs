//! What an address means in this cluster, and which addresses each workload is given.

use std::net::IpAddr;

use super::{Cluster, Object, ObjectId, Relation};
use crate::objects::{Field, Place};
use crate::parse::address::{self, Address};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    /// A Service, a pod or a node.
    Object(ObjectId),
    /// Only a Service could have that name, and none was seen.
    Service {
        namespace: Box<str>,
        name: Box<str>,
    },
    Outside,
    /// The caller's own machine, or a private address that no object is known to have.
    Unknown,
}

/// An address in a container's environment or arguments.
#[derive(Clone)]
pub(crate) struct Call {
    pub(crate) container: Box<str>,
    /// The variable or the flag.
    pub(crate) setting: Box<str>,
    pub(crate) is_variable: bool,
    pub(crate) value: Box<str>,
    /// The ConfigMap that the variable comes from.
    pub(crate) holder: Option<ObjectId>,
    pub(crate) address: Address,
    pub(crate) destination: Destination,
    pub(crate) place: Place,
}

pub(super) fn link(cluster: &mut Cluster) {
    // A pod on the host's network has its node's address, and the node comes later.
    for id in ["Pod", "Service", "Node"].into_iter().flat_map(|kind| cluster.of_kind(kind)).collect::<Vec<_>>() {
        let fields = cluster[id].fields.clone();
        let (spec, status) = (&fields["spec"], &fields["status"]);
        let listed = status["addresses"].items().map(|entry| &entry["address"]);
        let addresses = listed.chain(spec["clusterIPs"].items()).chain([&spec["clusterIP"], &status["podIP"]]);
        let has_ended = matches!(status["phase"].text(), "Succeeded" | "Failed");
        for address in addresses.map(Field::text).filter(|address| !matches!(*address, "" | "None") && !has_ended) {
            cluster.by_address.insert(address.into(), id);
        }
    }
    for id in cluster.ids() {
        let object = &cluster[id];
        // A workload's pods all have its settings, so they are read once.
        let is_asked =
            object.is_seen() && (object.is("Pod") || object.is_workload()) && cluster.template_holder(id) == id;
        let calls = if is_asked && (cluster.workload(id) == id || object.is("Pod")) {
            calls_of(cluster, object)
        } else {
            Vec::new()
        };
        let workload = cluster.workload(id);
        for call in calls {
            if cluster[workload].calls.iter().any(|known| known.setting == call.setting && known.value == call.value) {
                continue;
            }
            if let Some(callee) = cluster.callee(&call.destination)
                && !cluster[workload].dependencies.contains(&(Relation::Calls, callee))
            {
                cluster.relate(workload, Relation::Calls, callee);
            }
            cluster[workload].calls.push(call);
        }
    }
}

fn is_global(address: IpAddr) -> bool {
    match address {
        // Clusters take their ranges from carrier-grade NAT and reserved space too.
        IpAddr::V4(it) => {
            !(it.is_private() || it.is_loopback() || it.is_link_local() || matches!(it.octets(), [0 | 100 | 224.., ..]))
        }
        IpAddr::V6(it) => it.segments()[0] >> 13 == 1,
    }
}

fn calls_of(cluster: &Cluster, object: &Object) -> Vec<Call> {
    let settings = cluster.settings(object);
    let mut calls = Vec::new();
    for (setting, value) in settings.iter().filter_map(|setting| Some((setting, setting.value.as_deref()?))) {
        let port = || {
            let stem = setting.name.strip_suffix("HOST").or(setting.name.strip_suffix("HOSTNAME"))?;
            let mut own = settings.iter().filter(|other| other.container == setting.container);
            own.find(|other| other.name.strip_suffix("PORT") == Some(stem))?.value.as_ref()?.parse().ok()
        };
        calls.extend(address::in_setting(&setting.name, value).into_iter().map(|address| Call {
            container: setting.container.into(),
            setting: (*setting.name).into(),
            is_variable: setting.is_variable,
            value: value.into(),
            holder: setting.holder.and_then(|(kind, name)| cluster.find_seen(kind, &object.namespace, name)),
            destination: cluster.resolve(&object.namespace, &address.host),
            address: Address { port: address.port.or_else(port), ..address },
            place: setting.place,
        }));
    }
    calls
}

impl Cluster {
    /// The object whose pod template is the one to read and to change: the workload's, where that was seen.
    pub(crate) fn template_holder(&self, id: ObjectId) -> ObjectId {
        let has_template = |&id: &ObjectId| {
            self[id].is_seen() && self[id].template()["spec"]["containers"].items().any(|it| !it["image"].is_null())
        };
        Some(self.workload(id)).filter(has_template).unwrap_or(id)
    }

    /// The object at a destination, also where that is only wanted or named.
    pub(crate) fn callee(&self, destination: &Destination) -> Option<ObjectId> {
        match destination {
            Destination::Object(id) => Some(*id),
            Destination::Service { namespace, name } => self.find("Service", namespace, name),
            Destination::Outside | Destination::Unknown => None,
        }
    }

    /// Where a pod in that namespace arrives when it calls a host.
    pub(crate) fn resolve(&self, namespace: &str, host: &str) -> Destination {
        let host = host.trim_end_matches('.');
        if let Ok(address) = host.parse::<IpAddr>() {
            return match self.by_address.get(host) {
                Some(&id) => Destination::Object(id),
                None if is_global(address) => Destination::Outside,
                None => Destination::Unknown,
            };
        }
        if let Some(node) = self.node_named(host).filter(|_| self.find("Service", namespace, host).is_none()) {
            return Destination::Object(node);
        }
        let labels: Vec<&str> = host.split('.').collect();
        let is_namespace = |name: &str| self.by_kind.values().any(|namespaces| namespaces.contains_key(name));
        let (namespace, name) = match labels
            [..labels.iter().position(|&label| label == "svc").map_or(labels.len(), |at| at + 1)]
        {
            ["localhost", ..] => return Destination::Unknown,
            [name] => (namespace, name),
            [.., name, namespace, "svc"] => (namespace, name),
            // A StatefulSet's pod, by its headless Service.
            [_, name] if self.find("Service", namespace, name).is_some() && !is_namespace(name) => (namespace, name),
            [name, namespace] | [_, name, namespace] if is_namespace(namespace) => (namespace, name),
            [_, _] | [.., "local" | "internal"] => return Destination::Unknown,
            _ => return Destination::Outside,
        };
        match self.find_seen("Service", namespace, name) {
            Some(service) => Destination::Object(service),
            None => Destination::Service { namespace: namespace.into(), name: name.into() },
        }
    }
}
