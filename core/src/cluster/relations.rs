//! Which object needs which.

use super::{Cluster, Object, ObjectId, Presence};
use crate::objects::{Field, Form};

/// What a dependent has to do with its dependency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Relation {
    /// A workload owns a pod.
    Owns,
    /// A pod runs on a node.
    RunsOn,
    /// A node runs a unit.
    Runs,
    /// A Service selects a pod, or a workload's pods.
    Selects,
    /// A pod mounts a claim, or takes settings from a ConfigMap or Secret.
    Mounts,
    /// A claim is bound to a volume.
    Binds,
    /// An Ingress, a route, a webhook or an APIService routes to a Service.
    RoutesTo,
    /// A workload is admitted by a quota or a LimitRange.
    IsAdmittedBy,
    /// A pod calls a Service.
    Calls,
}

impl Relation {
    pub(crate) fn verb(self) -> &'static str {
        match self {
            Relation::Owns => "owns",
            Relation::RunsOn => "runs on",
            Relation::Runs => "runs",
            Relation::Selects => "selects",
            Relation::Mounts => "uses",
            Relation::Binds => "is bound to",
            Relation::RoutesTo => "routes to",
            Relation::IsAdmittedBy => "is admitted by",
            Relation::Calls => "calls",
        }
    }
}

/// Where one object names another.
pub(crate) struct Reference<'f> {
    pub(crate) kind: &'static str,
    pub(crate) namespace: &'f str,
    pub(crate) name: &'f Field,
    /// The key of a ConfigMap or Secret, or the port of a Service; null when none is named.
    pub(crate) part: &'f Field,
    pub(crate) is_optional: bool,
}

pub(super) fn link(cluster: &mut Cluster) {
    for id in cluster.ids() {
        if let Some(owner) = cluster[id].owner {
            cluster.relate(owner, Relation::Owns, id);
        }
        let fields = cluster[id].fields.clone();
        if matches!(&*cluster[id].kind, "Pod" | "Unit")
            && let Some(node) = cluster.mention("Node", "", fields["spec"]["nodeName"].text())
        {
            cluster[id].node = Some(node);
            match cluster[id].is("Pod") {
                true => cluster.relate(id, Relation::RunsOn, node),
                false => cluster.relate(node, Relation::Runs, id),
            }
        }
        let object = &cluster[id];
        let named = references(object).into_iter().filter_map(|reference| {
            let relation = match reference.kind {
                "Service" => Relation::RoutesTo,
                "PersistentVolume" => Relation::Binds,
                _ => Relation::Mounts,
            };
            Some((relation, cluster.find(reference.kind, reference.namespace, reference.name.text())?))
        });
        let mut edges: Vec<_> = named.collect();
        if object.is_workload() && object.owner.is_none() {
            let limits =
                ["ResourceQuota", "LimitRange"].into_iter().flat_map(|kind| cluster.seen_in(kind, &object.namespace));
            edges.extend(limits.map(|limit| (Relation::IsAdmittedBy, limit)));
        }
        edges.sort_unstable();
        edges.dedup();
        edges.into_iter().for_each(|(relation, dependency)| cluster.relate(id, relation, dependency));
    }
    for (service, selected) in selections(cluster) {
        cluster.relate(service, Relation::Selects, selected);
    }
}

/// Each Service with each pod and workload that it selects.
fn selections(cluster: &Cluster) -> Vec<(ObjectId, ObjectId)> {
    let services = cluster.of_kind("Service");
    // A plain table shows neither a selector nor labels. A Service is then taken to serve its namesakes.
    let mut pairs = Vec::new();
    for pod in cluster.seen_in("Pod", "").into_iter().filter(|_| !services.is_empty()) {
        let (object, workload) = (&cluster[pod], &cluster[cluster.workload(pod)]);
        let name = if workload.is("Pod") {
            object.name.rsplit_once('-').map_or(&*object.name, |parts| parts.0)
        } else {
            &workload.name
        };
        let is_unsure = |&service: &ObjectId| {
            object.labels().is_null()
                || (cluster[service].presence == Presence::Seen(Form::Row)
                    && cluster[service]["spec"]["selector"].is_null())
        };
        pairs.extend(
            cluster.find_seen("Service", &object.namespace, name).filter(is_unsure).map(|service| (service, pod)),
        );
    }
    for service in services {
        let wanted = &cluster[service]["spec"]["selector"];
        if wanted.entries().next().is_some() {
            pairs.extend(cluster.selected(wanted, &cluster[service].namespace).into_iter().map(|id| (service, id)));
        }
    }
    pairs
}

