use serde::{Deserialize, Serialize};

use super::time::Stamp;
use super::{Level, fields};
use crate::input::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// A line in a known log format.
    Log,
    /// What a program printed, in no format.
    Output,
    /// Output that reads as a sentence: only an exact signature can tell it from a person's words.
    Sentence,
    Event,
    /// A row or object that says how things stand.
    State,
    /// A person's words. Never evidence.
    Prose,
    /// A shell prompt or a section heading: what follows is a source of its own.
    Heading,
    Boot,
}

/// Who a record is by, or for events and state, about. An empty string is unknown.
#[derive(Clone, Copy, Debug, Default, Eq, Serialize, Deserialize)]
pub(crate) struct Writer<'a> {
    pub(crate) node: &'a str,
    pub(crate) namespace: &'a str,
    pub(crate) pod: &'a str,
    pub(crate) container: &'a str,
    pub(crate) component: &'a str,
}

impl<'a> Writer<'a> {
    fn names(&self) -> [&'a str; 5] {
        [self.node, self.namespace, self.pod, self.container, self.component]
    }

    pub(super) fn shorten_names(&mut self) {
        let Writer { node, namespace, pod, container, component } = self;
        [node, namespace, pod, container, component].into_iter().for_each(|name| *name = short_name(name));
    }
}

/// `==`, for names that are mostly empty. With AVX-512, glibc compares two empty strings slower than two long ones.
#[inline(always)]
pub(crate) fn same_names<T: AsRef<str>>(own: &[T], others: &[T]) -> bool {
    let pairs = || own.iter().map(T::as_ref).zip(others.iter().map(T::as_ref));
    own.len() == others.len()
        && pairs().all(|(own, others)| own.len() == others.len())
        && pairs().all(|(own, others)| own.is_empty() || own == others)
}

impl PartialEq for Writer<'_> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        same_names(&self.names(), &other.names())
    }
}

impl std::hash::Hash for Writer<'_> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.names().into_iter().filter(|name| !name.is_empty()).for_each(|name| hasher.write(name.as_bytes()));
    }
}

/// Kubernetes allows no longer name, and one name can be copied into any number of records.
pub(crate) fn short_name(name: &str) -> &str {
    const MAX_BYTES: usize = 253;
    &name[..name.floor_char_boundary(MAX_BYTES)]
}

/// One logical line of a record, as it was logged.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Part<'a> {
    pub(crate) text: &'a str,
    pub(crate) line: u32,
    pub(crate) column: u32,
    /// Where its share of the message starts.
    pub(crate) offset: usize,
}

impl<'a> Part<'a> {
    pub(super) fn of(line: &Line<'a>, offset: usize) -> Self {
        Part { text: line.text, line: line.number, column: line.column, offset }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Record<'a> {
    pub(crate) head: Part<'a>,
    pub(crate) tail: Vec<Part<'a>>,
    /// The first and last of the input's lines that it accounts for.
    pub(crate) span: (u32, u32),
    pub(crate) kind: Kind,
    /// The innermost format that was recognised.
    pub(crate) format: &'a str,
    pub(crate) stamp: Option<Stamp>,
    pub(crate) stamp_text: &'a str,
    /// A fuller time inside the envelope, which gives away the envelope's year and zone.
    pub(crate) inner_stamp: Option<Stamp>,
    pub(crate) level: Option<Level>,
    pub(crate) writer: Writer<'a>,
    pub(crate) process: u32,
    pub(crate) caller: &'a str,
    pub(crate) reason: &'a str,
    pub(crate) message: &'a str,
    pub(crate) repeats: u32,
    /// For how many seconds before its time the record had been repeating.
    pub(crate) repeating_for: u32,
    /// The runtime split a long line, and the rest follows.
    pub(crate) partial: bool,
    /// No format, fence or prompt vouches that a program printed it.
    pub(crate) is_loose: bool,
    /// The section that the last heading began ends before this record.
    pub(crate) leaves_section: bool,
    /// Its own lines, with no others round them, give the same record.
    pub(crate) stands_alone: bool,
    /// Its message was written as a list of numbers.
    pub(crate) is_decoded: bool,
}

impl<'a> Record<'a> {
    /// What a search sees: its message, and its first line as it stands.
    pub(crate) fn searched(&self) -> [&'a str; 2] {
        [self.message, self.head.text]
    }

    pub(super) fn new(line: &Line<'a>) -> Self {
        Record {
            head: Part::of(line, 0),
            tail: Vec::new(),
            span: (line.number, line.last_number),
            kind: Kind::Output,
            format: "text",
            stamp: None,
            stamp_text: "",
            inner_stamp: None,
            level: None,
            writer: Writer::default(),
            process: 0,
            caller: "",
            reason: "",
            message: line.text,
            repeats: 1,
            repeating_for: 0,
            partial: false,
            is_loose: false,
            leaves_section: false,
            stands_alone: false,
            is_decoded: false,
        }
    }

    /// The outermost time wins, so that all lines of a journal share one clock.
    pub(super) fn set_time(&mut self, stamp: Stamp, text: &'a str) {
        match &mut self.stamp {
            None => (self.stamp, self.stamp_text) = (Some(stamp), text),
            Some(outer) => {
                outer.refine(stamp);
                if stamp.clock > outer.clock {
                    self.inner_stamp = Some(stamp);
                }
            }
        }
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = &Part<'a>> {
        std::iter::once(&self.head).chain(&self.tail)
    }

    /// The line that holds a byte of the message.
    pub(crate) fn part_at(&self, offset: usize) -> &Part<'a> {
        self.tail.iter().rev().find(|part| part.offset <= offset).unwrap_or(&self.head)
    }

    pub(crate) fn field(&self, name: &str) -> Option<&'a str> {
        match name {
            "reason" if !self.reason.is_empty() => Some(self.reason),
            "caller" if !self.caller.is_empty() => Some(self.caller),
            "format" => Some(self.format),
            _ => fields::find(self.message, name),
        }
    }

    pub(crate) fn fields(&self) -> Vec<(&'a str, &'a str)> {
        let Writer { node, namespace, pod, container, component } = self.writer;
        let names = ["node", "namespace", "pod", "container", "component", "caller", "reason"];
        let known = names.into_iter().zip([node, namespace, pod, container, component, self.caller, self.reason]);
        known.filter(|(_, value)| !value.is_empty()).chain(fields::all(self.message)).collect()
    }
}
