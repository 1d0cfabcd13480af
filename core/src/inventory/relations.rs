//! What one object has to do with others, each with the line that says so.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Location;
use crate::Error;
use crate::cluster::{Cluster, Destination, ObjectId, ObjectLabel, Relation, references};
use crate::objects::Place;
use crate::timeline::View;

const MAX_LISTED: usize = 30;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RelationList {
    /// `runs on`, `is selected by`.
    pub verb: &'static str,
    /// The broken come first.
    pub objects: Vec<Related>,
    pub omitted: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Related {
    pub object: ObjectLabel,
    pub location: Option<Location>,
}

fn verb_from_dependency(relation: Relation) -> &'static str {
    match relation {
        Relation::Owns => "is owned by",
        Relation::RunsOn => "runs",
        Relation::Runs => "runs on",
        Relation::Selects => "is selected by",
        Relation::Mounts => "is used by",
        Relation::Binds => "is bound to",
        Relation::RoutesTo => "gets requests from",
        Relation::IsAdmittedBy => "admits",
        Relation::Calls => "is called by",
    }
}

/// The field that makes the relation, and whose it is. Where names alone do, the line that names the object.
fn stated_at(cluster: &Cluster, dependent: ObjectId, relation: Relation, dependency: ObjectId) -> (Place, ObjectId) {
    let (own, other) = (&cluster[dependent], &cluster[dependency]);
    let (place, holder) = match relation {
        Relation::Owns => (other["metadata"]["ownerReferences"].place(), dependency),
        Relation::RunsOn => (own["spec"]["nodeName"].place(), dependent),
        Relation::Selects => (own["spec"]["selector"].place(), dependent),
        Relation::Runs | Relation::IsAdmittedBy => (other.fields.place(), dependency),
        Relation::Calls => {
            let call = own.calls.iter().find(|call| call.destination == Destination::Object(dependency));
            (call.map(|call| call.place).unwrap_or_default(), dependent)
        }
        Relation::Mounts | Relation::Binds | Relation::RoutesTo => {
            let reference = references(own).into_iter().find(|it| other.is(it.kind) && *it.name.text() == *other.name);
            (reference.map(|reference| reference.name.place()).unwrap_or_default(), dependent)
        }
    };
    (if place.line > 0 { place } else { cluster[holder].fields.place() }, holder)
}

impl View<'_> {
    pub(super) fn relations(self, id: ObjectId) -> Result<Vec<RelationList>, Error> {
        let (cluster, object) = (self.cluster(), &self.cluster()[id]);
        let mut lists: BTreeMap<(Relation, bool), Vec<ObjectId>> = BTreeMap::new();
        for (edges, is_dependent) in [(&object.dependencies, true), (&object.dependents, false)] {
            edges.iter().for_each(|&(relation, other)| lists.entry((relation, is_dependent)).or_default().push(other));
        }
        // People pass over the ReplicaSet between a Deployment and its pods.
        let (workload, pods) = (cluster.workload(id), if object.is_workload() { cluster.pods(id) } else { Vec::new() });
        let above = Some(workload).filter(|&workload| workload != id && Some(workload) != object.owner);
        lists.entry((Relation::Owns, false)).or_default().extend(above);
        lists
            .entry((Relation::Owns, true))
            .or_default()
            .extend(pods.iter().filter(|&&pod| cluster[pod].owner != Some(id)));

        let list = |((relation, is_dependent), mut others): ((Relation, bool), Vec<ObjectId>)| {
            others.sort_by_key(|&other| (cluster.shown_health(other), other));
            let related = |&other: &ObjectId| {
                let (dependent, dependency) = if is_dependent { (id, other) } else { (other, id) };
                let (place, holder) = stated_at(cluster, dependent, relation, dependency);
                Ok(Related { object: cluster.label(other), location: self.locate(place, cluster[holder].record)? })
            };
            Ok(RelationList {
                verb: if is_dependent { relation.verb() } else { verb_from_dependency(relation) },
                objects: others.iter().take(MAX_LISTED).map(related).collect::<Result<_, Error>>()?,
                omitted: others.len().saturating_sub(MAX_LISTED),
            })
        };
        lists.into_iter().filter(|(_, others)| !others.is_empty()).map(list).collect()
    }
}
