//! Counting and copying what a mask keeps.

use crate::kernel::simd::{compress, dispatch, with_simd};
use crate::kernel::tuning::MASK_RUN as RUN;
use crate::view::Slot;

/// How many of these cells are kept.
#[inline(always)]
pub(super) fn count(mask: &[u8]) -> usize {
    // A sum that fits a byte is added up a whole vector at a time.
    mask.chunks(128).map(|run| usize::from(run.iter().map(|&byte| byte.min(1)).sum::<u8>())).sum()
}

/// Writes each offset as `place` turns it, until `out` is full. Returns how many it has read, and
/// how many written.
pub(super) fn copy_all(
    offsets: &[u32],
    place: impl Fn(u32) -> u32 + Copy,
    out: &mut [Slot<u32>],
) -> (usize, usize) {
    let len = offsets.len().min(out.len());
    dispatch(
        #[inline(always)]
        move || out.iter_mut().zip(offsets).for_each(move |(slot, &it)| slot.write(place(it))),
    );
    (len, len)
}

/// As [`copy_all`], for `corner` plus each offset that `mask` keeps. The mask starts at the corner.
pub(super) fn copy_kept(
    offsets: &[u32],
    corner: u32,
    mask: &[u8],
    out: &mut [Slot<u32>],
) -> (usize, usize) {
    let (read, written) = with_simd!(
        |simd| copy_runs(
            offsets,
            corner,
            mask,
            out,
            #[inline(always)]
            |run, room| compress(simd, run, corner, mask, room)
        ),
        (0, 0),
    );
    sift(offsets, corner, mask, out, (read, written))
}

/// As [`copy_kept`], for as many whole runs as there is room for.
#[inline(always)]
fn copy_runs(
    offsets: &[u32],
    corner: u32,
    mask: &[u8],
    out: &mut [Slot<u32>],
    compress: impl Fn(&[u32], &mut [Slot<u32>]) -> (usize, usize),
) -> (usize, usize) {
    let (mut read, mut written) = (0, 0);
    for run in offsets.as_chunks::<RUN>().0 {
        let Some(room) = out.get_mut(written..written + RUN) else { break };
        written += match bytes_in_a_row(run, mask).map(|bytes| count(bytes)) {
            Some(0) => 0,
            Some(RUN) => {
                room.iter_mut().zip(run).for_each(|(slot, offset)| slot.write(corner + offset));
                RUN
            }
            _ => {
                let done = compress(run, room);
                sift(run, corner, mask, room, done).1
            }
        };
        read += RUN;
    }
    (read, written)
}

/// The mask's bytes for a run whose cells lie side by side.
#[inline(always)]
fn bytes_in_a_row<'a>(run: &[u32; RUN], mask: &'a [u8]) -> Option<&'a [u8; RUN]> {
    let first = run[0].min(run[RUN - 1]);
    // No offset comes twice, so if all are this near, they are the next few.
    let are_near = || run.iter().fold(0, |bits, it| bits | it.wrapping_sub(first)) < RUN as u32;
    let is_row = run[0].abs_diff(run[RUN - 1]) == RUN as u32 - 1 && are_near();
    mask.get(first as usize..).filter(|_| is_row)?.first_chunk()
}

/// As [`copy_kept`], one offset at a time, after so many have been read and written.
#[inline(always)]
fn sift(
    offsets: &[u32],
    corner: u32,
    mask: &[u8],
    out: &mut [Slot<u32>],
    (mut read, mut written): (usize, usize),
) -> (usize, usize) {
    while let (Some(&offset), Some(slot)) = (offsets.get(read), out.get_mut(written)) {
        let Some(&byte) = mask.get(offset as usize) else { break };
        // The next offset overwrites one that is dropped. That spares a branch that is hard to guess.
        slot.write(corner + offset);
        (read, written) = (read + 1, written + usize::from(byte != 0));
    }
    (read, written)
}
