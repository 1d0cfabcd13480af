//! Runs the rules that test objects rather than lines.
//!
//! A check's steps bind variables and test conditions, in CEL. Each way through them is a finding. A field that was not
//! printed makes its step fail rather than come out false, so a check says nothing of what it cannot see.

mod cache;
mod functions;
mod observations;
mod values;
mod view;

use std::sync::Arc;

use cel::common::ast::{Expr, operators};
use cel::common::types::{CelBool, CelString};
use cel::common::value::Val;
use cel::{Context, ExecutionError, IdedExpr};
pub(crate) use observations::{Citation, FailedCall, Line, Observations};
use values::{Boxed, FieldValue, ObjectValue, World};

use crate::cluster::{Cluster, ObjectId, Presence};
use crate::rules::{Check, CheckStep, Expression, OBJECT, Rule, RuleId, RuleSet, Selection};

/// Of one check on one object.
const MAX_FINDINGS: usize = 8;
const MAX_ITERATIONS: u64 = 1_000_000;
/// Of a list that is given as evidence.
const MAX_CITED: usize = 2;
const NO_CULPRIT: &str = "[]";
/// Many checks begin so, which rules out nearly every pod.
const IS_OWN_WORKLOAD: &str = "object.workload == object";

/// One way through a check's steps.
pub(crate) struct Match {
    pub(crate) rule: RuleId,
    pub(crate) object: ObjectId,
    /// `None` where the fault is in nothing that was seen.
    pub(crate) culprit: Option<ObjectId>,
    pub(crate) breaks: Vec<ObjectId>,
    pub(crate) evidence: Vec<Citation>,
    /// Its variables, as placeholders show them.
    pub(crate) values: Vec<(String, String)>,
}

#[derive(Default)]
pub(crate) struct Results {
    pub(crate) matches: Vec<Match>,
    /// The first mistake that showed in each check that was read from a file.
    pub(crate) mistakes: Vec<(RuleId, String)>,
}

pub(crate) fn run(rules: &RuleSet, cluster: &Arc<Cluster>, observations: Observations) -> Results {
    let mut results = Results::default();
    let world = Arc::new(World { cluster: cluster.clone(), observations, cache: cache::Cache::default() });
    let root = std::cell::LazyCell::new(|| Context::with_env(functions::environment()));
    for (id, rule, check) in rules.rules().filter_map(|(id, rule)| Some((id, rule, rule.check.as_ref()?))) {
        let of_kind = |kind: &String| if kind == "*" { cluster.ids().collect() } else { cluster.of_kind(kind) };
        let mut run = Run { world: &world, id, rule, check, matches: Vec::new(), mistake: None, iterations: 0 };
        let skips_owned = matches!(check.steps().first(), Some(CheckStep::If(it)) if it.source == IS_OWN_WORKLOAD);
        let is_tried =
            |&id: &ObjectId| is_selected(cluster, id, check.is) && !(skips_owned && cluster.workload(id) != id);
        for object in check.kind.iter().flat_map(of_kind).filter(is_tried) {
            let mut scope = root.new_inner_scope();
            scope.add_variable_as_val(OBJECT, world.object(object));
            run.steps(check.steps(), &scope, object);
            results.matches.append(&mut run.matches);
            if std::mem::take(&mut run.iterations) > MAX_ITERATIONS {
                run.mistake =
                    Some(format!("it takes more than the limit of {MAX_ITERATIONS} iterations for one object"));
                break;
            }
        }
        results.mistakes.extend(run.mistake.filter(|_| rule.place.is_some()).map(|mistake| (id, mistake)));
    }
    drop_outranked(rules, &mut results.matches);
    results
}

/// Two checks may tell of one fault in one object, one of them more exactly.
fn drop_outranked(rules: &RuleSet, matches: &mut Vec<Match>) {
    let losers = |found: &Match| {
        let object = found.object;
        rules.rule(found.rule).outranks.iter().map(move |id| (id.as_str(), object))
    };
    let outranked: foldhash::HashSet<_> = matches.iter().flat_map(losers).collect();
    matches.retain(|found| !outranked.contains(&(rules.rule(found.rule).id.as_str(), found.object)));
}

fn is_selected(cluster: &Cluster, id: ObjectId, selection: Option<Selection>) -> bool {
    let object = &cluster[id];
    !object.is_gone
        && match selection {
            None => object.is_seen(),
            Some(Selection::Broken) => object.is_broken(),
            Some(Selection::Wanted) => object.presence == Presence::Wanted,
            Some(Selection::Named) => object.presence != Presence::Wanted,
        }
}

type Scope<'p> = Context<'p, 'static>;

struct Run<'r> {
    world: &'r Arc<World>,
    id: RuleId,
    rule: &'r Rule,
    check: &'r Check,
    matches: Vec<Match>,
    mistake: Option<String>,
    iterations: u64,
}

