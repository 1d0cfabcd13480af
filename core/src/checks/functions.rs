//! The functions that checks have besides CEL's own. docs/checks.md lists these.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use cel::common::functions::Function;
use cel::common::types::{CelDouble, CelOptional, CelString, DYN_TYPE};
use cel::common::value::{CowVal, Val};
use cel::{Env, ExecutionError, RuntimeOptions};
use foldhash::HashMap;

use super::values::{self, Boxed, FieldValue, ObjectValue, boolean, int, line, text, unknown};
use super::{Citation, MAX_ITERATIONS};
use crate::cluster::{Cluster, ObjectId, quantity, selector};
use crate::objects::{Field, Fields, Place};
use crate::parse::time::SECOND;
use crate::rules::Pattern;

type Arguments<'a, 'b, 'v> = &'a [CowVal<'b, 'v>];
type Answer = Result<Boxed, ExecutionError>;

const MAX_KEPT_PATTERNS: usize = 256;

/// Takes the name, how many arguments there are, the target among them, and the function.
macro_rules! table {
    ($($name:literal / $count:literal => $function:expr,)*) => {
        [$(($name, $count, (|arguments| $function(&arguments).map(|value| CowVal::Owned(value))) as Function),)*]
    };
}

pub(super) fn environment() -> Arc<Env> {
    static ENVIRONMENT: LazyLock<Arc<Env>> = LazyLock::new(|| {
        let methods = table! {
            "find" / 3 => find,
            "lacks" / 3 => lacks,
            "list" / 2 => list,
            "listAll" / 2 => list_all,
            "listing" / 2 => listing,
            "runs" / 2 => runs,
            "server" / 2 => server,
            "secondsSince" / 2 => seconds_since,
            "matches" / 2 => matches,
            "capture" / 2 => capture,
        };
        let functions = table! {
            "quantity" / 1 => amount,
            "selects" / 2 => selects,
            "closest" / 2 => closest,
            "similarity" / 2 => similarity,
            "text" / 1 => |arguments: Arguments| Ok(text(values::to_text(&*arguments[0]))),
            "json" / 1 => |arguments: Arguments| Ok(text(values::to_json(&*arguments[0]).to_string())),
            "jsonPatch" / 3 => json_patch,
        };
        let any_types = |count| (0..count).map(|_| DYN_TYPE).collect::<Vec<_>>();
        let mut env = Env::stdlib();
        env.set_options(RuntimeOptions::default().with_max_iterations(MAX_ITERATIONS));
        let mut results = vec![env.add_extension(cel::extensions::strings), env.add_extension(cel::extensions::lists)];
        results.extend(
            methods
                .map(|(name, count, call)| env.add_member_overload(name, name, DYN_TYPE, any_types(count - 1), call)),
        );
        results.extend(functions.map(|(name, count, call)| env.add_overload(name, name, any_types(count), call)));
        results.into_iter().collect::<Result<(), _>>().expect("no two functions have one name");
        Arc::new(env)
    });
    ENVIRONMENT.clone()
}

fn expected(wanted: &str, value: &dyn Val) -> ExecutionError {
    ExecutionError::UnexpectedType { got: value.get_type().name().to_owned(), want: wanted.to_owned() }
}

fn string<'a>(value: &'a CowVal) -> Result<&'a str, ExecutionError> {
    value.downcast_ref::<CelString>().map(CelString::inner).ok_or_else(|| expected("string", &**value))
}

fn object<'a>(value: &'a CowVal) -> Result<&'a ObjectValue, ExecutionError> {
    value.downcast_ref().ok_or_else(|| expected("object", &**value))
}

fn field<'a>(value: &'a CowVal) -> Result<&'a FieldValue, ExecutionError> {
    value.downcast_ref().ok_or_else(|| expected("a map from an object", &**value))
}

fn optional(value: Option<Boxed>) -> Boxed {
    Box::new(CelOptional::from(value))
}

