//! Keeps stencils, each with what is known of it, for all threads. Reading takes no lock.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicUsize};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{Stencil, key};

const SLOTS: usize = 1 << 15;
/// Messages that differ only in small letters have one key. Of those, this many at most get a stencil.
const PROBES: usize = 64;
/// So many are tried while credit is short, as it is where all messages differ in small letters.
const FEW_PROBES: usize = 2;
const MAX_STENCILS: usize = SLOTS / 2;
const MAX_BYTES: usize = 4 << 20;

/// Cutting a stencil costs as much as reading a few messages without one, so a log that does not repeat gets few.
/// Credit is spent on cuts and on long searches in vain. Messages that fit earn it, and the others a little.
const CUT: i32 = -64;
const FIT: i32 = 32;
const MISS: i32 = 1;
const MOST_CREDIT: i32 = -1024 * CUT;

/// Hands out the shelf in use. Nothing can be taken off one, so a full one is replaced whole.
pub(crate) struct Shelves<T>(Mutex<Option<Arc<Shelf<T>>>>);

/// An entry, with a part of its stencil's key.
type Slot<T> = OnceLock<(u32, Box<Entry<T>>)>;

struct Shelf<T> {
    slots: Box<[Slot<T>; SLOTS]>,
    stencils: AtomicUsize,
    bytes: AtomicUsize,
    credit: AtomicI32,
}

struct Entry<T> {
    stencil: Stencil,
    known: T,
}

/// One thread's use of a shelf, for one block.
pub(crate) struct Visit<T> {
    shelf: Arc<Shelf<T>>,
    credit: Cell<i32>,
}

impl<T> Shelves<T> {
    pub(crate) fn new() -> Self {
        Shelves(Mutex::new(None))
    }

    pub(crate) fn visit(&self) -> Visit<T> {
        let mut current = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        current.take_if(|shelf| shelf.is_full());
        let shelf = current.get_or_insert_with(|| Arc::new(Shelf::new())).clone();
        Visit { credit: Cell::new(shelf.credit.load(Relaxed)), shelf }
    }
}

impl<T> Shelf<T> {
    fn new() -> Self {
        let slots = (0..SLOTS).map(|_| OnceLock::new()).collect::<Box<[_]>>().try_into().ok();
        let slots = slots.expect("the length is the array's");
        Shelf { slots, stencils: 0.into(), bytes: 0.into(), credit: MOST_CREDIT.into() }
    }

    fn is_full(&self) -> bool {
        self.stencils.load(Relaxed) >= MAX_STENCILS || self.bytes.load(Relaxed) >= MAX_BYTES
    }

    fn slot(&self, key: u64, probe: usize) -> &Slot<T> {
        &self.slots[((key >> 40) as usize + probe * (probe + 1) / 2) % SLOTS]
    }
}

impl<T> Visit<T> {
    /// The keys of some messages. It also reads a little of each one's likeliest stencil: memory serves many such
    /// reads at once, where [`Visit::find`] would wait for each in turn.
    pub(crate) fn keys<'m, const N: usize>(&self, messages: impl Iterator<Item = &'m [u8]>) -> [u64; N] {
        let mut keys = [0; N];
        keys.iter_mut().zip(messages).for_each(|(slot, message)| *slot = key(message));
        let entries = keys.map(|key| self.shelf.slot(key, 0).get().map(|slot| &*slot.1));
        let stencils = entries.map(|entry| entry.map_or(&[][..], |entry| entry.stencil.bytes()));
        let touch = |bytes: &[u8]| [0, 64, 128, 192].map(|at| bytes.get(at.min(bytes.len().wrapping_sub(1))).copied());
        std::hint::black_box(stencils.map(touch));
        keys
    }

    /// What is known of a stencil that the message fits. Where there is none, `learn` may be asked for one.
    pub(crate) fn find(&self, message: &[u8], key: u64, learn: impl FnOnce() -> (Stencil, T)) -> Option<&T> {
        Stencil::LENGTHS.contains(&message.len()).then_some(())?;
        let (probes, in_vain) = if self.credit.get() + 2 * CUT >= 0 { (PROBES, CUT) } else { (FEW_PROBES, MISS) };
        let mut slots = (0..probes).map(|probe| self.shelf.slot(key, probe));
        let free = loop {
            let Some(slot) = slots.next() else {
                self.earn(in_vain);
                return None;
            };
            match slot.get() {
                Some((tag, entry)) if *tag == key as u32 && entry.stencil.fits(message) => {
                    self.earn(FIT);
                    return Some(&entry.known);
                }
                Some(_) => {}
                None => break slot,
            }
        };
        self.earn(MISS);
        (self.credit.get() + CUT >= 0 && !self.shelf.is_full()).then(|| self.earn(CUT))?;
        let (stencil, known) = learn();
        self.shelf.stencils.fetch_add(1, Relaxed);
        self.shelf.bytes.fetch_add(message.len(), Relaxed);
        // Another thread may have taken the slot meanwhile.
        let (_, entry) = free.get_or_init(|| (key as u32, Box::new(Entry { stencil, known })));
        entry.stencil.fits(message).then_some(&entry.known)
    }

    fn earn(&self, credit: i32) {
        self.credit.set(MOST_CREDIT.min(self.credit.get() + credit));
    }
}

impl<T> Drop for Visit<T> {
    fn drop(&mut self) {
        self.shelf.credit.store(self.credit.get(), Relaxed);
    }
}
