//! Tries one matcher on one record.

use std::ops::Range;

use crate::parse::{Record, named_pod};
use crate::rules::{Matcher, Pattern, RuleId, RuleSet};

pub(crate) struct Found<'m> {
    pub(crate) span: Range<usize>,
    message: &'m str,
    pattern: &'m Pattern,
}

/// What a hit is about, as far as its own line says. An empty string is unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) struct Subject<T = Box<str>> {
    pub(crate) node: T,
    pub(crate) namespace: T,
    pub(crate) pod: T,
    pub(crate) container: T,
    pub(crate) unit: T,
    /// The values of [`RuleSet::keys`].
    pub(crate) keys: Vec<T>,
    pub(crate) owner: Option<u16>,
}

impl Subject<&str> {
    pub(super) fn into_owned(self) -> Subject {
        let Subject { node, namespace, pod, container, unit, keys, owner } = self;
        let [node, namespace, pod, container, unit] = [node, namespace, pod, container, unit].map(Box::from);
        Subject { node, namespace, pod, container, unit, keys: keys.into_iter().map(Box::from).collect(), owner }
    }
}

/// Matches with some of the matcher's patterns, each with where it may open; the first that matches is taken.
pub(super) fn find<'m>(
    matcher: &Matcher<'m>,
    record: &Record<'m>,
    patterns: impl IntoIterator<Item = (&'m Pattern, Option<usize>)>,
) -> Option<Found<'m>> {
    if matcher.level.is_some_and(|least| record.level.is_some_and(|level| level < least)) {
        return None;
    }
    let message = record.message;
    let found = patterns
        .into_iter()
        .find_map(|(pattern, opening)| Some(Found { span: pattern.find(message, opening)?, message, pattern }))?;
    let mut fields = matcher.fields.into_iter().flatten();
    let fields_fit = fields.all(|(name, pattern)| record.field(name).is_some_and(|value| pattern.is_match(value)));
    (fields_fit && !matcher.except.iter().any(|pattern| pattern.is_match(message))).then_some(found)
}

/// Matches once more, to show what matched. Few of a matcher's patterns have been compiled, and few need to be.
pub(crate) fn find_again<'m>(matcher: &Matcher<'m>, record: &Record<'m>) -> Option<Found<'m>> {
    let folded = record.message.to_ascii_lowercase();
    find(
        matcher,
        record,
        matcher.patterns.iter().filter(|pattern| pattern.may_match(&folded)).map(|pattern| (pattern, None)),
    )
}

impl<'m> Found<'m> {
    /// The named captures that took part in the match.
    pub(crate) fn captures(&self) -> Vec<(&'m str, &'m str)> {
        self.pattern.captures_in(self.message, self.span.clone())
    }

    pub(crate) fn subject(&self, rules: &RuleSet, rule: RuleId) -> Subject<&'m str> {
        let (keys, owned_by) = (rules.keys(rule), &rules.rule(rule).owned_by);
        let matters = |name: &String| {
            crate::rules::SUBJECT_NAMES.contains(&name.as_str())
                || keys.contains(name)
                || owned_by.as_ref() == Some(name)
        };
        // Resolving captures costs several times the match itself.
        let captures = if self.pattern.captures.iter().any(matters) { self.captures() } else { Vec::new() };
        let get = |name: &str| captures.iter().find(|capture| capture.0 == name).map_or("", |capture| capture.1);
        let (namespace, pod) = match (get("namespace"), get("pod")) {
            (namespace, "") => named_pod(self.message).unwrap_or((namespace, "")),
            ("", pod) => {
                pod.split_once('/').or(named_pod(self.message).filter(|named| named.1 == pod)).unwrap_or(("", pod))
            }
            named => named,
        };
        Subject {
            node: get("node"),
            namespace,
            pod,
            container: get("container"),
            unit: get("unit").trim_end_matches(".service"),
            keys: keys.iter().map(|name| get(name)).collect(),
            owner: owned_by.as_ref().and_then(|name| rules.owner_of(get(name))),
        }
    }
}
