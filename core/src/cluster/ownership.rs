//! Who owns each object, and what a pod takes from its owner's template.

use super::{Cluster, ObjectId, Presence, merge, only};
use crate::objects::{Fields, Form};

pub(super) fn link(cluster: &mut Cluster) {
    // An owner that is only named joins the objects, and may have one too.
    let mut next = 0;
    while next < cluster.objects.len() {
        let id = ObjectId(next as u32);
        if let Some(owner) = owner_of(cluster, id).filter(|&owner| cluster.owners(owner).all(|above| above != id)) {
            cluster[id].owner = Some(owner);
            cluster[owner].owned.push(id);
        }
        next += 1;
    }
    for kind in ["ReplicaSet", "Job", "Pod"] {
        cluster.of_kind(kind).into_iter().for_each(|id| inherit(cluster, id));
    }
}

fn owner_of(cluster: &mut Cluster, id: ObjectId) -> Option<ObjectId> {
    let (fields, namespace, name) =
        (cluster[id].fields.clone(), cluster[id].namespace.clone(), cluster[id].name.clone());
    let references = fields["metadata"]["ownerReferences"].items();
    if let Some(owner) = references.iter().find(|owner| owner["controller"].bool() == Some(true)).or(references.first())
    {
        // A static pod names its node, but is changed in its own manifest.
        let kind = Some(owner["kind"].text()).filter(|&kind| kind != "Node")?;
        return cluster.mention(kind, &namespace, owner["name"].text());
    }
    if matches!(cluster[id].presence, Presence::Seen(Form::Api) | Presence::Wanted) {
        return None;
    }
    // Controllers name what they create after themselves.
    let (stem, ending) = name.rsplit_once('-')?;
    let first_known = |kinds: &[&str]| kinds.iter().find_map(|kind| cluster.find(kind, &namespace, stem));
    match &*cluster[id].kind {
        "Pod" if ending.parse::<u32>().is_ok() && ending.len() < 5 => first_known(&["StatefulSet"]),
        "Pod" if ending.len() == 5 && is_generated(ending) => {
            let known = first_known(&["ReplicaSet", "DaemonSet", "Job", "ReplicationController"]);
            let has_hash = stem.rsplit_once('-').is_some_and(|(_, hash)| is_template_hash(hash));
            known.or_else(|| has_hash.then(|| cluster.mention("ReplicaSet", &namespace, stem))?)
        }
        "ReplicaSet" if is_template_hash(ending) => cluster.mention("Deployment", &namespace, stem),
        "Job" if ending.parse::<u64>().is_ok() => first_known(&["CronJob"]),
        _ => None,
    }
}

/// Generated names leave out vowels, and digits that look like them.
pub(super) fn is_generated(word: &str) -> bool {
    word.bytes().all(|byte| b"bcdfghjklmnpqrstvwxz2456789".contains(&byte))
}

/// The digits of a number, each moved into the alphabet of generated names.
fn is_template_hash(word: &str) -> bool {
    (6..=10).contains(&word.len()) && word.bytes().all(|byte| b"bcdf456789".contains(&byte))
}

/// `describe` and tables leave out much of a pod, such as its affinity. Its owner's template may have it.
fn inherit(cluster: &mut Cluster, id: ObjectId) {
    let Some(owner) = cluster[id].owner else { return };
    let form = match cluster[id].presence {
        Presence::Seen(form) if form < Form::Api => form,
        Presence::Mentioned if cluster[id].is_workload() => Form::Row,
        _ => return,
    };
    if cluster[owner].template().is_null() || (cluster[id].is_workload() && cluster.newest(owner) != Some(id)) {
        return;
    }
    let template = cluster[owner].template();
    let parts = ["metadata", "spec"].into_iter().filter(|key| !template[key].is_null());
    let offered = template.place().map(parts.map(|key| (key, template[key].to_draft())));
    let offered =
        cluster[id].template_path().iter().rev().fold(offered, |inner, &key| template.place().map([(key, inner)]));
    let (offered, fields) = (Fields::from(&offered), &mut cluster[id].fields);
    if fields.is_null() {
        *fields = offered;
    } else {
        fields.edit(|own| merge::fill(own, form, &offered));
    }
}

impl Cluster {
    /// The object, and then each one above it.
    pub(crate) fn owners(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        std::iter::successors(Some(id), |&id| self[id].owner)
    }

    /// What one changes to change the object: a pod's Deployment, or else the object itself.
    pub(crate) fn workload(&self, id: ObjectId) -> ObjectId {
        let is_controller = |&above: &ObjectId| above == id || self[above].is_workload();
        self.owners(id).take_while(is_controller).last().unwrap_or(id)
    }

    /// The latest ReplicaSet of a Deployment, or Job of a CronJob.
    pub(crate) fn newest(&self, owner: ObjectId) -> Option<ObjectId> {
        self.revisions(owner).pop()
    }

    /// What a Deployment or CronJob owns, oldest first; nothing where the order is unknown.
    pub(crate) fn revisions(&self, owner: ObjectId) -> Vec<ObjectId> {
        let owned = &self[owner].owned;
        if let Some(&single) = only(owned.iter()) {
            return vec![single];
        }
        let order = |id: ObjectId| {
            let (object, metadata) = (&self[id], &self[id]["metadata"]);
            let revision = &metadata["annotations"]["deployment.kubernetes.io/revision"];
            let scheduled = object.name.rsplit('-').next().filter(|_| object.is("Job"));
            let number = revision.int().or_else(|| scheduled.unwrap_or(revision.text()).parse().ok());
            (number, object["table"]["ageSeconds"].int().map(|age| -age), metadata["creationTimestamp"].text())
        };
        let mut ordered: Vec<_> = owned.iter().copied().filter(|&id| order(id) != (None, None, "")).collect();
        ordered.sort_by_key(|&id| order(id));
        ordered
    }
}
