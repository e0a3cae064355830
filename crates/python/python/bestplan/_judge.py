"""The three Baekjoon problems."""

import os
from json import loads
from typing import IO, Any, Literal, TypeAlias, overload

from . import _native
from ._errors import Error, library_errors
from ._read import values
from ._read.files import Files

Input: TypeAlias = str | bytes | os.PathLike[str] | IO[str] | IO[bytes]

NUMBERS = {"baseball": "17281", "cheating": "1014", "11014": "1014", "counterattack": "3976"}


@overload
def judge(
    problem: int | str,
    text: Input | None = None,
    *,
    codejam: bool = False,
    json: Literal[False] = False,
    explain: bool = False,
    generate: Literal["small", "max"] | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> str: ...


@overload
def judge(problem: int | str, text: Input, *, json: Literal[True], threads: int | None = None) -> dict[str, Any]: ...


def judge(
    problem: int | str,
    text: Input | None = None,
    *,
    codejam: bool = False,
    json: bool = False,
    explain: bool = False,
    generate: Literal["small", "max"] | None = None,
    seed: int | None = None,
    threads: int | None = None,
) -> str | dict[str, Any]:
    r"""Solves Baekjoon 17281, 1014 or 3976, and gives just what the judge wants printed.

        bestplan.judge(1014, "1\n2 3\n...\n...\n") == "4\n"

    Args:
        problem: Its number, or "baseball", "cheating" or "counterattack".
        text: The judge's input itself. For a file, give a pathlib.Path or an open file.
        codejam: Write each answer as "Case #1: 4".
        json: Give the plan behind each answer, as a dict.
        explain: Show the plan behind each answer, as text.
        generate: Solve nothing, and give a random valid input of this size, to test your own solution.
        seed: The same seed generates the same input.
        threads: With 1, a long input is read on one thread.

    Raises:
        Error: If the input is not valid. It has the line and the column.
    """
    options = values.request(
        dict(locals()),
        problem=_number,
        codejam=values.switch,
        json=values.switch,
        explain=values.switch,
        generate=values.choice("small", "max"),
        seed=values.seed,
        threads=values.threads,
    )
    if problem is None:
        raise values.wrong_type(problem, "a problem's number or name")
    styles = [style for style in ("codejam", "json", "explain", "generate") if options.get(style)]
    if len(styles) > 1:
        raise Error(f"{styles[0]}= and {styles[1]}= cannot be given together", hint="choose one")
    if (text is None) == (generate is None):
        raise Error("give either the judge's input or generate=", keyword="text")
    with library_errors():
        if generate is not None:
            return _native.generate(options["problem"], generate == "max", options.get("seed"))
        files = Files()
        name = _input_name(files, text)
        style = styles[0] if styles else "judge"
        answers = _native.judge(options["problem"], name, files.tables, style, options.get("threads", 0))
    return dict(loads(answers)) if json else answers


def _number(problem: object) -> int:
    return int(values.choice("17281", "1014", "3976", **NUMBERS)(values.text(problem).lower()))


def _input_name(files: Files, text: object) -> str:
    if isinstance(text, str):
        return files.add("text", text.encode(errors="backslashreplace"))
    if isinstance(text, bytes):
        return files.add("text", text)
    if not isinstance(text, os.PathLike) and not hasattr(text, "read"):
        raise values.wrong_type(text, "the judge's input as text, a pathlib.Path or an open file")
    return files.one("text", text)
