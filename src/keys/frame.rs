//! Keys in any number of dimensions, a level at a time.
//!
//! A level cuts a cube in half along every axis, and gives a key one bit for each. Morton's curve
//! always takes the axes in one order. Hilbert's follows John Skilling ("Programming the Hilbert
//! curve", 2004): the bits are those of the key's Gray code, and they also say how the axes are
//! swapped and mirrored at the levels below.

use super::{KeySpace, MAX_DIMS};

const MIRRORED: u8 = 0x80;

/// For each bit of a level, from the highest, the axis that it halves and whether that is mirrored.
#[derive(Clone, Copy)]
pub(super) struct Frame([u8; MAX_DIMS]);

impl Frame {
    /// That of the highest level.
    pub(super) fn whole(KeySpace { is_hilbert, dims, .. }: KeySpace) -> Self {
        Self(core::array::from_fn(|place| {
            (if is_hilbert { place } else { (dims - 1).wrapping_sub(place) }) as u8
        }))
    }

    /// The axis, and 1 if it is mirrored.
    #[inline(always)]
    pub(super) fn axis(&self, place: usize) -> (usize, u32) {
        (usize::from(self.0[place] & !MIRRORED), u32::from(self.0[place] / MIRRORED))
    }

    /// Goes down a level of Hilbert's curve, whose bits are the last of `code`. Each that is set
    /// mirrors the first axis, and each that isn't swaps its own axis with the first.
    #[inline(always)]
    pub(super) fn turn(&mut self, dims: usize, code: u64) {
        let mut first = self.0[0];
        for (place, own) in self.0[..dims].iter_mut().enumerate() {
            // The bits are random, so a branch would be mispredicted.
            let if_set = ((code >> (dims - 1 - place)) as u8 & 1).wrapping_neg();
            let differing = (first ^ *own) & !if_set;
            (first, *own) = (first ^ differing ^ (MIRRORED & if_set), *own ^ differing);
        }
        self.0[0] = first;
    }
}

pub(super) fn key(space: KeySpace, point: &[u32]) -> u64 {
    let (mut frame, mut code) = (Frame::whole(space), 0);
    for level in (0..space.bits).rev() {
        for place in 0..space.dims {
            let (axis, mirror) = frame.axis(place);
            code = (code << 1) | u64::from(((point[axis] >> level) & 1) ^ mirror);
        }
        if space.is_hilbert {
            frame.turn(space.dims, code);
        }
    }
    // Each bit of a number is the parity of its Gray code down to there.
    if space.is_hilbert {
        (0..6).fold(code, |key, round| key ^ (key >> (1 << round)))
    } else {
        code
    }
}

/// The first `dims` numbers are the point.
pub(super) fn point(space: KeySpace, key: u64) -> [u32; MAX_DIMS] {
    let (mut frame, mut point) = (Frame::whole(space), [0; MAX_DIMS]);
    let code = if space.is_hilbert { key ^ (key >> 1) } else { key };
    for level in (0..space.bits).rev() {
        let code = code >> (level as usize * space.dims);
        for place in 0..space.dims {
            let (axis, mirror) = frame.axis(place);
            point[axis] |= (((code >> (space.dims - 1 - place)) as u32 & 1) ^ mirror) << level;
        }
        if space.is_hilbert {
            frame.turn(space.dims, code);
        }
    }
    point
}
