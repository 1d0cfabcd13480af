//! How an object's fields differ from its counterpart's: all that somebody sets, and nothing that the cluster fills in.

use std::collections::VecDeque;

use foldhash::HashMap;

use crate::cluster::selector::scalar;
use crate::cluster::{Cluster, Object, ObjectId, Presence, quantity, without_generated};
use crate::objects::{Draft, Field, Fields, Form, Place, Value};
use crate::redact::MASK;

/// At the top of an object, these hold its state, or its identity.
const NOT_SET: [&str; 8] = ["status", "table", "endpoints", "allocated", "apiVersion", "kind", "metadata", "secrets"];
/// Wherever they stand, the cluster picks their values.
const PICKED: [&str; 20] = [
    "claimRef",
    "clusterIPs",
    "controller-revision-hash",
    "controller-uid",
    "creationTimestamp",
    "healthCheckNodePort",
    "job-name",
    "matchFields",
    "nodeName",
    "nodePort",
    "pod-index",
    "pod-name",
    "pod-template-generation",
    "pod-template-hash",
    "podCIDR",
    "podCIDRs",
    "providerID",
    "resourceVersion",
    "uid",
    "volumeName",
];
/// In the name of an annotation, these mark a controller's own notes.
const BOOKKEEPING: [&str; 8] = [
    "deployment.kubernetes.io/",
    "pv.kubernetes.io/",
    "volume.kubernetes.io/",
    "generation",
    "revision",
    "leader",
    "restartedAt",
    "checksum",
];
/// Every form that prints one of these prints all that it holds.
const WHOLE: [&str; 9] =
    ["containers", "data", "env", "labels", "limits", "matchLabels", "nodeSelector", "selector", "taints"];
const AMOUNTS: [&str; 5] = ["limits", "requests", "hard", "capacity", "allocatable"];
const VERSIONS: [&str; 4] = ["kubeletVersion", "containerRuntimeVersion", "kernelVersion", "osImage"];

pub(super) struct Difference {
    /// `containers[server].env[PORT]`
    pub(super) path: String,
    /// `None` where the field is not set.
    pub(super) before: Option<(String, Place)>,
    pub(super) after: Option<(String, Place)>,
    /// In the bad run, the nearest field round it.
    pub(super) holder: Place,
    /// It is a program's setting, and differs only in an address or the like.
    pub(super) is_generated: bool,
}

pub(super) fn form(object: &Object) -> Option<Form> {
    match object.presence {
        Presence::Seen(form) => Some(form),
        Presence::Wanted => Some(Form::Manifest),
        Presence::Mentioned => None,
    }
}

pub(super) fn differences((good, before): (&Cluster, ObjectId), (bad, after): (&Cluster, ObjectId)) -> Vec<Difference> {
    let (old, new) = (&good[before], &bad[after]);
    let mut found = Vec::new();
    if form(old).is_some() && form(new).is_some() {
        let mut walk = Walk::new(old, new, &mut found);
        walk.maps("", "", &old.fields, &new.fields);
        // Those of nodes and pods are mostly their agents' notes.
        let keys = if new.is("Node") || new.is("Pod") { &["labels"][..] } else { &["labels", "annotations"] };
        keys.iter()
            .for_each(|key| walk.fields(key, key, &old["metadata"][key], &new["metadata"][key], new.fields.place()));
        for (map, key) in
            VERSIONS.map(|key| ("nodeInfo", key)).into_iter().chain([("allocatable", "cpu"), ("allocatable", "pods")])
        {
            walk.scalars(&format!("{map}.{key}"), &old["status"][map][key], &new["status"][map][key]);
        }
    }
    if let Some((old_pod, new_pod)) = sample(good, before).zip(sample(bad, after)) {
        if new.is_workload() && [old, new].iter().any(|object| matches!(form(object), None | Some(Form::Row))) {
            let known = found.len();
            Walk::new(old_pod, new_pod, &mut found).fields(
                "spec",
                "spec",
                &old_pod["spec"],
                &new_pod["spec"],
                new_pod.fields.place(),
            );
            let of_pods = found.split_off(known);
            let is_new = |it: &Difference| found.iter().all(|known| short_path(&known.path) != short_path(&it.path));
            found.extend(of_pods.into_iter().filter(is_new).collect::<Vec<_>>());
        }
        if !found.iter().any(|difference| difference.path.ends_with(".image")) {
            found.extend(moved_tags(old_pod, new_pod));
        }
    }
    found.iter_mut().for_each(|difference| difference.path = short_path(&difference.path).to_owned());
    found
}

fn short_path(path: &str) -> &str {
    let in_pod = path.split_once("template.spec.").map(|parts| parts.1);
    let path = in_pod.or(path.strip_prefix("spec.").filter(|rest| rest.contains("ontainers["))).unwrap_or(path);
    path.strip_suffix(".value").filter(|rest| rest.ends_with(']')).unwrap_or(path)
}

