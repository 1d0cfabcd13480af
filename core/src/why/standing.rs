//! How the object that was asked about stands, by its state.

use super::lookup::{Named, PROGRAM};
use super::{has_health, relevance};
use crate::Error;
use crate::cluster::{Cluster, Health, Object, ObjectId, selector};
use crate::objects::Field;
use crate::report::{Builder, Culprit, Evidence, Focus, FocusHealth, Step, counted};
use crate::rules::template::{self, Style};

const MAX_NAMED: usize = 3;

impl Builder<'_> {
    pub(super) fn focus(&self, asked: &[Named], has_fault: bool, elsewhere: usize) -> Result<Focus, Error> {
        let (cluster, named) = (self.context.cluster, asked[0]);
        let object = match named.id {
            Some(id) => self.name_object(id),
            None => Culprit { kind: named.kind.into(), namespace: None, name: named.name.into(), node: None },
        };
        let members = relevance::members(cluster, asked);
        let is_judged = |id: &ObjectId| cluster[*id].health != Health::Unknown && !cluster[*id].is_gone;
        let is_pod = |id: &ObjectId| cluster[*id].is("Pod") && Some(*id) != named.id;
        let pods: Vec<ObjectId> = match named.id.filter(|_| named.kind == "Node") {
            Some(node) => cluster.pods(node).into_iter().filter(is_judged).collect(),
            None => members.iter().copied().filter(is_pod).filter(is_judged).collect(),
        };
        let broken: Vec<ObjectId> = pods.iter().copied().filter(|&id| cluster[id].is_broken()).collect();
        let own = named.id.map(|id| &cluster[id]);
        // A Service is taken to work until its pods are known not to, which is no proof.
        let is_proven = |id| named.kind != "Service" || cluster.endpoints(id).is_some() || broken.len() < pods.len();
        let works = named.id.is_some_and(|id| cluster[id].health == Health::Ok && is_proven(id))
            || (named.kind == "Namespace" && !pods.is_empty() && cluster.listing("Pod", named.name).is_some());
        let (health, words) = match own {
            Some(own) if own.is_gone => (FocusHealth::Gone, "has been deleted or replaced"),
            Some(own) if own.is_broken() => (FocusHealth::Broken, "is broken"),
            _ if members.iter().any(|&id| cluster[id].is_broken()) => (FocusHealth::Failing, "is failing in part"),
            _ if has_fault && works => (FocusHealth::Failing, "is failing, though its state looks healthy"),
            _ if has_fault => (FocusHealth::Failing, "is failing"),
            _ if works => (FocusHealth::Ok, "is healthy"),
            _ if named.kind == PROGRAM => {
                (FocusHealth::Unknown, "is not failing when its log ends, but its state is unknown")
            }
            Some(own) if own.is_seen() && !has_health(own) => {
                (FocusHealth::Unknown, "exists, but its state does not say whether it works")
            }
            _ => (FocusHealth::Unknown, "is named here, but its health is unknown"),
        };
        let stated = named.id.filter(|&id| cluster[id].health != Health::Unknown);
        let mut facts: Vec<String> = stated.into_iter().flat_map(|id| facts(cluster, id)).collect();
        let is_news = !broken.is_empty() || (!pods.is_empty() && own.and_then(replicas).is_none());
        facts.extend(is_news.then(|| of_pods(cluster, pods.len(), &broken)));
        let facts = if facts.is_empty() { String::new() } else { format!(" ({})", facts.join(", ")) };
        let mut summary = format!("{object} {words}{facts}.");
        if elsewhere > 0 {
            let verb = if elsewhere == 1 { "does" } else { "do" };
            summary += &format!(" {} in the input {verb} not reach it.", counted(elsewhere, "fault"));
        }
        let shown = named.id.filter(|&id| cluster[id].is_seen()).into_iter().chain(broken).take(MAX_NAMED);
        let places = shown.map(|id| proof(cluster, id).place()).filter(|place| place.line > 0);
        let evidence: Vec<Option<Evidence>> = places.map(|place| self.read_field(place)).collect::<Result<_, _>>()?;
        Ok(Focus { object, health, summary, evidence: evidence.into_iter().flatten().collect(), elsewhere })
    }
}

fn proof(cluster: &Cluster, id: ObjectId) -> &Field {
    let endpoints = cluster.endpoints(id).filter(|_| cluster[id].is("Service"));
    endpoints.map_or(cluster[id].status_line(), |(_, field)| field)
}

fn of_pods(cluster: &Cluster, all: usize, broken: &[ObjectId]) -> String {
    let names: Vec<&str> = broken.iter().take(MAX_NAMED).map(|&id| &*cluster[id].name).collect();
    let more = if broken.len() > MAX_NAMED { ", …" } else { "" };
    match broken.len() {
        0 => format!("{} working", counted(all, "pod")),
        count => format!("{count} of {} broken: {}{more}", counted(all, "pod"), names.join(", ")),
    }
}

/// What `kubectl get` would show of it.
fn facts(cluster: &Cluster, id: ObjectId) -> Vec<String> {
    let (object, status) = (&cluster[id], &cluster[id]["status"]);
    let mut facts = Vec::new();
    let waiting = object.container_statuses().map(|container| &container["state"]["waiting"]["reason"]);
    let shown =
        [&object["table"]["status"]].into_iter().chain(waiting).chain([&status["phase"], &status["activeState"]]);
    facts.extend(shown.map(|field| field.text()).find(|text| !text.is_empty()).map(str::to_owned));
    if let Some(ready) = object.condition("Ready").filter(|_| facts.is_empty() || object.is("Pod")) {
        facts.push(if ready["status"].text() == "True" { "ready" } else { "not ready" }.to_owned());
    }
    facts.extend(replicas(object));
    let endpoints = cluster.endpoints(id).filter(|_| object.is("Service"));
    facts.extend(endpoints.map(|(ready, _)| counted(ready, "ready endpoint")));
    facts.extend(Some(cluster.restarts(id) as usize).filter(|&count| count > 0).map(|count| counted(count, "restart")));
    facts.extend((object["spec"]["unschedulable"].bool() == Some(true)).then(|| "cordoned".to_owned()));
    facts
}

fn replicas(object: &Object) -> Option<String> {
    let status = &object["status"];
    let wanted = object["spec"]["replicas"].int().or(status["desiredNumberScheduled"].int())?;
    let ready = ["readyReplicas", "availableReplicas", "numberReady"]
        .into_iter()
        .map(|key| &status[key])
        .find(|it| !it.is_null());
    Some(format!("{} of {wanted} ready", ready.map_or("0".into(), selector::scalar)))
}

/// The command that prints an object's state and events.
pub(super) fn describe(object: &Culprit) -> Step {
    let (command, machine) = match object.kind.as_str() {
        "Unit" | PROGRAM => ("systemctl status {name} --no-pager --full", object.node.as_deref().unwrap_or("its node")),
        "Namespace" => ("kubectl -n {name} get pods -o wide", "a machine with kubectl"),
        _ => ("kubectl [[-n {namespace} ]]describe {kind} {name}", "a machine with kubectl"),
    };
    let value = |name: &str| match name {
        "kind" => Some(object.kind.to_ascii_lowercase()),
        "name" => Some(object.name.clone()),
        _ => object.namespace.clone(),
    };
    let command = template::fill(command, Style::Command, &value).text;
    Step { command, machine: machine.to_owned(), why: "Shows how it stands, and what last happened to it.".to_owned() }
}
