//! A scan that the kernel has never heard of needs only its `Path`.

use super::path::{DOWN, LEFT};
use super::{Laps, Path, Steps};
use crate::kernel::segment::Segment;
use crate::kernel::simd::for_each_unit;
use crate::kernel::transfer::Transfer;
use crate::orientation::Pair;
use crate::{Grid, GridMut, Orientation};

/// A square's hooks, from the top left corner: down a column, then left along a row.
#[derive(Clone, Copy)]
struct Hooks(u64);

impl Path<2> for Hooks {
    fn last_lap(self) -> u64 {
        self.0 - 1
    }

    fn lap(self, hook: u64) -> [Segment; 2] {
        let mut steps = Steps(hook * hook);
        [steps.side((0, hook), DOWN, hook), steps.side((hook, hook), LEFT, hook + 1)]
    }

    fn lap_of_step(self, step: u64) -> u64 {
        step.isqrt()
    }

    fn lap_of_cell(self, (row, col): Pair) -> u64 {
        row.max(col)
    }
}

#[test]
fn a_path_alone_moves_cells() {
    // The larger has bands.
    for (n, is_reversed) in [(1, false), (9, false), (9, true), (512, false), (512, true)] {
        let mut expected: Vec<usize> = (0..n * n).collect();
        expected.sort_by_key(|cell| ((cell / n).max(cell % n), cell / n, n - cell % n));
        if is_reversed {
            expected.reverse();
        }
        let (matrix, shape) = ((0..n * n).collect::<Vec<_>>(), (n as u64, n as u64));
        let laps =
            Laps { path: Hooks(shape.0), shape, orientation: Orientation::empty(), is_reversed };
        for_each_unit(|unit| {
            let [mut sequence, mut back] = [(); 2].map(|()| vec![usize::MAX; n * n]);
            let (from, to) = (Grid::new(&matrix, n, n), GridMut::new(&mut back, n, n));
            laps.run(&Transfer::gather_typed(from.unwrap(), &mut sequence).unwrap()).unwrap();
            laps.run(&Transfer::scatter_typed(&expected, to.unwrap()).unwrap()).unwrap();
            assert!(sequence == expected && back == matrix, "{unit}, order {n}");
        });
    }
}
