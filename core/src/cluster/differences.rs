//! How an object differs from its manifest, and a Deployment from its revision before.
//!
//! Only fields that every form prints are compared, each with the API server's default filled in.

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::selector::{scalar, to_text};
use super::settings::HOLDERS;
use super::{Cluster, Health, Object, ObjectId, Presence, Side, quantity, side};
use crate::objects::{Field, Form};
use crate::redact::MASK;

pub(crate) struct Difference {
    /// Empty for a field of no container.
    pub(crate) container: String,
    /// `image`, `variable DB_HOST`, `memory limit`.
    pub(crate) field: String,
    /// A side that lacks the field has no text and no line.
    pub(crate) before: Side,
    pub(crate) after: Side,
}

/// By container and field, likeliest to break a program first. `None` where the value was not printed.
type Values = IndexMap<(String, String), Option<Side>, RandomState>;

const PROBE_TIMINGS: [(&str, i64); 4] =
    [("initialDelaySeconds", 0), ("periodSeconds", 10), ("timeoutSeconds", 1), ("failureThreshold", 3)];

impl Cluster {
    /// From the manifest to what is there. `None` unless both were printed.
    pub(crate) fn drift(&self, id: ObjectId) -> Option<Vec<Difference>> {
        let object = Some(&self[id]).filter(|object| is_detailed(object))?;
        let wanted = object.manifest.as_deref()?;
        let values = |fields: &Field| match &*object.kind {
            "Service" => Some(of_service(&fields["spec"])),
            "ConfigMap" => Some(of_config_map(&fields["data"])),
            _ if object.is_workload() => {
                of_pod(&object.template_path().iter().fold(fields, |field, key| &field[key])["spec"])
            }
            _ => None,
        };
        let (before, after) = (values(wanted)?, values(&object.fields)?);
        // A manifest may be a patch, and a webhook may add a container.
        let is_shared =
            |container: &str| [&before, &after].iter().all(|side| side.keys().any(|key| key.0 == container));
        Some(compare(&before, &after).into_iter().filter(|it| is_shared(&it.container)).collect())
    }

    /// Of a Deployment's older ReplicaSets, the latest that has a working pod, or else the latest.
    pub(crate) fn previous_revision(&self, id: ObjectId) -> Option<ObjectId> {
        let revisions = Some(id).filter(|&id| self[id].is("Deployment")).map(|id| self.revisions(id))?;
        let older = revisions.split_last()?.1;
        let works = |&&revision: &&ObjectId| self.pods(revision).iter().any(|&pod| self[pod].health == Health::Ok);
        older.iter().rfind(works).or(older.last()).copied()
    }

    /// From that ReplicaSet to the newest.
    pub(crate) fn changes(&self, id: ObjectId) -> Option<Vec<Difference>> {
        let [old, new] = [self.previous_revision(id)?, self.newest(id)?].map(|id| &self[id]);
        let mut changes = compare(&of_pod(&old.template()["spec"])?, &of_pod(&new.template()["spec"])?);
        // A wide table has the images and no more.
        changes.retain(|change| change.field == "image" || (is_detailed(old) && is_detailed(new)));
        Some(changes)
    }
}

fn is_detailed(object: &Object) -> bool {
    matches!(object.presence, Presence::Seen(form) if form >= Form::Description)
}

fn compare(before: &Values, after: &Values) -> Vec<Difference> {
    let keys = after.keys().chain(before.keys().filter(|key| !after.contains_key(*key)));
    let difference = |key: &(String, String)| {
        let [before, after] = [before, after].map(|values| values.get(key).cloned().unwrap_or(Some(Side::default())));
        let (before, after) = (before?, after?);
        let is_amount = key.1.ends_with(" limit") || key.1.ends_with(" request");
        let is_same = before.text.split_whitespace().eq(after.text.split_whitespace())
            || (is_amount && quantity(&before.text) == quantity(&after.text))
            || before.text.contains(MASK) != after.text.contains(MASK)
                && !before.text.is_empty()
                && !after.text.is_empty();
        (!is_same).then(|| Difference { container: key.0.clone(), field: key.1.clone(), before, after })
    };
    keys.filter_map(difference).collect()
}

fn shown(field: &Field) -> Side {
    side(scalar(field), [field])
}

fn words(list: &Field) -> Side {
    side(list.items().map(scalar).collect::<Vec<_>>().join(" "), [list])
}

fn uncontained(entries: impl IntoIterator<Item = (String, Option<Side>)>) -> Values {
    entries.into_iter().map(|(field, value)| ((String::new(), field), value)).collect()
}

fn of_config_map(data: &Field) -> Values {
    uncontained(data.entries().map(|(key, value)| (format!("key {key}"), (!value.is_null()).then(|| shown(value)))))
}

