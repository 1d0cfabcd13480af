//! Objects and fields as CEL values. Nothing is copied until an expression reaches it.

use std::any::Any;
use std::collections::HashMap;
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use cel::ExecutionError;
use cel::common::traits::{self, Container, Indexer, Iterable, Sizer};
use cel::common::types::{
    CelBool, CelDouble, CelInt, CelList, CelMap, CelMapKey, CelOptional, CelString, Kind, MAP_TYPE, Type,
};
use cel::common::value::{CowVal, StaticVal, Val};

use super::{Citation, Observations};
use crate::cluster::{Cluster, ObjectId, selector};
use crate::objects::{Field, Fields, Value};

pub(super) type Boxed = Box<dyn Val>;

/// A longer list is shown as its first items and a count.
const ITEMS_SHOWN: usize = 4;

pub(super) struct World {
    pub(super) cluster: Arc<Cluster>,
    pub(super) observations: Observations,
    pub(super) cache: super::cache::Cache,
}

#[derive(Clone)]
pub(super) struct ObjectValue {
    pub(super) world: Arc<World>,
    pub(super) id: ObjectId,
}

/// A map in an object.
#[derive(Clone, Debug)]
pub(super) struct FieldValue {
    root: Fields,
    span: Range<usize>,
    keys: OnceLock<Vec<CelString<'static>>>,
}

#[derive(Clone, Debug)]
pub(super) struct LineValue(pub(super) Citation);

static OBJECT_TYPE: Type = Type::simple_type(Kind::Opaque, "object");
static LINE_TYPE: Type = Type::simple_type(Kind::Opaque, "line");
static FIELD_TYPE: Type = MAP_TYPE;

pub(super) fn text(text: impl Into<String>) -> Boxed {
    Box::new(CelString::from(text.into()))
}

pub(super) fn int(number: impl TryInto<i64>) -> Boxed {
    Box::new(CelInt::from(number.try_into().unwrap_or(i64::MAX)))
}

pub(super) fn boolean(value: bool) -> Boxed {
    Box::new(CelBool::from(value))
}

pub(super) fn list(items: impl IntoIterator<Item = Boxed>) -> Boxed {
    Box::new(CelList::from(items.into_iter().collect::<Vec<_>>()))
}

pub(super) fn line(citation: Citation) -> Boxed {
    Box::new(LineValue(citation))
}

/// A map without the entries that are unknown.
pub(super) fn map<K: Into<String>>(entries: impl IntoIterator<Item = (K, Option<Boxed>)>) -> Boxed {
    let known = entries.into_iter().filter_map(|(key, value)| Some((CelMapKey::from(key.into()), value?)));
    Box::new(CelMap::from(known.collect::<HashMap<_, _>>()))
}

pub(super) fn unknown(key: &str) -> ExecutionError {
    ExecutionError::NoSuchKey(Arc::new(key.to_owned()))
}

impl World {
    pub(super) fn object(self: &Arc<Self>, id: ObjectId) -> Boxed {
        Box::new(ObjectValue { world: self.clone(), id })
    }

    pub(super) fn objects(self: &Arc<Self>, ids: impl IntoIterator<Item = ObjectId>) -> Boxed {
        list(ids.into_iter().map(|id| self.object(id)))
    }
}

impl FieldValue {
    pub(super) fn root(root: &Fields) -> FieldValue {
        FieldValue { root: root.clone(), span: root.span_of(root), keys: OnceLock::new() }
    }

    pub(super) fn field(&self) -> &Field {
        self.root.at(self.span.clone())
    }

    /// The JSON pointer to one of its keys.
    pub(super) fn pointer(&self, key: &str) -> String {
        let segment = |key: &str| format!("/{}", key.replace('~', "~0").replace('/', "~1"));
        let leads_here = |child: &Field| self.root.span_of(child).contains(&self.span.start);
        let (mut field, mut pointer) = (&*self.root, String::new());
        loop {
            if let Some((key, child)) = field.entries().find(|entry| leads_here(entry.1)) {
                (field, pointer) = (child, pointer + &segment(key));
            } else if let Some((at, child)) = field.items().enumerate().find(|item| leads_here(item.1)) {
                (field, pointer) = (child, format!("{pointer}/{at}"));
            } else {
                return pointer + &segment(key);
            }
        }
    }

