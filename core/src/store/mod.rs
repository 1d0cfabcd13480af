//! Scanned blocks, merged in order: rows, lanes, sources and hits, with the text left where it was.

mod cache;
mod duplicates;
mod lines;
mod lists;
mod merge;
mod paged;
mod pieces;
mod resolve;
mod text;
mod warnings;
mod window;
mod zones;

use std::cmp::Ordering;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::{IndexMap, IndexSet};
pub(crate) use lines::LoggedLine;
use paged::Paged;
pub(crate) use resolve::in_year_near;
pub use text::Files;
pub(crate) use text::{StoredBlock, Texts, changed};
pub(crate) use warnings::standing;
pub(crate) use window::{Bounds, Extent, Narrowing};

use crate::input::Origin;
use crate::objects::{Command, Listing, SharedPiece};
use crate::parse::time::{Clock, Stamp};
use crate::parse::{Kind, Level, List};
use crate::redact::SecretLocation;
use crate::scan::{Calls, Hit, LaneKey, Notice, Row, RowFlags, Subject};

/// A file or an archive's member.
pub(crate) struct Text {
    pub(crate) name: String,
    /// Its name when it was read, from which its writer was told.
    pub(crate) path: String,
    origin: Origin,
    /// The source of its lines outside any section.
    pub(crate) root: u32,
    /// How many of its lines have ended so far.
    lines: u32,
    notices: Vec<Notice>,
    secrets: Vec<SecretLocation>,
}

/// A text, or the part of one that a prompt or a heading begins.
#[derive(Default)]
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) text: u32,
    pub(crate) is_section: bool,
    /// A section's first record.
    heading: u32,
    origin: Origin,
    /// The `kubectl get` or `describe` that it is the output of.
    pub(crate) command: Option<Command>,
    pub(crate) is_renamed: bool,
    pub(crate) removed: bool,
    pub(crate) shift: i64,
    /// Pairs of an envelope's time and the fuller one inside it.
    inner_times: Vec<(Stamp, Stamp)>,
    /// The offsets in minutes that the last zone which it states may have.
    stated_zone: Vec<i16>,
    pub(crate) timing: Timing,
}

/// What [`Store::resolve`] finds out about a source.
#[derive(Clone, Default)]
pub(crate) struct Timing {
    pub(crate) records: usize,
    pub(crate) dated: usize,
    /// Its first and last time, where it has dates.
    pub(crate) range: Option<(i64, i64)>,
    pub(crate) year_guessed: bool,
    pub(crate) zone_guessed: bool,
    pub(crate) newest_first: bool,
    pub(crate) suggested_shift: Option<i64>,
}

/// One program or pod on one node in one source.
#[derive(Default)]
pub(crate) struct Lane {
    pub(crate) source: u32,
    /// The component is only what the file's name suggests.
    pub(crate) named_by_file: bool,
    /// Each process that took over from the last, with its first record.
    pub(crate) runs: Vec<(u32, u32)>,
}

#[derive(Default)]
pub(crate) struct Store {
    pub(crate) texts: Vec<Text>,
    pub(crate) sources: Vec<Source>,
    lanes: IndexMap<(u32, LaneKey), Lane, RandomState>,
    pub(crate) rows: Paged<Row>,
    /// In order of record.
    pub(crate) hits: Paged<Hit>,
    pub(crate) subjects: IndexSet<Subject, RandomState>,
    /// For records that stand for several: how many, and over how many seconds.
    pub(crate) repeats: HashMap<u32, (u32, u32)>,
    pub(crate) calls: Calls,
    pub(crate) blocks: Vec<StoredBlock>,
    pub(crate) warnings: Vec<String>,
    /// Warnings of input that could not be read.
    pub(crate) unread: Vec<String>,
    /// In order of record.
    pub(crate) pieces: Vec<SharedPiece>,
    pub(crate) listings: Vec<Listing>,
    pub(crate) narrowing: Option<Narrowing>,
    /// The list that goes on in the next block.
    open_list: Option<List>,
    /// The source that the next row belongs to.
    current: u32,
    is_full: bool,
    /// Of all copies of records that scans have offered.
    citable_bytes: usize,
    /// Forgotten whenever the sources' times change.
    knows_year: std::sync::OnceLock<bool>,
}

