//! Lays the pieces of one object over one another. Each value keeps the line that it was read from.

use crate::objects::{Content, Draft, Field, Fields, Form, SharedPiece};

/// Maps of which each form shows a different part. Any other value, such as a selector or a probe, is taken whole.
const PARTLY_SHOWN: [&str; 8] =
    ["metadata", "spec", "status", "template", "jobTemplate", "table", "resources", "nodeInfo"];
/// Lists whose items are told apart by their names.
const CONTAINERS: [&str; 4] = ["containers", "initContainers", "containerStatuses", "initContainerStatuses"];
/// `describe` prints these whenever they are set.
const DESCRIBED_IF_SET: [&str; 8] =
    ["livenessProbe", "readinessProbe", "startupProbe", "limits", "command", "args", "envFrom", "initContainers"];
/// What kubectl works out, and no API object holds.
const PRINTED_ONLY: [&str; 3] = ["table", "allocated", "endpoints"];

/// `others` come best first.
pub(super) fn pieces<'p>(best: &SharedPiece, others: impl Iterator<Item = &'p SharedPiece>) -> Fields {
    let mut fields = best.fields.clone();
    // An earlier snapshot in the same form is history. Two tables may have different columns.
    let mut others = others.filter(|other| other.form < best.form || best.form == Form::Row).peekable();
    if others.peek().is_some() {
        fields.edit(|own| others.for_each(|other| fill(own, best.form, &other.fields)));
    }
    fields
}

/// Adds to `own`, which was read in `form`, what only `other` can tell.
pub(super) fn fill(own: &mut Draft, form: Form, other: &Field) {
    let Content::Map(entries) = &mut own.value else { return };
    for (key, offered) in other.entries() {
        match entries.iter_mut().find(|entry| &*entry.0 == key) {
            Some((_, known)) if PARTLY_SHOWN.contains(&key) => fill(known, form, offered),
            Some((_, Draft { value: Content::List(items), .. })) if CONTAINERS.contains(&key) => {
                for item in items {
                    if let Some(namesake) = offered.items().find(|it| it["name"].text() == item["name"].text()) {
                        fill(item, form, namesake);
                    }
                }
            }
            Some(_) => {}
            None if form == Form::Api && !PRINTED_ONLY.contains(&key) => {}
            None if form == Form::Description && DESCRIBED_IF_SET.contains(&key) => {}
            None => entries.push((key.into(), offered.to_draft())),
        }
    }
}
