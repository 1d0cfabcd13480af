//! An object's fields as they are kept: a tree in one run of bytes, in which each value remembers where it was read.
//!
//! The largest cluster has over twenty million fields. As a tree of pointers they would take more room than their JSON.
//!
//! | Part | Bytes |
//! |---|---|
//! | A field | its kind (1), block (4), line and column (varints), and then its value to the end |
//! | The value of a map or a list | for each child: its key, which in a list is empty, and its field, each after its length |

use std::ops::{Deref, Index, Range};
use std::sync::Arc;

use bytemuck::TransparentWrapper;
use serde::{Deserialize, Serialize};

use super::{Content, Draft};

const NULL: u8 = 0;
const FALSE: u8 = 1;
const TRUE: u8 = 2;
const INT: u8 = 3;
const TEXT: u8 = 4;
const LIST: u8 = 5;
const MAP: u8 = 6;
const BLOCK: Range<usize> = 1..5;

/// Where a value stands. Lines count from 1 within the block, whose number the store fills in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) block: u32,
    pub(crate) line: u32,
    pub(crate) column: u32,
}

#[derive(Debug, TransparentWrapper)]
#[repr(transparent)]
pub(crate) struct Field([u8]);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Value<'f> {
    Null,
    Bool(bool),
    Int(i64),
    /// Also a number with a fraction, as it was written.
    Text(&'f str),
    /// See [`Field::items`].
    List,
    /// See [`Field::entries`].
    Map,
}

/// A [`Field`] that owns its bytes. Clones share them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "serde_bytes::ByteBuf", into = "serde_bytes::ByteBuf")]
pub(crate) struct Fields(Arc<[u8]>);

/// A key that is not there gives null, so that a path can be followed to its end.
impl Index<&str> for Field {
    type Output = Field;

    fn index(&self, key: &str) -> &Field {
        self.get(key).unwrap_or(Field::missing())
    }
}

impl Field {
    pub(crate) fn get(&self, key: &str) -> Option<&Field> {
        // The first byte settles most keys of the right length, without a call.
        let is_key =
            |own: &[u8]| own.len() == key.len() && own.first() == key.as_bytes().first() && own == key.as_bytes();
        self.children(MAP).find(|child| is_key(child.0)).map(|child| child.1)
    }

    /// Null, and on no line.
    pub(crate) fn missing() -> &'static Field {
        Field::wrap_ref(&[NULL; BLOCK.end + 2])
    }

    /// For a map's entry, where its key stands.
    pub(crate) fn place(&self) -> Place {
        let mut rest = &self.0[BLOCK.end..];
        let block = bytemuck::pod_read_unaligned(&self.0[BLOCK]);
        Place { block, line: take_number(&mut rest) as u32, column: take_number(&mut rest) as u32 }
    }

    pub(crate) fn value(&self) -> Value<'_> {
        match self.0[0] {
            NULL => Value::Null,
            FALSE | TRUE => Value::Bool(self.0[0] == TRUE),
            INT => Value::Int(take_number(&mut self.body()) as i64),
            TEXT => Value::Text(text_of(self.body())),
            LIST => Value::List,
            _ => Value::Map,
        }
    }

    pub(crate) fn is_null(&self) -> bool {
        self.0[0] == NULL
    }

    /// Empty for anything but text.
    pub(crate) fn text(&self) -> &str {
        if let Value::Text(text) = self.value() { text } else { "" }
    }

    pub(crate) fn int(&self) -> Option<i64> {
        if let Value::Int(number) = self.value() { Some(number) } else { None }
    }

    pub(crate) fn bool(&self) -> Option<bool> {
        if let Value::Bool(value) = self.value() { Some(value) } else { None }
    }

    /// None for anything but a list.
    pub(crate) fn items(&self) -> Items<'_> {
        Items(self.children(LIST))
    }

    /// None for anything but a map.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, &Field)> + Clone {
        self.children(MAP).map(|(key, field)| (text_of(key), field))
    }

    /// Where a field below this one stands in it.
    pub(crate) fn span_of(&self, inner: &Field) -> Range<usize> {
        let start = inner.0.as_ptr().addr() - self.0.as_ptr().addr();
        start..start + inner.0.len()
    }

    /// The field that has such a [`Field::span_of`].
    pub(crate) fn at(&self, span: Range<usize>) -> &Field {
        Field::wrap_ref(&self.0[span])
    }

    pub(crate) fn to_draft(&self) -> Draft {
        let value = match self.value() {
            Value::Null => Content::Null,
            Value::Bool(value) => Content::Bool(value),
            Value::Int(number) => Content::Int(number),
            Value::Text(text) => Content::Text(text.into()),
            Value::List => Content::List(self.items().map(Field::to_draft).collect()),
            Value::Map => Content::Map(self.entries().map(|(key, field)| (key.into(), field.to_draft())).collect()),
        };
        Draft { value, place: self.place() }
    }

    #[inline]
    fn body(&self) -> &[u8] {
        let mut rest = &self.0[BLOCK.end..];
        take_number(&mut rest);
        take_number(&mut rest);
        rest
    }

    #[inline]
    fn children(&self, kind: u8) -> Children<'_> {
        Children(if self.0[0] == kind { self.body() } else { &[] })
    }
}

/// Each with its key.
#[derive(Clone)]
struct Children<'f>(&'f [u8]);

impl<'f> Iterator for Children<'f> {
    type Item = (&'f [u8], &'f Field);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        (!self.0.is_empty()).then(|| (take_bytes(&mut self.0), Field::wrap_ref(take_bytes(&mut self.0))))
    }
}

