//! A regex's automaton, in the form that a search of a stencil walks.

use regex_automata::PatternID;
use regex_automata::nfa::thompson::{NFA, State, Transition};
use regex_automata::util::captures::GroupInfo;
use regex_automata::util::look::Look;
use regex_automata::util::primitives::StateID;

use super::Blank;

#[derive(Clone, Debug)]
pub(crate) struct Automaton {
    pub(super) nodes: Box<[Node]>,
    pub(super) start: Way,
    pub(super) forks: usize,
    pub(super) groups: GroupInfo,
}

#[derive(Clone, Debug)]
pub(super) enum Node {
    /// Takes one of a stencil's bytes: surely, or only in some fillings.
    Step {
        may_take: ByteSet,
        is_sure_of: [bool; 3],
        next: u32,
    },
    /// `number` counts the forks. The ways are in order of priority.
    Fork {
        number: u32,
        ways: Box<[Way]>,
    },
    Look {
        look: Look,
        next: u32,
    },
    Capture {
        slot: u32,
        next: u32,
    },
    Match,
}

/// A node, and the bytes that can come next if it leads anywhere. Most ways need no trying.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub(super) to: u32,
    ahead: Ahead,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ByteSet([u64; 4]);

/// A set of bytes that errs towards holding more: many bytes share a bit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ahead(u64);

const ANYTHING: Ahead = Ahead(u64::MAX);
const END_OF_TEXT: Ahead = Ahead(1);

/// For each byte of a stencil, what may stand there.
static AHEAD: [u64; 256] = {
    const fn bit(byte: u8) -> u64 {
        match byte {
            b'A'..=b'Z' | b'a'..=b'z' => 1 << (byte % 32),
            b' '..=b'?' => 1 << byte,
            _ => 1 << (27 + byte % 5),
        }
    }
    let (mut table, mut index) = ([0; 256], 0);
    while index < table.len() {
        let mut fillings = if let Some(blank) = Blank::of(index as u8) { blank.fillings() } else { 0 };
        table[index] = if fillings == 0 { bit(index as u8) } else { 0 };
        while fillings != 0 {
            table[index] |= bit(fillings.trailing_zeros() as u8);
            fillings &= fillings - 1;
        }
        index += 1;
    }
    table
};

impl Ahead {
    #[inline(always)]
    pub(super) fn at(stencil: &[u8], at: usize) -> Ahead {
        stencil.get(at).map_or(END_OF_TEXT, |&byte| Ahead(AHEAD[usize::from(byte)]))
    }

    fn of(steps: &[Transition]) -> Ahead {
        // Beyond ASCII, five bytes in a row have all the bits that any has.
        let bytes = |step: &Transition| step.start..=step.end.min(step.start.max(0x80).saturating_add(4)).min(0xF7);
        Ahead(steps.iter().flat_map(bytes).fold(0, |bits, byte| bits | AHEAD[usize::from(byte)]))
    }
}

impl Way {
    fn to(state: StateID) -> Way {
        Way { to: state.as_u32(), ahead: ANYTHING }
    }

    #[inline(always)]
    pub(super) fn is_open(&self, here: Ahead) -> bool {
        self.ahead.0 & here.0 != 0
    }
}

impl ByteSet {
    #[inline(always)]
    pub(super) fn holds(&self, byte: u8) -> bool {
        self.0[usize::from(byte / 64)] >> (byte % 64) & 1 != 0
    }

    fn set(&mut self, byte: u8, is_held: bool) {
        let word = &mut self.0[usize::from(byte / 64)];
        *word = *word & !(1 << (byte % 64)) | u64::from(is_held) << (byte % 64);
    }
}

