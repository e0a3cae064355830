"""Holds src/ to the layout in docs/architecture.md: no import circles, no crowded folders, and each layer to its job.

Usage: python3 tools/check_layout.py
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]

SOURCE = Path(__file__).resolve().parent.parent / "src"
MOST_FILES = 12
PLANNERS = ("attack", "lineup", "seats")
# What no code under these folders may hold, and why.
FORBIDDEN = [
    (PLANNERS, r'"[^"\n]*(?<![\w-])--[a-z]', "names a flag; use a Setting"),
    ((*PLANNERS, "read", "write", "request"), r"\b(Instant|SystemTime|RandomState)\b", "has its own clock or seed"),
    ((*PLANNERS, "read", "write", "request"), r"\bError::new\(", "makes an error of no kind"),
    (
        (*PLANNERS, "base", "read", "write"),
        r"(\.|f64::)(exp2?|ln|log2|log10|powf|a?sin|a?cos|a?tan2?|sin_cos|hypot)\(",
        "rounds as the system does; use libm",
    ),
]


def code_of(file: Path) -> str:
    """A file without its comments and its tests."""
    text = re.split(r"#\[cfg\(test\)\]\nmod \w+ \{", file.read_text(encoding="utf-8"))[0]
    return re.sub(r"^\s*//.*", "", text, flags=re.MULTILINE)


def expand(tree: str) -> Iterator[Module]:
    """The paths of `a::{b, c::{d, e}}`, of which the innermost braces are opened first."""

    def opened(group: re.Match[str]) -> str:
        return ",".join(group[1] + item for item in group[2].split(",") if item)

    tree = re.sub(r"\s+as\s+\w+|\s", "", tree)
    while "{" in tree:
        tree = re.sub(r"([\w:]*)\{([^{}]*)\}", opened, tree)
    for path in filter(None, tree.split(",")):
        yield tuple(name for name in path.split("::") if name != "self")


class Crate:
    """The library's modules, and what each takes from the others."""

    def __init__(self) -> None:
        self.code: dict[Module, str] = {}
        for file in SOURCE.rglob("*.rs"):
            parts = file.relative_to(SOURCE).with_suffix("").parts
            module = tuple(name for name in parts if name not in ("mod", "lib"))
            if module != ("main",) and "tests" not in module:
                self.code[module] = code_of(file)
        # Each name that a module passes on, with the path that it has there.
        self.passed_on: dict[Module, Module] = {}
        for module, code in self.code.items():
            for tree in re.findall(r"^pub(?:\([^)]*\))? use ([^;]+);", code, flags=re.MULTILINE):
                self.passed_on.update({(*module, path[-1]): path for path in expand(tree)})

    def home(self, module: Module, path: Module) -> Module | None:
        """The module that defines what `path` means in `module`; None if it is not of this crate."""
        if path[0] not in ("crate", "super") and (*module, path[0]) not in self.code:
            return None
        for name in path:
            if name in ("crate", "super"):
                module = module[:-1] if name == "super" else ()
            elif (*module, name) in self.code:
                module = (*module, name)
            elif (*module, name) in self.passed_on:
                return self.home(module, self.passed_on[(*module, name)]) or module
            else:
                break
        return module

    def imports(self, module: Module) -> set[Module]:
        """The modules whose items this one uses. To pass a name on is not to use it."""
        code = re.sub(r"^pub(\([^)]*\))? use [^;]+;|pub\(in [^)]*\)", "", self.code[module], flags=re.MULTILINE)
        use = re.compile(r"^\s*use ([^;]+);", flags=re.MULTILINE)
        trees = use.findall(code) + re.findall(r"(?<![\w:])[a-z_]+(?:::\w+)+", use.sub("", code))
        homes = (self.home(module, path) for tree in trees for path in expand(tree))
        return {home for home in homes if home is not None and home != module}


def circles(crate: Crate) -> Iterator[str]:
    """Among the files and subfolders of each folder, imports must all run one way."""
    folders: dict[Module, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for module in crate.code:
        for other in crate.imports(module):
            user, used = (*module, "mod"), (*other, "mod")
            depth = next(at for at in range(len(user)) if user[at] != used[at])
            folders[module[:depth]][user[depth]].add(used[depth])
    for folder, graph in folders.items():
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as circle:
            yield f"{'/'.join(('src', *folder))}: an import circle: {' <- '.join(circle.args[1])}"


def trespasses(crate: Crate) -> Iterator[str]:
    for module, code in crate.code.items():
        top, name = "".join(module[:1]), "/".join(("src", *module))
        if top in (*PLANNERS, "base"):
            outside = (other for other in crate.imports(module) if other[:1] not in ((top,), ("base",)))
            yield from (f"{name}: imports {'::'.join(other)}" for other in outside)
        yield from (f"{name}: {why}" for tops, pattern, why in FORBIDDEN if top in tops and re.search(pattern, code))


def crowds() -> Iterator[str]:
    files = [*SOURCE.rglob("*.rs"), *(SOURCE.parent / "web" / "js").rglob("*.js")]
    sizes = Counter(file.parent.relative_to(SOURCE.parent) for file in files)
    yield from (f"{folder}: has {size} files" for folder, size in sizes.items() if size > MOST_FILES)


if __name__ == "__main__":
    library = Crate()
    sys.exit("\n".join(sorted([*circles(library), *trespasses(library), *crowds()])) or 0)