pub(crate) fn references(object: &Object) -> Vec<Reference<'_>> {
    let mut found = Vec::new();
    let none = &object[""];
    let reference = |kind, holder, name, part| reference(object, kind, holder, name, part);
    let spec = &object.template()["spec"];
    for volume in spec["volumes"].items() {
        found.push(reference("PersistentVolumeClaim", &volume["persistentVolumeClaim"], "claimName", none));
        found.push(reference("Secret", &volume["secret"], "secretName", none));
        for source in volume["projected"]["sources"].items().chain([volume]) {
            found.push(reference("ConfigMap", &source["configMap"], "name", none));
            found.push(reference("Secret", &source["secret"], "name", none));
        }
    }
    for container in spec["initContainers"].items().chain(spec["containers"].items()) {
        for (kind, whole, keyed) in super::settings::HOLDERS {
            found.extend(container["envFrom"].items().map(|source| reference(kind, &source[whole], "name", none)));
            let sources = container["env"].items().map(|variable| &variable["valueFrom"][keyed]);
            found.extend(sources.map(|source| reference(kind, source, "name", &source["key"])));
        }
    }
    match &*object.kind {
        "PersistentVolumeClaim" => found.push(reference("PersistentVolume", spec, "volumeName", none)),
        "APIService" => found.push(reference("Service", &spec["service"], "name", &spec["service"]["port"])),
        "Ingress" => {
            let paths = spec["rules"].items().flat_map(|rule| rule["http"]["paths"].items());
            for backend in paths.map(|path| &path["backend"]).chain([&spec["defaultBackend"], &spec["backend"]]) {
                let (service, port) = (&backend["service"], &backend["service"]["port"]);
                let port = if port["number"].is_null() { &port["name"] } else { &port["number"] };
                found.push(reference("Service", service, "name", port));
                found.push(reference("Service", backend, "serviceName", &backend["servicePort"]));
            }
        }
        kind if kind.ends_with("Route") => {
            let backends = spec["rules"].items().flat_map(|rule| rule["backendRefs"].items()).chain([&spec["to"]]);
            let services = backends.filter(|backend| matches!(backend["kind"].text(), "" | "Service"));
            found.extend(services.map(|backend| reference("Service", backend, "name", &backend["port"])));
        }
        _ => {
            let services = object["webhooks"].items().map(|webhook| &webhook["clientConfig"]["service"]);
            found.extend(services.map(|service| reference("Service", service, "name", &service["port"])));
        }
    }
    found.retain(|reference| !reference.name.text().is_empty());
    found
}

fn reference<'f>(
    object: &'f Object,
    kind: &'static str,
    holder: &'f Field,
    name: &str,
    part: &'f Field,
) -> Reference<'f> {
    let namespace = Some(holder["namespace"].text()).filter(|namespace| !namespace.is_empty());
    let is_optional = holder["optional"].bool() == Some(true);
    Reference { kind, namespace: namespace.unwrap_or(&object.namespace), name: &holder[name], part, is_optional }
}

impl Cluster {
    pub(super) fn relate(&mut self, dependent: ObjectId, relation: Relation, dependency: ObjectId) {
        self[dependent].dependencies.push((relation, dependency));
        self[dependency].dependents.push((relation, dependent));
    }

