//! A curve's maps for many points, by the fastest way that serves its shape.

use fearless_simd::prelude::*;

use super::bits::Bits;
use super::descent::{self, Lanes};
use super::{Curve, Rule};
use crate::batch::{ToCells, ToNumbers};
use crate::kernel::simd::with_simd;

impl Curve {
    pub(in crate::scan) fn cells(self, batch: ToCells<'_>) {
        let batch = batch.swapped_if(self.is_swapped());
        match self.levels() {
            Some(..=16) => {
                with_simd!(|_simd| self.bit_cells::<u16>(batch), self.bit_cells::<u32>(batch));
            }
            Some(_) => self.bit_cells::<u32>(batch),
            None if self.fits_lanes() => {
                with_simd!(|simd| self.lane_cells(simd, batch), self.single_cells(batch));
            }
            None => self.single_cells(batch),
        }
    }

    pub(in crate::scan) fn steps(self, batch: ToNumbers<'_>) {
        let batch = batch.swapped_if(self.is_swapped());
        match self.levels() {
            Some(..=16) => {
                with_simd!(|_simd| self.bit_steps::<u16>(batch), self.bit_steps::<u16>(batch));
            }
            Some(_) => self.bit_steps::<u32>(batch),
            None if self.fits_lanes() => {
                with_simd!(|simd| self.lane_steps(simd, batch), self.single_steps(batch));
            }
            None => self.single_steps(batch),
        }
    }

    /// k, if the grid is a square of side 2ᵏ.
    fn levels(self) -> Option<u32> {
        let (rows, cols) = self.shape;
        (rows == cols && rows.is_power_of_two()).then(|| rows.ilog2())
    }

    fn fits_lanes(self) -> bool {
        i32::try_from(self.shape.0 * self.shape.1).is_ok()
    }

    /// Whether the maps below take this curve's rows for columns.
    fn is_swapped(self) -> bool {
        let has_odd_levels = self.levels().is_some_and(|levels| levels % 2 == 1);
        self.rule == Rule::Hilbert && (has_odd_levels || self.shape.0 > self.shape.1)
    }

    fn upright(self) -> Self {
        let (rows, cols) = self.shape;
        if self.is_swapped() { Self { shape: (cols, rows), ..self } } else { self }
    }

    fn single_cells(self, batch: ToCells<'_>) {
        let curve = self.upright();
        batch.map(|step| curve.cell(step));
    }

    fn single_steps(self, batch: ToNumbers<'_>) {
        let curve = self.upright();
        batch.map(|row, col| curve.step((row, col)));
    }

    #[inline(always)]
    fn bit_cells<B: Bits>(self, batch: ToCells<'_>) {
        match self.rule {
            Rule::Hilbert => batch.map(B::hilbert_cell),
            Rule::Morton => batch.map(B::morton_cell),
        }
    }

    #[inline(always)]
    fn bit_steps<B: Bits>(self, batch: ToNumbers<'_>) {
        match self.rule {
            Rule::Hilbert => batch.map(B::hilbert_step),
            Rule::Morton => batch.map(B::morton_step),
        }
    }

    #[inline(always)]
    fn lane_cells<S: Simd>(self, simd: S, batch: ToCells<'_>) {
        let (rows, cols) = self.upright().shape;
        let sides = (cols as i32, rows as i32);
        batch.map_lanes(
            #[inline(always)]
            |steps| {
                let steps = Lanes::load_array(simd, steps);
                let [cols, rows] = match self.rule {
                    Rule::Hilbert => descent::hilbert_cells(simd, sides, steps),
                    Rule::Morton => descent::morton_cells(simd, sides, steps),
                };
                [rows.to_array(), cols.to_array()]
            },
        );
    }

    #[inline(always)]
    fn lane_steps<S: Simd>(self, simd: S, batch: ToNumbers<'_>) {
        let (rows, cols) = self.upright().shape;
        let sides = (cols as i32, rows as i32);
        batch.map_lanes(
            #[inline(always)]
            |rows, cols| {
                let cells = [Lanes::load_array(simd, cols), Lanes::load_array(simd, rows)];
                match self.rule {
                    Rule::Hilbert => descent::hilbert_steps(simd, sides, cells).to_array(),
                    Rule::Morton => descent::morton_steps(simd, sides, cells).to_array(),
                }
            },
        );
    }
}
