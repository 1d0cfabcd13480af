//! What a check can ask of an object besides its own fields. docs/checks.md lists these.

use super::values::{Boxed, FieldValue, ObjectValue, abridged, boolean, int, line, list, map, text};
use super::{Citation, FailedCall, Line};
use crate::cluster::{
    Call, Cluster, Destination, Difference, Event, Health, Object, ObjectId, Presence, Relation, Setting, Side,
    references, requests, selector,
};
use crate::objects::{Field, Form};
use crate::parse::address::Address;
use crate::parse::time::SECOND;
use crate::redact::MASK;

/// Replicas repeat one another.
const MAX_LOGGED: usize = 256;

impl ObjectValue {
    fn cluster(&self) -> &Cluster {
        &self.world.cluster
    }

    pub(super) fn object(&self) -> &Object {
        &self.world.cluster[self.id]
    }

    /// `None` where it is unknown.
    pub(super) fn property(&self, key: &str) -> Option<Boxed> {
        let (world, cluster, id, object) = (&self.world, self.cluster(), self.id, self.object());
        let workload = || cluster.workload(id);
        let of_kind = |ids: &mut dyn Iterator<Item = ObjectId>, wanted: fn(&Object) -> bool| {
            world.objects(ids.filter(|&other| cluster[other].is_seen() && wanted(&cluster[other])))
        };
        Some(match key {
            "kind" => text(&*object.kind),
            "name" => text(&*object.name),
            "namespace" => text(object.namespace()),
            "broken" => boolean(object.is_broken()),
            "ok" => boolean(object.health == Health::Ok),
            "seen" => boolean(object.is_seen()),
            "whole" => boolean(object.presence == Presence::Seen(Form::Api)),
            "failing" => boolean(world.observations.failing.contains(&workload())),
            "ageSeconds" => int(cluster.age(id)? / SECOND),
            "restarts" => int(cluster.restarts(id)),
            "missingPods" => int(cluster.missing_pods(id)?),
            "owner" => world.object(object.owner?),
            "owned" => world.objects(object.owned.iter().copied()),
            "revisions" => world.objects(cluster.revisions(id)),
            "workload" => world.object(workload()),
            "pods" => world.objects(cluster.pods(id)),
            "peers" => world.objects(cluster.peers(id)),
            "peersElsewhere" => world.objects(world.peers_elsewhere(id)),
            "neighbours" => world.objects(world.neighbours(object.namespace()).iter().copied()),
            "failingNeighbours" => world.objects(world.failing_in(object.namespace()).iter().copied()),
            "node" => world.object(object.node?),
            "units" => world.objects(object.dependencies_by(Relation::Runs)),
            "services" => of_kind(&mut object.dependents_by(Relation::Selects), |_| true),
            "workloads" => of_kind(&mut object.dependencies_by(Relation::Selects), Object::is_workload),
            "callers" => {
                world.objects(object.dependents_by(Relation::Calls).chain(object.dependents_by(Relation::RoutesTo)))
            }
            "affected" => world.objects(cluster.affected(id)),
            "template" => {
                let holder = &cluster[cluster.template_holder(id)];
                holder
                    .template_path()
                    .iter()
                    .try_fold(FieldValue::root(&holder.fields), |field, key| field.child(key))?
                    .into_value()?
            }
            "requests" => map(requests(&object.template()["spec"]).into_iter().map(|(name, (amount, _))| {
                (name, Some(Box::new(cel::common::types::CelDouble::from(amount)) as Boxed))
            })),
            "readyEndpoints" => {
                let (count, field) = cluster.endpoints(id)?;
                map([("count", Some(int(count))), ("line", cited(field))])
            }
            "references" => self.references(),
            "events" => list(object.events.iter().rev().filter(|event| !cluster.is_past(id, event)).map(event)),
            "lines" => list(world.observations.lines.get(&id).into_iter().flatten().map(matched_line)),
            "logged" => {
                let writers = cluster.pods(workload()).into_iter().filter(|&pod| pod != workload()).chain([workload()]);
                let lines = writers.filter_map(|writer| world.observations.lines.get(&writer)).flatten();
                list(lines.take(MAX_LOGGED).map(matched_line))
            }
            "settings" => {
                // A workload that is only named has its settings in its pods.
                let holder = if object.is_seen() { id } else { *cluster.pods(id).first()? };
                list(cluster.settings(&cluster[cluster.template_holder(holder)]).iter().map(|it| self.setting(it)))
            }
            "users" => {
                world.objects(object.dependents_by(Relation::Mounts).filter(|&user| cluster.workload(user) == user))
            }
            "drift" => list(cluster.drift(id)?.iter().map(difference)),
            "changes" => list(cluster.changes(id)?.iter().map(difference)),
            "previous" => world.object(cluster.previous_revision(id)?),
            "calls" => list(cluster[workload()].calls.iter().map(|call| self.call(call))),
            "failedCalls" => {
                let calls = world.observations.failed_calls_of.get(&workload()).into_iter().flatten();
                list(calls.map(|&index| self.failed_call(&world.observations.failed_calls[index])))
            }
            "scheduling" => {
                let found = world.unschedulable(id)?;
                let verdict = &found.verdict;
                let own = [
                    ("constraint", Some(text(verdict.constraint.name()))),
                    ("key", Some(text(&verdict.key))),
                    ("node", Some(world.object(verdict.nodes[0]))),
                    ("nodes", Some(text(abridged(&verdict.nodes, |&node| cluster[node].name.to_string())))),
                    ("summary", Some(text(&verdict.summary))),
                ];
                map(own.into_iter().chain(sides(&found.wanted, &found.found)))
            }
            "binding" => {
                let misfit = world.misfit(id)?;
                let own = [("reason", Some(text(misfit.reason))), ("volume", Some(world.object(misfit.volume)))];
                map(own.into_iter().chain(sides(&misfit.wanted, &misfit.found)))
            }
            _ => FieldValue::root(&object.fields).child(key)?.into_value()?,
        })
    }

