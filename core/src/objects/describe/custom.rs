//! Kinds that kubectl has no describer for. It prints their JSON with the keys in words, and nothing to mark a list.

use crate::objects::entry::Entry;
use crate::objects::{Draft, values};

/// With one item, these look like maps.
const LISTS: [&str; 18] = [
    "addresses",
    "backendRefs",
    "certificateRefs",
    "conditions",
    "filters",
    "headers",
    "listeners",
    "matches",
    "matchExpressions",
    "ownerReferences",
    "parentRefs",
    "parents",
    "ports",
    "rules",
    "subjects",
    "supportedKinds",
    "validations",
    "webhooks",
];
const MAX_DEPTH: usize = 16;

pub(super) fn read(fields: &mut Draft, top: &[Entry]) {
    for key in ["Metadata", "Spec", "Status", "Webhooks"] {
        if let Some(&entry) = top.iter().find(|entry| entry.key == key) {
            fields.put(&api_key(key), field(entry, MAX_DEPTH));
        }
    }
}

/// `Last Transition Time` was `lastTransitionTime`, and `API Version` was `apiVersion`.
pub(super) fn api_key(label: &str) -> String {
    let (first, rest) = label.split_once(' ').unwrap_or((label, ""));
    let mut key = if first.contains(char::is_lowercase) { first.to_owned() } else { first.to_ascii_lowercase() };
    key.get_mut(..1).map(str::make_ascii_lowercase);
    key + &rest.replace(' ', "")
}

fn field(entry: Entry, depth: usize) -> Draft {
    if !entry.value.is_empty() || entry.body.is_empty() {
        // A condition's `True` is text, and so is a version.
        let is_plain =
            entry.body.is_empty() && !entry.value.starts_with(char::is_uppercase) && !entry.key.ends_with("Version");
        let typed = is_plain.then(|| values::int(entry).or_else(|| values::boolean(entry))).flatten();
        return typed.or_else(|| values::multiline(entry)).unwrap_or(Draft { place: entry.place, ..Draft::default() });
    }
    let children: Vec<(String, Entry)> = entry.children().map(|child| (api_key(child.key), child)).collect();
    if children.iter().all(|(key, _)| key.is_empty()) {
        return entry.place.list(children.iter().filter_map(|(_, item)| values::text(*item)));
    }
    let map = |children: &[(String, Entry)]| {
        let kept = children.iter().filter(|(key, _)| depth > 0 && key != "managedFields");
        children[0].1.place.map(kept.map(|(key, child)| (key.as_str(), field(*child, depth - 1))))
    };
    let is_list =
        LISTS.contains(&api_key(entry.key).as_str()) || children[1..].iter().any(|next| next.0 == children[0].0);
    match is_list {
        // An item's keys are sorted, so the next begins where their order breaks.
        true => entry.place.list(children.chunk_by(|one, next| one.0 < next.0).map(map)),
        false => Draft { place: entry.place, ..map(&children) },
    }
}
