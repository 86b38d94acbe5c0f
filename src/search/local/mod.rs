//! Methods that can find a solution, but can never prove that there is none.

pub(super) mod anneal;
mod arrangement;
mod balance;
mod construct;
pub(super) mod digits;
mod rings;
mod schedule;
mod shrink;
mod stricter;
mod subset;

pub(super) use balance::balance;
pub(super) use construct::construct;
pub(super) use rings::rings;
pub(super) use schedule::CORE_BLANKS;
pub(super) use shrink::shrink;
