"""Writes the licences of the fonts and crates in one target's build. Run it through scripts/licences."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
NOT_SHIPPED = {"tests", "examples", "benches"}
OFL = re.compile(r"SIL OPEN FONT LICENSE Version 1\.1.*?DEALINGS IN THE FONT SOFTWARE\.", re.DOTALL)

# For crates published without a licence file: another crate's copy of each text that names no holder.
STANDARD_TEXTS = {
    "Apache-2.0": ("serde", "LICENSE-APACHE"),
    "MIT": ("serde", "LICENSE-MIT"),
    "BSL-1.0": ("error-code", "LICENSE"),
    "CC0-1.0": ("blake3", "LICENSE_CC0"),
}

INTRODUCTION = """\
Licences for Wardroom on {target}

This file gives the licence of the game, then those of its fonts, then a list
of the crates it is built from, with their authors and where to get their
source, and then their licence texts. Where a crate offers a choice of
licences, every text that it carries is given. Where it carries none, the
standard text is given, and the copyright is with its authors."""


def fail(reason):
    sys.exit(f"scripts/licences: {reason}")


def cargo(*arguments):
    result = subprocess.run(["cargo", *arguments, "--locked"], stdout=subprocess.PIPE, encoding="utf-8")
    if result.returncode != 0:
        fail(f"cargo {arguments[0]} failed")
    return result.stdout


def load_crates(target):
    """Returns every crate that the build uses, and those of them that are linked into the game."""
    metadata = json.loads(cargo("metadata", "--format-version=1", "--filter-platform", target))
    crates = sorted((crate for crate in metadata["packages"] if crate["source"]), key=title)
    tree = cargo("tree", "--target", target, "--edges=normal,no-proc-macro", "--prefix=none")
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    return crates, [crate for crate in crates if (crate["name"], crate["version"]) in linked]


def title(crate):
    return f"{crate['name']} {crate['version']}"


def folder(crate):
    return Path(crate["manifest_path"]).parent


def read(path):
    return path.read_text(encoding="utf-8", errors="replace").strip("\n")


def read_from(crates, name, file):
    for crate in crates:
        if crate["name"] == name and (folder(crate) / file).is_file():
            return read(folder(crate) / file)
    fail(f"there is no {file} in a crate named {name}")


def font_licence(font, notice, source):
    """Returns the copyright notice that matches `notice` in `source`, and the OFL that follows it."""
    found = re.search(notice, source)
    terms = found and OFL.search(source, found.end())
    if not terms or re.search("^====", source[found.end() : terms.end()], re.MULTILINE):
        fail(f"the copyright notice or the licence of {font} is missing")
    return section(f"The font {font}", f"{found[0].strip()}\n\n{terms[0]}")


def font_licences(crates, target):
    inter = read_from(crates, "ttf-inter", "LICENSE.txt")
    yield font_licence("Inter", r"Copyright .* The Inter Project Authors\n.*", inter)

    typst = read_from(crates, "typst-assets", "NOTICE")
    yield font_licence("Libertinus Serif", r"Copyright .* The Libertinus Project Authors,\n.*", typst)

    if target.startswith("wasm"):
        noto = read(Path("web/node_modules/@expo-google-fonts/noto-sans-sc/LICENSE_FONT"))
        yield font_licence("Noto Sans SC", r"Copyright .* Adobe .*", noto)

    # Wayland's title bar has a font of its own. Its notice is inside the font, which only refers to the OFL.
    if any(crate["name"] == "sctk-adwaita" for crate in crates):
        font = read_from(crates, "sctk-adwaita", "src/title/Cantarell-Regular.ttf")
        yield font_licence("Cantarell", r"(Copyright \(c\) .*\n)+(?=\n)", font + OFL.search(inter)[0])


def is_licence(path):
    return LICENCE_FILE.match(path.name) and path.suffix != ".rs" and not NOT_SHIPPED & set(path.parts)


def crate_licences(crate, crates):
    """Returns the texts that a crate carries, or else the standard text of a licence that it offers."""
    root = folder(crate)
    paths = [path for path in sorted(root.rglob("*")) if is_licence(path.relative_to(root)) and path.is_file()]
    texts = [read(path) for path in paths]
    if not any(path.parent == root for path in paths):
        offered = re.split(" OR |/", crate["license"] or "")
        standard = next((name for name in STANDARD_TEXTS if name in offered), None)
        if not standard:
            fail(f"{title(crate)} has no licence file, and there is no standard text for {crate['license']}")
        texts.append(read_from(crates, *STANDARD_TEXTS[standard]))
    return texts


def describe(crate):
    authors = ", ".join(re.sub(r"\s*<.*>", "", author) for author in crate["authors"])
    lines = [f"{title(crate)}: {crate['license'] or 'see its text'}", authors, crate["repository"]]
    return "\n    ".join(line for line in lines if line)


def shared_licences(linked, crates):
    """Gives each text once, under the names of all the crates that use it."""
    users = [(title(crate), text) for crate in linked for text in crate_licences(crate, crates)]
    users.append(("The Rust standard library", read_from(crates, *STANDARD_TEXTS["Apache-2.0"])))
    names, texts = defaultdict(set), {}
    for name, text in users:
        words = " ".join(text.split())
        names[words].add(name)
        texts.setdefault(words, text)
    # Sorting puts like texts together, where they compress well.
    return [section("\n".join(sorted(names[words])), texts[words]) for words in sorted(texts)]


def section(heading, text):
    rule = "=" * 78
    return f"{rule}\n{heading}\n{rule}\n\n{text}"


def main(target, output):
    crates, linked = load_crates(target)
    sections = [
        INTRODUCTION.format(target=target),
        section("Wardroom", read(Path("LICENSE"))),
        *font_licences(crates, target),
        section("The crates", "\n".join(map(describe, linked))),
        *shared_licences(linked, crates),
    ]
    # The byte-order mark tells a browser the encoding where the server does not.
    Path(output).write_bytes(("\n\n".join(sections) + "\n").encode("utf-8-sig"))


if __name__ == "__main__":
    main(*sys.argv[1:])
