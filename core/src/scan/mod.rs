//! Records to hits, and a block to the compact form in which it is kept.

mod calls;
mod citable;
mod columns;
mod cut_lines;
mod failure_words;
mod hits;
mod line_ranges;
mod matching;
mod parsed;
mod pattern_index;
mod scanned;
mod scanner;
mod shape;
mod state_text;

pub(crate) use calls::Calls;
pub(crate) use citable::Citable;
pub(crate) use line_ranges::{LineRange, holding as range_holding};
pub(crate) use matching::{Subject, find_again};
pub(crate) use parsed::Parsed;
pub use scanned::Scanned;
pub(crate) use scanned::{Change, Hit, LaneKey, Notice, NoticeKind, Row, RowFlags};
pub use scanner::Scanner;
pub(crate) use shape::{digest, template, varies};
pub(crate) use state_text::StateText;