    fn at(&self, inner: &Field) -> FieldValue {
        FieldValue { root: self.root.clone(), span: self.root.span_of(inner), keys: OnceLock::new() }
    }

    pub(super) fn child(&self, key: &str) -> Option<FieldValue> {
        Some(self.at(self.field().get(key)?))
    }

    /// A null is as good as missing.
    pub(super) fn into_value(self) -> Option<Boxed> {
        Some(match self.field().value() {
            Value::Null => return None,
            Value::Bool(value) => boolean(value),
            Value::Int(number) => int(number),
            Value::Text(value) => text(value),
            Value::List => list(self.field().items().filter_map(|item| self.at(item).into_value())),
            Value::Map => Box::new(self),
        })
    }
}

fn key_of(key: &dyn Val) -> Result<&str, ExecutionError> {
    let mistake =
        || ExecutionError::UnexpectedType { got: key.get_type().name().to_owned(), want: "string".to_owned() };
    key.downcast_ref::<CelString>().map(CelString::inner).ok_or_else(mistake)
}

/// What every one of these types says of itself.
macro_rules! cel_value {
    ($name:ident: $kind:ident, $($more:item)*) => {
        impl StaticVal for $name {}

        impl Val for $name {
            fn get_type(&self) -> &Type {
                &$kind
            }

            fn cel_type() -> &'static Type {
                &$kind
            }

            fn clone_as_boxed<'v>(&self) -> Box<dyn Val + 'v> {
                Box::new(self.clone())
            }

            fn as_any(&self) -> Option<&dyn Any> {
                Some(self)
            }

            $($more)*
        }
    };
}

macro_rules! indexer {
    ($name:ident, |$own:ident, $key:ident| $get:expr) => {
        impl Indexer for $name {
            fn get<'b, 'v>(&'b self, key: &dyn Val) -> Result<CowVal<'b, 'v>, ExecutionError> {
                let ($own, $key) = (self, key_of(key)?);
                Ok(CowVal::Owned($get.ok_or_else(|| unknown($key))?))
            }

            fn steal<'v>(self: Box<Self>, key: &dyn Val) -> Result<Box<dyn Val + 'v>, ExecutionError> {
                Ok(self.get(key)?.into_owned())
            }
        }
    };
}

cel_value!(LineValue: LINE_TYPE,);

cel_value!(ObjectValue: OBJECT_TYPE,
    fn as_indexer<'b, 'v>(&'b self) -> Option<&'b (dyn Indexer + 'v)> {
        Some(self)
    }

    fn equals(&self, other: &dyn Val) -> bool {
        other.downcast_ref::<ObjectValue>().is_some_and(|other| other.id == self.id)
    }
);

cel_value!(FieldValue: FIELD_TYPE,
    fn as_indexer<'b, 'v>(&'b self) -> Option<&'b (dyn Indexer + 'v)> {
        Some(self)
    }

    fn as_iterable<'b, 'v>(&'b self) -> Option<&'b (dyn Iterable + 'v)> {
        Some(self)
    }

    fn as_container(&self) -> Option<&dyn Container> {
        Some(self)
    }

    fn as_sizer(&self) -> Option<&dyn Sizer> {
        Some(self)
    }

    fn equals(&self, other: &dyn Val) -> bool {
        other.get_type().kind() == Kind::Map && to_json(self) == to_json(other)
    }
);

indexer!(ObjectValue, |object, key| object.property(key));
indexer!(FieldValue, |field, key| field.child(key).and_then(FieldValue::into_value));

impl Iterable for FieldValue {
    fn iter<'b, 'v>(&'b self) -> Box<dyn traits::Iterator<'b, 'v> + 'b> {
        let keys = || self.field().entries().map(|entry| CelString::from(entry.0.to_owned())).collect();
        Box::new(Keys(self.keys.get_or_init(keys).iter()))
    }
}

struct Keys<'b>(std::slice::Iter<'b, CelString<'static>>);

impl<'b, 'v> traits::Iterator<'b, 'v> for Keys<'b> {
    fn next(&mut self) -> Option<&'b (dyn Val + 'v)> {
        Some(self.0.next()?)
    }
}

impl Container for FieldValue {
    fn contains(&self, key: &dyn Val) -> Result<bool, ExecutionError> {
        Ok(self.child(key_of(key)?).is_some())
    }
}

impl Sizer for FieldValue {
    fn size(&self) -> CelInt {
        CelInt::from(self.field().entries().count() as i64)
    }
}

impl fmt::Debug for ObjectValue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.world.cluster[self.id])
    }
}

