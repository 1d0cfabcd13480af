//! The cluster that the input tells of: its objects, their health, and how they relate.
//!
//! A pod may be a row of one table, a `describe` in another file, and a name in the kubelet's log. `identity` makes one
//! [`Object`] of these and `merge` one tree of their fields. Knowledge is partial, so *unknown is not absent*: only
//! [`Cluster::listing`] can show that something does not exist.
//!
//! This module knows the Kubernetes API, and no product.

mod addresses;
mod binding;
mod differences;
mod events;
mod extent;
mod generated;
mod health;
mod identity;
mod label;
mod label_index;
mod listings;
mod merge;
mod network_policy;
mod object;
mod ownership;
mod quantity;
mod relations;
mod scheduling;
pub(crate) mod selector;
mod settings;
mod summary;
mod writers;

pub(crate) use addresses::{Call, Destination};
pub(crate) use binding::Misfit;
pub(crate) use differences::Difference;
pub(crate) use events::Event;
use foldhash::HashMap;
pub(crate) use generated::without_generated;
pub use health::Health;
pub(crate) use health::time;
pub use label::{ObjectLabel, ShownHealth};
pub(crate) use object::{Object, ObjectId, Presence};
pub(crate) use quantity::quantity;
pub(crate) use relations::{Relation, references};
pub(crate) use scheduling::{Scheduler, Unschedulable, requests};
pub(crate) use settings::Setting;
use smallvec::SmallVec;
pub use summary::ObjectView;

use crate::objects::{Field, Form, Place};
use crate::store::Store;

type Ids = SmallVec<[ObjectId; 1]>;

#[derive(Default)]
pub(crate) struct Cluster {
    objects: Vec<Object>,
    /// In the order of their kinds and namespaces.
    by_name: HashMap<Box<str>, Ids>,
    /// By kind, and then by namespace.
    by_kind: HashMap<Box<str>, HashMap<Box<str>, Vec<ObjectId>>>,
    by_address: HashMap<Box<str>, ObjectId>,
    by_label: label_index::LabelIndex,
    listings: listings::Listings,
    /// Whether objects were fetched kind by kind, as a collector does, rather than picked.
    is_collected: bool,
    /// The records of each piece, in order.
    pub(crate) printed: Vec<(std::ops::Range<u32>, ObjectId)>,
    /// By its record, each event's object, and its place among that object's.
    events: HashMap<u32, (ObjectId, usize)>,
    /// For each lane, the object whose log it is, or that it reports on.
    lanes: Vec<writers::Writer>,
    /// The latest time that anything in the input gives, in microseconds: when it was taken.
    pub(crate) now: Option<i64>,
    /// When the pods' logs were taken. Collecting takes minutes, and the nodes' logs may be from another visit.
    pub(crate) pod_logs_end: Option<i64>,
}

/// One side of a disagreement between two objects, in words and with its lines.
#[derive(Clone, Default)]
pub(crate) struct Side {
    pub(crate) text: String,
    pub(crate) places: Vec<Place>,
}

fn side<'f>(text: impl Into<String>, fields: impl IntoIterator<Item = &'f Field>) -> Side {
    Side {
        text: text.into(),
        places: fields.into_iter().filter(|field| field.place().line > 0).map(|field| field.place()).collect(),
    }
}

