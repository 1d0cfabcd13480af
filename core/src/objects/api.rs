//! Objects from JSON or YAML, which already have the API's shape.

use super::{Content, Draft, Form, Piece, internal, kinds};

/// Stands for a name or a kind that cannot be read.
pub(crate) const UNKNOWN: &str = "?";
/// Longer annotations and ConfigMap values are files, not settings.
const MAX_VALUE_BYTES: usize = 256;

/// Where an Event of `events.k8s.io` has what one of the core API has, and what stands in for a missing value.
const EVENT_PATHS: [(&str, &[&str]); 7] = [
    ("involvedObject", &["regarding"]),
    ("message", &["note"]),
    ("count", &["series.count", "deprecatedCount"]),
    ("source.component", &["deprecatedSource.component", "reportingComponent", "reportingController"]),
    ("source.host", &["deprecatedSource.host"]),
    ("firstTimestamp", &["deprecatedFirstTimestamp", "eventTime"]),
    (
        "lastTimestamp",
        &["series.lastObservedTime", "deprecatedLastTimestamp", "eventTime", "metadata.creationTimestamp"],
    ),
];

pub(crate) fn piece(mut fields: Draft) -> Option<Piece> {
    if fields["metadata"].is_null() && !fields["selfLink"].is_null() {
        internal::convert(&mut fields);
    }
    let kind = kind_of(&fields);
    let metadata = &fields["metadata"];
    let name = &metadata["name"];
    let is_served = ["uid", "resourceVersion", "creationTimestamp"].iter().any(|key| !metadata[key].is_null());
    let form = if is_served || is_set(&fields["status"]) || &*kind == "Event" { Form::Api } else { Form::Manifest };
    let called = match (name.text().trim(), name.int()) {
        (_, Some(number)) => number.to_string(),
        ("", _) if &*kind == "Event" => String::new(),
        ("", _)
            if is_set(&fields["status"]["conditions"])
                || is_set(&fields["status"]["phase"])
                || &*kind == "Pod" && form == Form::Api =>
        {
            UNKNOWN.to_owned()
        }
        ("", _) => return None,
        (name, _) => name.to_owned(),
    };
    let piece = Piece::new(&kind, metadata["namespace"].text(), &called, form, Draft::default());
    if !name.is_null() {
        fields.place = name.place;
    }
    match &*kind {
        "Event" => unify_event(&mut fields),
        "ComponentStatus" => {
            let conditions = fields.get_mut("conditions").map(std::mem::take);
            fields.put("status.conditions", conditions);
        }
        _ => {}
    }
    if let Some(status) = fields.get_mut("status") {
        status.walk(&mut retype);
    }
    prune(&kind, &mut fields);
    Some(Piece { fields, ..piece })
}

/// The items of a bare array have no `kind`, and one that was typed may be garbled.
fn kind_of(fields: &Draft) -> Box<str> {
    let has = |key: &str| !fields[key].is_null();
    let (written, version) = (fields["kind"].text().trim(), fields["apiVersion"].text());
    let known = kinds::known(written).filter(|known| known.eq_ignore_ascii_case(written));
    let is_garbled = !written.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let is_doubtful = written.is_empty() || is_garbled || version == "v1" && known.is_none();
    match () {
        _ if !is_doubtful => kinds::in_api_version(known.unwrap_or(written), version),
        _ if has("involvedObject") || has("regarding") => "Event".into(),
        _ if !fields["spec"]["containers"].is_null() || !fields["status"]["containerStatuses"].is_null() => {
            "Pod".into()
        }
        _ if !fields["status"]["nodeInfo"].is_null() => "Node".into(),
        _ if is_garbled && is_set(&fields["status"]) => UNKNOWN.into(),
        _ => written.into(),
    }
}

/// Converters and people quote numbers and booleans, and leave a condition's `"True"` bare.
fn retype(field: &mut Draft) {
    let Content::Map(entries) = &mut field.value else { return };
    for (key, Draft { value, .. }) in entries {
        let is_number = || ["Code", "Count", "eplicas"].iter().any(|end| key.ends_with(end));
        *value = match (&**key, &*value) {
            ("status", Content::Bool(holds)) => Content::Text(if *holds { "True" } else { "False" }.into()),
            ("ready" | "started", Content::Text(text)) if let Ok(holds) = text.to_ascii_lowercase().parse() => {
                Content::Bool(holds)
            }
            (_, Content::Text(text))
                if is_number()
                    && let Ok(number) = text.trim().parse() =>
            {
                Content::Int(number)
            }
            _ => continue,
        };
    }
}

/// Generators print a status of zeros and empty maps.
fn is_set(field: &Draft) -> bool {
    match &field.value {
        Content::Null | Content::Bool(false) | Content::Int(0) => false,
        Content::Bool(true) | Content::Int(_) => true,
        Content::Text(text) => !text.is_empty(),
        Content::List(items) => !items.is_empty(),
        Content::Map(entries) => entries.iter().any(|entry| is_set(&entry.1)),
    }
}

fn unify_event(event: &mut Draft) {
    for (path, others) in EVENT_PATHS {
        let at = |path: &str| path.split('.').fold(&*event, |field, key| &field[key]);
        if !is_set(at(path)) {
            let found = others.iter().map(|other| at(other)).find(|field| is_set(field)).cloned();
            event.put(path, found);
        }
    }
    if event["count"].is_null() {
        event.put("count", event.place.int(1));
    }
    retain(Some(event), |key, _| !["regarding", "note"].contains(&key) && !key.starts_with("deprecated"));
}

fn retain(map: Option<&mut Draft>, keep: impl Fn(&str, &mut Draft) -> bool) {
    if let Some(Draft { value: Content::Map(entries), .. }) = map {
        entries.retain_mut(|(key, field)| keep(key, field));
    }
}

/// Drops what is large and tells nothing, and every value of a Secret.
pub(super) fn prune(kind: &str, fields: &mut Draft) {
    let is_short = |field: &Draft| field.text().len() <= MAX_VALUE_BYTES;
    retain(fields.get_mut("metadata"), |key, _| key != "managedFields");
    for path in ["metadata.annotations", "spec.template.metadata.annotations"] {
        // The last applied configuration of a Secret holds its values.
        retain(fields.get_mut(path), |key, value| is_short(value) && !key.ends_with("/last-applied-configuration"));
    }
    let mut keep_keys = |path, keeps_value: &dyn Fn(&Draft) -> bool| {
        retain(fields.get_mut(path), |_, field| {
            if !keeps_value(field) {
                field.value = Content::Null;
            }
            true
        });
    };
    match kind {
        "Secret" => ["data", "stringData"].into_iter().for_each(|path| keep_keys(path, &|_| false)),
        "ConfigMap" => {
            keep_keys("data", &is_short);
            keep_keys("binaryData", &|_| false);
        }
        "Node" => retain(fields.get_mut("status"), |key, _| key != "images"),
        "ControllerRevision" => retain(Some(fields), |key, _| key != "data"),
        "CustomResourceDefinition" => retain(fields.get_mut("spec"), |key, _| key != "versions" && key != "validation"),
        _ => {}
    }
    const ENCODED: [&str; 3] = ["caBundle", "certificate", "request"];
    fields.walk(&mut |field| retain(Some(field), |key, value| is_short(value) || !ENCODED.contains(&key)));
}