/// A list's items, a map's keys, an optional's value if it has one, or else the value itself.
pub(super) fn items<'b, 'v>(value: &'b (dyn Val + 'v)) -> Vec<&'b (dyn Val + 'v)> {
    if let Some(optional) = value.downcast_ref::<CelOptional>() {
        return optional.inner().map(items).unwrap_or_default();
    }
    let Some(mut items) = value.as_iterable().map(Iterable::iter) else { return vec![value] };
    std::iter::from_fn(|| items.next()).collect()
}

fn member<'b, 'v>(map: &'b (dyn Val + 'v), key: &str) -> Option<CowVal<'b, 'v>> {
    map.as_indexer()?.get(&CelString::from(key)).ok()
}

pub(super) fn citations(value: &dyn Val) -> Vec<Citation> {
    let of_field =
        |field: &Field| Some(Citation::Field(field.place())).filter(|_| field.place().line > 0).into_iter().collect();
    if let Some(LineValue(citation)) = value.downcast_ref() {
        vec![*citation]
    } else if let Some(field) = value.downcast_ref::<FieldValue>() {
        of_field(field.field())
    } else if let Some(ObjectValue { world, id }) = value.downcast_ref() {
        of_field(world.cluster[*id].status_line())
    } else if value.get_type().kind() == Kind::Map {
        member(value, "line").map(|line| citations(&*line)).unwrap_or_default()
    } else if value.get_type().kind() == Kind::List || value.downcast_ref::<CelOptional>().is_some() {
        let inner = value
            .downcast_ref::<CelOptional>()
            .map_or_else(|| items(value), |optional| optional.inner().into_iter().collect());
        inner.into_iter().flat_map(citations).collect()
    } else {
        Vec::new()
    }
}

/// As a placeholder shows it. A map is known by its name, and is otherwise taken for labels or a selector.
pub(super) fn to_text(value: &dyn Val) -> String {
    if let Some(ObjectValue { world, id }) = value.downcast_ref() {
        return world.cluster[*id].to_string();
    }
    if let Some(optional) = value.downcast_ref::<CelOptional>() {
        return optional.inner().map(to_text).unwrap_or_default();
    }
    match (value.downcast_ref::<FieldValue>(), value.get_type().kind()) {
        (Some(field), _) if field.field()["name"].is_null() => selector::to_text(field.field()),
        (_, Kind::Map) => member(value, "name").map(|name| to_text(&*name)).unwrap_or_default(),
        (_, Kind::List) => {
            let all = items(value);
            abridged(&all, |&item| to_text(item))
        }
        _ => match to_json(value) {
            serde_json::Value::String(text) => text,
            serde_json::Value::Null => String::new(),
            other => other.to_string(),
        },
    }
}

pub(super) fn abridged<T>(all: &[T], show: impl Fn(&T) -> String) -> String {
    let shown = all.iter().take(ITEMS_SHOWN).map(show).collect::<Vec<_>>().join(", ");
    if all.len() > ITEMS_SHOWN { format!("{shown} and {} more", all.len() - ITEMS_SHOWN) } else { shown }
}

pub(super) fn to_json(value: &dyn Val) -> serde_json::Value {
    match value.get_type().kind() {
        Kind::List => items(value).into_iter().map(to_json).collect(),
        Kind::Map => {
            let keys = items(value).into_iter().filter_map(|key| key_of(key).ok());
            keys.filter_map(|key| Some((key, to_json(&*member(value, key)?)))).collect()
        }
        _ => (value.downcast_ref::<CelString>().map(|text| text.inner().into()))
            .or_else(|| value.downcast_ref::<CelInt>().map(|number| (*number.inner()).into()))
            .or_else(|| value.downcast_ref::<CelDouble>().map(|number| (*number.inner()).into()))
            .or_else(|| value.downcast_ref::<CelBool>().map(|value| (*value.inner()).into()))
            .unwrap_or_default(),
    }
}