impl Run<'_> {
    fn steps(&mut self, steps: &[CheckStep], scope: &Scope, object: ObjectId) {
        let Some((step, rest)) = steps.split_first() else { return self.found(scope, object) };
        let Some(value) = self.evaluate(step.expression(), scope) else { return };
        let go_on = |run: &mut Self, name: &str, value: Boxed| {
            let mut inner = scope.new_inner_scope();
            inner.add_variable_as_val(name, value);
            run.steps(rest, &inner, object);
        };
        match (step, value.downcast_ref::<CelBool>()) {
            (CheckStep::If(_), Some(holds)) if *holds.inner() => self.steps(rest, scope, object),
            (CheckStep::If(_), Some(_)) => {}
            (CheckStep::If(condition), None) => self.note(condition, "is neither true nor false"),
            (CheckStep::Let(name, _), _) => go_on(self, name, value),
            (CheckStep::For(name, _), _) => {
                for item in values::items(&*value) {
                    self.iterations += 1;
                    if self.matches.len() < MAX_FINDINGS && self.iterations <= MAX_ITERATIONS {
                        go_on(self, name, item.clone_as_boxed());
                    }
                }
            }
        }
    }

    fn note(&mut self, expression: &Expression, fault: impl std::fmt::Display) {
        self.mistake.get_or_insert_with(|| format!("`{}` {fault}", expression.source));
    }

    fn evaluate(&mut self, expression: &Expression, scope: &Scope) -> Option<Boxed> {
        let parsed = expression.parsed().ok()?;
        // The library counts iterations only on the way to a value of its own types, so a user's check goes both ways.
        if self.rule.place.is_some()
            && scope.resolve(parsed).is_err_and(|error| matches!(error, ExecutionError::IterationBudgetExceeded { .. }))
        {
            self.iterations = MAX_ITERATIONS + 1;
            return None;
        }
        match cel::Value::resolve_val(parsed, scope) {
            Ok(value) => Some(value.into_owned()),
            Err(ExecutionError::NoSuchKey(_) | ExecutionError::IndexOutOfBounds(_)) => None,
            // An optional with no value is unknown, as a field that is not there.
            Err(ExecutionError::FunctionError { function, .. }) if function == "value" => None,
            Err(error) => {
                self.note(expression, format_args!("fails: {error}"));
                None
            }
        }
    }

    fn objects(&mut self, expression: &Expression, scope: &Scope) -> Vec<ObjectId> {
        let value = self.evaluate(expression, scope);
        let items = value.iter().flat_map(|value| values::items(&**value));
        items.filter_map(|item| Some(item.downcast_ref::<ObjectValue>()?.id)).collect()
    }

    fn found(&mut self, scope: &Scope, object: ObjectId) {
        let (check, cluster) = (self.check, &self.world.cluster);
        let named = check.culprit.as_ref().and_then(|culprit| self.objects(culprit, scope).first().copied());
        let is_unseen = check.culprit.as_ref().is_some_and(|culprit| culprit.source == NO_CULPRIT);
        let breaks = match &check.breaks {
            Some(breaks) => self.objects(breaks, scope),
            None => Some(object).filter(|&object| cluster[object].is_broken()).into_iter().collect(),
        };
        let mut evidence = Vec::new();
        for expression in check.evidence.iter() {
            let value = self.evaluate(expression, scope);
            let cited = value.iter().flat_map(|value| values::citations(&**value)).take(MAX_CITED);
            let field = expression.parsed().ok().and_then(|parsed| field_named(parsed, scope));
            evidence.extend(field.map_or_else(|| cited.collect(), |field| vec![field]));
        }
        let shown = |name: &str| Some((name.to_owned(), values::to_text(&*scope.get_variable(name)?)));
        self.matches.push(Match {
            rule: self.id,
            object,
            culprit: named.or((!is_unseen).then(|| cluster.workload(object))),
            breaks,
            evidence,
            values: check.steps().iter().filter_map(CheckStep::variable).filter_map(shown).collect(),
        });
    }
}

/// A string or a number does not know its line, but the map that it was taken from does.
fn field_named(expression: &IdedExpr, scope: &Scope) -> Option<Citation> {
    let evaluate = |part| cel::Value::resolve_val(part, scope).ok();
    let (holder, key) = match &expression.expr {
        Expr::Select(select) => (evaluate(&select.operand)?, select.field.clone()),
        Expr::Call(call) if call.func_name == operators::INDEX => (
            evaluate(call.args.first()?)?,
            evaluate(call.args.get(1)?)?.downcast_ref::<CelString>()?.inner().to_owned(),
        ),
        _ => return None,
    };
    let holder: &dyn Val = &*holder;
    let place = holder.downcast_ref::<FieldValue>()?.field()[&key].place();
    (place.line > 0).then_some(Citation::Field(place))
}
