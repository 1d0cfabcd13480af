//! Which object of one run is which of the other. Pods and the like count through their workload.

use foldhash::HashSet;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use crate::cluster::{Cluster, Object, ObjectId, Presence, without_generated};
use crate::objects::Place;

/// The cluster writes these itself, from what others say.
const DERIVED: [&str; 9] = [
    "CertificateSigningRequest",
    "Container",
    "ControllerRevision",
    "Endpoints",
    "EndpointSlice",
    "Lease",
    "NodeMetrics",
    "PodMetrics",
    "VolumeAttachment",
];

pub(super) struct Pairs {
    /// From the bad run's to the good run's.
    pub(super) both: IndexMap<ObjectId, ObjectId, RandomState>,
    /// Each with whether the other run proves that it lacks it.
    pub(super) only_bad: Vec<(ObjectId, bool)>,
    pub(super) only_good: Vec<(ObjectId, bool)>,
}

impl Pairs {
    pub(super) fn new(good: &Cluster, bad: &Cluster) -> Pairs {
        let mut pairs = Pairs { both: IndexMap::default(), only_bad: Vec::new(), only_good: Vec::new() };
        let comparable = |cluster: &Cluster| cluster.ids().filter(|&id| is_comparable(cluster, id)).collect::<Vec<_>>();
        let (before, after) = (comparable(good), comparable(bad));
        let mut free: HashSet<ObjectId> = before.iter().copied().collect();
        for &id in &after {
            let same = good.find(&bad[id].kind, within(bad, id), &bad[id].name).filter(|same| free.remove(same));
            pairs.both.extend(same.map(|same| (id, same)));
        }
        // The rest may differ only in what is generated. Those with a counterpart are here too, to vouch for their likes.
        let mut alike: IndexMap<String, [Vec<ObjectId>; 2], RandomState> = IndexMap::default();
        for (side, (cluster, ids)) in [(good, before), (bad, after)].into_iter().enumerate() {
            ids.into_iter().for_each(|id| alike.entry(lasting_name(cluster, id)).or_default()[side].push(id));
        }
        for (name, [mut before, mut after]) in alike {
            let is_generated =
                name.split([' ', '/']).next_back().is_some_and(|name| name.trim_matches(['*', '-']).is_empty());
            match (before.first(), after.first()) {
                (Some(_), Some(_)) => {
                    before.retain(|id| free.contains(id));
                    after.retain(|id| !pairs.both.contains_key(id));
                    // Of many, nothing says which is which; but one node's versions stand for the others'.
                    if (before.len(), after.len()) == (1, 1) || after.first().is_some_and(|&id| bad[id].is("Node")) {
                        pairs.both.extend(after.into_iter().zip(before));
                    }
                }
                _ if is_generated => {}
                (Some(&id), _) if free.contains(&id) => pairs.only_good.push((id, lacks(bad, good, id))),
                (_, Some(&id)) if !pairs.both.contains_key(&id) => pairs.only_bad.push((id, lacks(good, bad, id))),
                _ => {}
            }
        }
        pairs
    }
}

fn is_comparable(cluster: &Cluster, id: ObjectId) -> bool {
    let object = &cluster[id];
    let is_managed = |owner: &Object| owner.is_workload() || owner.is("Pod");
    let is_there = object.presence != Presence::Mentioned || (object.is_workload() && !cluster.pods(id).is_empty());
    // A name that is all digits is an id.
    is_there
        && !object.is_gone
        && !DERIVED.contains(&&*object.kind)
        && !object.owner.is_some_and(|owner| is_managed(&cluster[owner]))
        && object.name.parse::<u64>().is_err()
}

/// Its namespace, or a unit's node.
fn within(cluster: &Cluster, id: ObjectId) -> &str {
    let object = &cluster[id];
    object.node.filter(|_| object.is("Unit")).map_or(object.namespace(), |node| &cluster[node].name)
}

fn lasting_name(cluster: &Cluster, id: ObjectId) -> String {
    let object = &cluster[id];
    // A provisioned volume is known by its claim.
    let claim = Some(object["spec"]["claimRef"]["name"].text()).filter(|name| !name.is_empty());
    without_generated(&format!("{} {}/{}", object.kind, within(cluster, id), claim.unwrap_or(&object.name)))
}

/// Whether `other` proves that it has no such object.
fn lacks(other: &Cluster, own: &Cluster, id: ObjectId) -> bool {
    let object = &own[id];
    // A run that has a workload's pods has the workload, and one that does not know a pod's owner may have it too.
    let kind = if object.presence == Presence::Mentioned { "Pod" } else { &object.kind };
    let has_pod = |pod: ObjectId| other.find_seen("Pod", own[pod].namespace(), &own[pod].name).is_some();
    let is_orphan = object.is("Pod") && without_generated(&object.name) != *object.name;
    other.listing(kind, object.namespace()).is_some()
        && other.find_seen(&object.kind, object.namespace(), &object.name).is_none()
        && !(object.presence == Presence::Mentioned && own.pods(id).into_iter().any(has_pod))
        && !(is_orphan && other.lists("DaemonSet") != own.lists("DaemonSet"))
        && !object.name.contains(crate::redact::MASK)
}

/// The line that names an object, or else one of its pods.
pub(super) fn naming_line(cluster: &Cluster, id: ObjectId) -> Place {
    let pod = || cluster.pods(id).first().copied().filter(|_| cluster[id].presence == Presence::Mentioned);
    cluster[pod().unwrap_or(id)].fields.place()
}
