# shellcheck shell=bash
# What the CI steps share. Each step runs on its own too, from any folder.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cache=${XDG_CACHE_HOME:-$HOME/.cache}/magicsq

export SHIPPED_LIBRARY=$PWD/target/dist/lib/libmagicsq.so
# Other people's tables and puzzles, which the project doesn't hold.
export MAGICSQ_PUBLIC_DATA=${MAGICSQ_PUBLIC_DATA:-$PWD/../shared/reference/public}
export STRICT="-Wall -Wextra -Werror -pedantic"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Steps run side by side, and package managers can't.
in_turn() {
    mkdir -p "$cache"
    flock "$cache/lock" "$@"
}

# Installs those of these Debian packages that are missing.
need_packages() {
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    in_turn "${as_root[@]}" apt-get update -qq
    in_turn "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Puts first on PATH the oldest Rust that Cargo.toml allows. It has the standard library for aarch64
# and wasm32, and its source for other targets. Builds go to target/oldest-rust.
use_oldest_rust() {
    local version toolchain
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    toolchain=$cache/rust-$version
    [[ -d $toolchain/lib/rustlib/wasm32-unknown-unknown ]] ||
        in_turn micromamba create -qy -p "$toolchain" -c conda-forge \
            rust{,-src,-std-aarch64-unknown-linux-gnu,-std-wasm32-unknown-unknown}="$version"
    export PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=$PWD/target/oldest-rust
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
    rustc --version | grep -F "rustc $version"
}

# Runs a build command for a target whose standard library is compiled from source.
with_std_from_source() (
    use_oldest_rust
    RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std "$@"
)

# Zig can link for macOS, and has its headers.
use_zig() {
    [[ -x $cache/zig/bin/cargo-zigbuild ]] || {
        python3 -m venv "$cache/zig"
        "$cache/zig/bin/pip" install --quiet ziglang cargo-zigbuild
    }
    export PATH=$cache/zig/bin:$PATH
}

# Installs into a temporary prefix, and points the usual search paths at it.
use_installed_copy() {
    need_packages pkgconf
    prefix=$scratch/prefix
    make -s install PREFIX="$prefix"
    export PATH=$prefix/bin:$PATH LD_LIBRARY_PATH=$prefix/lib PKG_CONFIG_PATH=$prefix/lib/pkgconfig
}

# The packages are those of `make test`, so that nothing is built again.
run_c_tests() {
    cargo test --locked --workspace --exclude magicsq-benches --test c -- "$@"
}

# expect_output FILE COMMAND...
expect_output() {
    "${@:2}" | diff -u "$1" - || fail "${*:2} didn't print $1"
    echo "ok ${*:2}"
}
