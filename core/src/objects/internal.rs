//! Kubernetes' internal types, which `kubectl cluster-info dump` printed until 2019: Go's names for keys, every unset
//! field written out, and the metadata at the top.

use super::{Content, Draft, kinds};

/// Maps whose keys are not the names of fields.
const FREE_FORM: [&str; 7] = ["Selector", "NodeSelector", "Capacity", "Allocatable", "Limits", "Requests", "Options"];

/// Gives an object the API's shape.
pub(super) fn convert(object: &mut Draft) {
    let resource = object["selfLink"].text().rsplit('/').nth(1).unwrap_or_default();
    let kind = object.place.text(&kinds::of_resource(resource));
    rename(object, true);
    object.put("kind", kind);
}

fn rename(field: &mut Draft, has_metadata: bool) {
    let entries = match &mut field.value {
        Content::List(items) => return items.iter_mut().for_each(|item| rename(item, false)),
        Content::Map(entries) => entries,
        _ => return,
    };
    entries.retain(|(key, entry)| match &entry.value {
        Content::Text(text) => !text.is_empty(),
        Content::Int(0) => !key.ends_with("Port"),
        value => !matches!(value, Content::Null),
    });
    let metadata = entries.extract_if(.., |(key, _)| has_metadata && key.starts_with(char::is_lowercase)).collect();
    for (key, entry) in entries.iter_mut() {
        if !FREE_FORM.contains(&&**key) {
            rename(entry, &**key == "Template");
        }
        *key = json_name(key).into();
    }
    if has_metadata {
        entries.push(("metadata".into(), Draft { value: Content::Map(metadata), place: field.place }));
    }
    let host_network = field["securityContext"]["hostNetwork"].clone();
    field.put("hostNetwork", (!host_network.is_null()).then_some(host_network));
}

/// `HTTPGet` becomes `httpGet`.
fn json_name(key: &str) -> String {
    if key == "LastTerminationState" {
        return "lastState".into();
    }
    let capitals = key.bytes().take_while(u8::is_ascii_uppercase).count();
    let (head, rest) = key.split_at(capitals - usize::from(capitals > 1 && capitals < key.len()));
    head.to_ascii_lowercase() + rest
}
