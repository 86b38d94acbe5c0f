//! Room on the stack, for small work that must not allocate.

use core::mem::MaybeUninit;
use core::ptr;

use bytemuck::Pod;

/// Room for `ROOM` elements. Only what is used gets cleared, so that a small call stays quick.
pub(super) struct Scratch<T, const ROOM: usize>([MaybeUninit<T>; ROOM]);

impl<T: Pod, const ROOM: usize> Scratch<T, ROOM> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([const { MaybeUninit::uninit() }; ROOM])
    }

    /// So many zeros, if there is room.
    #[inline(always)]
    pub(super) fn zeros(&mut self, len: usize) -> Option<&mut [T]> {
        let zeros = self.0.get_mut(..len)?;
        zeros.fill(MaybeUninit::new(T::zeroed()));
        // SAFETY: the layouts are equal, and every element has just been written.
        Some(unsafe { &mut *(ptr::from_mut(zeros) as *mut [T]) })
    }
}
