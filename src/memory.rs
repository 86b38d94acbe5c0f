//! Allocation that reports failure, where `Vec` would abort the caller's process.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::{Error, Result};

/// An empty vector with room for `capacity` items.
pub(crate) fn try_with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| Error::NoMemory)?;
    Ok(items)
}

/// `vec![item; len]`.
pub(crate) fn try_vec<T: Clone>(item: T, len: usize) -> Result<Vec<T>> {
    let mut items = try_with_capacity(len)?;
    items.resize(len, item);
    Ok(items)
}

/// `Box::new(item)`, as a one-item array because only vectors can report failure.
pub(crate) fn try_box<T>(item: T) -> Result<Box<[T; 1]>> {
    let mut items = try_with_capacity(1)?;
    items.push(item);
    items.try_into().map_err(|_| Error::NoMemory)
}

/// Makes room for `more` items.
pub(crate) fn try_reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    items.try_reserve(more).map_err(|_| Error::NoMemory)
}

/// `items.push(item)`.
pub(crate) fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    try_reserve(items, 1)?;
    items.push(item);
    Ok(())
}

/// `items.collect()`.
pub(crate) fn try_collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let mut items = items.into_iter();
    let mut all = try_with_capacity(items.size_hint().0)?;
    items.try_for_each(|item| try_push(&mut all, item))?;
    Ok(all)
}
