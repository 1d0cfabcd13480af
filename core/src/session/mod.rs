//! The one type that hosts hold: logs go in, and reports and views come out.

mod answer;
mod comparing;
mod pins;
mod saved;
mod sources;
mod views;
mod window;

use serde::Serialize;
pub use sources::{Checkpoint, Repetition, SourceName};
pub use window::Period;

use crate::cluster::ObjectView;
use crate::diagnose::{Analysis, Aside, KnownFaults};
use crate::input::{self, ReadEvent, Saved, SavedWork};
use crate::parse::{Kind, Level};
use crate::redact::{Aliases, mask_text};
use crate::report::{Builder, format_time};
use crate::rules::RuleText;
use crate::scan::{Scanned, Scanner};
use crate::store::{Bounds, Files, Store, Texts, changed};
use crate::timeline::{Index, Selection};
use crate::{Error, ObjectName, Pin};

pub struct Session {
    pub(crate) scanner: Scanner,
    pub(crate) store: Store,
    pub(crate) texts: Texts,
    /// `None` after a change, until the next question.
    analysis: Option<Analysis>,
    index: Option<Index>,
    selection: Selection,
    pub(crate) aliases: Aliases,
    saved_rules: Vec<RuleText>,
    focus: Option<ObjectName>,
    window: Option<Bounds>,
    period: Period,
    dismissed: Vec<String>,
    pub(crate) good_run: Option<Box<Session>>,
    /// One from a saved investigation, not read yet.
    pub(crate) saved_good_run: Option<String>,
    pins: Vec<Pin>,
    pub(crate) unsent: String,
    saved_work: Option<SavedWork>,
}

/// A record, as `firstfault records` prints it.
#[derive(Debug, Serialize)]
pub struct RecordView<'r> {
    pub source: &'r str,
    /// The command or heading that it follows.
    pub section: Option<&'r str>,
    pub line: u32,
    pub column: u32,
    /// The first and last line that it accounts for.
    pub span: (u32, u32),
    pub time: Option<String>,
    /// The line has no date of its own, and takes its time from its neighbours.
    pub inferred: bool,
    pub level: Option<Level>,
    pub kind: Kind,
    pub format: &'r str,
    pub host: Option<&'r str>,
    pub component: Option<&'r str>,
    pub process: Option<u32>,
    pub namespace: Option<&'r str>,
    pub pod: Option<&'r str>,
    pub container: Option<&'r str>,
    pub message: &'r str,
    pub fields: std::collections::BTreeMap<&'r str, &'r str>,
}

impl Session {
    pub fn new(scanner: Scanner, files: impl Files + 'static) -> Session {
        let texts = Texts::new(Box::new(files));
        Session {
            scanner,
            store: Store::default(),
            texts,
            analysis: None,
            index: None,
            selection: Default::default(),
            aliases: Aliases::default(),
            saved_rules: Vec::new(),
            focus: None,
            window: None,
            period: Period::default(),
            dismissed: Vec::new(),
            good_run: None,
            saved_good_run: None,
            pins: Vec::new(),
            unsent: String::new(),
            saved_work: None,
        }
    }

    pub fn scanner(&self) -> &Scanner {
        &self.scanner
    }

    /// Takes what [`input::open`] found, in its order, with each block scanned by [`Session::scanner`].
    pub fn add(&mut self, piece: ReadEvent<Scanned>) {
        self.changed();
        match piece {
            ReadEvent::Text { name, mut origin } => {
                let input::Origin { node, namespace, pod, container, component } = &mut origin;
                [node, namespace, pod, container, component].into_iter().for_each(|part| *part = mask_text(part));
                self.store.begin_text(mask_text(&name), origin);
            }
            ReadEvent::Block(mut scanned) => {
                let (parsed, first) = (scanned.parsed.take(), self.store.rows.len() as u32);
                self.store.merge(scanned);
                self.texts.offer(first..self.store.rows.len() as u32, parsed);
            }
            ReadEvent::Warning(warning) => self.store.warnings.push(mask_text(&warning)),
            ReadEvent::Unread(warning) => self.store.unread.push(mask_text(&warning)),
            ReadEvent::Saved(Saved::Edits(edits)) => self.edit_last_text(&edits),
            ReadEvent::Saved(Saved::Rules(files)) => self.saved_rules.extend(files),
            ReadEvent::Saved(Saved::Work(work)) => self.take_up(work),
        }
    }

    /// Scans a piece on this thread, and adds it.
    pub fn scan_and_add(&mut self, piece: ReadEvent) {
        let scanned = piece.map(|block| self.scanner.scan(block));
        self.add(scanned);
    }

    /// Adds a paste, or a file that is already in memory.
    pub fn add_bytes(&mut self, name: &str, bytes: &[u8]) {
        input::open_stream(name, bytes, &mut |piece| self.scan_and_add(piece));
    }

