//! The frames of Hilbert's curve, as slices. Where `frame.rs` would choose, these mask.

use crate::keys::word::Bits;

/// The frames of as many points as a slice has bits.
pub(super) struct Frames<B, const DIMS: usize> {
    /// For each place in a level: whether it is mirrored, and then for each axis from 1 on, whether
    /// that is the one it halves. If none is, it halves axis 0.
    places: [[B; DIMS]; DIMS],
}

impl<B: Bits, const DIMS: usize> Frames<B, DIMS> {
    #[inline(always)]
    pub(super) fn whole(zero: B) -> Self {
        let mut places = [[zero; DIMS]; DIMS];
        for (axis, place) in places.iter_mut().enumerate().skip(1) {
            place[axis] = !zero;
        }
        Self { places }
    }

    /// The Gray code of a level, from its bit of each coordinate.
    #[inline(always)]
    pub(super) fn code_of(&self, corner: &[B]) -> [B; DIMS] {
        let mut code = [corner[0]; DIMS];
        for (bit, place) in code.iter_mut().zip(&self.places).take(corner.len()) {
            *bit = *bit ^ place[0];
            for axis in 1..corner.len() {
                *bit = *bit ^ (place[axis] & (corner[0] ^ corner[axis]));
            }
        }
        code
    }

    /// Undoes [`Frames::code_of`]. Axis 0 has the bit that no other has taken.
    #[inline(always)]
    pub(super) fn corner_of(&self, zero: B, code: &[B]) -> [B; DIMS] {
        let mut corner = [zero; DIMS];
        for (&bit, place) in code.iter().zip(&self.places) {
            corner[0] = corner[0] ^ bit ^ place[0];
            for (own, &halves_it) in corner[1..code.len()].iter_mut().zip(&place[1..]) {
                *own = *own ^ (halves_it & (bit ^ place[0]));
            }
        }
        corner[0] = corner[1..code.len()].iter().fold(corner[0], |left, &taken| left ^ taken);
        corner
    }

    /// As [`Frame::turn`](crate::keys::frame::Frame::turn).
    #[inline(always)]
    pub(super) fn turn(&mut self, code: &[B]) {
        self.places[0][0] = self.places[0][0] ^ code[0];
        for place in 1..code.len() {
            for entry in 0..code.len() {
                let differing = (self.places[0][entry] ^ self.places[place][entry]) & !code[place];
                self.places[0][entry] = self.places[0][entry] ^ differing;
                self.places[place][entry] = self.places[place][entry] ^ differing;
            }
            self.places[0][0] = self.places[0][0] ^ code[place];
        }
    }
}
