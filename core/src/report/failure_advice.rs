//! Adds to a general rule's words what its line says besides: the step that failed, and advice for its target.

use super::advice::Values;
use super::evidence::telling_part;
use super::{Builder, Diagnosis};
use crate::Error;
use crate::failure::{Failure, STATED};
use crate::parse::{Kind, Record};
use crate::rules::{Depth, Role, Rule, TermAdvice};

const MAX_STEPS: usize = 3;
/// The named commands that fetch a container's log.
const OWN_LOG: [&str; 2] = ["pod-log", "pod-log-previous"];
const UNKNOWN_REASON: &str =
    "Its line ends with an error that no rule knows, and that may be the cause itself: “{text}”.";
/// Fewer words than this are a status, such as "exit status 1", and not a reason.
const LEAST_WORDS: usize = 4;
const MAX_TARGETS: usize = 2;
const MAX_QUOTED_CHARS: usize = 130;

impl Builder<'_> {
    /// The title of an error that no rule knows: its innermost sentence, or else its start.
    pub(super) fn quoting_title(&self, record: &Record, values: &mut Values) -> String {
        let sentence = Failure::parse(self.context.rules, record.message, [""; 3]).map(|failure| failure.sentence());
        let sentence = sentence.filter(|sentence| sentence.split(' ').count() >= LEAST_WORDS);
        let text = sentence.unwrap_or(&record.message[telling_part(record)]);
        let quoted: String = text.chars().take(MAX_QUOTED_CHARS).collect();
        values.offer("quoted", &format!("{quoted}{}", if quoted.len() < text.len() { "…" } else { "" }));
        values.prose("{component|A program} reports an error[[: “{quoted}”]]")
    }

    pub(super) fn fit_to_failure(
        &self,
        rule: Option<&Rule>,
        values: &Values,
        diagnosis: &mut Diagnosis,
    ) -> Result<(), Error> {
        let (store, rules) = (self.context.store, self.context.rules);
        let is_general =
            rule.is_none_or(|rule| rule.depth != Depth::Signature && rule.role.is_fault() && rule.check.is_none());
        let Some(record) = diagnosis.finding.evidence.first().map(|line| line.record).filter(|_| is_general) else {
            return Ok(());
        };
        let is_wrapper = rule.is_some_and(|rule| rule.depth == Depth::Wrapper && !rule.exit && rule.failure.is_none());
        let writer = &store.lane_key(store.row(record).lane).origin;
        let (sentences, advice) = self.texts.with_record(store, record, |record| {
            let speakers = [record.reason, &writer.component, &writer.container];
            let Some(failure) = Failure::parse(rules, record.message, speakers) else { return Default::default() };
            let sentences = match is_wrapper {
                true => unknown_reason(rule, record.message, &failure),
                false => circumstances(&failure, &diagnosis.finding.title),
            };
            let fitting = failure.terms().iter().filter_map(|term| {
                let term = rules.targets().iter().find(|target| target.id == term.id)?;
                term.advice.iter().find(|advice| advice.kind.is_empty() || failure.is_of(&advice.kind))
            });
            (sentences, fitting.take(MAX_TARGETS).collect::<Vec<&TermAdvice>>())
        })?;
        for sentence in sentences.into_iter().chain(advice.iter().map(|advice| values.prose(&advice.explanation))) {
            diagnosis.explanation.extend([" ", &sentence]);
        }
        // A symptom's fix is not known yet.
        if diagnosis.role == Role::Cause {
            let steps: Vec<String> = advice.iter().filter_map(|it| Some(values.prose(it.fix.as_ref()?))).collect();
            diagnosis.destructive.iter_mut().for_each(|step| step.step += steps.len());
            diagnosis.fix.splice(..0, steps);
        }
        let mut next = self.steps(advice.iter().flat_map(|advice| &advice.next).map(|step| &**step), values);
        next.retain(|step| diagnosis.next.iter().all(|known| known.command != step.command));
        diagnosis.next.extend(next);
        // The line that says why is from that very log.
        if diagnosis.role == Role::Cause && matches!(store.row(record).kind, Kind::Log | Kind::Output) {
            let given = self.named_steps(&OWN_LOG, values);
            diagnosis.next.retain(|step| given.iter().all(|own| own.command != step.command));
        }
        Ok(())
    }
}

/// What was being done, outermost first, and with which file.
fn circumstances(failure: &Failure, title: &str) -> Option<String> {
    let quoted = |text: &str| said("“{text}”", text.trim_matches(['"', '\'', '`']));
    let mut steps: Vec<String> = failure.steps().take(MAX_STEPS).map(quoted).collect();
    steps.dedup();
    steps.reverse();
    let steps = (!steps.is_empty()).then(|| format!("It fails at the step {}.", steps.join(", and within that at ")));
    let file =
        failure.file().filter(|file| !title.contains(file)).map(|file| format!("It names the file {}.", quoted(file)));
    steps.into_iter().chain(file).reduce(|one, other| format!("{one} {other}"))
}

/// The innermost clause, where that is a sentence of no known kind, and more than the wrapper's own words.
fn unknown_reason(wrapper: Option<&Rule>, message: &str, failure: &Failure) -> Option<String> {
    let matched = wrapper?.patterns.iter().find_map(|pattern| pattern.find(message, None))?;
    let reason = &message[failure.reason()];
    let words = reason.split(' ').count();
    let plain = reason.split(' ').filter(|word| word.chars().all(char::is_alphabetic)).count();
    let is_sentence = words >= LEAST_WORDS && 2 * plain > words;
    let is_unknown = failure.kind.is_none_or(|(kind, _)| kind == STATED);
    (is_unknown && matched.end <= failure.reason().start && is_sentence).then(|| said(UNKNOWN_REASON, reason))
}

/// Log text goes through a template, which keeps it text.
fn said(template: &str, text: &str) -> String {
    let mut values = Values::default();
    values.offer("text", text);
    values.prose(template)
}
