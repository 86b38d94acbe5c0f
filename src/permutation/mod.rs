//! Permutations: the successor, ranks, batches and the legacy 3×3 search.
//!
//! A rank permutes *positions*, not values, so repeated items still have n! ranks. Only [`next`]
//! looks at the values.
//!
//! ```
//! use magicsq::permutation::{self, Ordering};
//!
//! let mut rows = [' '; 8];
//! permutation::fill(Ordering::Lexicographic, &['a', 'b', 'c', 'd'], 13, 2, &mut rows)?;
//! assert_eq!(String::from_iter(rows), "cadbcbad");
//! # Ok::<(), magicsq::Error>(())
//! ```

mod batch;
mod rank;

pub use batch::fill;
pub(crate) use batch::write_batch;
pub use rank::{rank, unrank};
pub(crate) use rank::{rank_by, write_unranked};

use crate::kernel::tuning::PERMUTATIONS_AT_ONCE as BATCH;
use crate::names::named_enum;

named_enum! {
    /// An order in which to list the permutations of n positions.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Ordering {
        /// Dictionary order. Rank 0 leaves the items as they are.
        #[default]
        Lexicographic = ("lexicographic", "Dictionary order"),
        /// Item i is inserted at position ⌊rank / i!⌋ mod (i + 1). Rank 0 reverses the items.
        Insertion = ("insertion", "By inserting each item in turn, as the legacy program does"),
    }
}

/// Steps to the next arrangement of the values in dictionary order, and returns true. After the
/// last it wraps to the first, and returns false. Equal items are not told apart.
#[inline]
pub fn next<T: Ord>(items: &mut [T]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        items.reverse();
        return false;
    };
    let (head, tail) = items.split_at_mut(pivot + 1);
    tail.reverse();
    if let Some(successor) = tail.iter_mut().find(|item| **item > head[pivot]) {
        core::mem::swap(successor, &mut head[pivot]);
    }
    true
}

/// The legacy search: the first permutation of nine numbers whose rows, columns and diagonals
/// have one sum, with its rank.
pub fn first_magic_3x3(ordering: Ordering, numbers: &[i32; 9]) -> Option<([i32; 9], u64)> {
    const PERMUTATIONS: u64 = 362_880;

    let mut batch = [[0; 9]; BATCH];
    (0..PERMUTATIONS).step_by(BATCH).find_map(|first_rank| {
        fill(ordering, numbers, first_rank, BATCH, batch.as_flattened_mut()).ok()?;
        let hit = batch.iter().position(is_magic_3x3)?;
        Some((batch[hit], first_rank + hit as u64))
    })
}

fn is_magic_3x3(cells: &[i32; 9]) -> bool {
    const OTHER_LINES: [[usize; 3]; 7] =
        [[3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let sum = |line: [usize; 3]| line.map(|index| i64::from(cells[index])).iter().sum::<i64>();
    OTHER_LINES.into_iter().all(|line| sum(line) == sum([0, 1, 2]))
}
