"""The library gives its sentences in parts, with each setting apart from the words. Here those become keywords."""

import json
import re
from typing import Any

Parts = list[str | dict[str, str]]

RENAMED = {"from": "from_", "files": "data"}
SWITCHES = {"as_listed", "field", "quick", "scan", "spread", "wheel"}
DICTS = {"assign", "at_least", "at_most", "column", "group", "in_a_row", "on_field", "pin", "place", "swap", "tag"}
# These stand for a value that is not text, and so go without quotes.
PLACEHOLDERS = {"FILE", "N"}


def keyword_of(flag: str) -> str:
    return RENAMED.get(flag, flag.replace("-", "_"))


def value_of(keyword: str, typed: str | None) -> Any:
    """What a Python user would give for the text that is typed after a flag."""
    if typed is None:
        return True
    # A shell needs a value with spaces quoted.
    if len(typed) > 1 and typed[0] == typed[-1] == '"':
        typed = typed[1:-1]
    if keyword in SWITCHES:
        return typed != "false"
    if keyword in DICTS and "=" in typed:
        name, value = typed.split("=", 1) if keyword == "column" else typed.rsplit("=", 1)
        return {name: _plain(value.strip('"')) if value else None}
    return _plain(typed)


def worded(parts: Parts) -> str:
    return "".join(part if isinstance(part, str) else _setting(part) for part in parts)


def _setting(part: dict[str, str]) -> str:
    keyword = keyword_of(part["flag"])
    typed = part.get("value")
    if typed is None and keyword not in SWITCHES:
        return f"{keyword}="
    if typed in PLACEHOLDERS:
        return f"{keyword}={typed}"
    return f"{keyword}={_literal(value_of(keyword, typed))}"


def _plain(typed: str) -> str | float:
    """A number, unless that would lose something, as it would of the id 007."""
    if re.fullmatch(r"-?(0|[1-9][0-9]{0,19})", typed):
        return int(typed)
    if re.fullmatch(r"-?(0|[1-9][0-9]*)\.[0-9]*[1-9]", typed):
        return float(typed)
    return typed


def _literal(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_literal(key)}: {_literal(item)}" for key, item in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)