impl Source {
    /// The first twelve digits of its container's id, as a heading or a file's name gives them.
    pub(crate) fn container_id(&self) -> Option<&str> {
        let name = self.name.strip_suffix(']').or(self.name.strip_suffix(".log"))?;
        let id = name.rsplit(['[', '-']).next().filter(|id| id.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
        id.get(..12)
    }

    /// Whether it is the log of a container's run before the last, as `kubectl logs --previous` and collectors give it.
    pub(crate) fn is_previous_log(&self) -> bool {
        let file = self.name.rsplit('/').next().unwrap_or(&self.name);
        file.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == "previous" || word == "prev")
            || file.split(' ').any(|word| word == "-p")
    }
}

impl Row {
    pub(crate) fn counts(&self) -> bool {
        !self.flags.intersects(RowFlags::DUPLICATE | RowFlags::REMOVED | RowFlags::OUTSIDE)
    }

    pub(crate) fn is_failure(&self) -> bool {
        self.level >= Some(Level::Error) || self.flags.contains(RowFlags::SOUNDS_LIKE_FAILURE)
    }

    /// A line with no level of its own that sounds like a failure is shown as an error.
    pub(crate) fn shown_level(&self) -> Option<Level> {
        self.level.or(self.is_failure().then_some(Level::Error))
    }

    /// Views keep the levels of one wording apart, or a fatal line would hide among its harmless twins.
    pub(crate) fn shown_pattern(&self) -> u32 {
        self.pattern ^ self.shown_level().map_or(0, |level| level as u32 + 1).rotate_right(3)
    }

    pub(crate) fn is_dated(&self) -> bool {
        self.clock >= Some(Clock::Yearless)
    }

    /// An event or a state, which is about an object and not by it.
    pub(crate) fn is_report(&self) -> bool {
        matches!(self.kind, Kind::Event | Kind::State)
    }

    /// People's words and prompts are kept, but say nothing of the cluster.
    pub(crate) fn is_output(&self) -> bool {
        !matches!(self.kind, Kind::Prose | Kind::Heading)
    }
}

impl Store {
    pub(crate) fn lane_count(&self) -> usize {
        self.lanes.len()
    }

    pub(crate) fn lane(&self, id: u32) -> &Lane {
        &self.lanes[id as usize]
    }

    pub(crate) fn lane_key(&self, id: u32) -> &LaneKey {
        &self.lanes.get_index(id as usize).expect("a row's lane exists").0.1
    }

    pub(crate) fn row(&self, record: u32) -> &Row {
        &self.rows[record as usize]
    }

    pub(crate) fn source_of(&self, record: u32) -> u32 {
        self.lane(self.row(record).lane).source
    }

    /// What evidence calls a record's place: its file, unless the user has named its section.
    pub(crate) fn place_of(&self, record: u32) -> &str {
        let source = &self.sources[self.source_of(record) as usize];
        if source.is_renamed { &source.name } else { &self.texts[source.text as usize].name }
    }

    /// Orders records by time, and those of one time as they were written.
    pub(crate) fn moment(&self, record: u32) -> (i64, u32, i64) {
        let source = self.source_of(record);
        let place = if self.sources[source as usize].timing.newest_first { -i64::from(record) } else { record.into() };
        (self.row(record).at, self.sources[source as usize].text, place)
    }

    /// As their moments compare. The times mostly decide, and are quicker to reach than the rest.
    pub(crate) fn compare(&self, one: u32, other: u32) -> Ordering {
        self.row(one).at.cmp(&self.row(other).at).then_with(|| self.moment(one).cmp(&self.moment(other)))
    }

    pub(crate) fn sort_by_time(&self, records: &mut [u32]) {
        records.sort_by(|&one, &other| self.compare(one, other));
    }

    /// The rows that count, with their record ids.
    pub(crate) fn counted(&self) -> impl DoubleEndedIterator<Item = (u32, &Row)> {
        (0..self.rows.len() as u32).map(|record| (record, self.row(record))).filter(|(_, row)| row.counts())
    }

    /// Each secret that was masked, with its text's name.
    pub(crate) fn secrets(&self) -> impl Iterator<Item = (&str, SecretLocation)> {
        let texts = self.texts.iter().filter(|text| !self.sources[text.root as usize].removed);
        texts.flat_map(|text| text.secrets.iter().map(|&secret| (text.name.as_str(), secret)))
    }
}
