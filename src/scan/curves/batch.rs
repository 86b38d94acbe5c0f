//! A curve's maps for many points: sixteen at a time, where they fit lanes of 32 bits.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::{Curve, Rule, descent};
use crate::batch::{ToCells, ToNumbers};
use crate::kernel::simd::with_simd;
use crate::keys::{halves, wholes};

impl Curve {
    pub(in crate::scan) fn cells(self, batch: ToCells<'_>) {
        if self.fits_lanes() {
            with_simd!(|simd| self.cells_in_lanes(simd, batch), self.cells_one_by_one(batch));
        } else {
            self.cells_one_by_one(batch);
        }
    }

    pub(in crate::scan) fn steps(self, batch: ToNumbers<'_>) {
        if self.fits_lanes() {
            with_simd!(|simd| self.steps_in_lanes(simd, batch), self.steps_one_by_one(batch));
        } else {
            self.steps_one_by_one(batch);
        }
    }

    /// The descents compare signed numbers, which every unit can do.
    fn fits_lanes(self) -> bool {
        self.plane().is_some() || self.shape.0 * self.shape.1 < 1 << 31
    }

    fn cells_one_by_one(self, batch: ToCells<'_>) {
        batch.map(|step| self.cell(step));
    }

    fn steps_one_by_one(self, batch: ToNumbers<'_>) {
        batch.map(|row, col| self.step((row, col)));
    }

    #[inline(always)]
    fn cells_in_lanes<S: Simd>(self, simd: S, batch: ToCells<'_>) {
        let (root, plane) = (self.rule.root(self.shape), self.plane());
        let sides = (root.length as i32, root.breadth as i32);
        batch.swapped_if(root.is_turned).map_lanes(
            #[inline(always)]
            |steps| {
                let [steps, high] = halves(simd, steps);
                let [i, j] = match (plane, self.rule) {
                    (Some(plane), _) => {
                        let [col, row] = plane.point([steps, high]);
                        return [row.to_array(), col.to_array()];
                    }
                    (None, Rule::Hilbert) => descent::hilbert_cells(simd, sides, steps.bitcast()),
                    (None, Rule::Morton) => descent::morton_cells(simd, sides, steps.bitcast()),
                };
                [j.cast_unsigned().to_array(), i.cast_unsigned().to_array()]
            },
        );
    }

    #[inline(always)]
    fn steps_in_lanes<S: Simd>(self, simd: S, batch: ToNumbers<'_>) {
        let (root, plane) = (self.rule.root(self.shape), self.plane());
        let sides = (root.length as i32, root.breadth as i32);
        batch.swapped_if(root.is_turned).map_lanes(
            #[inline(always)]
            |rows, cols| {
                let [j, i] = [u32x16::load_array(simd, rows), u32x16::load_array(simd, cols)];
                let cells = [i.bitcast(), j.bitcast()];
                let steps = match (plane, self.rule) {
                    (Some(plane), _) => return wholes(plane.key([i, j])),
                    (None, Rule::Hilbert) => descent::hilbert_steps(simd, sides, cells).bitcast(),
                    (None, Rule::Morton) => descent::morton_steps(simd, sides, cells).bitcast(),
                };
                wholes([steps, u32x16::splat(simd, 0)])
            },
        );
    }
}