/// Some steps that all lead to one state.
fn step(steps: &[Transition]) -> Node {
    let mut may_take = ByteSet::default();
    for (word, first) in may_take.0.iter_mut().zip([0, 64, 128, 192]) {
        let from = |byte: u32| u64::MAX.checked_shl(byte.saturating_sub(first)).unwrap_or(0);
        *word = steps.iter().fold(0, |bits, step| bits | from(step.start.into()) & !from(u32::from(step.end) + 1));
    }
    let ascii = u128::from(may_take.0[1]) << 64 | u128::from(may_take.0[0]);
    Blank::ALL.into_iter().for_each(|blank| may_take.set(blank as u8, blank.fillings() & ascii != 0));
    let is_sure_of = Blank::ALL.map(|blank| blank.fillings() & !ascii == 0);
    Node::Step { may_take, is_sure_of, next: steps[0].next.as_u32() }
}

impl Automaton {
    /// `None` for a kind of state that the regex compiler does not make today.
    pub(crate) fn new(compiled: &NFA) -> Option<Automaton> {
        let count = compiled.states().len();
        // Where a state's steps lead to several others, it becomes a fork, and the steps go after all states.
        let (mut nodes, mut split_off) = (Vec::with_capacity(count), Vec::new());
        let mut ahead = vec![ANYTHING; count];
        let mut forks = 0;
        let mut fork = |ways: Box<[Way]>| {
            forks += 1;
            Node::Fork { number: forks - 1, ways }
        };
        for (index, state) in compiled.states().iter().enumerate() {
            let steps = match state {
                State::ByteRange { trans } => std::slice::from_ref(trans),
                State::Sparse(sparse) => &sparse.transitions,
                _ => &[],
            };
            if !steps.is_empty() {
                ahead[index] = Ahead::of(steps);
            }
            nodes.push(match state {
                _ if steps.first().is_some_and(|first| steps.iter().all(|step| step.next == first.next)) => step(steps),
                State::ByteRange { .. } | State::Sparse(_) | State::Fail => {
                    let first = (count + split_off.len()) as u32;
                    split_off.extend(steps.chunks(1).map(step));
                    ahead.extend(steps.chunks(1).map(Ahead::of));
                    fork((first..).take(steps.len()).map(|to| Way { to, ahead: ANYTHING }).collect())
                }
                State::Union { alternates } => fork(alternates.iter().copied().map(Way::to).collect()),
                State::BinaryUnion { alt1, alt2 } => fork([Way::to(*alt1), Way::to(*alt2)].into()),
                State::Look { look, next } => Node::Look { look: *look, next: next.as_u32() },
                State::Capture { slot, next, .. } => Node::Capture { slot: slot.as_u32(), next: next.as_u32() },
                State::Match { .. } => Node::Match,
                State::Dense(_) => return None,
            });
        }
        nodes.extend(split_off);
        narrow(&mut nodes, &mut ahead);
        let start = compiled.start_anchored();
        let start = Way { to: start.as_u32(), ahead: ahead[start.as_usize()] };
        Some(Automaton { nodes: nodes.into(), start, forks: forks as usize, groups: compiled.group_info().clone() })
    }

    pub(crate) fn group_named(&self, name: &str) -> Option<usize> {
        self.groups.pattern_names(PatternID::ZERO).position(|known| known == Some(name))
    }
}

/// Carries what can come next back from the steps. A set is never too small, however few the rounds.
fn narrow(nodes: &mut [Node], ahead: &mut [Ahead]) {
    const ROUNDS: usize = 4;
    for _ in 0..ROUNDS {
        for (index, node) in nodes.iter_mut().enumerate().rev() {
            match node {
                Node::Look { next, .. } | Node::Capture { next, .. } => ahead[index] = ahead[*next as usize],
                Node::Fork { ways, .. } => {
                    ways.iter_mut().for_each(|way| way.ahead = ahead[way.to as usize]);
                    ahead[index] = Ahead(ways.iter().fold(0, |bits, way| bits | way.ahead.0));
                }
                Node::Step { .. } | Node::Match => {}
            }
        }
    }
}
