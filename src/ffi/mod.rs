//! The C interface: pointers become views, errors become status codes, and panics stop here.
//!
//! The doc comments in this module become `include/magic.h`, so they speak C. The contract of
//! every function is the one at the top of that header: pointers are valid for their lengths.

#![allow(non_camel_case_types, clippy::missing_safety_doc)]

mod status;

mod boundary;
mod properties;
