//! Compiles the C and C++ peers, as fast as this machine's compiler can make them.

fn main() {
    println!("cargo::rerun-if-changed=peers");
    for (source, is_cpp) in [("loops.c", false), ("curves.c", false), ("permutations.cpp", true)] {
        cc::Build::new()
            .file(format!("peers/{source}"))
            .cpp(is_cpp)
            .opt_level(3)
            .flag_if_supported("-march=native")
            .warnings_into_errors(true)
            .compile(&source.replace('.', "_"));
    }
}