impl Cluster {
    pub(crate) fn new(store: &Store) -> Cluster {
        let mut cluster = identity::gather(store);
        cluster.is_collected = cluster.looks_collected();
        ownership::link(&mut cluster);
        cluster.by_label = label_index::LabelIndex::new(&cluster);
        relations::link(&mut cluster);
        addresses::link(&mut cluster);
        writers::link(&mut cluster, store);
        match store.end_before_state() {
            Some(end) => cluster.now = Some(end),
            None => health::judge(&mut cluster, store),
        }
        cluster
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = ObjectId> + use<> {
        (0..self.objects.len() as u32).map(ObjectId)
    }

    /// An unknown namespace, which is empty, fits any other, as long as only one object does.
    pub(crate) fn find(&self, kind: &str, namespace: &str, name: &str) -> Option<ObjectId> {
        match (self.namesakes(kind, name), namespace) {
            (&[one], "") => Some(one),
            (all, _) => self.in_namespace(all, namespace).first().or(self.in_namespace(all, "").first()).copied(),
        }
    }

    /// In the order of their namespaces, of which there may be thousands.
    fn namesakes(&self, kind: &str, name: &str) -> &[ObjectId] {
        equal_range(self.by_name.get(name).map_or(&[], |ids| ids), kind, |id| &self[id].kind)
    }

    /// Of objects that are in the order of their namespaces.
    fn in_namespace<'i>(&self, ids: &'i [ObjectId], namespace: &str) -> &'i [ObjectId] {
        equal_range(ids, namespace, |id| &self[id].namespace)
    }

    /// The same, with those whose namespace is unknown; all of them if it is unknown itself.
    fn maybe_in_namespace<'i>(&self, ids: &'i [ObjectId], namespace: &str) -> [&'i [ObjectId]; 2] {
        if namespace.is_empty() { [ids, &[]] } else { [namespace, ""].map(|it| self.in_namespace(ids, it)) }
    }

    /// The same, of the objects that exist.
    pub(crate) fn find_seen(&self, kind: &str, namespace: &str, name: &str) -> Option<ObjectId> {
        self.find(kind, namespace, name).filter(|&id| self[id].is_seen())
    }

    /// Every object of a kind, in the order of their ids.
    pub(crate) fn of_kind(&self, kind: &str) -> Vec<ObjectId> {
        let mut ids: Vec<_> = self.by_kind.get(kind).into_iter().flat_map(HashMap::values).flatten().copied().collect();
        ids.sort_unstable();
        ids
    }

    /// The objects of a kind that exist, and that may be in a namespace.
    pub(crate) fn seen_in(&self, kind: &str, namespace: &str) -> Vec<ObjectId> {
        let mut ids = match self.by_kind.get(kind).filter(|_| !namespace.is_empty()) {
            Some(namespaces) => {
                [namespace, ""].iter().filter_map(|key| namespaces.get(*key)).flatten().copied().collect()
            }
            None => self.of_kind(kind),
        };
        ids.retain(|&id| self[id].is_seen());
        ids
    }

    /// The object that a record is an event of, or was printed as a part of.
    pub(crate) fn subject_of(&self, record: u32) -> Option<ObjectId> {
        let earlier = &self.printed[..self.printed.partition_point(|(records, _)| records.start <= record)];
        let printed = || earlier.last().filter(|(records, _)| records.contains(&record)).map(|entry| entry.1);
        self.events.get(&record).map(|entry| entry.0).or_else(printed)
    }

    pub(crate) fn event_at(&self, record: u32) -> Option<&Event> {
        self.events.get(&record).map(|&(id, place)| &self[id].events[place])
    }

    /// Where all objects of a kind in a namespace were printed.
    pub(crate) fn listing(&self, kind: &str, namespace: &str) -> Option<Place> {
        self.listings.place(kind, namespace)
    }

    /// Whether all objects of a kind were printed, for some namespace at least.
    pub(crate) fn lists(&self, kind: &str) -> bool {
        self.listings.has(kind)
    }

    pub(crate) fn is_collected(&self) -> bool {
        self.is_collected
    }

    fn looks_collected(&self) -> bool {
        const KINDS: usize = 4;
        let kinds = self.listings.kinds();
        let is_dumped = || self.of_kind("Node").iter().any(|&node| self[node].presence == Presence::Seen(Form::Api));
        self.lists("Node") && (kinds >= KINDS || kinds > 1 && is_dumped())
    }

    /// Whether the input proves that there is no such object.
    pub(crate) fn lacks(&self, kind: &str, namespace: &str, name: &str) -> bool {
        let candidates = || self.maybe_in_namespace(self.namesakes(kind, name), namespace);
        !name.is_empty()
            && !name.contains(crate::redact::MASK)
            && self.listing(kind, namespace).is_some()
            && !candidates().into_iter().flatten().any(|&id| self[id].is_seen())
    }
}

impl std::ops::Index<ObjectId> for Cluster {
    type Output = Object;

    fn index(&self, id: ObjectId) -> &Object {
        &self.objects[id.0 as usize]
    }
}

impl std::ops::IndexMut<ObjectId> for Cluster {
    fn index_mut(&mut self, id: ObjectId) -> &mut Object {
        &mut self.objects[id.0 as usize]
    }
}

/// The objects with a key, of some that are in the order of their keys.
fn equal_range<'i, 'k>(ids: &'i [ObjectId], wanted: &str, key: impl Fn(ObjectId) -> &'k str) -> &'i [ObjectId] {
    let rest = &ids[ids.partition_point(|&id| key(id) < wanted)..];
    &rest[..rest.partition_point(|&id| key(id) == wanted)]
}

/// The item, if there is exactly one.
fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

#[cfg(test)]
fn field(json: serde_json::Value) -> crate::objects::Fields {
    use serde_json::Value as Json;

    use crate::objects::{Content, Draft};
    fn draft(json: Json) -> Draft {
        let value = match json {
            Json::Null => Content::Null,
            Json::Bool(value) => Content::Bool(value),
            Json::Number(number) => Content::Int(number.as_i64().unwrap()),
            Json::String(text) => Content::Text(text.into()),
            Json::Array(items) => Content::List(items.into_iter().map(draft).collect()),
            Json::Object(entries) => {
                Content::Map(entries.into_iter().map(|(key, it)| (key.into(), draft(it))).collect())
            }
        };
        Draft { value, ..Draft::default() }
    }
    (&draft(json)).into()
}
