use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};

use super::graph::{ConditionId, Graph};
use super::spec::{Condition, Depth, Fact, Owner, Role, Rule, RuleFile, Step};
use super::vocabulary::{FailureTest, Term, Vocabulary};
use super::{Knowledge, Pattern, Problem};
use crate::Level;

/// Captures with these names say what a hit is about.
pub const SUBJECT_NAMES: [&str; 5] = ["node", "namespace", "pod", "container", "unit"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct MatcherId(pub u32);

/// What a match counts towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Rule(RuleId),
    Clause(RuleId, usize),
    Fact(usize),
}

/// The tests on one record that rules, their clauses and facts all have.
pub struct Matcher<'r> {
    pub patterns: &'r [Pattern],
    pub except: &'r [Pattern],
    pub level: Option<Level>,
    pub component: Option<&'r Pattern>,
    pub fields: Option<&'r BTreeMap<String, Pattern>>,
}

/// Rules, indexed and immutable.
#[derive(Debug)]
pub struct RuleSet {
    all: RuleFile,
    pub graph: Graph,
    /// What is amiss in the files that they came from.
    pub warnings: Vec<Problem>,
    /// The names of those files.
    pub files: Vec<String>,
    /// A rule's matcher has the rule's own number; clauses and facts follow.
    targets: Vec<Target>,
    /// For each rule, the captures that its hits must remember.
    keys: Vec<Vec<String>>,
    /// For each rule, what it shows and what it causes.
    conditions: Vec<(Option<ConditionId>, Option<ConditionId>)>,
    port_owners: HashMap<u16, u16>,
    /// For each kind of failure, the rules that test for it.
    failure_rules: HashMap<String, Vec<RuleId>>,
    vocabulary: OnceLock<Vocabulary>,
}

impl RuleSet {
    pub fn new(knowledge: Knowledge) -> RuleSet {
        let Knowledge { mut all, warnings, files } = knowledge;
        // Before muting, so that a muted rule leaves no gap in a chain.
        inherit_outranks(&mut all.rules);
        let muted: HashSet<&String> = all.mute.iter().collect();
        all.rules.retain(|rule| !muted.contains(&rule.id));
        all.rules.sort_by_cached_key(|rule| rule.id.clone());
        let graph = Graph::new(&all.conditions).expect("knowledge is checked for cycles as it is added");
        let rules = || all.rules.iter().zip((0..).map(RuleId));
        let clauses = rules().flat_map(|(rule, id)| (0..rule.with.len()).map(move |index| Target::Clause(id, index)));
        let targets =
            rules().map(|(_, id)| Target::Rule(id)).chain(clauses).chain((0..all.facts.len()).map(Target::Fact));
        let keys_of = |rule: &Rule| {
            rule.per.iter().chain(rule.with.iter().flat_map(|clause| clause.same.iter())).cloned().collect()
        };
        let id = |name: &Option<String>| graph.id(name.as_ref()?);
        let conditions = all.rules.iter().map(|rule| (id(&rule.shows), id(&rule.causes))).collect();
        let ports =
            all.owners.iter().zip(0..).flat_map(|(owner, index)| owner.ports.iter().map(move |&port| (port, index)));
        let port_owners = ports.collect();
        let mut failure_rules: HashMap<String, Vec<RuleId>> = HashMap::default();
        for (rule, id) in rules() {
            for kind in rule.failure.iter().flat_map(|test| test.kind.iter()) {
                failure_rules.entry(kind.clone()).or_default().push(id);
            }
        }
        RuleSet {
            targets: targets.collect(),
            keys: all.rules.iter().map(keys_of).collect(),
            conditions,
            port_owners,
            failure_rules,
            vocabulary: OnceLock::new(),
            all,
            graph,
            warnings,
            files,
        }
    }

    pub fn rules(&self) -> impl Iterator<Item = (RuleId, &Rule)> {
        (0..).map(RuleId).zip(&self.all.rules)
    }

    pub fn rule(&self, id: RuleId) -> &Rule {
        &self.all.rules[id.0 as usize]
    }

    /// `per` first, then each clause's `same`.
    pub fn keys(&self, id: RuleId) -> &[String] {
        &self.keys[id.0 as usize]
    }

    /// What a rule shows, and what it causes.
    pub fn conditions_of(&self, id: RuleId) -> (Option<ConditionId>, Option<ConditionId>) {
        self.conditions[id.0 as usize]
    }

    pub fn condition(&self, id: ConditionId) -> &Condition {
        &self.all.conditions[id.0 as usize]
    }

    pub fn condition_named(&self, name: Option<&String>) -> Option<ConditionId> {
        self.graph.id(name?)
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        self.vocabulary.get_or_init(|| Vocabulary::new(&self.all))
    }

    /// The id of a kind of failure, by its index in the vocabulary.
    pub fn kind(&self, index: usize) -> &str {
        &self.all.kinds[index].id
    }

    pub fn term(&self, index: usize) -> &Term {
        self.all.targets.get(index).unwrap_or_else(|| &self.all.operations[index - self.all.targets.len()])
    }

