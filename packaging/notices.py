"""Writes the three NOTICES files under the folder given. `.ci/notices` runs it.

Each holds our licence, then the licence files of every crate that is linked into one product, as
their authors published them. Cargo says which crates those are, from our lock file and from that
of the standard library.
"""

import html
import json
import os
import re
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

NATIVE = [
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-msvc",
]


class Product(NamedTuple):
    name: str
    folder: Path
    targets: list[str]


PRODUCTS = [
    Product("the C library and the Python package", Path(), NATIVE),
    Product("the command", Path("cli"), NATIVE),
    Product("the npm package and the page", Path("js"), ["wasm32-unknown-unknown"]),
]

LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
APACHE_TERMS = re.compile(r"Apache License\s+Version 2\.0, Jan.*?END OF TERMS AND CONDITIONS", re.S)
RULE = "=" * 80


class Notice(NamedTuple):
    holder: str
    text: str


def output_of(*command: str | Path) -> str:
    # The standard library's manifest uses features that a stable cargo otherwise refuses.
    env = os.environ | {"RUSTC_BOOTSTRAP": "1"}
    return subprocess.check_output(command, env=env, encoding="utf-8")


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def licence_texts(folder: Path) -> list[str]:
    files = sorted(it for it in folder.iterdir() if it.is_file() and LICENCE_FILE.match(it.name))
    if not files:
        sys.exit(f"{folder} has no licence file")
    # Our own licence brings Apache's long text, which is the same for everyone.
    others = [it for it in files if "apache" not in it.name.lower()]
    return [APACHE_TERMS.sub("[The Apache License 2.0, above]", read(it)) for it in others or files]


def crate_notices(folder: Path, targets: list[str], *options: str) -> Iterator[Notice]:
    """Those of the published crates that are linked into the crate in this folder."""
    common = ["--locked", f"--manifest-path={folder / 'Cargo.toml'}", *options]
    tree = output_of(
        *("cargo", "tree", *common, "--edges=normal,no-proc-macro", "--prefix=none"),
        *(f"--target={target}" for target in targets),
    )
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    metadata = output_of(
        *("cargo", "metadata", *common, "--format-version=1"),
        *(f"--filter-platform={target}" for target in targets),
    )
    for crate in sorted(json.loads(metadata)["packages"], key=lambda it: it["name"]):
        if crate["source"] and (crate["name"], crate["version"]) in linked:
            for text in licence_texts(Path(crate["manifest_path"]).parent):
                yield Notice(f"{crate['name']} ({crate['license']})", text)


def standard_library_notices(targets: list[str]) -> Iterator[Notice]:
    sysroot = Path(output_of("rustc", "--print", "sysroot").strip())
    docs, source = sysroot / "share/doc/rust", sysroot / "lib/rustlib/src/rust/library"

    # Rust keeps the notices of its own files on one page, which names the licences by their ids.
    page = read(docs / "COPYRIGHT-library.html")
    (section,) = re.findall(r"In-tree files</h2>(.*?)<h2", page, re.DOTALL)
    words = " ".join(html.unescape(re.sub(r"<.*?>", "", section)).split())
    holders = re.sub(r" (?=License:|Copyright:|Exceptions:)", "\n  ", words)
    yield Notice("The Rust standard library", holders.replace(" File/", "\n\nFile/"))
    for licence in sorted((docs / "licenses").iterdir()):
        if licence.stem in words.replace("(", " ").split() and licence.stem != "Apache-2.0":
            yield Notice(f"The Rust standard library: {licence.stem}", read(licence))

    for part in ["compiler-builtins", "compiler-builtins/libm"]:
        for text in licence_texts(source / part):
            yield Notice(f"The Rust standard library: {part}", text)
    for holder, text in crate_notices(source / "std", targets, "--features=backtrace"):
        yield Notice(f"The Rust standard library: {holder}", text)


def document(product: Product) -> str:
    notices = [
        *(Notice("magicsq", read(Path(name))) for name in ["LICENSE-MIT", "LICENSE-APACHE"]),
        *crate_notices(product.folder, product.targets),
        *standard_library_notices(product.targets),
    ]
    # Texts that differ only in their layout stand once, under the names of all their holders.
    groups: dict[str, list[Notice]] = {}
    for notice in notices:
        groups.setdefault(" ".join(notice.text.split()), []).append(notice)

    opening = (
        "magicsq is under the MIT licence or the Apache License 2.0, at your option. Both follow, "
        f"and then the notices of the other code that may be part of {product.name}."
    )
    parts = [textwrap.fill(opening, len(RULE))]
    for group in groups.values():
        holders = dict.fromkeys(notice.holder for notice in group)
        lines = (line.rstrip() for line in group[0].text.splitlines())
        parts += ["\n".join([RULE, *holders, RULE]), "\n".join(lines).strip("\n")]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    for product in PRODUCTS:
        file = Path(sys.argv[1], product.folder, "NOTICES")
        file.parent.mkdir(exist_ok=True)
        file.write_text(document(product), encoding="utf-8")
