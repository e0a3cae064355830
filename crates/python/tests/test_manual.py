"""The manual's examples run, one after another, and print what it says they do."""

import doctest
import re
import shutil

import invented_match
import pytest
from common import PROJECT


def test_the_examples_run(tmp_path, monkeypatch):
    shutil.copytree(PROJECT / "examples", tmp_path / "examples")
    for name, content in zip(["match.json", "tracking.json"], invented_match.files(), strict=True):
        (tmp_path / name).write_bytes(content)
    monkeypatch.chdir(tmp_path)
    manual = (PROJECT / "docs" / "python.md").read_text(encoding="utf-8")
    blocks = re.findall(r"^```(python|pycon)\n(.*?)^```", manual, flags=re.MULTILINE | re.DOTALL)
    assert len(blocks) > 5

    names = {}
    for language, code in blocks:
        if language == "python":
            exec(code, names)  # noqa: S102
            continue
        session = doctest.DocTestParser().get_doctest(code, names, "python.md", None, 0)
        if doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session, clear_globs=False).failed:
            pytest.fail(code)
        names = session.globs
