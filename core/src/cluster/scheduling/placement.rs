//! What keeps one pod off one node.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::other_pods::Term;
use super::room::host_ports;
use super::{Constraint, Obstacle, Obstacles, REQUIRED, Room, requests};
use crate::cluster::{Cluster, Object, ObjectId, Relation, Side, quantity, selector, side};
use crate::objects::{Field, Value};

/// All that a pod asks of a node.
pub(super) struct Placement<'c> {
    cluster: &'c Cluster,
    pod: &'c Object,
    wishes: Wishes<'c>,
    requests: BTreeMap<&'c str, (f64, &'c Field)>,
    host_ports: Vec<&'c Field>,
    /// Those that only some nodes can reach.
    volumes: Vec<ObjectId>,
    terms: Vec<Term<'c>>,
}

/// Which nodes a pod wants, and what it puts up with.
pub(super) struct Wishes<'c> {
    labels: &'c Field,
    affinity: &'c Field,
    tolerations: &'c Field,
    /// A row does not say what a pod tolerates.
    is_known: bool,
}

impl<'c> Placement<'c> {
    pub(super) fn new(cluster: &'c Cluster, pod: &'c Object, rooms: &[Room]) -> Self {
        let spec = &pod["spec"];
        let wishes = Wishes {
            labels: &spec["nodeSelector"],
            affinity: &spec["affinity"]["nodeAffinity"][REQUIRED],
            tolerations: &spec["tolerations"],
            is_known: !spec["containers"].is_null(),
        };
        let volumes = (pod.dependencies_by(Relation::Mounts))
            .flat_map(|claim| cluster[claim].dependencies_by(Relation::Binds))
            .filter(|&volume| !affinity_of(&cluster[volume])["nodeSelectorTerms"].items().is_empty())
            .collect();
        let terms = Term::all(cluster, pod, &wishes, rooms);
        Placement {
            cluster,
            pod,
            wishes,
            requests: requests(spec),
            host_ports: host_ports(pod).collect(),
            volumes,
            terms,
        }
    }

    /// Pods for which this is the same meet the same obstacles.
    pub(super) fn demands(&self) -> String {
        let Wishes { labels, affinity, tolerations, is_known } = self.wishes;
        let amounts: Vec<_> = self.requests.iter().map(|(name, request)| (name, request.0)).collect();
        let mut text = format!("{is_known}{amounts:?}{:?}", self.volumes);
        [labels, affinity, tolerations].iter().chain(&self.host_ports).for_each(|field| spell(field, &mut text));
        if !self.terms.is_empty() {
            let spec = &self.pod["spec"];
            let others = [&spec["affinity"], &spec["topologySpreadConstraints"], self.pod.labels()];
            others.into_iter().for_each(|field| spell(field, &mut text));
            text += &self.pod.namespace;
        }
        text
    }

    pub(super) fn obstacles(&self, room: &Room) -> Obstacles<'c> {
        let node = &self.cluster[room.node];
        let mut found: Obstacles = self.wishes.by_choice(node).chain(self.by_volumes(node)).collect();
        found.extend(self.wishes.by_taints(node));
        found.extend(self.by_host_ports(room));
        found.extend(self.by_resources(room));
        found.extend(self.terms.iter().filter_map(|term| term.obstacle(self.cluster, node)));
        found
    }

    fn by_volumes(&self, node: &'c Object) -> impl Iterator<Item = Obstacle<'c>> {
        let cluster = self.cluster;
        self.volumes.iter().map(move |&id| &cluster[id]).filter_map(move |volume| {
            let wanted = affinity_of(volume);
            let is_ruled_out = !node.labels().is_null() && !selector::admits_node(wanted, &node.name, node.labels());
            is_ruled_out.then(|| by_label(Constraint::VolumeAffinity, &volume.name, wanted, node))
        })
    }

    fn by_host_ports(&self, room: &Room) -> Option<Obstacle<'c>> {
        let protocol = |port: &'c Field| Some(port["protocol"].text()).filter(|name| !matches!(*name, "" | "TCP"));
        let address = |port: &'c Field| Some(port["hostIP"].text()).filter(|ip| !matches!(*ip, "" | "0.0.0.0"));
        let cluster = self.cluster;
        self.host_ports.iter().find_map(|&own| {
            room.port_holders.iter().map(|&id| &cluster[id]).find_map(|other| {
                let is_same = |&theirs: &&'c Field| {
                    theirs["hostPort"].int() == own["hostPort"].int()
                        && protocol(theirs) == protocol(own)
                        && address(theirs).zip(address(own)).is_none_or(|(theirs, own)| theirs == own)
                };
                let (wanted, taken) = (&own["hostPort"], &host_ports(other).find(is_same)?["hostPort"]);
                let sides = move || (side(selector::scalar(wanted), [wanted]), side(other.qualified_name(), [taken]));
                Some(Obstacle::new(Constraint::HostPort, "", sides))
            })
        })
    }

    fn by_resources(&self, room: &Room) -> impl Iterator<Item = Obstacle<'c>> {
        let (pod, node): (&'c Object, &'c Object) = (self.pod, &self.cluster[room.node]);
        let wanted = self.requests.iter().map(|(&name, &(amount, field))| (name, amount, field));
        wanted.chain([("pods", 1.0, &pod[""])]).filter_map(move |(name, amount, field)| {
            let free = room.free.as_ref()?.iter().find(|entry| *entry.0 == *name).map_or(0.0, |entry| entry.1);
            let sides = move || {
                let shown = [&node["status"]["allocatable"][name], &node["allocated"][name]];
                (side(quantity::to_text(name, amount), [field]), side(quantity::to_text(name, free), shown))
            };
            (amount > free + 1e-6)
                .then(|| Obstacle { shortfall: amount - free, ..Obstacle::new(Constraint::Resource, name, sides) })
        })
    }
}

