//! Runs a regex on all fillings of a stencil at once.
//!
//! It backtracks through the regex's automaton in order of priority, and lets a blank take any step that one of its
//! fillings could. So no filling has a match that comes before the first one found here. If every filling can take
//! each step of that match, it is the match of them all.

use std::ops::Range;

use regex_automata::util::look::LookMatcher;

use super::automaton::{Ahead, Node};
use super::{Automaton, Blank, Stencil};

/// Nodes times places. Past this, trying each message is cheaper.
const MAX_VISITS: usize = 1 << 22;
const UNSET: u16 = u16::MAX;

pub(crate) enum Answer {
    Never,
    Always(Spans),
    /// Each message has to be tried.
    Depends,
}

/// Where each of a regex's groups starts and ends.
pub(crate) struct Spans(Box<[u16]>);

impl Spans {
    /// Group 0 is the whole match.
    pub(crate) fn get(&self, group: usize) -> Option<Range<usize>> {
        let (start, end) = (self.0[2 * group], self.0[2 * group + 1]);
        (start != UNSET && end != UNSET).then_some(usize::from(start)..usize::from(end))
    }
}

enum Task {
    /// `is_sure` while every filling can have come this way.
    Try {
        node: u32,
        at: u16,
        is_sure: bool,
    },
    Restore {
        slot: u32,
        to: u16,
    },
}

impl Stencil {
    /// `message` fits the stencil, and no match starts before `from`.
    pub(crate) fn search(&self, message: &[u8], automaton: &Automaton, from: usize) -> Answer {
        automaton.search(&self.bytes, message, from)
    }
}

impl Automaton {
    /// A text is a stencil with no blanks. Only a long one gets [`Answer::Depends`].
    pub(crate) fn search_text(&self, text: &str, from: usize) -> Answer {
        self.search(text.as_bytes(), text.as_bytes(), from)
    }

    fn search(&self, cut: &[u8], message: &[u8], from: usize) -> Answer {
        let places = message.len() + 1;
        if message.len() > *Stencil::LENGTHS.end() || self.nodes.len() * places > MAX_VISITS {
            return Answer::Depends;
        }
        let mut search = Search {
            automaton: self,
            cut,
            message,
            visited: vec![0; (self.forks * places).div_ceil(64)],
            tasks: Vec::with_capacity(64),
            slots: vec![UNSET; self.groups.slot_len()],
        };
        let mut starts = (from..places).filter(|&at| self.start.is_open(Ahead::at(cut, at)));
        match starts.find_map(|start| search.starting_at(start)) {
            None => Answer::Never,
            Some(true) => Answer::Always(Spans(search.slots.into())),
            Some(false) => Answer::Depends,
        }
    }
}

struct Search<'s> {
    automaton: &'s Automaton,
    cut: &'s [u8],
    /// One filling, which says as well as any other where words and lines end.
    message: &'s [u8],
    /// A bit for each place and fork. What failed once fails again.
    visited: Vec<u64>,
    tasks: Vec<Task>,
    slots: Vec<u16>,
}

impl Search<'_> {
    /// If some filling may have a match that starts there: whether all have the same one.
    fn starting_at(&mut self, start: usize) -> Option<bool> {
        let mut next = (self.automaton.start.to, start, true);
        loop {
            if let Some(is_sure) = self.follow(next) {
                return Some(is_sure);
            }
            next = loop {
                match self.tasks.pop()? {
                    Task::Try { node, at, is_sure } => break (node, at.into(), is_sure),
                    Task::Restore { slot, to } => self.slots[slot as usize] = to,
                }
            };
        }
    }

    /// Takes the first open way at each fork, and leaves the others as tasks.
    #[inline(always)]
    fn follow(&mut self, (mut node, mut at, mut is_sure): (u32, usize, bool)) -> Option<bool> {
        let (Automaton { nodes, forks, .. }, cut) = (self.automaton, self.cut);
        loop {
            node = match &nodes[node as usize] {
                Node::Step { may_take, is_sure_of, next } => {
                    let byte = *cut.get(at).filter(|&&byte| may_take.holds(byte))?;
                    is_sure &= Blank::of(byte).is_none_or(|blank| is_sure_of[blank.index()]);
                    at += 1;
                    *next
                }
                Node::Fork { number, ways } => {
                    let visit = at * forks + *number as usize;
                    let (word, bit) = (&mut self.visited[visit / 64], 1 << (visit % 64));
                    (std::mem::replace(word, *word | bit) & bit == 0).then_some(())?;
                    let (here, mut chosen) = (Ahead::at(cut, at), None);
                    for way in ways.iter().rev().filter(|way| way.is_open(here)) {
                        if let Some(node) = chosen.replace(way.to) {
                            self.tasks.push(Task::Try { node, at: at as u16, is_sure });
                        }
                    }
                    chosen?
                }
                Node::Look { look, next } => LookMatcher::new().matches(*look, self.message, at).then_some(*next)?,
                Node::Capture { slot, next } => {
                    let to = std::mem::replace(&mut self.slots[*slot as usize], at as u16);
                    self.tasks.push(Task::Restore { slot: *slot, to });
                    *next
                }
                Node::Match => return Some(is_sure),
            };
        }
    }
}
