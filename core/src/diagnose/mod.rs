//! Hits and objects to diagnoses: the fewest causes that cover what is broken now.
//!
//! Say a database's volume is full. Its pod logs that once and crashes, and a client logs 400 refused connections.
//!
//! 1. `claims` gives each line to one rule, and `findings` gathers the lines of each rule and object.
//! 2. `tracks` and `outcome` ask the logs whether each has healed, and `state` asks the objects. Both pods are broken.
//! 3. `observe` runs the checks, which add findings of their own: the database's Service has no endpoints.
//! 4. `chains` follows `links` of conditions, and the `reach` of relations: the full disk ends the process, the Service selects
//!    its pod, and the refused address is the Service's. Nothing explains the full disk.
//! 5. `choice` and `order` weigh what nothing explains. Here that is one line in 401, and it is the diagnosis.
//!
//! Without the database's log, the deepest finding is its crash, and the verdict asks for that log.

mod activity;
mod aside;
mod breadth;
mod chains;
mod choice;
mod claims;
mod companions;
mod culprit;
mod exits;
mod facts;
mod findings;
mod links;
mod narrow;
mod observe;
mod order;
mod outcome;
mod position;
mod precedence;
mod programs;
mod reach;
mod reopen;
mod risks;
mod rotation;
mod state;
mod subjects;
mod suspects;
mod tracks;
mod unready;

use std::sync::Arc;

pub(crate) use aside::{Aside, KnownFaults, LeftOut};
pub(crate) use choice::Root;
pub(crate) use claims::{Claim, Claims};
pub(crate) use culprit::Culprit;
pub(crate) use facts::Detected;
pub(crate) use findings::{Basis, Finding, Group};

use breadth::Breadth;
pub(crate) use chains::Effect;
pub(crate) use links::Link;
pub(crate) use order::Question;
pub use outcome::Outcome;
pub(crate) use outcome::OutcomeReason;
pub(crate) use subjects::About;

use crate::cluster::{Cluster, Health};
use crate::rules::{ConditionId, Role, RuleId, RuleSet};
use crate::store::Store;

#[derive(Clone, Copy)]
pub(crate) struct Context<'c> {
    pub(crate) store: &'c Store,
    pub(crate) rules: &'c RuleSet,
    pub(crate) cluster: &'c Arc<Cluster>,
    breadth: Breadth,
}

pub(crate) struct Analysis {
    pub(crate) cluster: Arc<Cluster>,
    breadth: Breadth,
    pub(crate) facts: Vec<Detected>,
    pub(crate) claims: Claims,
    pub(crate) findings: Vec<Finding>,
    /// Faults that have not healed come first, causes before their effects.
    pub(crate) groups: Vec<Group>,
    /// How many of the groups were weighed. The others were set aside.
    pub(crate) weighed: usize,
    pub(crate) left_out: Vec<LeftOut>,
    /// Best first.
    pub(crate) diagnoses: Vec<Root>,
    pub(crate) risks: Vec<Root>,
    /// Checks from files that could not be evaluated, and why.
    pub(crate) mistakes: Vec<(RuleId, String)>,
}

/// The diagnoses and the risks.
fn weigh(context: Context, findings: &[Finding], groups: &[Group]) -> (Vec<Root>, Vec<Root>) {
    choice::choose(context, findings, groups, chains::chains(context, findings, groups))
}

impl Analysis {
    pub(crate) fn new(store: &Store, rules: &RuleSet) -> Analysis {
        Analysis::without(store, rules, Aside::default())
    }

    pub(crate) fn without(store: &Store, rules: &RuleSet, aside: Aside) -> Analysis {
        let mut cluster = Arc::new(Cluster::new(store));
        let breadth = Breadth::of(store, &cluster);
        let context = Context { store, rules, cluster: &cluster, breadth };

        let facts = facts::detect(context);
        let claims = claims::settle(context, &facts);
        let exits = exits::Exits::find(context, &claims);
        let mut findings = findings::gather(context, &claims, &exits);
        suspects::find(context, &claims, &mut findings);
        findings.retain(|finding| !context.is_collectors_own(finding));
        tracks::judge(context, &claims, &exits, &mut findings);
        reopen::reopen(context, &mut findings);
        for pod in unready::pods(context, &findings) {
            Arc::get_mut(&mut cluster).expect("no check has run yet")[pod].health = Health::Broken;
        }
        let context = Context { store, rules, cluster: &cluster, breadth };
        state::decide(context, &mut findings);
        suspects::drop_the_passing(context, &mut findings);
        let mistakes = match store.end_before_state() {
            Some(_) => Vec::new(),
            None => observe::run_checks(context, &claims, &mut findings),
        };
        let taken = aside.take(context, &mut findings);
        let mut groups = findings::group(context, &findings);
        let (weighed, (diagnoses, risks)) = (groups.len(), weigh(context, &findings, &groups));
        let left_out = aside::append(context, taken, &mut findings, &mut groups);
        Analysis { cluster, breadth, facts, claims, findings, groups, weighed, left_out, diagnoses, risks, mistakes }
    }

    pub(crate) fn context<'c>(&'c self, store: &'c Store, rules: &'c RuleSet) -> Context<'c> {
        Context { store, rules, cluster: &self.cluster, breadth: self.breadth }
    }

    /// Whether a fact was detected, or a fault that has not healed shows or causes a condition.
    pub(crate) fn is_present(&self, rules: &RuleSet, id: &str) -> bool {
        let holds = |condition: ConditionId| {
            self.groups.iter().any(|group| group.is_active() && [group.shows, group.causes].contains(&Some(condition)))
        };
        self.facts.iter().any(|fact| rules.facts()[fact.index].id == id) || rules.graph.id(id).is_some_and(holds)
    }

    pub(crate) fn with_role(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.groups.len()).filter(move |&index| self.groups[index].role == role)
    }
}