fn of_service(spec: &Field) -> Values {
    let ports = spec["ports"].items();
    let each = |text: fn(&Field) -> String, key: &str| {
        let lines = ports.iter().map(|port| &port[if port[key].is_null() { "port" } else { key }]);
        Some(side(ports.iter().map(text).collect::<Vec<_>>().join(", "), lines))
    };
    let mut labels: Vec<String> = to_text(&spec["selector"]).split(',').map(str::to_owned).collect();
    labels.sort_unstable();
    uncontained([
        ("port".into(), each(|port| scalar(&port["port"]).into(), "port")),
        (
            "target port".into(),
            each(
                |port| scalar(&port[if port["targetPort"].is_null() { "port" } else { "targetPort" }]).into(),
                "targetPort",
            ),
        ),
        ("protocol".into(), each(|port| or(&port["protocol"], "TCP").into(), "protocol")),
        ("selector".into(), Some(side(labels.join(","), [&spec["selector"]]))),
    ])
}

fn or<'f>(field: &'f Field, default: &'f str) -> &'f str {
    Some(field.text()).filter(|text| !text.is_empty()).unwrap_or(default)
}

/// `None` for a template with no image, which is a patch or was not printed.
fn of_pod(spec: &Field) -> Option<Values> {
    spec["containers"].items().find(|container| !container["image"].is_null())?;
    let mut values = Values::default();
    for container in spec["initContainers"].items().chain(spec["containers"].items()) {
        let name = container["name"].text();
        values
            .extend(of_container(container).into_iter().map(|(field, value)| ((name.to_owned(), field), Some(value))));
    }
    let volumes = spec["volumes"].items().filter_map(|volume| {
        let sources = [
            ("configMap", "name"),
            ("secret", "secretName"),
            ("persistentVolumeClaim", "claimName"),
            ("hostPath", "path"),
        ];
        let source = sources.iter().map(|(kind, key)| &volume[kind][key]).find(|source| !source.is_null())?;
        Some((format!("volume {}", volume["name"].text()), Some(shown(source))))
    });
    let account = or(&spec["serviceAccountName"], or(&spec["serviceAccount"], "default"));
    values.extend(uncontained(
        volumes.chain([("service account".into(), Some(side(account, [&spec["serviceAccountName"]])))]),
    ));
    Some(values)
}

fn of_container(container: &Field) -> Vec<(String, Side)> {
    let mut values = vec![
        ("command".to_owned(), words(&container["command"])),
        ("argument list".to_owned(), words(&container["args"])),
        ("image".to_owned(), shown(&container["image"])),
    ];
    for variable in container["env"].items() {
        let source = &variable["valueFrom"];
        let held = HOLDERS.iter().map(|&(kind, _, key)| (kind, &source[key])).find(|held| !held.1.is_null());
        let text = match held {
            Some((kind, entry)) => format!("the key {} of {kind} {}", entry["key"].text(), entry["name"].text()),
            None if source.is_null() => scalar(&variable["value"]).into(),
            None => or(&source["fieldRef"]["fieldPath"], source["resourceFieldRef"]["resource"].text()).into(),
        };
        let line = if variable["value"].is_null() { variable } else { &variable["value"] };
        values.push((format!("variable {}", variable["name"].text()), side(text, [line])));
    }
    for (kind, key, _) in HOLDERS {
        let names = container["envFrom"].items().map(|source| &source[key]["name"]).filter(|name| !name.is_null());
        values.push((
            format!("{kind} of variables"),
            side(names.clone().map(Field::text).collect::<Vec<_>>().join(", "), names),
        ));
    }
    for bound in ["limit", "request"] {
        let amounts = container["resources"][&format!("{bound}s")].entries();
        values.extend(amounts.map(|(resource, amount)| (format!("{resource} {bound}"), shown(amount))));
    }
    for name in ["startup", "liveness", "readiness"] {
        let probe = &container[&format!("{name}Probe")];
        if !probe.is_null() {
            values.push((format!("{name} probe"), action(probe)));
            values.extend(PROBE_TIMINGS.map(|(key, default)| {
                let line = if probe[key].is_null() { probe } else { &probe[key] };
                (format!("{name} probe's {key}"), side(probe[key].int().unwrap_or(default).to_string(), [line]))
            }));
        }
    }
    for mount in container["volumeMounts"].items() {
        let mode = if mount["readOnly"].bool() == Some(true) { ", read-only" } else { "" };
        let path = format!("{}/{}", mount["name"].text(), mount["subPath"].text());
        let text = format!("{}{mode}", path.trim_end_matches('/'));
        values.push((format!("mount at {}", mount["mountPath"].text()), side(text, [&mount["mountPath"]])));
    }
    values
}

fn action(probe: &Field) -> Side {
    let (get, port) = (&probe["httpGet"], |handler: &str| scalar(&probe[handler]["port"]));
    let text = match ["httpGet", "tcpSocket", "grpc"].into_iter().find(|handler| !probe[handler].is_null()) {
        Some("httpGet") => {
            format!(
                "{} /{} on port {}",
                or(&get["scheme"], "HTTP"),
                get["path"].text().trim_start_matches('/'),
                port("httpGet")
            )
        }
        Some(handler) => format!("{handler} on port {}", port(handler)),
        None => words(&probe["exec"]["command"]).text,
    };
    side(text, [probe])
}
