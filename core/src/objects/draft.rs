//! An object's fields while they are being put together. They are kept as [`super::Fields`].

use compact_str::CompactString;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::Place;

/// So many are quicker to compare with each other than to hash.
const FEW_KEYS: usize = 32;

#[derive(Clone, Debug, Default)]
pub(crate) struct Draft {
    pub(crate) value: Content,
    /// For a map's entry, where its key stands.
    pub(crate) place: Place,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Content {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    /// Also a number with a fraction, as it was written.
    Text(CompactString),
    List(Vec<Draft>),
    Map(Vec<(CompactString, Draft)>),
}

impl Content {
    /// A repeated key has its last value, as it has for kubectl.
    pub(crate) fn map(entries: Vec<(CompactString, Draft)>) -> Content {
        let is_repeat = |at: usize| entries[..at].iter().any(|earlier| earlier.0 == entries[at].0);
        if entries.len() <= FEW_KEYS && !(1..entries.len()).any(is_repeat) {
            return Content::Map(entries);
        }
        Content::Map(IndexMap::<_, _, RandomState>::from_iter(entries).into_iter().collect())
    }
}

static MISSING: Draft = Draft { value: Content::Null, place: Place { block: 0, line: 0, column: 0 } };

/// A key that is not there gives null, so that a path can be followed to its end.
impl std::ops::Index<&str> for Draft {
    type Output = Draft;

    fn index(&self, key: &str) -> &Draft {
        self.entries().find(|entry| entry.0 == key).map_or(&MISSING, |entry| entry.1)
    }
}

impl Draft {
    pub(crate) fn is_null(&self) -> bool {
        matches!(self.value, Content::Null)
    }

    /// Empty for anything but text.
    pub(crate) fn text(&self) -> &str {
        if let Content::Text(text) = &self.value { text } else { "" }
    }

    pub(crate) fn int(&self) -> Option<i64> {
        if let Content::Int(number) = self.value { Some(number) } else { None }
    }

    /// Empty for anything but a list.
    pub(crate) fn items(&self) -> &[Draft] {
        if let Content::List(items) = &self.value { items } else { &[] }
    }

    /// Empty for anything but a map.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, &Draft)> + Clone {
        let entries = if let Content::Map(entries) = &self.value { entries.as_slice() } else { &[] };
        entries.iter().map(|(key, field)| (&**key, field))
    }
}

impl Place {
    pub(crate) fn of(line: &crate::input::Line) -> Place {
        Place { block: 0, line: line.number, column: line.column }
    }

    pub(crate) fn text(self, text: &str) -> Draft {
        Draft { value: Content::Text(text.into()), place: self }
    }

    pub(crate) fn int(self, number: i64) -> Draft {
        Draft { value: Content::Int(number), place: self }
    }

    pub(crate) fn bool(self, value: bool) -> Draft {
        Draft { value: Content::Bool(value), place: self }
    }

    pub(crate) fn list(self, items: impl IntoIterator<Item = Draft>) -> Draft {
        Draft { value: Content::List(items.into_iter().collect()), place: self }
    }

    pub(crate) fn map<'k>(self, entries: impl IntoIterator<Item = (&'k str, Draft)>) -> Draft {
        Draft {
            value: Content::map(entries.into_iter().map(|(key, field)| (key.into(), field)).collect()),
            place: self,
        }
    }
}

impl Draft {
    /// Sets the field at a dotted path, if there is a field. Maps are merged; the empty path is this field itself.
    pub(crate) fn put(&mut self, path: &str, field: impl Into<Option<Draft>>) {
        let Some(field) = field.into() else { return };
        let keys = path.split('.').filter(|key| !key.is_empty());
        keys.fold(self, |map, key| map.slot(key, field.place)).merge(field);
    }

    pub(crate) fn with(mut self, path: &str, field: impl Into<Option<Draft>>) -> Draft {
        self.put(path, field);
        self
    }

    /// The field at a dotted path, if it is there.
    pub(crate) fn get_mut(&mut self, path: &str) -> Option<&mut Draft> {
        path.split('.').try_fold(self, |field, key| match &mut field.value {
            Content::Map(entries) => entries.iter_mut().find(|entry| &*entry.0 == key).map(|entry| &mut entry.1),
            _ => None,
        })
    }

    /// Calls `visit` for this field and all below it, parents first.
    pub(crate) fn walk(&mut self, visit: &mut impl FnMut(&mut Draft)) {
        visit(self);
        match &mut self.value {
            Content::List(items) => items.iter_mut().for_each(|item| item.walk(visit)),
            Content::Map(entries) => entries.iter_mut().for_each(|entry| entry.1.walk(visit)),
            _ => {}
        }
    }

    fn slot(&mut self, key: &str, place: Place) -> &mut Draft {
        if !matches!(self.value, Content::Map(_)) {
            self.value = Content::Map(Vec::new());
        }
        let Content::Map(entries) = &mut self.value else { unreachable!("it was just made a map") };
        let index = entries.iter().position(|entry| &*entry.0 == key).unwrap_or_else(|| {
            entries.push((key.into(), Draft { value: Content::Null, place }));
            entries.len() - 1
        });
        &mut entries[index].1
    }

    fn merge(&mut self, other: Draft) {
        match (&mut self.value, other.value) {
            (Content::Map(own), Content::Map(others)) => {
                let mut merged: IndexMap<_, _, RandomState> = own.drain(..).collect();
                others.into_iter().for_each(|(key, field)| merged.entry(key).or_default().merge(field));
                own.extend(merged);
            }
            (_, value) => *self = Draft { value, place: other.place },
        }
    }
}
