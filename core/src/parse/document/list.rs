//! A list of Kubernetes objects, or the part of one that a block holds.

use serde::{Deserialize, Serialize};

use crate::objects::{Content, Draft, Place};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct List {
    /// Of its items. Empty when they differ, or when there are none and the list has no type.
    pub(crate) kind: Box<str>,
    /// Of its items. Empty when they differ or have none.
    pub(crate) namespace: Box<str>,
    pub(crate) items: u32,
    /// The server has more pages.
    pub(crate) has_continue: bool,
    /// Its first line.
    pub(crate) place: Place,
    /// The first record on its lines.
    pub(crate) record: u32,
    /// It began in an earlier block.
    pub(crate) is_continued: bool,
    pub(crate) goes_on: bool,
    /// YAML has no closing bracket, but kubectl prints the list's own `kind` last.
    pub(crate) names_itself: bool,
}

impl List {
    /// `head` is the list without its items.
    pub(super) fn new(head: &Draft, goes_on: bool) -> List {
        let kind = head["kind"].text().strip_suffix("List");
        List {
            kind: kind.unwrap_or_default().into(),
            has_continue: !head["metadata"]["continue"].text().is_empty(),
            place: head.place,
            is_continued: head.place.line == 0,
            goes_on,
            names_itself: kind.is_some(),
            ..List::default()
        }
    }

    /// Counts an item, and gives it the type that a typed list states for all.
    pub(super) fn add(&mut self, head: &Draft, item: &mut Draft) {
        let kind = head["kind"].text().strip_suffix("List").unwrap_or_default();
        for (key, text) in [("kind", kind), ("apiVersion", head["apiVersion"].text())] {
            if !kind.is_empty()
                && !text.is_empty()
                && item[key].is_null()
                && let Content::Map(entries) = &mut item.value
            {
                entries.push((key.into(), Draft { value: Content::Text(text.into()), place: item.place }));
            }
        }
        self.count(item["kind"].text(), item["metadata"]["namespace"].text(), 1);
    }

    /// Takes in the part that the next block holds.
    pub(crate) fn extend(&mut self, next: &List) {
        if next.items > 0 {
            self.count(&next.kind, &next.namespace, next.items);
        }
        self.has_continue |= next.has_continue;
        self.names_itself |= next.names_itself;
        self.goes_on = next.goes_on;
    }

    fn count(&mut self, kind: &str, namespace: &str, items: u32) {
        for (shared, own) in [(&mut self.kind, kind), (&mut self.namespace, namespace)] {
            if **shared != *own {
                *shared = if self.items == 0 { own } else { "" }.into();
            }
        }
        self.items = self.items.saturating_add(items);
    }
}
