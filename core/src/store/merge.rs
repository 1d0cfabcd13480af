//! Takes in each scanned block, in order.

use super::{Lane, Source, Store, Text, text};
use crate::input::Origin;
use crate::objects::Command;
use crate::parse::time::Stamp;
use crate::redact::SecretLocation;
use crate::scan::{Change, Citable, Hit, LaneKey, Notice, Row, Scanned, Subject};

/// How many secrets are listed for one text; all are masked.
const MAX_SECRETS: usize = 100;

/// Past this, a report reads its lines from the files again.
const MAX_CITABLE_BYTES: usize = 32 << 20;

/// Record ids have 32 bits, and wasm has 4 GiB of memory at most.
const MAX_RECORDS: usize = if usize::BITS > 32 { 2_000_000_000 } else { 30_000_000 };

impl Store {
    pub(crate) fn begin_text(&mut self, name: String, origin: Origin) {
        self.current = self.sources.len() as u32;
        let text = self.texts.len() as u32;
        self.sources.push(Source { name: name.clone(), text, origin: origin.clone(), ..Source::default() });
        self.texts.push(Text {
            path: name.clone(),
            name,
            origin,
            root: self.current,
            lines: 0,
            notices: Vec::new(),
            secrets: Vec::new(),
        });
    }

    pub(crate) fn merge(&mut self, scanned: Scanned) {
        if self.texts.is_empty() {
            self.begin_text("input".into(), Origin::default());
        }
        if self.is_full || scanned.rows.len() > MAX_RECORDS - self.rows.len() {
            if !std::mem::replace(&mut self.is_full, true) {
                let (name, millions) = (&self.texts[self.texts.len() - 1].name, MAX_RECORDS / 1_000_000);
                self.unread.push(format!(
                    "The rest of {name}, and all after it, was skipped: it is past the limit of {millions} million records."
                ));
            }
            return;
        }
        let Scanned {
            block,
            length,
            lines,
            ranges,
            citable,
            state_text,
            rows,
            lanes,
            changes,
            calls,
            hits,
            subjects,
            objects,
            lists,
            notices,
            secrets,
            ..
        } = scanned;
        let first_record = self.rows.len() as u32;
        let mut lane_ids = vec![(u32::MAX, 0); lanes.len()];
        let mut changes = changes.into_iter();
        for (mut row, index) in rows.into_iter().zip(0..) {
            let is_boundary = |change: &Change| matches!(change, Change::Section { .. } | Change::LeaveSection);
            while changes.as_slice().first().is_some_and(|(at, change)| *at == index && is_boundary(change))
                && let Some((_, change)) = changes.next()
            {
                self.change_section(change);
            }
            let known = &mut lane_ids[row.lane as usize];
            if known.0 != self.current {
                *known = (self.current, self.lane_id(&lanes[row.lane as usize]));
            }
            row.lane = known.1;
            while changes.as_slice().first().is_some_and(|(at, _)| *at == index)
                && let Some((_, change)) = changes.next()
            {
                self.note(change, &row, first_record + index);
            }
            self.rows.push(row);
        }
        self.add_hits(first_record, hits, subjects);
        self.calls.merge(calls, first_record);
        self.merge_objects(objects, first_record, block.whole);
        self.merge_lists(lists, first_record);
        let text = self.texts.last_mut().expect("a text has begun");
        let before = text.lines;
        text.lines = before.saturating_add(lines);
        let first_line = before.saturating_add(1);
        self.citable_bytes = self.citable_bytes.saturating_add(citable.size());
        let citable = if self.citable_bytes <= MAX_CITABLE_BYTES { citable } else { Citable::default() };
        self.blocks.push(text::StoredBlock { block, length, first_line, first_record, ranges, citable, state_text });
        let secrets =
            secrets.into_iter().map(|secret| SecretLocation { line: before.saturating_add(secret.line), ..secret });
        text.secrets.extend(secrets.take(MAX_SECRETS - text.secrets.len()));
        for notice in notices {
            if text.notices.iter().all(|known| known.kind != notice.kind) {
                text.notices.push(Notice { line: before.saturating_add(notice.line), ..notice });
            }
        }
    }

    pub(crate) fn add_hits(&mut self, first_record: u32, hits: Vec<Hit>, subjects: Vec<Subject>) {
        let ids: Vec<u32> = subjects.into_iter().map(|subject| self.subjects.insert_full(subject).0 as u32).collect();
        for hit in hits {
            self.hits.push(Hit { record: first_record + hit.record, subject: ids[hit.subject as usize], ..hit });
        }
    }

    fn change_section(&mut self, change: Change) {
        let index = self.texts.len() - 1;
        let text = &self.texts[index];
        self.current = text.root;
        if let Change::Section { title, origin } = change {
            const MAX_TITLE: usize = 80;
            let name = format!("{}: {}", text.name, &title[..title.floor_char_boundary(MAX_TITLE)]);
            self.current = self.sources.len() as u32;
            let origin = completed(&origin, &text.origin);
            let command = Command::parse(&title);
            self.sources.push(Source {
                name,
                text: index as u32,
                is_section: true,
                heading: self.rows.len() as u32,
                origin,
                command,
                ..Source::default()
            });
        }
    }

    fn lane_id(&mut self, key: &LaneKey) -> u32 {
        let source = &self.sources[self.current as usize];
        let mut origin =
            if key.reported.is_some() { key.origin.clone() } else { completed(&key.origin, &source.origin) };
        if key.reported.is_some() && origin.namespace.is_empty() {
            origin.namespace.clone_from(&source.origin.namespace);
        }
        let nameless = origin.component.is_empty() && origin.pod.is_empty() && origin.container.is_empty();
        let named_by_file = nameless && key.reported.is_none() && !source.is_section;
        if named_by_file {
            origin.component = Origin::suggested_component(&self.texts[source.text as usize].name).to_owned();
        }
        let entry = self.lanes.entry((self.current, LaneKey { origin, reported: key.reported }));
        let id = entry.index() as u32;
        entry.or_insert(Lane { source: self.current, named_by_file, runs: Vec::new() });
        id
    }

    fn note(&mut self, change: Change, row: &Row, record: u32) {
        match change {
            Change::Process(process) => {
                // A process that comes back never left: what came between were its children.
                let runs = &mut self.lanes[row.lane as usize].runs;
                match runs.iter().rev().take(8).position(|run| run.0 == process) {
                    Some(back) => runs.truncate(runs.len() - back),
                    None => runs.push((process, record)),
                }
            }
            Change::Repeats { count, seconds } => {
                self.repeats.insert(record, (count, seconds));
            }
            Change::InnerTime(inner) => {
                let outer = row.clock.map(|clock| Stamp { micros: row.logged, clock });
                self.sources[self.current as usize].inner_times.extend(outer.map(|outer| (outer, inner)));
            }
            Change::Zone(offsets) => self.sources[self.current as usize].stated_zone = offsets,
            Change::Section { .. } | Change::LeaveSection => {}
        }
    }
}

/// `own`, with what it leaves unknown taken from `outer`.
fn completed(own: &Origin, outer: &Origin) -> Origin {
    let pick = |own: &String, outer: &String| if own.is_empty() { outer.clone() } else { own.clone() };
    Origin {
        node: pick(&own.node, &outer.node),
        namespace: pick(&own.namespace, &outer.namespace),
        pod: pick(&own.pod, &outer.pod),
        container: pick(&own.container, &outer.container),
        component: pick(&own.component, &outer.component),
    }
}
