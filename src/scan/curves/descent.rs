//! The maps of any rectangle, for sixteen points at once.
//!
//! These restate `rule.rs` without branches: each lane holds a region, works out all its parts,
//! and selects the one with its point. A lane that has come down to a line waits for the others.

use fearless_simd::prelude::*;
use fearless_simd::{i32x16, mask32x16};

/// The grid has fewer than 2³¹ cells.
type Lanes<S> = i32x16<S>;
type Mask<S> = mask32x16<S>;

/// The sides of sixteen regions on Hilbert's curve.
#[derive(Clone, Copy)]
struct Regions<S: Simd> {
    length: Lanes<S>,
    breadth: Lanes<S>,
    /// 1 or 0.
    backward: Lanes<S>,
}

/// Where regions are cut: in two at `cut` if they are long, or else at `half` and `depth`.
struct Cuts<S: Simd> {
    is_long: Mask<S>,
    is_u: Mask<S>,
    cut: Lanes<S>,
    half: Lanes<S>,
    depth: Lanes<S>,
}

/// Which part each lane goes on to. A lane in none of them stays.
struct Choice<S: Simd> {
    /// The second of a long region's two.
    rest: Mask<S>,
    first: Mask<S>,
    middle: Mask<S>,
    last: Mask<S>,
}

impl<S: Simd> Regions<S> {
    #[inline(always)]
    fn whole(simd: S, length: i32, breadth: i32) -> Self {
        let [length, breadth] = [Lanes::splat(simd, length), Lanes::splat(simd, breadth)];
        Self { length, breadth, backward: Lanes::splat(simd, 0) }
    }

    #[inline(always)]
    fn cuts(&self) -> Option<Cuts<S>> {
        let Self { length, breadth, backward } = *self;
        let is_open = length.min(breadth).simd_gt(1);
        if is_open.all_false() {
            return None;
        }
        let is_long = is_open & length.simd_gt(breadth + (breadth >> 1));
        let (half, half_breadth) = ((length + backward) >> 1, (breadth + backward) >> 1);
        // A long region is longer than 2.
        let cut = half + (half & 1);
        let depth = breadth.simd_gt(2).select(half_breadth + (half_breadth & 1), half_breadth);
        Some(Cuts { is_long, is_u: is_open ^ is_long, cut, half, depth })
    }

    #[inline(always)]
    fn enter(&mut self, cuts: &Cuts<S>, choice: &Choice<S>) {
        let Self { length, breadth, backward } = *self;
        let along = choice.rest.select(length - cuts.cut, cuts.is_long.select(cuts.cut, length));
        self.length = (choice.first | choice.last).select(cuts.depth, along);
        let across =
            choice.first.select(cuts.half, choice.last.select(length - cuts.half, breadth));
        self.breadth = choice.middle.select(breadth - cuts.depth, across);
        self.backward = choice.last.select(backward ^ 1, backward);
    }

    /// The steps before the rest of a long region, or before the middle and the last part of a U.
    #[inline(always)]
    fn starts(&self, cuts: &Cuts<S>) -> [Lanes<S>; 2] {
        let second = cuts.is_long.select(cuts.cut, cuts.half)
            * cuts.is_long.select(self.breadth, cuts.depth);
        [second, second + self.length * (self.breadth - cuts.depth)]
    }
}

/// The steps of the cells (i, j), where i runs along the longer side.
#[inline(always)]
pub(super) fn hilbert_steps<S: Simd>(
    simd: S,
    (length, breadth): (i32, i32),
    [mut i, mut j]: [Lanes<S>; 2],
) -> Lanes<S> {
    let (mut regions, mut step) = (Regions::whole(simd, length, breadth), Lanes::splat(simd, 0));
    while let Some(cuts) = regions.cuts() {
        let middle = cuts.is_u & j.simd_ge(cuts.depth);
        let first = (cuts.is_u ^ middle) & i.simd_lt(cuts.half);
        let (rest, last) = (cuts.is_long & i.simd_ge(cuts.cut), cuts.is_u ^ middle ^ first);
        let [second_start, last_start] = regions.starts(&cuts);
        step = last.select(step + last_start, (rest | middle).select(step + second_start, step));
        (i, j) = (
            first.select(j, last.select(cuts.depth + !j, rest.select(i - cuts.cut, i))),
            first.select(i, last.select(regions.length + !i, middle.select(j - cuts.depth, j))),
        );
        regions.enter(&cuts, &Choice { rest, first, middle, last });
    }
    step + i + j
}