/// The object that was asked, the kind, and the namespace to look in. A name may bring its own: `kube-system/coredns`.
fn lookup<'a>(
    arguments: Arguments<'a, '_, '_>,
) -> Result<(&'a ObjectValue, &'a str, &'a str, &'a str), ExecutionError> {
    let (own, name) = (object(&arguments[0])?, arguments.get(2).map_or(Ok(""), string)?);
    let (namespace, name) = name.split_once('/').unwrap_or((own.object().namespace(), name));
    Ok((own, string(&arguments[1])?, namespace, name))
}

fn find(arguments: Arguments) -> Answer {
    let (ObjectValue { world, .. }, kind, namespace, name) = lookup(arguments)?;
    Ok(optional(world.cluster.find_seen(kind, namespace, name).map(|id| world.object(id))))
}

fn lacks(arguments: Arguments) -> Answer {
    let (own, kind, namespace, name) = lookup(arguments)?;
    Ok(boolean(own.world.cluster.lacks(kind, namespace, name)))
}

fn list(arguments: Arguments) -> Answer {
    let (ObjectValue { world, .. }, kind, namespace, _) = lookup(arguments)?;
    Ok(world.objects(world.listed(kind, namespace).iter().copied()))
}

fn list_all(arguments: Arguments) -> Answer {
    let (ObjectValue { world, .. }, kind, ..) = lookup(arguments)?;
    Ok(world.objects(world.listed(kind, "").iter().copied()))
}

fn listing(arguments: Arguments) -> Answer {
    let (own, kind, namespace, _) = lookup(arguments)?;
    Ok(optional(own.world.cluster.listing(kind, namespace).map(|place| line(Citation::Field(place)))))
}

fn seconds_since(arguments: Arguments) -> Answer {
    let time = Fields::from(&Place::default().text(string(&arguments[1])?));
    Ok(int(object(&arguments[0])?.world.cluster.since(&time).ok_or_else(|| unknown("time"))? / SECOND))
}

/// The same dialect as a rule's `match`. The library's own would bring Unicode's tables, and compile on every call.
fn with_pattern<T>(source: &str, search: impl FnOnce(&Pattern) -> T) -> Result<T, ExecutionError> {
    static KEPT: LazyLock<Mutex<HashMap<String, Pattern>>> = LazyLock::new(Mutex::default);
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if !kept.contains_key(source) {
        if kept.len() == MAX_KEPT_PATTERNS {
            kept.clear();
        }
        let pattern =
            Pattern::new(source.to_owned()).map_err(|problem| ExecutionError::function_error("matches", problem))?;
        kept.insert(source.to_owned(), pattern);
    }
    Ok(search(&kept[source]))
}

fn matches(arguments: Arguments) -> Answer {
    let subject = string(&arguments[0])?;
    with_pattern(string(&arguments[1])?, |pattern| boolean(pattern.is_match(subject)))
}

fn capture(arguments: Arguments) -> Answer {
    let subject = string(&arguments[0])?;
    let named = |pattern: &Pattern| {
        let captures = pattern.captures_in(subject, pattern.find(subject, None)?);
        Some(values::map(captures.into_iter().map(|(name, value)| (name, Some(text(value))))))
    };
    with_pattern(string(&arguments[1])?, named)?.ok_or_else(|| unknown("match"))
}

fn runs(arguments: Arguments) -> Answer {
    let ObjectValue { world, id } = object(&arguments[0])?;
    with_pattern(string(&arguments[1])?, |pattern| boolean(has_image(&world.cluster, *id, pattern)))
}

/// By an image's bare name: `mysql` for `example.com/library/mysql:8`.
fn has_image(cluster: &Cluster, id: ObjectId, pattern: &Pattern) -> bool {
    let containers = cluster[cluster.template_holder(id)].template()["spec"]["containers"].items();
    let mut names = containers.iter().filter_map(|it| it["image"].text().rsplit('/').next()?.split([':', '@']).next());
    names.any(|name| pattern.is_match(name))
}