    pub fn targets(&self) -> &[Term] {
        &self.all.targets
    }

    pub fn failure_tests(&self, kind: &str) -> impl Iterator<Item = (RuleId, &FailureTest)> + use<'_> {
        let ids = self.failure_rules.get(kind).into_iter().flatten();
        ids.filter_map(|&id| Some((id, self.rule(id).failure.as_deref()?)))
    }

    pub fn facts(&self) -> &[Fact] {
        &self.all.facts
    }

    pub fn command(&self, name: &str) -> &[Step] {
        self.all.commands.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn look_up(&self, table: &str, key: &str) -> Option<&str> {
        let table = self.all.tables.get(table)?;
        let loosely = || table.iter().find(|entry| entry.0.eq_ignore_ascii_case(key)).map(|entry| entry.1);
        table.get(key).or_else(loosely).map(String::as_str)
    }

    pub fn owner(&self, index: u16) -> &Owner {
        &self.all.owners[index as usize]
    }

    /// The owner of a port or a path. Later entries win, so users can replace built-in ones.
    pub fn owner_of(&self, object: &str) -> Option<u16> {
        if let Ok(port) = object.parse::<u16>() {
            return self.port_owners.get(&port).copied();
        }
        let fit =
            |owner: &Owner| owner.paths.iter().filter(|prefix| object.starts_with(*prefix)).map(String::len).max();
        let fitting = self.all.owners.iter().zip(0..).filter_map(|(owner, index)| Some((fit(owner)?, index)));
        fitting.max().map(|(_, index)| index)
    }

    pub fn owner_of_program(&self, name: &str) -> Option<u16> {
        self.all.owners.iter().rposition(|owner| owner.programs.iter().any(|own| own == name)).map(|index| index as u16)
    }

    pub fn matchers(&self) -> impl Iterator<Item = MatcherId> + use<> {
        (0..self.targets.len() as u32).map(MatcherId)
    }

    pub fn target(&self, id: MatcherId) -> Target {
        self.targets[id.0 as usize]
    }

    pub fn matcher(&self, target: Target) -> Matcher<'_> {
        match target {
            Target::Rule(id) => {
                let Rule { patterns, except, level, component, fields, .. } = self.rule(id);
                Matcher { patterns, except, level: *level, component: component.as_ref(), fields: Some(fields) }
            }
            Target::Clause(id, index) => {
                let super::spec::Clause { patterns, except, level, component, fields, .. } = &self.rule(id).with[index];
                Matcher { patterns, except, level: *level, component: component.as_ref(), fields: Some(fields) }
            }
            Target::Fact(index) => Matcher {
                patterns: &self.all.facts[index].patterns,
                except: &[],
                level: None,
                component: None,
                fields: None,
            },
        }
    }

    /// Which of two rules gets a line that both match: `Greater` for the first, `Equal` when nothing decides.
    pub fn precedence(&self, one: RuleId, other: RuleId) -> Ordering {
        let leads = |from: RuleId, to: RuleId| {
            let conditions = self.conditions_of(from).0.zip(self.conditions_of(to).0);
            self.rule(from).role == Role::Symptom
                && conditions.is_some_and(|(from, to)| self.graph.path(from, to, 4).is_some())
        };
        let by_graph = || leads(one, other).cmp(&leads(other, one));
        let (one, other) = (self.rule(one), self.rule(other));
        let outranks = |winner: &Rule, loser: &Rule| winner.outranks.contains(&loser.id);
        let tier = |rule: &Rule| match (rule.role, rule.depth) {
            (Role::Harmless, Depth::Signature | Depth::Wrapper) => 7,
            (Role::Recovery, _) => 6,
            (Role::Cause, Depth::Signature) => 5,
            (Role::Symptom, Depth::Signature) => 4,
            (Role::Harmless, Depth::Family) => 3,
            (Role::Cause, _) => 2,
            (Role::Symptom, Depth::Family) => 1,
            (Role::Symptom, Depth::Wrapper) => 0,
        };
        // A pattern knows the very words, and a failure only their kind.
        let rank = |rule: &Rule| (tier(rule), rule.failure.is_none());
        (outranks(one, other).cmp(&outranks(other, one))).then_with(|| rank(one).cmp(&rank(other))).then_with(by_graph)
    }
}

/// A rule outranks all that its losers outrank, so an order among many rules is written as one chain.
fn inherit_outranks(rules: &mut [Rule]) {
    let ranking = rules.iter().filter(|rule| !rule.outranks.is_empty());
    let direct: HashMap<String, Vec<String>> = ranking.map(|rule| (rule.id.clone(), rule.outranks.to_vec())).collect();
    for losers in rules.iter_mut().map(|rule| &mut rule.outranks.0) {
        let (mut seen, mut next): (HashSet<String>, _) = (losers.iter().cloned().collect(), 0);
        while let Some(loser) = losers.get(next) {
            let inherited = direct.get(loser).into_iter().flatten();
            losers.extend(inherited.filter(|&id| seen.insert(id.clone())).cloned());
            next += 1;
        }
    }
}