    /// The pods that an object owns, runs, selects or is mounted by; for a pod, itself. None of them is gone.
    pub(crate) fn pods(&self, id: ObjectId) -> Vec<ObjectId> {
        let object = &self[id];
        let mut pods: Vec<ObjectId> = match &*object.kind {
            "Pod" => vec![id],
            "Node" => object.dependents_by(Relation::RunsOn).collect(),
            "Service" => object.dependencies_by(Relation::Selects).collect(),
            "PersistentVolumeClaim" | "ConfigMap" | "Secret" => object.dependents_by(Relation::Mounts).collect(),
            "PodDisruptionBudget" | "NetworkPolicy" => {
                let wanted = &object["spec"][if object.is("NetworkPolicy") { "podSelector" } else { "selector" }];
                if wanted.is_null() { Vec::new() } else { self.selected(wanted, &object.namespace) }
            }
            _ => {
                let mut below = object.owned.clone();
                let mut next = 0;
                while let Some(&owned) = below.get(next) {
                    below.extend(&self[owned].owned);
                    next += 1;
                }
                below
            }
        };
        pods.retain(|&pod| self[pod].is("Pod") && self[pod].is_seen() && !self[pod].is_gone);
        pods
    }

    /// A pod's fellow replicas. Where no owner is known, the pods whose names differ only in their last part.
    pub(crate) fn peers(&self, id: ObjectId) -> Vec<ObjectId> {
        let stem =
            |pod: ObjectId| self[pod].name.rsplit_once('-').map(|parts| parts.0).filter(|_| self[pod].owner.is_none());
        let mut peers = match stem(id) {
            Some(own) => {
                self.pods_named(&self[id].namespace, &format!("{own}-")).filter(|&pod| stem(pod) == Some(own)).collect()
            }
            None => self.pods(self.workload(id)),
        };
        peers.retain(|&peer| peer != id);
        peers
    }

    /// The pods that exist, may be in a namespace, and whose names begin so.
    fn pods_named<'c>(&'c self, namespace: &str, prefix: &'c str) -> impl Iterator<Item = ObjectId> {
        let namespaces = self.by_kind.get("Pod").into_iter();
        let mut lists: Vec<&Vec<ObjectId>> = match namespace {
            "" => namespaces.flat_map(|all| all.values()).collect(),
            _ => namespaces.flat_map(|all| [all.get(namespace), all.get("")]).flatten().collect(),
        };
        if namespace.is_empty() {
            lists.sort_by_key(|ids| ids.first());
        }
        // Those that were printed come first, in the order of their names.
        let is_printed = |id: ObjectId| self[id].presence != Presence::Mentioned;
        lists.into_iter().flat_map(move |ids| {
            let rest = &ids[ids.partition_point(|&id| is_printed(id) && *self[id].name < *prefix)..];
            let named = rest.iter().copied().take_while(move |&id| is_printed(id) && self[id].name.starts_with(prefix));
            named.filter(|&id| self[id].is_seen())
        })
    }

    /// All that depends on an object, however indirectly, nearest first.
    pub(crate) fn affected(&self, id: ObjectId) -> Vec<ObjectId> {
        let mut reached: indexmap::IndexSet<ObjectId, foldhash::fast::RandomState> = [id].into_iter().collect();
        let mut next = 0;
        while let Some(&object) = reached.get_index(next) {
            reached.extend(self[object].dependents.iter().map(|edge| edge.1));
            next += 1;
        }
        reached.into_iter().skip(1).collect()
    }

    /// How many ready backends a Service has, with the field that says so.
    pub(crate) fn endpoints(&self, service: ObjectId) -> Option<(usize, &Field)> {
        let object = &self[service];
        if let Some(endpoints) = self.find_seen("Endpoints", &object.namespace, &object.name).map(|id| &self[id]) {
            return Some(ready_addresses(endpoints));
        }
        let slices = || object.owned.iter().map(|&id| &self[id]).filter(|owned| owned.is("EndpointSlice"));
        match slices().next() {
            Some(first) => Some((slices().map(|slice| ready_addresses(slice).0).sum(), ready_addresses(first).1)),
            None => (!object["endpoints"].is_null()).then(|| ready_addresses(object)),
        }
    }
}

pub(super) fn ready_addresses(object: &Object) -> (usize, &Field) {
    let (subsets, listed) = (&object["subsets"], &object["endpoints"]);
    if listed.is_null() {
        let count = subsets.items().map(|subset| subset["addresses"].items().count()).sum();
        return (count, if subsets.is_null() { &object.fields } else { subsets });
    }
    (listed.items().filter(|endpoint| endpoint["conditions"]["ready"].bool() != Some(false)).count(), listed)
}
