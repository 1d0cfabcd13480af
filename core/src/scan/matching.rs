//! Tries one matcher on one record.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashSet;
use smallvec::SmallVec;

use crate::failure::{Failure, UNEXPLAINED};
use crate::parse::{Record, same_names};
use crate::rules::{Captures, Depth, FailureTest, Matcher, Pattern, Role, Rule, RuleId, RuleSet, Target};

pub(crate) struct Found<'m> {
    pub(crate) span: Range<usize>,
    by: By<'m>,
}

enum By<'m> {
    Pattern(&'m Pattern, &'m str),
    Failure(Rc<Failure<'m>>, &'m FailureTest),
}

/// What a hit is about, as far as its own line says. An empty string is unknown.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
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

impl<T: AsRef<str>> Subject<T> {
    fn names(&self) -> [&str; 5] {
        [&self.node, &self.namespace, &self.pod, &self.container, &self.unit].map(T::as_ref)
    }
}

impl<T: AsRef<str>> PartialEq for Subject<T> {
    fn eq(&self, other: &Self) -> bool {
        self.owner == other.owner && same_names(&self.names(), &other.names()) && same_names(&self.keys, &other.keys)
    }
}

impl<T: AsRef<str>> Eq for Subject<T> {}

impl<T: AsRef<str>> Hash for Subject<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let names = self.names().into_iter().chain(self.keys.iter().map(T::as_ref));
        names.filter(|name| !name.is_empty()).for_each(|name| hasher.write(name.as_bytes()));
    }
}

impl Subject<&str> {
    pub(super) fn into_owned(self) -> Subject {
        let Subject { node, namespace, pod, container, unit, keys, owner } = self;
        let [node, namespace, pod, container, unit] = [node, namespace, pod, container, unit].map(Box::from);
        Subject { node, namespace, pod, container, unit, keys: keys.into_iter().map(Box::from).collect(), owner }
    }
}

/// Matches with some of the matcher's patterns, each with the place before which no match starts; the first that matches is taken.
pub(super) fn find<'m>(
    matcher: &Matcher<'m>,
    record: &Record<'m>,
    patterns: impl IntoIterator<Item = (&'m Pattern, Option<usize>)>,
) -> Option<Found<'m>> {
    if is_below_level(matcher, record) {
        return None;
    }
    let found =
        patterns.into_iter().find_map(|(pattern, opening)| Found::by_pattern(pattern, record.message, opening))?;
    passes_other_tests(matcher, record).then_some(found)
}

/// The signatures whose hits count whatever else the input holds, and that no rule on failures outranks.
pub(super) fn decisive_rules(rules: &RuleSet) -> Arc<[bool]> {
    let on_failures = || rules.rules().filter_map(|(_, rule)| Some((rule, rule.failure.as_ref()?)));
    let outranked: HashSet<&String> = on_failures().flat_map(|(rule, _)| rule.outranks.iter()).collect();
    // Beside a signature a failure is known only by a wording, and none tells that it is unexplained.
    let all_yield = on_failures().all(|(rule, test)| {
        (rule.depth == Depth::Family && rule.role != Role::Recovery) || test.kind.iter().all(|kind| kind == UNEXPLAINED)
    });
    let is_decisive = |rule: &Rule| {
        let has_guard = !(rule.when.is_empty() && rule.unless.is_empty() && rule.with.is_empty());
        let has_threshold = rule.at_least.is_some() || rule.lasting.is_some();
        let may_not_count = has_guard || has_threshold || rule.only.is_some() || rule.component.is_some();
        all_yield && rule.depth == Depth::Signature && !may_not_count && !outranked.contains(&rule.id)
    };
    rules.rules().map(|(_, rule)| is_decisive(rule)).collect()
}

pub(super) fn parse_failure<'m>(rules: &'m RuleSet, record: &Record<'m>) -> Option<Rc<Failure<'m>>> {
    Failure::parse(rules, record.message, [record.reason, "", ""]).map(Rc::new)
}

