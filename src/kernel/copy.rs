//! The two ways that cells move in bulk, each by vectors or by its portable twin.

use std::ptr;

use super::Avx2;

/// Transposes `rows` × `cols` cells. Each side is a start and a row pitch in bytes.
///
/// # Safety
/// Both sides are valid with the rows rounded up to fill 32 bytes, and the columns 16.
#[inline(always)]
pub(super) unsafe fn transpose<const SIZE: usize>(
    avx2: Option<Avx2>,
    from: (*mut u8, isize),
    to: (*mut u8, isize),
    (rows, cols): (usize, usize),
) {
    // SAFETY: the caller's promise.
    unsafe {
        if let Some(avx2) = avx2.filter(|_| SIZE.is_power_of_two()) {
            return avx2.transpose::<SIZE>(from, to, (rows, cols));
        }
        for row in 0..rows {
            for col in 0..cols {
                let source = from.0.offset(row as isize * from.1).add(col * SIZE);
                let target = to.0.offset(col as isize * to.1).add(row * SIZE);
                ptr::copy_nonoverlapping(source, target, SIZE);
            }
        }
    }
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
            _ => {
                for at in (0..bytes).step_by(SIZE) {
                    ptr::copy_nonoverlapping(from.add(bytes - SIZE - at), to.add(at), SIZE);
                }
            }
        }
    }
}
