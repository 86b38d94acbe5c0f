#!/bin/sh
# hide-symbols.sh IN.a OUT.a: copies an ELF archive, with only the header's functions left global.
# Two Rust archives would clash over the symbols of their standard libraries.
#
# LD, OBJCOPY and AR name the target's tools, and FORMAT is `bare` if it has no operating system.
set -eu

input=$1 output=$2
header=$(dirname "$0")/../include/magic.h
functions=$(sed -n 's/^[a-z].*[ *]\(magicsq_[a-z0-9_]*\)(.*/\1/p' "$header")
objects=$(mktemp -d)
trap 'rm -rf "$objects"' EXIT

# LLVM's linker learns the processor only from an object that is outside an archive.
$AR p "$input" "$($AR t "$input" | sed -n 1p)" >"$objects/first"

# member NAME FUNCTIONS: an object with these functions, and a private copy of all that they reach.
# Its sections stay apart, so that a program's linker can drop what the program doesn't call.
member() {
    object=$objects/magicsq_$1.o
    echo "$2" >"$objects/names"
    # shellcheck disable=SC2046
    $LD -r --gc-sections --unique -o "$object" "$objects/first" "$input" \
        $(sed 's/^/-u /' "$objects/names")
    $OBJCOPY --keep-global-symbols="$objects/names" -R .llvmbc -R .llvmcmd -R .group "$object"
    # Firmware's own objects have no such note, and GNU's linker warns of a mixture.
    [ "${FORMAT-}" != bare ] || $OBJCOPY -R .note.GNU-stack "$object"
    $OBJCOPY --strip-unneeded "$object"
}

# Only the search starts threads. In a static glibc those bring 70 KB that no linker can drop, to
# any program that takes an object that mentions them. Firmware has no search, but may have no
# `malloc` either, so there the calls that allocate stand apart.
search='^magicsq_search_'
if [ "${FORMAT-}" = bare ]; then
    functions=$(echo "$functions" | grep -v "$search")
    name=heap apart='^magicsq_(blocks_|classify$|permutation_rank$)'
else
    name=search apart=$search
fi
member $name "$(echo "$functions" | grep -E "$apart")"
member core "$(echo "$functions" | grep -vE "$apart")"

rm -f "$output"
$AR rcs "$output" "$objects"/*.o