/// The cells (i, j) of the steps, where i runs along the longer side.
#[inline(always)]
pub(super) fn hilbert_cells<S: Simd>(
    simd: S,
    (length, breadth): (i32, i32),
    mut step: Lanes<S>,
) -> [Lanes<S>; 2] {
    let (mut regions, zero) = (Regions::whole(simd, length, breadth), Lanes::splat(simd, 0));
    // The corner, on the axes of the region's own i and j. It is inverted in a backward region,
    // so that moving into the region always adds to it.
    let (mut i, mut j, mut is_turned) = (zero, zero, Mask::splat(simd, false));
    while let Some(cuts) = regions.cuts() {
        let [second_start, last_start] = regions.starts(&cuts);
        let is_later = step.simd_ge(second_start);
        let (rest, first) = (cuts.is_long & is_later, cuts.is_u & !is_later);
        let last = cuts.is_u & step.simd_ge(last_start);
        let middle = cuts.is_u ^ first ^ last;
        step = last.select(step - last_start, (rest | middle).select(step - second_start, step));
        let deeper = j + cuts.depth;
        (i, j) = (
            first.select(j, last.select(zero - deeper, rest.select(i + cuts.cut, i))),
            first.select(i, last.select(zero - i - regions.length, middle.select(deeper, j))),
        );
        is_turned ^= first | last;
        regions.enter(&cuts, &Choice { rest, first, middle, last });
    }
    let (runs_across, inversion) = (regions.length.simd_eq(1), zero - regions.backward);
    let i = runs_across.select(i, i + step) ^ inversion;
    let j = runs_across.select(j + step, j) ^ inversion;
    [is_turned.select(j, i), is_turned.select(i, j)]
}

/// Morton's steps of the cells (col, row). Each bit, from the highest, passes over the part of
/// the grid that lacks it, or narrows the region to that part.
#[inline(always)]
pub(super) fn morton_steps<S: Simd>(
    simd: S,
    (cols, rows): (i32, i32),
    [col, row]: [Lanes<S>; 2],
) -> Lanes<S> {
    let (mut height, mut width) = (Lanes::splat(simd, rows), Lanes::splat(simd, cols));
    let mut step = Lanes::splat(simd, 0);
    for level in (0..=rows.max(cols).ilog2()).rev() {
        let bit = 1 << level;
        let (down, right) = (row & bit, col & bit);
        step += down * width;
        height = down.simd_eq(0).select(height.min(bit), height - down);
        step += right * height;
        width = right.simd_eq(0).select(width.min(bit), width - right);
    }
    step
}

/// Morton's cells (col, row) of the steps.
#[inline(always)]
pub(super) fn morton_cells<S: Simd>(
    simd: S,
    (cols, rows): (i32, i32),
    mut step: Lanes<S>,
) -> [Lanes<S>; 2] {
    let mut sides = [Lanes::splat(simd, cols), Lanes::splat(simd, rows)];
    let mut cell = [Lanes::splat(simd, 0); 2];
    for level in (0..=rows.max(cols).ilog2()).rev() {
        for axis in [1, 0] {
            let near_side = sides[axis].min(1 << level);
            let near_cells = near_side * sides[1 - axis];
            let is_far = step.simd_ge(near_cells);
            step = is_far.select(step - near_cells, step);
            cell[axis] = is_far.select(cell[axis] + near_side, cell[axis]);
            sides[axis] = is_far.select(sides[axis] - near_side, near_side);
        }
    }
    cell
}
