//! The shared library as `make` builds it, which is what C programs run.
//!
//! `MAGICSQ_LIBRARY` names another build of it, such as an earlier release.

use std::env::{self, consts};
use std::sync::LazyLock;

use libloading::Library;

static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let built = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/dist/lib/libmagicsq");
    let path = env::var("MAGICSQ_LIBRARY").unwrap_or(format!("{built}{}", consts::DLL_SUFFIX));
    // SAFETY: the library runs no code as it loads.
    unsafe { Library::new(&path) }.unwrap_or_else(|error| panic!("run `make` first: {error}"))
});

/// Looks a function up.
///
/// # Safety
/// `F` is a pointer to a function with the header's prototype.
pub unsafe fn function<F: Copy>(name: &str) -> F {
    // SAFETY: the caller's promise. The library is never unloaded.
    *unsafe { LIBRARY.get::<F>(name.as_bytes()) }.unwrap_or_else(|error| panic!("{error}"))
}

/// Binds functions of the shipped library, by their prototypes, to variables of their names.
#[macro_export]
macro_rules! shipped {
    ($(fn $name:ident($($parameter:ty),* $(,)?) $(-> $result:ty)?;)*) => {$(
        // SAFETY: the prototypes are the header's.
        let $name: unsafe extern "C" fn($($parameter),*) $(-> $result)? =
            unsafe { $crate::shipped::function(stringify!($name)) };
    )*};
}
