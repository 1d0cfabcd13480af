//! What one place in the input says about one object, and about all objects of a kind.

use serde::{Deserialize, Serialize};

use super::{Draft, Fields, Place};

/// How an object was printed, from the form that tells least of how it is to the one that tells most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Form {
    /// JSON or YAML that no API server has filled in: what somebody wanted, not what is there.
    Manifest,
    /// A row of `kubectl get`, `crictl ps` or `docker ps`.
    Row,
    /// `kubectl describe` or `systemctl status`. What it prints as `<none>` is empty; what it never prints is missing.
    Description,
    /// JSON or YAML from an API server. A field that is missing is not set.
    Api,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Piece<F = Draft> {
    /// As the API spells it, or `Unit` for a systemd unit.
    pub(crate) kind: Box<str>,
    /// Empty when it is unknown, or the kind has none.
    pub(crate) namespace: Box<str>,
    pub(crate) name: Box<str>,
    pub(crate) form: Form,
    /// The records that it was read as: in its block, until the store has merged that.
    pub(crate) records: std::ops::Range<u32>,
    /// A map, placed at the line that names the object.
    pub(crate) fields: F,
}

/// A finished piece. The cluster's object can have its fields too, without a copy.
pub(crate) type SharedPiece = Piece<Fields>;

/// Proof that every object of a kind in a namespace was printed. Nothing else shows that one does not exist.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub(crate) kind: Box<str>,
    /// `None` for all namespaces, and for a kind that has none. Empty when it is unknown.
    pub(crate) namespace: Option<Box<str>>,
    /// The command, the table's header, or "No resources found".
    pub(crate) place: Place,
    pub(crate) answer: Answer,
}

/// What came under a listing's command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Printed,
    /// "No resources found", which goes to standard error.
    NoneFound,
    /// Nothing. Whether that proves anything shows only beside other commands (cluster/listings.rs).
    Silence,
}

impl Piece {
    pub(crate) fn new(kind: &str, namespace: &str, name: &str, form: Form, fields: Draft) -> Piece {
        let [kind, namespace, name] = [kind, namespace, name].map(|name| crate::parse::short_name(name).into());
        Piece { kind, namespace, name, form, records: 0..0, fields }
    }

    pub(crate) fn finish(self) -> SharedPiece {
        let Piece { kind, namespace, name, form, records, fields } = self;
        Piece { kind, namespace, name, form, records, fields: Fields::from(&fields) }
    }

    /// Takes the namespace that a command or a path names, unless it has one or needs none.
    pub(crate) fn default_namespace(&mut self, namespace: &str) {
        if !self.lacks_namespace() || namespace.is_empty() {
            return;
        }
        self.namespace = namespace.into();
        if let Some(about) = self.fields.get_mut("involvedObject")
            && about["namespace"].is_null()
            && super::kinds::is_namespaced(about["kind"].text())
        {
            about.put("namespace", about.place.text(namespace));
        }
    }
}

impl<F> Piece<F> {
    pub(crate) fn lacks_namespace(&self) -> bool {
        self.namespace.is_empty() && super::kinds::is_namespaced(&self.kind)
    }
}

impl SharedPiece {
    pub(crate) fn reopen(self) -> Piece {
        let Piece { kind, namespace, name, form, records, fields } = self;
        Piece { kind, namespace, name, form, records, fields: fields.to_draft() }
    }
}

impl Listing {
    /// `namespace` is `None` for all of them, and empty when it is unknown.
    pub(crate) fn new(kind: &str, namespace: Option<&str>, place: Place) -> Listing {
        let namespace = namespace.filter(|_| super::kinds::is_namespaced(kind)).map(Box::from);
        Listing { kind: kind.into(), namespace, place, answer: Answer::Printed }
    }
}
