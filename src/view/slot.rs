//! Output that can be written, and never read.

use core::mem::MaybeUninit;
use core::{ptr, slice};

use crate::{Error, Result};

/// Room for one value in a caller's buffer.
///
/// A C caller's buffer may be uninitialised, so a slot can't be read. A Rust caller's must stay
/// initialised, so unlike a `MaybeUninit`, a slot takes nothing but a whole value.
#[repr(transparent)]
pub(crate) struct Slot<T>(MaybeUninit<T>);

impl<T> Slot<T> {
    pub(crate) const EMPTY: Self = Self(MaybeUninit::uninit());

    #[inline(always)]
    pub(crate) fn write(&mut self, value: T) {
        self.0.write(value);
    }
}

impl<T: Copy> Slot<T> {
    /// Writes one value to each slot. The lengths are equal.
    #[inline(always)]
    pub(crate) fn write_all(slots: &mut [Self], values: &[T]) {
        assert!(slots.len() == values.len());
        // SAFETY: the lengths and layouts are equal, and the borrows are apart.
        unsafe { ptr::copy_nonoverlapping(values.as_ptr(), slots.as_mut_ptr().cast(), slots.len()) }
    }

    /// Writes `value` to every slot, after which they can be read.
    #[inline(always)]
    pub(crate) fn fill(slots: &mut [Self], value: T) -> &mut [T] {
        slots.iter_mut().for_each(|slot| slot.write(value));
        // SAFETY: the layouts are equal, and every slot now holds a value.
        unsafe { slice::from_raw_parts_mut(slots.as_mut_ptr().cast(), slots.len()) }
    }

    /// Copies what the first `len` slots hold to those from `target` on.
    #[inline(always)]
    pub(crate) fn repeat(slots: &mut [Self], len: usize, target: usize) {
        // SAFETY: the layouts are equal, and a buffer that was initialised throughout stays so.
        let cells = unsafe { &mut *(ptr::from_mut(slots) as *mut [MaybeUninit<T>]) };
        cells.copy_within(..len, target);
    }
}

impl Slot<u64> {
    /// Each slot as two, in the order of memory.
    #[inline(always)]
    pub(crate) fn halves(slots: &mut [Self]) -> &mut [[Slot<u32>; 2]] {
        // SAFETY: the memory is the same, and any two halves make a whole value.
        unsafe { slice::from_raw_parts_mut(slots.as_mut_ptr().cast(), slots.len()) }
    }
}

/// Slots that are filled from the first on, so that what has been written can be read.
pub(crate) struct Filling<'a, T> {
    slots: &'a mut [Slot<T>],
    len: usize,
}

impl<'a, T: Copy> Filling<'a, T> {
    pub(crate) fn new(slots: &'a mut [Slot<T>]) -> Self {
        Self { slots, len: 0 }
    }

    /// It is a fault to push more than there is room for.
    pub(crate) fn push(&mut self, value: T) -> Result<()> {
        self.slots.get_mut(self.len).ok_or(Error::Internal)?.write(value);
        self.len += 1;
        Ok(())
    }

    pub(crate) fn room(&self) -> usize {
        self.slots.len() - self.len
    }

    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    pub(crate) fn filled(&mut self) -> &mut [T] {
        // SAFETY: the layouts are equal, and `push` has written the first `len` slots.
        unsafe { slice::from_raw_parts_mut(self.slots.as_mut_ptr().cast(), self.len) }
    }
}

/// A safe caller's slice as an output.
pub(crate) fn as_output<T: Copy>(items: &mut [T]) -> &mut [Slot<T>] {
    // SAFETY: the layouts are equal, and a slot takes only initialised values.
    unsafe { slice::from_raw_parts_mut(items.as_mut_ptr().cast(), items.len()) }
}
