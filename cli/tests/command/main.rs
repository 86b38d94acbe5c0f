//! Runs the built `magicsq` command, and holds it to recorded outputs and naive oracles.

mod check;
mod files;
mod fuzz;
mod headers;
mod help;
mod layouts;
mod limits;
mod memory;
mod numbers;
mod oracle;
mod panels;
mod permute;
mod pictures;
mod reader;
mod run;
mod sample;
mod saved;
mod scans;
mod search;
mod sheets;
mod spreadsheets;
mod squares;
mod volumes;
mod working;
