//! The two ways that cells move in bulk, each by vectors or by its portable twin.

use std::mem::MaybeUninit;
use std::{ptr, slice};

use crate::kernel::Avx2;

/// Transposes a grid of cells. Each side is a start and a row pitch in bytes.
///
/// # Safety
/// Both sides are valid with the rows rounded up to fill 32 bytes, and the columns 16.
#[inline(always)]
pub(super) unsafe fn transpose<const SIZE: usize>(
    avx2: Option<Avx2>,
    from: (*mut u8, isize),
    to: (*mut u8, isize),
    shape: (usize, usize),
) {
    // SAFETY: the caller's promise.
    unsafe {
        match avx2.filter(|_| SIZE.is_power_of_two()) {
            Some(avx2) => avx2.transpose::<SIZE>(from, to, shape),
            None => transpose_plainly::<SIZE>(from, to, shape),
        }
    }
}

/// Out of line, like the next: unrolled at every call, they would add 80 KB to the library.
#[inline(never)]
unsafe fn transpose_plainly<const SIZE: usize>(
    from: (*mut u8, isize),
    to: (*mut u8, isize),
    (rows, cols): (usize, usize),
) {
    for row in 0..rows {
        for col in 0..cols {
            // SAFETY: the cell lies within both sides.
            unsafe {
                let source = from.0.offset(row as isize * from.1).add(col * SIZE);
                let target = to.0.offset(col as isize * to.1).add(row * SIZE);
                ptr::copy_nonoverlapping(source, target, SIZE);
            }
        }
    }
}

#[inline(never)]
fn reverse_plainly<const SIZE: usize>(
    from: &[MaybeUninit<[u8; SIZE]>],
    to: &mut [MaybeUninit<[u8; SIZE]>],
) {
    to.iter_mut().zip(from.iter().rev()).for_each(|(to, from)| *to = *from);
}

/// Copies `len` cells, maybe in reverse order. Both pointers are to the lowest address.
///
/// # Safety
/// The two runs are valid memory, and don't overlap.
#[inline(always)]
pub(super) unsafe fn copy_run<const SIZE: usize>(
    avx2: Option<Avx2>,
    from: *const u8,
    to: *mut u8,
    len: usize,
    is_reversed: bool,
) {
    let bytes = len * SIZE;
    // SAFETY: every branch stays within the two runs.
    unsafe {
        match avx2 {
            Some(avx2) if bytes >= 32 && !is_reversed => avx2.copy(from, to, bytes),
            Some(avx2) if bytes >= 32 && SIZE.is_power_of_two() => {
                avx2.copy_reversed::<SIZE>(from, to, bytes);
            }
            _ if !is_reversed => ptr::copy_nonoverlapping(from, to, bytes),
            _ if len == 0 => {}
            _ => reverse_plainly::<SIZE>(
                slice::from_raw_parts(from.cast(), len),
                slice::from_raw_parts_mut(to.cast(), len),
            ),
        }
    }
}