/// The pod that stands for a workload: one that is broken, or else the youngest.
fn sample(cluster: &Cluster, id: ObjectId) -> Option<&Object> {
    let pods = Some(id).filter(|&id| cluster[id].is_workload() || cluster[id].is("Pod")).map(|id| cluster.pods(id))?;
    let best = pods
        .into_iter()
        .max_by_key(|&pod| (form(&cluster[pod]), cluster[pod].is_broken(), cluster.age(pod).map(|age| -age)));
    best.map(|pod| &cluster[pod])
}

/// An image's name may stay, and mean another image.
fn moved_tags(old: &Object, new: &Object) -> Vec<Difference> {
    fn digests(pod: &Object) -> impl Iterator<Item = (&str, (String, Place))> {
        pod["status"]["containerStatuses"].items().filter_map(|status| {
            let (_, digest) = status["imageID"].text().split_once('@')?;
            Some((status["name"].text(), (digest.to_owned(), status["imageID"].place())))
        })
    }
    let before: HashMap<_, _> = digests(old).collect();
    let moved = |(name, after): (&str, (String, Place))| {
        let before = before.get(name).filter(|before| before.0 != after.0).cloned();
        let (path, holder) = (format!("containers[{name}].imageID"), after.1);
        before.is_some().then_some(Difference { path, before, after: Some(after), holder, is_generated: false })
    };
    digests(new).filter_map(moved).collect()
}

struct Walk<'w> {
    /// Both were printed in one form that tells what is not set.
    is_absence_known: bool,
    found: &'w mut Vec<Difference>,
}

impl<'w> Walk<'w> {
    fn new(old: &Object, new: &Object, found: &'w mut Vec<Difference>) -> Self {
        Walk { is_absence_known: form(old) == form(new) && form(new) != Some(Form::Row), found }
    }

    /// `key` is that of the nearest map's entry.
    fn fields(&mut self, path: &str, key: &str, old: &Field, new: &Field, holder: Place) {
        match (old.value(), new.value()) {
            (Value::Map, Value::Map) => self.maps(path, key, old, new),
            (Value::List, Value::List) => self.lists(path, key, old, new),
            // Its entries are compared one by one, since some are bookkeeping.
            (Value::Map, Value::Null) | (Value::Null, Value::Map)
                if matches!(key, "annotations" | "labels" | "metadata") =>
            {
                if self.is_absence_known {
                    let absent = Fields::from(&Draft { place: holder, ..Draft::default() });
                    self.maps(path, key, old, if new.is_null() { &absent } else { new });
                }
            }
            _ if is_empty(old) || is_empty(new) => {
                let is_printed = !old.is_null() && !new.is_null() && WHOLE.contains(&key);
                if is_empty(old) != is_empty(new) && (self.is_absence_known || is_printed) {
                    self.note(
                        path,
                        Some(old).filter(|it| !is_empty(it)),
                        Some(new).filter(|it| !is_empty(it)),
                        holder,
                        false,
                    );
                }
            }
            _ => self.scalars(path, old, new),
        }
    }

    fn maps(&mut self, path: &str, key: &str, old: &Field, new: &Field) {
        let (before, after): (HashMap<&str, &Field>, HashMap<&str, &Field>) =
            (old.entries().collect(), new.entries().collect());
        for (name, _) in new.entries().chain(old.entries().filter(|entry| !after.contains_key(entry.0))) {
            let is_skipped = match key {
                "" => NOT_SET.contains(&name),
                "annotations" => BOOKKEEPING.iter().any(|mark| name.contains(mark)),
                "data" => false,
                _ => PICKED.contains(&name.rsplit('/').next().unwrap_or(name)),
            };
            if is_skipped {
                continue;
            }
            let path = match key {
                "" => name.to_owned(),
                _ if name.contains(['.', '/']) => format!("{path}[{name}]"),
                _ => format!("{path}.{name}"),
            };
            match (before.get(name), after.get(name)) {
                // A Secret's value, or a long one, is not kept.
                (Some(old), Some(new)) if key == "data" && (old.is_null() || new.is_null()) => {}
                (Some(old), Some(field)) => self.fields(&path, name, old, field, new.place()),
                _ if without_generated(name) != name => {}
                (old, field) if WHOLE.contains(&key) => {
                    self.note(&path, old.copied(), field.copied(), new.place(), false)
                }
                (old, field) => {
                    let [old, field] = [old, field].map(|side| side.map_or(Field::missing(), |field| *field));
                    self.fields(&path, name, old, field, new.place());
                }
            }
        }
    }

