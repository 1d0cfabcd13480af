//! Objects as `firstfault objects` prints them.

use serde::{Serialize, Serializer};

use super::{Cluster, Health, ObjectId, Presence, Relation};
use crate::objects::{Field, Form, Value};

#[derive(Serialize)]
pub struct ObjectView<'c> {
    pub kind: &'c str,
    pub namespace: Option<&'c str>,
    pub name: &'c str,
    pub health: Health,
    /// The node that it runs on.
    pub node: Option<&'c str>,
    /// The form that tells most of it: `api`, `description`, `row`, `manifest` or `mention`.
    pub form: &'static str,
    /// Whether it no longer exists, or has ended and been replaced.
    pub gone: bool,
    pub relations: Vec<RelationView<'c>>,
    pub fields: Plain<'c>,
}

#[derive(Serialize)]
pub struct RelationView<'c> {
    pub relation: &'static str,
    pub kind: &'c str,
    pub namespace: Option<&'c str>,
    pub name: &'c str,
}

/// Fields without their places.
pub struct Plain<'c>(&'c Field);

impl Serialize for Plain<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.value() {
            Value::Null => serializer.serialize_none(),
            Value::Bool(value) => serializer.serialize_bool(value),
            Value::Int(number) => serializer.serialize_i64(number),
            Value::Text(text) => serializer.serialize_str(text),
            Value::List => serializer.collect_seq(self.0.items().map(Plain)),
            Value::Map => serializer.collect_map(self.0.entries().map(|(key, field)| (key, Plain(field)))),
        }
    }
}

fn known(name: &str) -> Option<&str> {
    Some(name).filter(|name| !name.is_empty())
}

impl Cluster {
    /// Each object, followed by its events.
    pub(crate) fn views(&self) -> impl Iterator<Item = ObjectView<'_>> {
        self.ids().flat_map(move |id| {
            let object = &self[id];
            let events = object.events.iter().map(move |event| ObjectView {
                kind: "Event",
                namespace: known(object.namespace()),
                name: known(event.fields["metadata"]["name"].text()).unwrap_or(&object.name),
                health: Health::Unknown,
                node: known(event.fields["source"]["host"].text()),
                form: form_name(Presence::Seen(event.form)),
                gone: false,
                relations: vec![self.relation_view("is about", id)],
                fields: Plain(&event.fields),
            });
            std::iter::once(self.view(id)).chain(events)
        })
    }

    fn view(&self, id: ObjectId) -> ObjectView<'_> {
        let object = &self[id];
        let relation = |&(relation, other): &(Relation, ObjectId)| self.relation_view(relation.verb(), other);
        ObjectView {
            kind: &object.kind,
            namespace: known(object.namespace()),
            name: &object.name,
            health: object.health,
            node: object.node.map(|node| &*self[node].name),
            form: form_name(object.presence),
            gone: object.is_gone,
            relations: object.dependencies.iter().map(relation).collect(),
            fields: Plain(&object.fields),
        }
    }

    fn relation_view(&self, relation: &'static str, id: ObjectId) -> RelationView<'_> {
        RelationView { relation, kind: &self[id].kind, namespace: known(self[id].namespace()), name: &self[id].name }
    }
}

fn form_name(presence: Presence) -> &'static str {
    match presence {
        Presence::Seen(Form::Api) => "api",
        Presence::Seen(Form::Description) => "description",
        Presence::Seen(Form::Row) => "row",
        Presence::Seen(Form::Manifest) | Presence::Wanted => "manifest",
        Presence::Mentioned => "mention",
    }
}
