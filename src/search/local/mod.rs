//! Methods that can find a solution, but can never prove that there is none.

mod arrangement;
mod balance;
mod construct;
mod schedule;
mod shrink;
mod subset;

pub(super) use schedule::CORE_BLANKS;
pub(super) use shrink::shrink;

pub(super) use balance::balance;
pub(super) use construct::construct;
