//! Permutations of positions. The caller moves the items, which may be any values.

use magicsq::{Error, permutation};
use wasm_bindgen::prelude::*;

use crate::arrays::{Array, zeros};
use crate::failure::Result;
use crate::names::named;

/// Fills an `Int32Array` with `count` permutations of 0 to `len` − 1.
#[wasm_bindgen]
pub fn permutations(order: &str, len: usize, first: u64, count: usize, out: &Array) -> Result<()> {
    let order = named(order)?;
    let mut items = zeros::<i32>(len)?;
    items.iter_mut().zip(0..).for_each(|(item, position)| *item = position);
    out.fill_rows(len, |done, window| {
        let count = window.len().checked_div(len).unwrap_or(count);
        let rank = first.checked_add(done).ok_or(Error::RankRange)?;
        permutation::fill(order, &items, rank, count, window)
    })
}

#[wasm_bindgen]
pub fn permutation_rank(order: &str, positions: &Array) -> Result<u64> {
    Ok(permutation::rank(named(order)?, &positions.wholes(Error::NotPermutation)?)?)
}

#[wasm_bindgen]
pub fn next_permutation(keys: &mut [i32]) -> bool {
    permutation::next(keys)
}

/// The nine cells, and then the rank.
#[wasm_bindgen]
pub fn first_magic_3x3(order: &str, numbers: &Array) -> Result<Option<Vec<i32>>> {
    let nine = numbers.wholes(Error::Overflow)?.try_into().map_err(|_| Error::Shape)?;
    let found = permutation::first_magic_3x3(named(order)?, &nine);
    Ok(found.map(|(cells, rank)| cells.into_iter().chain([rank as i32]).collect()))
}
