//! What a workload's containers are told: their variables, wherever those come from, and their flags.

use std::borrow::Cow;

use foldhash::HashSet;

use super::{Cluster, Object, selector};
use crate::objects::{Field, Place};

/// Each kind that can hold variables, with the keys that name all of it and one entry of it.
pub(super) const HOLDERS: [(&str, &str, &str); 2] =
    [("ConfigMap", "configMapRef", "configMapKeyRef"), ("Secret", "secretRef", "secretKeyRef")];

pub(crate) struct Setting<'c> {
    pub(crate) container: &'c str,
    /// Empty for all the variables of a ConfigMap or Secret whose keys were not printed.
    pub(crate) name: Cow<'c, str>,
    /// `None` where it is unknown. A flag with no `=` has an empty one.
    pub(crate) value: Option<Cow<'c, str>>,
    pub(crate) is_variable: bool,
    /// The kind and the name of the object that holds it, unless the pod does.
    pub(crate) holder: Option<(&'static str, &'c str)>,
    pub(crate) place: Place,
}

impl Cluster {
    pub(crate) fn settings<'c>(&'c self, object: &'c Object) -> Vec<Setting<'c>> {
        let spec = &object.template()["spec"];
        let containers = spec["initContainers"].items().chain(spec["containers"].items());
        containers.flat_map(|container| self.variables(object, container).into_iter().chain(flags(container))).collect()
    }

    /// `env` wins over `envFrom`, and a later source there over an earlier one.
    fn variables<'c>(&'c self, object: &Object, container: &'c Field) -> Vec<Setting<'c>> {
        let data =
            |(kind, name)| self.find_seen(kind, &object.namespace, name).map_or(&container[""], |id| &self[id]["data"]);
        let variable = |name, value: &'c Field, holder, named_at: &Field| Setting {
            container: container["name"].text(),
            name,
            value: (!value.is_null()).then(|| selector::scalar(value)),
            is_variable: true,
            holder,
            place: if value.is_null() { named_at.place() } else { value.place() },
        };
        let mut variables = Vec::new();
        for entry in container["env"].items() {
            let name = Cow::from(entry["name"].text());
            let mut sources = HOLDERS.iter().map(|&(kind, _, key)| (kind, &entry["valueFrom"][key]));
            variables.push(match sources.find(|(_, source)| !source.is_null()) {
                Some((kind, source)) => {
                    let holder = (kind, source["name"].text());
                    variable(name, &data(holder)[source["key"].text()], Some(holder), &source["name"])
                }
                None => variable(name, &entry["value"], None, entry),
            });
        }
        let mut taken: HashSet<Cow<str>> = variables.iter().map(|known| known.name.clone()).collect();
        for source in container["envFrom"].items().collect::<Vec<_>>().into_iter().rev() {
            let named = HOLDERS.iter().map(|&(kind, key, _)| (kind, &source[key]["name"]));
            for (kind, name) in named.filter(|(_, name)| !name.is_null()) {
                let (holder, prefix) = ((kind, name.text()), source["prefix"].text());
                if data(holder).is_null() {
                    variables.push(variable("".into(), data(holder), Some(holder), name));
                }
                for (key, value) in data(holder).entries() {
                    let key = if prefix.is_empty() { Cow::from(key) } else { Cow::from(format!("{prefix}{key}")) };
                    variables.extend(taken.insert(key.clone()).then(|| variable(key, value, Some(holder), name)));
                }
            }
        }
        variables
    }
}

fn flags(container: &Field) -> impl Iterator<Item = Setting<'_>> {
    container["command"].items().chain(container["args"].items()).filter_map(move |word| {
        let (name, value) = word.text().split_once('=').unwrap_or((word.text(), ""));
        (name.starts_with('-') && !name.contains(' ')).then(|| Setting {
            container: container["name"].text(),
            name: name.into(),
            value: Some(value.into()),
            is_variable: false,
            holder: None,
            place: word.place(),
        })
    })
}