    fn lists(&mut self, path: &str, key: &str, old: &Field, new: &Field) {
        let is_command = matches!(key, "command" | "args");
        if is_command && shown(old).split_whitespace().eq(shown(new).split_whitespace()) {
            return;
        }
        let identity = |item: &Field| name_of(item).map_or_else(|| shown(item), without_generated);
        let mut waiting: HashMap<String, VecDeque<usize>> = HashMap::default();
        old.items().enumerate().for_each(|(place, item)| waiting.entry(identity(item)).or_default().push_back(place));
        let (mut left, mut added): (Vec<Option<&Field>>, _) = (old.items().map(Some).collect(), Vec::new());
        let path_of =
            |item: &Field, place: usize| format!("{path}[{}]", name_of(item).map_or(place.to_string(), str::to_owned));
        let mut is_reordered = (false, 0);
        for (place, item) in new.items().enumerate() {
            match waiting.get_mut(&identity(item)).and_then(VecDeque::pop_front) {
                Some(same) => {
                    is_reordered = (is_reordered.0 || (same < is_reordered.1 && name_of(item).is_none()), same);
                    self.fields(&path_of(item, place), "item", left[same].take().unwrap_or(item), item, new.place());
                }
                None => added.push((place, item)),
            }
        }
        // What has no name of its own is taken for a change to the first such that is left.
        let (mut nameless, named): (VecDeque<_>, VecDeque<_>) = left
            .into_iter()
            .enumerate()
            .filter_map(|(place, item)| Some((place, item?)))
            .partition(|it| name_of(it.1).is_none());
        let is_whole = self.is_absence_known || WHOLE.contains(&key);
        for (place, item) in added {
            match name_of(item).is_none().then(|| nameless.pop_front()).flatten() {
                Some((_, before)) if is_whole || old.items().count() == new.items().count() => {
                    self.fields(&path_of(item, place), "item", before, item, new.place());
                }
                None if is_whole => self.note(&path_of(item, place), None, Some(item), new.place(), false),
                _ => {}
            }
        }
        for (place, item) in named.into_iter().chain(nameless).filter(|_| is_whole) {
            self.note(&path_of(item, place), Some(item), None, new.place(), false);
        }
        if is_command && is_reordered.0 && !self.found.last().is_some_and(|last| last.path.starts_with(path)) {
            self.note(path, Some(old), Some(new), new.place(), false);
        }
    }

    fn scalars(&mut self, path: &str, old: &Field, new: &Field) {
        let (before, after) = (shown(old), shown(new));
        let is_amount = || path.split(['.', '[']).any(|key| AMOUNTS.contains(&key));
        let is_same = before.split_whitespace().eq(after.split_whitespace())
            || (is_amount() && quantity(&before).is_some() && quantity(&before) == quantity(&after));
        if is_same || old.is_null() || new.is_null() || before.contains(MASK) != after.contains(MASK) {
            return;
        }
        // An image's tag is often a hash.
        let is_exact = path.ends_with("image") || path.ends_with("ersion");
        let is_generated = !is_exact && without_generated(&before) == without_generated(&after);
        let is_setting = [".env[", ".args[", ".command[", "data.", "data["].iter().any(|part| path.contains(part));
        if !is_generated || (is_setting && has_address(&after)) {
            self.note(path, Some(old), Some(new), new.place(), is_generated);
        }
    }

    fn note(&mut self, path: &str, old: Option<&Field>, new: Option<&Field>, holder: Place, is_generated: bool) {
        let side = |field: &Field| {
            // The path has a variable's name already.
            let is_variable =
                field.entries().all(|(key, _)| matches!(key, "name" | "value")) && !field["value"].is_null();
            let field = if is_variable { &field["value"] } else { field };
            (if field.is_null() { "(set)".to_owned() } else { super::shortened(&shown(field)) }, field.place())
        };
        self.found.push(Difference {
            path: path.into(),
            before: old.map(side),
            after: new.map(side),
            holder,
            is_generated,
        });
    }
}

fn has_address(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit() && c != '.').any(|word| word.parse::<std::net::Ipv4Addr>().is_ok())
}

/// What tells a list's item from the others: its name, or for a flag what stands before its value.
fn name_of(item: &Field) -> Option<&str> {
    let flag =
        || item.text().split_once('=').map(|parts| parts.0).filter(|flag| flag.starts_with('-') && !flag.contains(' '));
    ["mountPath", "name", "key"].into_iter().map(|key| item[key].text()).find(|name| !name.is_empty()).or_else(flag)
}

fn is_empty(field: &Field) -> bool {
    match field.value() {
        Value::Null => true,
        Value::Text(text) => text.is_empty(),
        Value::List => field.items().is_empty(),
        Value::Map => field.entries().all(|entry| is_empty(entry.1)),
        Value::Bool(_) | Value::Int(_) => false,
    }
}

/// As YAML's flow style has it, but a list of words as a command line.
fn shown(field: &Field) -> String {
    match field.value() {
        Value::List if field.items().all(|item| item.entries().next().is_none()) => {
            field.items().map(shown).collect::<Vec<_>>().join(" ")
        }
        Value::List => format!("[{}]", field.items().map(shown).collect::<Vec<_>>().join(", ")),
        Value::Map => {
            let entries = field.entries().filter(|entry| !entry.1.is_null());
            format!(
                "{{{}}}",
                entries.map(|(key, field)| format!("{key}: {}", shown(field))).collect::<Vec<_>>().join(", ")
            )
        }
        _ => scalar(field).into_owned(),
    }
}