    /// The rule files of the saved investigations added since the last call. It is the host's choice to use them.
    pub fn take_saved_rules(&mut self) -> Vec<RuleText> {
        std::mem::take(&mut self.saved_rules)
    }

    /// Changes the rules, and scans everything again.
    pub fn set_scanner(&mut self, scanner: Scanner) -> Result<(), Error> {
        let scans = self.scan_all(&scanner)?;
        self.changed();
        self.good_run.iter_mut().try_for_each(|good_run| good_run.set_scanner(scanner.clone()))?;
        (self.store.hits, self.store.subjects) = Default::default();
        scans
            .into_iter()
            .for_each(|(first_record, scanned)| self.store.add_hits(first_record, scanned.hits, scanned.subjects));
        self.scanner = scanner;
        Ok(())
    }

    pub(crate) fn scan_all(&self, scanner: &Scanner) -> Result<Vec<(u32, Scanned)>, Error> {
        let scan = |index: usize| {
            let records = self.store.records_of_block(index);
            let unreadable = |error| self.store.unreadable(records.start, error);
            let mut scanned = scanner.scan(self.texts.block(&self.store, index).map_err(unreadable)?);
            if scanned.rows.len() != records.len() {
                return Err(unreadable(changed()));
            }
            (scanned.rows, scanned.block.compressed, scanned.parsed, scanned.citable) = Default::default();
            Ok((records.start, scanned))
        };
        (0..self.store.blocks.len()).filter(|&index| !self.store.records_of_block(index).is_empty()).map(scan).collect()
    }

    pub(crate) fn require_text(&self) -> Result<(), Error> {
        self.store.unnarrowed().next().map(drop).ok_or_else(|| Error::NothingToRead(self.store.all_warnings()))
    }

    pub fn warnings(&mut self) -> Vec<String> {
        self.analyze();
        self.store.all_warnings()
    }

    /// Visits every record, in the order of the input, until `visit` returns false.
    pub fn each_record(&mut self, mut visit: impl FnMut(&RecordView) -> bool) -> Result<(), Error> {
        self.analyze();
        let store = &self.store;
        for (id, row) in store.counted() {
            let (source, origin) = (&store.sources[store.source_of(id) as usize], &store.lane_key(row.lane).origin);
            let file = store.texts[source.text as usize].name.as_str();
            let timing = &source.timing;
            let among_dated = timing.dated * 5 >= timing.records * 4 && row.is_output();
            let inferred = !row.is_dated() && timing.range.is_some() && (row.clock.is_some() || among_dated);
            let go_on = self.texts.with_record(store, id, |record| {
                fn known(name: &str) -> Option<&str> {
                    Some(name).filter(|name| !name.is_empty())
                }
                visit(&RecordView {
                    source: file,
                    section: source.name.strip_prefix(file).and_then(|rest| rest.strip_prefix(": ")),
                    line: record.head.line,
                    column: record.head.column,
                    span: record.span,
                    time: (row.is_dated() || inferred).then(|| format_time(row.at)),
                    inferred,
                    level: row.level,
                    kind: row.kind,
                    format: record.format,
                    host: known(&origin.node),
                    component: known(&origin.component),
                    process: Some(record.process).filter(|&process| process != 0),
                    namespace: known(&origin.namespace),
                    pod: known(&origin.pod),
                    container: known(&origin.container),
                    message: record.message,
                    fields: record.fields().into_iter().collect(),
                })
            })?;
            if !go_on {
                break;
            }
        }
        Ok(())
    }

    /// Every object that the input prints or names.
    pub fn objects(&mut self) -> Result<impl Iterator<Item = ObjectView<'_>>, Error> {
        self.analyze();
        self.require_text()?;
        Ok(self.builder().context.cluster.views())
    }

    pub(crate) fn changed(&mut self) {
        (self.analysis, self.index, self.selection) = Default::default();
    }

    pub(crate) fn analyze(&mut self) {
        if self.analysis.is_none() {
            self.open_saved_good_run();
            self.store.widen();
            self.store.resolve();
            self.window.into_iter().for_each(|bounds| self.store.narrow(bounds));
            let known = self.good_run.as_mut().map(|good_run| {
                good_run.analyze();
                let Builder { context, analysis, .. } = good_run.builder();
                KnownFaults::of(context, analysis)
            });
            let aside = Aside { dismissed: &self.dismissed, good_run: known.as_ref() };
            self.analysis = Some(Analysis::without(&self.store, self.scanner.rules(), aside));
        }
    }

    /// Call [`Session::analyze`] first.
    pub(crate) fn builder(&self) -> Builder<'_> {
        let analysis = self.analysis.as_ref().expect("the analysis has run since the last change");
        Builder { context: analysis.context(&self.store, self.scanner.rules()), texts: &self.texts, analysis }
    }
}
