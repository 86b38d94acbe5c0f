//! The search: a handle, its settings, and the jobs that it can do.

// The header lists the parts in this order.
mod handle;

mod settings;

mod jobs;
