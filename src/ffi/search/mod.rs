//! The search: a handle, its settings, and the jobs that it can do.

mod handle;
mod jobs;
mod sample;
mod settings;
