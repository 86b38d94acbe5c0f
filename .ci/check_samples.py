"""Compiles and runs the fenced code samples of Markdown files. .ci/docs sets the scene for it.

c, rust, python  must run and succeed, and a C or Rust sample without a main is given one
console          each `$ command` must print exactly the lines that follow it
sh               each line must be a set-up command that a CI step runs, or else succeed
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)

# Too slow to repeat, or they would write outside the checkout. Each names the step that runs it.
SET_UP_COMMANDS = {
    r"make test": "run",
    r"make demo": "examples",
    r"(sudo )?make( (un)?install)?( (PREFIX|DESTDIR)=\S+)*": "install",
    r"sudo ldconfig": "none: CI installs into a temporary prefix, and sets the library path",
    r"make bench": "lint, which only compiles it",
    r"pip install \.": "python",
    r"cargo install( --locked)? --path cli( --locked)?": "docs",
}


class SampleError(Exception):
    pass


def run(command: str, folder: Path, *, must_succeed: bool = True) -> str:
    result = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", command],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=300,
    )
    if must_succeed and result.returncode != 0:
        raise SampleError(f"`{command}` exited with {result.returncode}:\n{result.stdout}")
    return result.stdout


def check_c(code: str, folder: Path) -> None:
    if "main(" not in code:
        includes = "".join(f"#include <{name}.h>\n" for name in ("magicsq/magic", "stdio"))
        code = f"{includes}int main(void) {{\n{code}}}\n"
    (folder / "sample.c").write_text(code)
    run("cc -std=c99 $STRICT sample.c $(pkg-config --cflags --libs magicsq) && ./a.out", folder)


def check_rust(code: str, folder: Path) -> None:
    if "fn main(" not in code:
        code = f"fn main() -> Result<(), Box<dyn std::error::Error>> {{\n{code}Ok(())\n}}\n"
    (folder / "sample.rs").write_text(code)
    crate = '--extern magicsq="$RUST_CRATE" -L "$(dirname "$RUST_CRATE")"'
    run(f"rustc --edition 2024 {crate} sample.rs && ./sample", folder)


def check_python(code: str, folder: Path) -> None:
    (folder / "sample.py").write_text(code)
    run("python -m doctest sample.py" if code.startswith(">>>") else "python sample.py", folder)


def check_console(code: str, folder: Path) -> None:
    before, *sessions = re.split(r"^\$ ", code, flags=re.MULTILINE)
    if before or not sessions:
        raise SampleError("a console sample starts with `$ `")
    for session in sessions:
        command, _, expected = session.partition("\n")
        # A sample may well show a refusal.
        printed = run(command, folder, must_succeed=False)
        if printed.rstrip("\n") != expected.rstrip("\n"):
            raise SampleError(f"`{command}` printed:\n{printed}\nand not:\n{expected}")


def check_sh(code: str, folder: Path) -> None:
    def is_set_up(command: str) -> bool:
        return any(re.fullmatch(pattern, command.strip()) for pattern in SET_UP_COMMANDS)

    for line in code.replace("\\\n", " ").splitlines():
        commands = re.sub(r"(^|\s)#.*", "", line).split("&&")
        rest = "&&".join(command for command in commands if not is_set_up(command))
        # Such a line builds the C sample above it, under a name of its own choosing.
        for name in re.findall(r"\b\w+\.c\b", rest):
            (folder / name).write_text((folder / "sample.c").read_text())
        run(rest, folder)


CHECKS: dict[str, Callable[[str, Path], None]] = {
    "c": check_c,
    "rust": check_rust,
    "python": check_python,
    "console": check_console,
    "sh": check_sh,
}


def check_page(page: Path, folder: Path) -> list[bool]:
    text = page.read_text()
    results = []
    for sample in FENCE.finditer(text):
        indent, language, code = sample.groups()
        if language in ("text", "toml", "cmake"):
            continue
        line = text.count("\n", 0, sample.start()) + 1
        try:
            if language not in CHECKS:
                raise SampleError("no check for this language: tag it `text` if it isn't code")
            CHECKS[language](re.sub(f"^{indent}", "", code, flags=re.MULTILINE), folder)
        except (SampleError, OSError, subprocess.TimeoutExpired) as error:
            print(f"FAILED {page}:{line} ({language}): {error}")
            results.append(False)
        else:
            print(f"ok {page}:{line} ({language})")
            results.append(True)
    return results


def main() -> int:
    results = []
    for page in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as folder:
            os.symlink(Path("target").resolve(), Path(folder, "target"))
            results += check_page(Path(page), Path(folder))
    print(f"samples: {results.count(True)} passed, {results.count(False)} failed")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