#[derive(Clone)]
pub(crate) struct Items<'f>(Children<'f>);

impl<'f> Items<'f> {
    /// Those that are left, without using them up.
    pub(crate) fn iter(&self) -> Items<'f> {
        self.clone()
    }

    pub(crate) fn first(&self) -> Option<&'f Field> {
        self.iter().next()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.first().is_none()
    }
}

impl<'f> Iterator for Items<'f> {
    type Item = &'f Field;

    #[inline]
    fn next(&mut self) -> Option<&'f Field> {
        self.0.next().map(|child| child.1)
    }
}

impl Fields {
    pub(crate) fn set_block(&mut self, block: u32) {
        let bytes = Arc::make_mut(&mut self.0);
        // Each field's children follow its head, and then its siblings do.
        let (mut start, mut end) = (0, bytes.len());
        loop {
            bytes[start..][BLOCK].copy_from_slice(&block.to_ne_bytes());
            let children = Field::wrap_ref(&bytes[start..end]).children(bytes[start].max(LIST)).0.len();
            let Some((_, next)) = Children(&bytes[end - children..]).next() else { return };
            Range { start, end } = Field::wrap_ref(&*bytes).span_of(next);
        }
    }

    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.to_draft();
        change(&mut draft);
        *self = Fields::from(&draft);
    }
}

impl Deref for Fields {
    type Target = Field;

    fn deref(&self) -> &Field {
        Field::wrap_ref(&self.0)
    }
}

impl Default for Fields {
    fn default() -> Fields {
        Fields(Field::missing().0.into())
    }
}

impl From<&Draft> for Fields {
    fn from(draft: &Draft) -> Fields {
        let mut bytes = Vec::with_capacity(1024);
        write(draft, &mut bytes);
        Fields(bytes.into())
    }
}

impl From<serde_bytes::ByteBuf> for Fields {
    fn from(bytes: serde_bytes::ByteBuf) -> Fields {
        Fields(bytes.into_vec().into())
    }
}

impl From<Fields> for serde_bytes::ByteBuf {
    fn from(fields: Fields) -> Self {
        fields.0.to_vec().into()
    }
}

fn write(draft: &Draft, out: &mut Vec<u8>) {
    out.push(match draft.value {
        Content::Null => NULL,
        Content::Bool(false) => FALSE,
        Content::Bool(true) => TRUE,
        Content::Int(_) => INT,
        Content::Text(_) => TEXT,
        Content::List(_) => LIST,
        Content::Map(_) => MAP,
    });
    out.extend(draft.place.block.to_ne_bytes());
    put_number(draft.place.line.into(), out);
    put_number(draft.place.column.into(), out);
    match &draft.value {
        Content::Null | Content::Bool(_) => {}
        Content::Int(number) => put_number(*number as u64, out),
        Content::Text(text) => out.extend(text.as_bytes()),
        Content::List(items) => items.iter().for_each(|item| write_child("", item, out)),
        Content::Map(entries) => entries.iter().for_each(|(key, entry)| write_child(key, entry, out)),
    }
}

fn write_child(key: &str, child: &Draft, out: &mut Vec<u8>) {
    put_number(key.len() as u64, out);
    out.extend(key.as_bytes());
    // Its length is known only afterwards, and mostly fits one byte.
    let start = out.len();
    out.push(0);
    write(child, out);
    let end = out.len();
    put_number((end - start - 1) as u64, out);
    out[start] = out.remove(end);
    let further = out.len() - end;
    out[start + 1..].rotate_right(further);
}

/// Seven bits a byte, the lowest first.
#[inline]
fn put_number(mut number: u64, out: &mut Vec<u8>) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

#[inline(always)]
fn take_number(rest: &mut &[u8]) -> u64 {
    let (mut number, mut shift) = (0, 0);
    while let Some(&byte) = rest.split_off_first() {
        number |= u64::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            break;
        }
        shift += 7;
    }
    number
}

#[inline(always)]
fn take_bytes<'b>(rest: &mut &'b [u8]) -> &'b [u8] {
    let length = take_number(rest) as usize;
    rest.split_off(..length).expect("a length was written for what follows")
}

fn text_of(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).expect("it was written from text")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::{Content, Draft, Fields, Place};

    fn drafts() -> impl Strategy<Value = Draft> {
        let placed = |value: BoxedStrategy<Content>| {
            (value, any::<[u32; 2]>(), 0..32).prop_map(|(value, [line, column], shift)| Draft {
                value,
                place: Place { block: 0, line: line >> shift, column: column >> shift },
            })
        };
        let text = || prop::collection::vec(any::<char>(), 0..90).prop_map(|text| text.into_iter().collect());
        let scalar = prop_oneof![
            Just(Content::Null),
            any::<bool>().prop_map(Content::Bool),
            any::<i64>().prop_map(Content::Int),
            text().prop_map(Content::Text),
        ];
        placed(scalar.boxed()).prop_recursive(4, 200, 8, move |inner| {
            let list = prop::collection::vec(inner.clone(), 0..8).prop_map(Content::List);
            placed(prop_oneof![list, prop::collection::vec((text(), inner), 0..8).prop_map(Content::Map)].boxed())
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 128, rng_seed: RngSeed::Fixed(22), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn a_draft_comes_back_as_it_was_with_its_block(mut draft in drafts(), block: u32) {
            let mut fields = Fields::from(&draft);
            fields.set_block(block);
            draft.walk(&mut |field| field.place.block = block);
            prop_assert_eq!(format!("{:?}", fields.to_draft()), format!("{draft:?}"));
        }
    }
}