impl<'c> Wishes<'c> {
    pub(super) fn by_choice(&self, node: &'c Object) -> impl Iterator<Item = Obstacle<'c>> + use<'c> {
        let Wishes { labels, affinity, .. } = *self;
        let is_judged = |wish: &Field| !wish.is_null() && !node.labels().is_null();
        let by_selector = (is_judged(labels) && !selector::matches(labels, node.labels()))
            .then(|| by_label(Constraint::NodeSelector, "", labels, node));
        let by_affinity = (is_judged(affinity) && !selector::admits_node(affinity, &node.name, node.labels()))
            .then(|| by_label(Constraint::NodeAffinity, "", affinity, node));
        by_selector.into_iter().chain(by_affinity)
    }

    pub(super) fn by_taints(&self, node: &'c Object) -> Vec<Obstacle<'c>> {
        const CORDON: &str = "node.kubernetes.io/unschedulable";
        let (tolerations, spec) = (self.tolerations, &node["spec"]);
        let (mut found, cordon) = (Vec::new(), &spec["unschedulable"]);
        if cordon.bool() == Some(true) && !selector::tolerates(tolerations, CORDON, "", "NoSchedule") {
            found.push(Obstacle::new(Constraint::Cordon, "", move || (Side::default(), side("", [cordon]))));
        }
        for taint in spec["taints"].items().filter(|_| self.is_known) {
            let (key, value, effect) = (taint["key"].text(), selector::scalar(&taint["value"]), taint["effect"].text());
            if key != CORDON && effect != "PreferNoSchedule" && !selector::tolerates(tolerations, key, &value, effect) {
                let constraint =
                    if key.starts_with("node.kubernetes.io/") { Constraint::NodeCondition } else { Constraint::Taint };
                found.push(Obstacle::new(constraint, key, move || {
                    let sign = if value.is_empty() { "" } else { "=" };
                    (side("", [tolerations]), side(format!("{key}{sign}{value}:{effect}"), [&taint["key"]]))
                }));
            }
        }
        found.dedup_by(|one, other| one.key == other.key);
        found
    }
}

fn affinity_of(volume: &Object) -> &Field {
    &volume["spec"]["nodeAffinity"]["required"]
}

/// What is found is what the node has under the keys that were asked for.
fn by_label<'c>(constraint: Constraint, key: &'c str, wanted: &'c Field, node: &'c Object) -> Obstacle<'c> {
    Obstacle::new(constraint, key, move || {
        let keys = selector::keys(wanted);
        let own: Vec<_> = node.labels().entries().filter(|entry| keys.contains(&entry.0)).collect();
        let text =
            own.iter().map(|(key, value)| format!("{key}={}", selector::scalar(value))).collect::<Vec<_>>().join(",");
        let shown = own.first().map_or(node.labels(), |entry| entry.1);
        let requirement = wanted["nodeSelectorTerms"].items().flat_map(|term| term["matchExpressions"].items()).next();
        let asked = requirement.map(|it| &it["key"]).or(wanted.entries().next().map(|entry| entry.1));
        (side(selector::to_text(wanted), asked), side(text, [shown]))
    })
}

/// Its values without their places.
fn spell(field: &Field, text: &mut String) {
    text.push('(');
    match field.value() {
        Value::List => field.items().for_each(|item| spell(item, text)),
        Value::Map => {
            for (key, entry) in field.entries() {
                _ = write!(text, "{key:?}");
                spell(entry, text);
            }
        }
        scalar => _ = write!(text, "{scalar:?}"),
    }
    text.push(')');
}