/// Of the faults, or of the harmless rules, the one that fits a record's failure most closely.
pub(super) fn find_by_failure<'m>(
    rules: &'m RuleSet,
    record: &Record<'m>,
    failure: &Rc<Failure<'m>>,
    is_fault: bool,
) -> Option<(RuleId, Found<'m>)> {
    let tests = rules.failure_tests(failure.kind?.0).filter(|(id, _)| rules.rule(*id).role.is_fault() == is_fault);
    let fitting = tests.filter_map(|(id, test)| Some((failure.fit(test)?, id, test)));
    let mut fitting: SmallVec<[_; 8]> = fitting.collect();
    // The best mostly passes, which spares the others their regexes.
    loop {
        let better = |&one: &usize, &other: &usize| {
            fitting[one].0.cmp(&fitting[other].0).then_with(|| rules.precedence(fitting[one].1, fitting[other].1))
        };
        let (_, id, test) = fitting.remove((0..fitting.len()).max_by(better)?);
        let matcher = rules.matcher(Target::Rule(id));
        if !is_below_level(&matcher, record) && passes_other_tests(&matcher, record) {
            return Some((id, Found::by_failure(failure.clone(), test)));
        }
    }
}

fn is_below_level(matcher: &Matcher, record: &Record) -> bool {
    matcher.level.is_some_and(|least| record.level.is_some_and(|level| level < least))
}

fn passes_other_tests(matcher: &Matcher, record: &Record) -> bool {
    let mut fields = matcher.fields.into_iter().flatten();
    let fields_fit = fields.all(|(name, pattern)| record.field(name).is_some_and(|value| pattern.is_match(value)));
    fields_fit && !matcher.except.iter().any(|exception| exception.is_match(record.message))
}

/// Finds again what a matcher has matched. Its other tests need no second try, and few of its patterns any.
pub(crate) fn find_again<'m>(rules: &'m RuleSet, target: Target, record: &Record<'m>) -> Option<Found<'m>> {
    if let Target::Rule(id) = target
        && let Some(test) = &rules.rule(id).failure
    {
        return Some(Found::by_failure(parse_failure(rules, record)?, test));
    }
    let (message, folded) = (record.message, record.message.to_ascii_lowercase());
    let mut patterns = rules.matcher(target).patterns.iter().filter(|pattern| pattern.may_match(&folded));
    patterns.find_map(|pattern| Found::by_pattern(pattern, message, None))
}

impl<'m> Found<'m> {
    fn by_pattern(pattern: &'m Pattern, message: &'m str, opening: Option<usize>) -> Option<Self> {
        Some(Found { span: pattern.find(message, opening)?, by: By::Pattern(pattern, message) })
    }

    fn by_failure(failure: Rc<Failure<'m>>, test: &'m FailureTest) -> Self {
        Found { span: failure.reason(), by: By::Failure(failure, test) }
    }

    /// The named captures that took part in the match.
    pub(crate) fn captures(&self) -> Captures<'m> {
        match &self.by {
            By::Pattern(pattern, message) => pattern.captures_in(message, self.span.clone()),
            By::Failure(failure, test) => failure.captures(test),
        }
    }

    pub(crate) fn subject(
        &self,
        rules: &RuleSet,
        rule: RuleId,
        named_pod: impl Fn() -> Option<(&'m str, &'m str)>,
    ) -> Subject<&'m str> {
        let (keys, owned_by) = (rules.keys(rule), &rules.rule(rule).owned_by);
        let matters = |name: &String| {
            crate::rules::SUBJECT_NAMES.contains(&name.as_str())
                || keys.contains(name)
                || owned_by.as_ref() == Some(name)
        };
        // Resolving captures costs several times the match itself.
        let is_needed = match self.by {
            By::Pattern(pattern, _) => pattern.captures.iter().any(matters),
            By::Failure(..) => !keys.is_empty() || owned_by.is_some(),
        };
        let captures = if is_needed { self.captures() } else { Captures::new() };
        let get = |name: &str| captures.iter().find(|capture| capture.0 == name).map_or("", |capture| capture.1);
        let (namespace, pod) = match (get("namespace"), get("pod")) {
            (namespace, "") => named_pod().unwrap_or((namespace, "")),
            ("", pod) => pod.split_once('/').or(named_pod().filter(|named| named.1 == pod)).unwrap_or(("", pod)),
            named => named,
        };
        Subject {
            node: get("node"),
            namespace,
            pod,
            container: get("container"),
            unit: get("unit").strip_suffix(".service").unwrap_or(get("unit")),
            keys: keys.iter().map(|name| get(name)).collect(),
            owner: owned_by.as_ref().and_then(|name| rules.owner_of(get(name))),
        }
    }
}