/// The workload with such an image that an object uses. Its address is often in a Secret or a file, and so unknown.
fn server(arguments: Arguments) -> Answer {
    let ObjectValue { world, id } = object(&arguments[0])?;
    let (cluster, client) = (&world.cluster, world.cluster.workload(*id));
    let choose = |pattern: &Pattern| {
        let fits = |&id: &ObjectId| has_image(cluster, id, pattern);
        let failed = world.observations.failed_calls_of.get(&client).into_iter().flatten();
        let destinations = (failed.map(|&index| &world.observations.failed_calls[index].destination))
            .chain(cluster[client].calls.iter().map(|call| &call.destination));
        let called = destinations.filter_map(|destination| cluster.callee(destination));
        let backends = called.filter_map(|callee| Some(cluster.workload(*cluster.pods(callee).first()?)));
        [client].into_iter().chain(backends).find(fits).or_else(|| {
            let near = ["StatefulSet", "Deployment"].map(|kind| world.listed(kind, cluster[client].namespace()));
            let score = |id: ObjectId| (likeness(&cluster[client].name, &cluster[id].name), id);
            let mut scored: Vec<_> = near.iter().flat_map(|ids| ids.iter().copied()).filter(fits).map(score).collect();
            scored.sort_by(|one, other| other.0.total_cmp(&one.0));
            match scored[..] {
                [best, next, ..] if best.0 - next.0 < 0.1 => None,
                _ => scored.first().map(|best| best.1),
            }
        })
    };
    Ok(optional(with_pattern(string(&arguments[1])?, choose)?.map(|id| world.object(id))))
}

fn amount(arguments: Arguments) -> Answer {
    Ok(Box::new(CelDouble::from(quantity(&values::to_text(&*arguments[0])).ok_or_else(|| unknown("quantity"))?)))
}

fn selects(arguments: Arguments) -> Answer {
    Ok(boolean(selector::matches(field(&arguments[0])?.field(), field(&arguments[1])?.field())))
}

fn similarity(arguments: Arguments) -> Answer {
    let [one, other] = [0, 1].map(|at| values::to_text(&*arguments[at]));
    Ok(Box::new(CelDouble::from(likeness(&one, &other))))
}

/// From 0 to 1. A name with something added to it is as near as one with a slip.
fn likeness(one: &str, other: &str) -> f64 {
    const MAX_BYTES: usize = 256;
    let [one, other] = [one, other].map(|text| &text[..text.floor_char_boundary(MAX_BYTES)]);
    let edited = strsim::normalized_damerau_levenshtein(one, other);
    let is_extended = one.len().min(other.len()) >= 3 && (one.contains(other) || other.contains(one));
    if is_extended { (1.0 + edited) / 2.0 } else { edited }
}

/// Of some objects, the one whose name is most like a string, or whose pods' labels are most like a selector.
fn closest(arguments: Arguments) -> Answer {
    let candidates = values::items(&*arguments[1]).into_iter().filter_map(|item| item.downcast_ref::<ObjectValue>());
    let score = |candidate: &ObjectValue| {
        let Some(wanted) = arguments[0].downcast_ref::<FieldValue>() else {
            return likeness(&values::to_text(&*arguments[0]), &candidate.object().name);
        };
        let pair = |(key, value): (&str, &Field), (own_key, own): (&str, &Field)| {
            (likeness(key, own_key) + 2.0 * likeness(&selector::scalar(value), &selector::scalar(own))) / 3.0
        };
        let labels = candidate.object().template()["metadata"]["labels"].entries();
        let required = selector::required_labels(wanted.field()).entries();
        let sum: f64 =
            required.clone().map(|entry| labels.clone().map(|own| pair(entry, own)).fold(0.0, f64::max)).sum();
        sum / required.count().max(1) as f64
    };
    let best =
        candidates.rev().map(|candidate| (score(candidate), candidate)).max_by(|one, other| one.0.total_cmp(&other.0));
    Ok(optional(best.filter(|best| best.0 >= 0.7).map(|best| Box::new(best.1.clone()) as Boxed)))
}

fn json_patch(arguments: Arguments) -> Answer {
    let (path, value) = (field(&arguments[0])?.pointer(string(&arguments[1])?), values::to_json(&*arguments[2]));
    Ok(text(serde_json::json!([{ "op": "add", "path": path, "value": value }]).to_string()))
}
