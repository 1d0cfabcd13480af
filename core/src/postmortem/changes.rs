//! The restarts and rollouts that state and events show.

use super::{Chronicler, Entry, Happening, Moment, Weight};
use crate::Error;
use crate::cluster::{Cluster, ObjectId, Presence};
use crate::parse::time::MINUTE;
use crate::report::counted;

/// A rollout's entry names so many of the fields that it changed.
const MAX_FIELDS: usize = 2;

impl Chronicler<'_> {
    pub(super) fn changes(self) -> Result<Vec<Entry>, Error> {
        let (cluster, analysis) = (self.builder.context.cluster, self.builder.analysis);
        let findings =
            analysis.diagnoses.iter().flat_map(|root| &root.findings).map(|&index| &analysis.findings[index]);
        let objects =
            findings.flat_map(|it| it.object.into_iter().chain(it.check.as_ref().and_then(|check| check.culprit)));
        let at_fault: foldhash::HashSet<ObjectId> = objects.map(|id| cluster.workload(id)).collect();
        let mut entries = Vec::new();
        for id in cluster.ids() {
            let found = match &*cluster[id].kind {
                "Pod" => Vec::from_iter(self.restarts(id)?),
                "Deployment" => self.rollouts(id)?,
                "DaemonSet" | "StatefulSet" => self.revisions(id)?,
                "Node" => self.reboots(id)?,
                _ => continue,
            };
            let is_telling = cluster[id].is_broken() || at_fault.contains(&cluster.workload(id));
            // Only its latest can be to blame.
            let latest = found.iter().map(|entry| entry.from).max();
            let weight =
                |entry: &Entry| if is_telling && Some(entry.from) == latest { Weight::Telling } else { entry.weight };
            entries.extend(found.into_iter().map(|entry| Entry { weight: weight(&entry), ..entry }));
        }
        Ok(entries)
    }

    fn restarts(self, id: ObjectId) -> Result<Option<Entry>, Error> {
        let cluster = self.builder.context.cluster;
        let (pod, count) = (&cluster[id], cluster.restarts(id));
        let ends = pod.container_statuses().map(|status| (status, &status["lastState"]["terminated"]));
        let last = ends.filter(|(_, end)| !end.is_null()).max_by_key(|(_, end)| self.stated(&end["finishedAt"]));
        let moment = last
            .and_then(|(_, end)| self.stated(&end["finishedAt"]))
            .or_else(|| self.ago(&pod["table"]["lastRestartSeconds"]));
        if count <= 0 || (moment.is_none() && !pod.is_broken()) {
            return Ok(None);
        }
        let mut what = if count == 1 {
            "Restarted".to_owned()
        } else {
            format!("The last of {}", counted(count as usize, "restart"))
        };
        if let Some((status, end)) = last {
            let code = end["exitCode"].int().map(|code| format!(", exit code {code}")).unwrap_or_default();
            what += &format!(": the container {} ended with {}{code}", status["name"].text(), end["reason"].text())
                .replace('`', "'");
        }
        let line = self.field_line(last.map_or(pod.status_line(), |(_, end)| end).place())?;
        Ok(Some(Entry::new(Happening::Restart, pod.to_string(), what, line).at(moment)))
    }

    /// One for each ReplicaSet. The Deployment's events know when, where a table has only a rough age.
    fn rollouts(self, id: ObjectId) -> Result<Vec<Entry>, Error> {
        let (store, cluster) = (self.builder.context.store, self.builder.context.cluster);
        let deployment = &cluster[id];
        let scaled = deployment.events.iter().filter(|event| event.fields["reason"].text() == "ScalingReplicaSet");
        let mut scaled_up: foldhash::HashMap<&str, (Option<Moment>, u32)> = Default::default();
        for event in scaled {
            let Some(rest) = event.fields["message"].text().strip_prefix("Scaled up replica set ") else { continue };
            let moment =
                self.moment(event.record).map(|it| Moment { at: it.at - store.repeated_for(event.record), ..it });
            let known = scaled_up.entry(rest.split(' ').next().unwrap_or(rest)).or_insert((moment, event.record));
            *known = (moment, event.record).min(*known);
        }
        let (mut entries, newest) = (Vec::new(), cluster.newest(id));
        for &revision in
            deployment.owned.iter().filter(|&&owned| cluster[owned].is("ReplicaSet") && !cluster[owned].is_gone)
        {
            let (set, event) = (&cluster[revision], scaled_up.remove(&*cluster[revision].name));
            let created = self.created(revision);
            let is_event_of_it = |(moment, _): &(Option<Moment>, u32)| {
                created
                    .zip(*moment)
                    .is_none_or(|(own, it)| own.is_approximate && (own.at - it.at).abs() <= self.extent.taken - it.at)
            };
            let (moment, line) = match event.filter(is_event_of_it) {
                Some((moment, record)) => (moment, self.builder.cite(record)?),
                None if set.presence == Presence::Mentioned => continue,
                None => (created, self.field_line(set.fields.place())?),
            };
            let changes = if newest == Some(revision) { changed_fields(cluster, id) } else { String::new() };
            let number =
                crate::cluster::selector::scalar(&set["metadata"]["annotations"]["deployment.kubernetes.io/revision"]);
            let what = match number.parse::<u32>() {
                Ok(1) => "Created".to_owned(),
                Ok(number) => format!("Rolled out revision {number}{changes}"),
                Err(_) => format!("Rolled out{changes}"),
            };
            entries.extend(
                moment
                    .map(|moment| Entry::new(Happening::Rollout, deployment.to_string(), what, line).at(Some(moment))),
            );
        }
        // With no ReplicaSet in the input, only events tell.
        let mut rest: Vec<_> =
            scaled_up.into_iter().filter(|_| deployment.owned.iter().all(|&it| !cluster[it].is_seen())).collect();
        rest.sort_unstable();
        for (name, (moment, record)) in rest {
            let what = format!("Scaled up the ReplicaSet {}", name.replace('`', "'"));
            entries.push(
                Entry::new(Happening::Rollout, deployment.to_string(), what, self.builder.cite(record)?).at(moment),
            );
        }
        Ok(entries)
    }

    fn revisions(self, id: ObjectId) -> Result<Vec<Entry>, Error> {
        let cluster = self.builder.context.cluster;
        let revisions = cluster[id].owned.iter().filter(|&&owned| cluster[owned].is("ControllerRevision"));
        let dated = revisions
            .filter_map(|&owned| Some((&cluster[owned], cluster[owned]["revision"].int()?, self.created(owned)?)));
        let entry = |(revision, number, moment): (&crate::cluster::Object, i64, Moment)| {
            let what = if number == 1 { "Created".to_owned() } else { format!("Rolled out revision {number}") };
            Ok(Entry::new(Happening::Rollout, cluster[id].to_string(), what, self.field_line(revision.fields.place())?)
                .at(Some(moment)))
        };
        dated.map(entry).collect()
    }

    fn reboots(self, id: ObjectId) -> Result<Vec<Entry>, Error> {
        let node = &self.builder.context.cluster[id];
        let reboots = node.events.iter().filter(|event| event.fields["reason"].text() == "Rebooted");
        let entry = |record| {
            Ok(Entry::new(Happening::Boot, node.to_string(), "Booted".into(), self.builder.cite(record)?)
                .at(self.moment(record)))
        };
        let mut entries: Vec<Entry> = reboots.map(|event| entry(event.record)).collect::<Result<_, Error>>()?;
        // A description and a list of events may each have it.
        entries.sort_by_key(|entry| entry.from);
        entries.dedup_by(|one, other| one.from.zip(other.from).is_some_and(|(one, other)| one - other <= 2 * MINUTE));
        Ok(entries)
    }
}

/// From the revision before to the newest, after a colon.
fn changed_fields(cluster: &Cluster, id: ObjectId) -> String {
    let changes = cluster.changes(id).unwrap_or_default();
    let value = |text: &str| if text.is_empty() { "none".to_owned() } else { format!("`{}`", text.replace('`', "'")) };
    let named = changes.iter().take(MAX_FIELDS).map(|it| {
        format!("{} from {} to {}", it.field.replace('`', "'"), value(&it.before.text), value(&it.after.text))
    });
    let more = (changes.len() > MAX_FIELDS).then(|| format!("and {} more", changes.len() - MAX_FIELDS));
    let all: Vec<String> = named.chain(more).collect();
    if all.is_empty() { String::new() } else { format!(": {}", all.join("; ")) }
}
