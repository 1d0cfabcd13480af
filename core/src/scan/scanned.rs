//! The compact form in which a block is kept.

use serde::{Deserialize, Serialize};

use super::{Calls, Citable, LineRange, Parsed, StateText, Subject};
use crate::input::{Block, Origin, ReadEvent};
use crate::objects::Fields;
use crate::parse::time::{Clock, Stamp};
use crate::parse::{Kind, Level, List, Objects};
use crate::redact::SecretLocation;
use crate::rules::MatcherId;

/// A record without its text.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Row {
    /// Microseconds on `clock`.
    pub(crate) logged: i64,
    /// Microseconds since 1970, once the store has resolved year, zone and shift.
    pub(crate) at: i64,
    pub(crate) lane: u32,
    pub(crate) pattern: u32,
    /// A hash of the message, to find the lines that a bundle holds twice.
    pub(crate) digest: u32,
    pub(crate) clock: Option<Clock>,
    pub(crate) level: Option<Level>,
    pub(crate) kind: Kind,
    pub(crate) flags: RowFlags,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct RowFlags(u8);

bitflags::bitflags! {
    impl RowFlags: u8 {
        const SOUNDS_LIKE_FAILURE = 1;
        const DUPLICATE = 2;
        const REMOVED = 4;
        /// The paste ends in the middle of a line that it has shown in full before.
        const CUT_REPEAT = 8;
        /// It may hold words that its block does not.
        const REWORDED = 16;
        /// It lies outside the window of time.
        const OUTSIDE = 128;
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Hit {
    pub(crate) record: u32,
    pub(crate) matcher: MatcherId,
    pub(crate) subject: u32,
    /// Hits in the same segment of a record contest it; a long record can have several.
    pub(crate) segment: u16,
    pub(crate) length: u16,
}

/// Events and state have lanes of their own: they are about a pod, not by it, and are on another clock.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct LaneKey {
    pub(crate) origin: Origin,
    pub(crate) reported: Option<Kind>,
}

/// What few records have, so that rows need no room for it.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Change {
    Section { title: String, origin: Origin },
    LeaveSection,
    Process(u32),
    Repeats { count: u32, seconds: u32 },
    InnerTime(Stamp),
    Zone(Vec<i16>),
}

/// Something to warn of, at the first line where it occurs.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Notice {
    pub(crate) kind: NoticeKind,
    pub(crate) line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum NoticeKind {
    InvalidBytes,
    /// A pager or `systemctl status` cut it short.
    CutLine,
    /// Its time is in a form that could mean two dates.
    UnreadTime,
    /// It was too long to be read in one piece.
    SplitLine,
    /// JSON or YAML that is past a limit.
    HugeDocument,
    /// An object, a list or an export that does not parse.
    BrokenDocument,
    TabInYaml,
    /// journalctl left out its message.
    LeftOut,
    /// An object's name or kind is missing or garbled.
    Nameless,
    /// A report of ours begins there.
    OwnReport,
}

/// A scanned block, ready for [`crate::Session::add`].
#[derive(Debug, Serialize, Deserialize)]
pub struct Scanned {
    pub(crate) block: Block,
    /// The lines and records of a short text with objects, for the session's cache.
    #[serde(skip)]
    pub(crate) parsed: Option<Parsed>,
    /// The block's length, when its bytes have been compressed or dropped.
    pub(crate) length: usize,
    /// How many lines end in it. Its own lines count from 1, until the store knows how many came before.
    pub(crate) lines: u32,
    pub(crate) ranges: Vec<LineRange>,
    pub(crate) citable: Citable,
    pub(crate) state_text: Option<StateText>,
    pub(crate) rows: Vec<Row>,
    pub(crate) lanes: Vec<LaneKey>,
    pub(crate) changes: Vec<(u32, Change)>,
    pub(crate) calls: Calls,
    pub(crate) hits: Vec<Hit>,
    pub(crate) subjects: Vec<Subject>,
    pub(crate) objects: Objects<Fields>,
    pub(crate) lists: Vec<List>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) secrets: Vec<SecretLocation>,
}

impl Scanned {
    pub fn bytes_read(&self) -> usize {
        self.length
    }
}

/// For hosts whose threads share no memory. Only the same release with the same rules can take the bytes back.
impl ReadEvent<Scanned> {
    pub fn pack(pieces: &[Self]) -> Vec<u8> {
        postcard::to_stdvec(pieces).expect("a scan holds nothing that postcard cannot write")
    }

    pub fn unpack(bytes: &[u8]) -> Option<Vec<Self>> {
        postcard::from_bytes(bytes).ok()
    }
}
