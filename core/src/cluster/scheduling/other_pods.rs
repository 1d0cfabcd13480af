//! The terms that tie a pod's place to other pods': affinity, anti-affinity and spread.

use std::borrow::Cow;

use foldhash::HashMap;

use super::placement::Wishes;
use super::room::takes_room;
use super::{Constraint, Obstacle, REQUIRED, Room};
use crate::cluster::{Cluster, Object, ObjectId, selector, side};
use crate::objects::Field;

pub(super) struct Term<'c> {
    constraint: Constraint,
    fields: &'c Field,
    /// The pods that it matches in each of its topology's domains.
    domains: HashMap<Cow<'c, str>, Vec<ObjectId>>,
    /// How many the emptiest domain has.
    least: usize,
    matches_any: bool,
    matches_itself: bool,
    /// All pods of its namespace are known.
    is_listed: bool,
}

impl<'c> Term<'c> {
    pub(super) fn all(cluster: &'c Cluster, pod: &'c Object, wishes: &Wishes<'c>, rooms: &[Room]) -> Vec<Self> {
        let (spec, affinity) = (&pod["spec"], &pod["spec"]["affinity"]);
        let spread =
            spec["topologySpreadConstraints"].items().filter(|it| it["whenUnsatisfiable"].text() == "DoNotSchedule");
        (affinity["podAffinity"][REQUIRED].items().map(|term| (Constraint::PodAffinity, term)))
            .chain(affinity["podAntiAffinity"][REQUIRED].items().map(|term| (Constraint::AntiAffinity, term)))
            .chain(spread.map(|term| (Constraint::Spread, term)))
            .map(|(constraint, term)| Term::new(cluster, pod, wishes, rooms, constraint, term))
            .collect()
    }

    fn new(
        cluster: &'c Cluster,
        pod: &'c Object,
        wishes: &Wishes<'c>,
        rooms: &[Room],
        constraint: Constraint,
        fields: &'c Field,
    ) -> Self {
        let counts_all = constraint != Constraint::Spread || fields["nodeAffinityPolicy"].text() == "Ignore";
        let (key, honors_taints) = (fields["topologyKey"].text(), fields["nodeTaintsPolicy"].text() == "Honor");
        let mut on_node = matched(cluster, pod, constraint, fields);
        let mut domains: HashMap<_, Vec<ObjectId>> = HashMap::default();
        for room in rooms {
            let node = &cluster[room.node];
            if (counts_all || wishes.by_choice(node).next().is_none())
                && (!honors_taints || wishes.by_taints(node).is_empty())
                && let Some(domain) = selector::label(node.labels(), key)
            {
                domains.entry(domain).or_default().extend(on_node.remove(&room.node).unwrap_or_default());
            }
        }
        let has_enough = domains.len() as i64 >= fields["minDomains"].int().unwrap_or(0);
        Term {
            constraint,
            fields,
            least: domains.values().map(Vec::len).min().filter(|_| has_enough).unwrap_or(0),
            matches_any: domains.values().any(|pods| !pods.is_empty()),
            matches_itself: selector::matches(&fields["labelSelector"], pod.labels()),
            is_listed: cluster.listing("Pod", &pod.namespace).is_some(),
            domains,
        }
    }

    pub(super) fn obstacle(&self, cluster: &'c Cluster, node: &'c Object) -> Option<Obstacle<'c>> {
        let (term, labels) = (self.fields, Some(node.labels()).filter(|labels| !labels.is_null())?);
        let (key, wanted) = (&term["topologyKey"], &term["labelSelector"]);
        let here = selector::label(labels, key.text()).and_then(|domain| self.domains.get(&*domain));
        let is_violated = match self.constraint {
            Constraint::AntiAffinity => here.is_some_and(|pods| !pods.is_empty()),
            // The first of a group that wants to be together may go anywhere.
            Constraint::PodAffinity if self.matches_itself && !self.matches_any => here.is_none(),
            Constraint::PodAffinity => {
                let is_own = term["namespaces"].is_null() && term["namespaceSelector"].is_null();
                self.is_listed && is_own && here.is_none_or(Vec::is_empty)
            }
            _ => here.is_none_or(|pods| {
                let skew = pods.len() + usize::from(self.matches_itself) - self.least;
                self.is_listed && skew as i64 > term["maxSkew"].int().unwrap_or(1)
            }),
        };
        let first = here.and_then(|pods| pods.first()).map(|&other| &cluster[other]);
        let sides = move || {
            let found = first
                .map_or_else(|| side("", [labels]), |other| side(other.qualified_name(), [&other["spec"]["nodeName"]]));
            (side(selector::to_text(wanted), [key, wanted]), found)
        };
        is_violated.then(|| Obstacle::new(self.constraint, key.text(), sides))
    }
}

/// The running pods that a term of a pod matches, by their nodes.
fn matched(cluster: &Cluster, pod: &Object, constraint: Constraint, term: &Field) -> HashMap<ObjectId, Vec<ObjectId>> {
    let (wanted, namespaces) = (&term["labelSelector"], term["namespaces"].items());
    let is_own = namespaces.is_empty() && term["namespaceSelector"].is_null();
    let counts = |other: &Object| {
        let is_alike = |key: &Field| {
            let own = selector::label(pod.labels(), key.text());
            own.is_none() || own == selector::label(other.labels(), key.text())
        };
        let is_leaving = constraint == Constraint::Spread && !other["metadata"]["deletionTimestamp"].is_null();
        (namespaces.is_empty() || namespaces.iter().any(|namespace| other.may_be_in(namespace.text())))
            && takes_room(other)
            && !is_leaving
            && term["matchLabelKeys"].items().all(is_alike)
    };
    let mut on_node: HashMap<ObjectId, Vec<ObjectId>> = HashMap::default();
    if !wanted.is_null() {
        for id in cluster.selected(wanted, if is_own { &pod.namespace } else { "" }) {
            let node = cluster[id].node.filter(|_| counts(&cluster[id]));
            node.into_iter().for_each(|node| on_node.entry(node).or_default().push(id));
        }
    }
    on_node
}