    fn references(&self) -> Boxed {
        list(references(self.object()).into_iter().map(|reference| {
            let (kind, namespace, name) = (reference.kind, reference.namespace, reference.name.text());
            let part = reference
                .part
                .int()
                .map(int)
                .or_else(|| Some(text(reference.part.text())).filter(|_| !reference.part.is_null()));
            let own = [
                ("kind", Some(text(kind))),
                ("optional", Some(boolean(reference.is_optional))),
                (if kind == "Service" { "port" } else { "key" }, part),
                ("line", cited(reference.name)),
            ];
            map(own.into_iter().chain(self.named(kind, namespace, name)))
        }))
    }

    /// What is known of an object that another names.
    fn named(&self, kind: &str, namespace: &str, name: &str) -> [(&'static str, Option<Boxed>); 5] {
        let (cluster, namespace) = (self.cluster(), if kind == "PersistentVolume" { "" } else { namespace });
        [
            ("name", Some(text(name))),
            ("namespace", Some(text(namespace))),
            ("object", cluster.find_seen(kind, namespace, name).map(|id| self.world.object(id))),
            ("missing", Some(boolean(cluster.lacks(kind, namespace, name)))),
            ("listing", cluster.listing(kind, namespace).map(|place| line(Citation::Field(place)))),
        ]
    }

    fn destination(
        &self,
        caller: ObjectId,
        address: &Address,
        destination: &Destination,
    ) -> Vec<(&'static str, Option<Boxed>)> {
        let cluster = self.cluster();
        let mut entries = vec![
            ("host", Some(text(&*address.host))),
            ("port", address.port.map(int)),
            ("outside", Some(boolean(*destination == Destination::Outside))),
        ];
        match destination {
            Destination::Object(id) => {
                entries.extend(self.named(&cluster[*id].kind, cluster[*id].namespace(), &cluster[*id].name));
                let denial = cluster.denial(caller, *id, address.port);
                entries.push(("deniedBy", denial.map(|denial| self.world.object(denial.policy))));
                entries.push(("direction", denial.map(|denial| text(denial.direction))));
            }
            Destination::Service { namespace, name } => entries.extend(self.named("Service", namespace, name)),
            Destination::Outside | Destination::Unknown => entries.push(("missing", Some(boolean(false)))),
        }
        entries
    }

    fn setting(&self, setting: &Setting) -> Boxed {
        let held_in = |(kind, name)| self.cluster().find_seen(kind, self.object().namespace(), name);
        let what = if setting.is_variable { "variable" } else { "flag" };
        let origin = match setting.holder {
            Some((kind, name)) if setting.name.is_empty() => format!("the {kind} {name}"),
            Some((kind, name)) => format!("the variable {} from the {kind} {name}", setting.name),
            None => format!("the {what} {}", setting.name),
        };
        map([
            ("name", Some(text(&*setting.name))),
            ("container", Some(text(setting.container))),
            ("value", setting.value.as_deref().filter(|&value| value != MASK).map(text)),
            ("origin", Some(text(origin))),
            ("holder", setting.holder.and_then(held_in).map(|id| self.world.object(id))),
            ("line", Some(line(Citation::Field(setting.place)))),
        ])
    }

    fn call(&self, call: &Call) -> Boxed {
        let own = [
            ("container", Some(text(&*call.container))),
            ("setting", Some(text(&*call.setting))),
            ("isVariable", Some(boolean(call.is_variable))),
            ("value", Some(text(&*call.value))),
            ("holder", call.holder.map(|id| self.world.object(id))),
            ("line", Some(line(Citation::Field(call.place)))),
        ];
        map(own.into_iter().chain(self.destination(self.id, &call.address, &call.destination)))
    }

    fn failed_call(&self, call: &FailedCall) -> Boxed {
        let own = [
            ("caller", Some(self.world.object(call.caller))),
            ("count", Some(int(call.count))),
            ("line", Some(line(call.citation))),
        ];
        map(own.into_iter().chain(self.destination(call.caller, &call.address, &call.destination)))
    }
}

fn cited(field: &Field) -> Option<Boxed> {
    (field.place().line > 0).then(|| line(Citation::Field(field.place())))
}

fn sides(wanted: &Side, found: &Side) -> [(&'static str, Option<Boxed>); 4] {
    let lines = |side: &Side| list(side.places.iter().map(|&place| line(Citation::Field(place))));
    [
        ("wanted", Some(text(&wanted.text))),
        ("found", Some(text(&found.text))),
        ("wantedLines", Some(lines(wanted))),
        ("foundLines", Some(lines(found))),
    ]
}

fn difference(difference: &Difference) -> Boxed {
    let own = [("container", Some(text(&difference.container))), ("field", Some(text(&difference.field)))];
    map(own.into_iter().chain(sides(&difference.before, &difference.after)))
}

fn event(event: &Event) -> Boxed {
    let own = ["type", "reason", "message"].map(|key| (key, Some(text(selector::scalar(&event.fields[key])))));
    let count = event.fields["count"].int().unwrap_or(1);
    map(own
        .into_iter()
        .chain([("count", Some(int(count))), ("line", Some(line(Citation::Record(event.record, None))))]))
}

fn matched_line(matched: &Line) -> Boxed {
    let captures =
        matched.captures.iter().filter(|capture| !capture.1.is_empty()).map(|(name, value)| (name, Some(text(value))));
    map([
        ("rule", Some(text(&matched.rule))),
        ("condition", Some(text(&matched.condition))),
        ("isCause", Some(boolean(matched.is_cause))),
        ("isFamily", Some(boolean(matched.is_family))),
        ("captures", Some(map(captures))),
        ("line", Some(line(matched.citation))),
    ])
}
