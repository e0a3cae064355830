"""A plan as text, and as HTML for a notebook.

The HTML has no style sheet and no script, and the picture is an image. So it cannot restyle the notebook, its tables
take the notebook's own look, and it survives where a notebook is not trusted.
"""

import base64
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from html import escape
from typing import Any

from .sheets import Cell, Sheet

MOST_ROWS = 20
MOST_LISTED = 10
# A notebook keeps its outputs, and is slow to open with more than this.
MOST_PICTURE_BYTES = 2_000_000
ALERT_STYLE = "border-left:4px solid #d97706;background:#d977061f;margin:.4em 0;padding:.3em .7em"


@dataclass
class Display:
    headline: str
    # The warnings and remedies, which come before all else.
    alerts: list[str]
    sheets: list[Sheet]
    notes: list[str]

    def text(self) -> str:
        paragraphs = [[self.headline, *self.alerts], *map(_text_table, self.sheets[:1]), self.notes]
        text = "\n\n".join("\n".join(lines) for lines in paragraphs if lines)
        # A terminal would act on a control character in a name.
        return "".join(" " if unicodedata.category(letter) == "Cc" and letter != "\n" else letter for letter in text)

    def html(self, picture: bytes | None) -> str:
        parts = [f"<p><strong>{escape(self.headline)}</strong></p>"]
        parts += [f'<div style="{ALERT_STYLE}">{escape(alert)}</div>' for alert in self.alerts]
        if picture is not None:
            parts.append(_image(picture, self.headline))
        parts += [_html_table(sheet) for sheet in self.sheets[:1]]
        parts += [_folded(sheet.name, _html_table(sheet)) for sheet in self.sheets[1:] if sheet.rows]
        if self.notes:
            parts.append(f"<p><small>{'<br>'.join(map(escape, self.notes))}</small></p>")
        # Without these classes, a notebook takes the text between two dollar signs for mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def notes(plan: dict[str, Any]) -> list[str]:
    """Who was left out, what was detected, and how each table was read."""
    lines = []
    if plan.get("left_out"):
        lines.append(f"Left out: {_listed(plan['left_out'])}. To choose who bats, give batters=, player= or choose=.")
    seeded = plan["sittings"][0]["plan"] if plan.get("sittings") else plan
    if plan["kind"] in ("seats", "sittings") and seeded.get("assignments") and seeded.get("seed") is not None:
        lines.append(f"Seated with seed={seeded['seed']}.")
    lines += plan.get("detected", [])
    for reading in plan.get("inputs", []):
        lines += _reading(reading)
    return lines


def _reading(reading: dict[str, Any]) -> list[str]:
    used = [(field, header) for field, header in reading["columns"] if header is not None]
    columns = ", ".join(header if header.lower() == field.lower() else f"{header} as {field}" for field, header in used)
    sheet = f", sheet {reading['sheet']}" if reading["sheet"] else ""
    skipped = defaultdict(list)
    for row, reason in reading["skipped"]:
        skipped[reason].append(row)
    lines = [f"Read {reading['file']}{sheet}: {columns}."]
    for reason, rows in list(skipped.items())[:MOST_LISTED]:
        lines.append(f"Skipped line{'s' if len(rows) > 1 else ''} {_listed(rows)}: {reason}.")
    if len(skipped) > MOST_LISTED:
        lines.append(f'Skipped {len(reading["skipped"]):,} lines in all; to_dict()["inputs"] lists them.')
    return lines


def _listed(items: list[Any]) -> str:
    more = f" and {len(items) - MOST_LISTED:,} more" if len(items) > MOST_LISTED else ""
    return ", ".join(map(str, items[:MOST_LISTED])) + more


def _columns(sheet: Sheet) -> list[tuple[list[str], bool]]:
    """The header and first cells of each column that is not blank, and whether it holds numbers."""
    columns = []
    for place, header in enumerate(sheet.header):
        cells = [row[place] for row in sheet.rows[:MOST_ROWS]]
        if any(cell is not None for cell in cells):
            numbers = [cell for cell in cells if isinstance(cell, float)]
            decimals = max((len(f"{number:.3f}".rstrip("0").partition(".")[2]) for number in numbers), default=0)
            columns.append(([header, *(_shown(cell, decimals) for cell in cells)], bool(numbers)))
    return columns


def _shown(cell: Cell, decimals: int) -> str:
    return f"{cell:.{decimals}f}" if isinstance(cell, float) else cell or ""


def _rest(sheet: Sheet) -> list[str]:
    rows = len(sheet.rows)
    return [f'The first {MOST_ROWS} of {rows:,} rows; to_df("{sheet.name}") has all.'] if rows > MOST_ROWS else []


def _text_table(sheet: Sheet) -> list[str]:
    padded = []
    for cells, has_numbers in _columns(sheet):
        width = max(map(_width, cells))
        gaps = [(" " * (width - _width(cell)), cell) for cell in cells]
        padded.append([gap + cell if has_numbers else cell + gap for gap, cell in gaps])
    return ["  ".join(row).rstrip() for row in zip(*padded, strict=True)] + _rest(sheet)


def _width(text: str) -> int:
    """In a terminal's columns, of which a Korean or Chinese letter takes two."""
    letters = [letter for letter in text if not unicodedata.combining(letter)]
    return len(letters) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in letters)


def _html_table(sheet: Sheet) -> str:
    columns = []
    for (header, *cells), has_numbers in _columns(sheet):
        style = f'style="text-align:{"right" if has_numbers else "left"}"'
        columns.append([f"<th {style}>{escape(header)}</th>", *(f"<td {style}>{escape(cell)}</td>" for cell in cells)])
    rows = [f"<tr>{''.join(row)}</tr>" for row in zip(*columns, strict=True)]
    if not rows:
        return ""
    table = f'<table class="dataframe"><thead>{rows[0]}</thead><tbody>{"".join(rows[1:])}</tbody></table>'
    rest = "".join(f"<p><small>{escape(line)}</small></p>" for line in _rest(sheet))
    return f'<div style="overflow-x:auto">{table}</div>{rest}'


def _folded(title: str, content: str) -> str:
    return f"<details><summary>{escape(title)}</summary>{content}</details>"


def _image(svg: bytes, description: str) -> str:
    if len(svg) > MOST_PICTURE_BYTES:
        return '<p>The picture is too large to show here. To see it, use <code>save("plan.html")</code>.</p>'
    source = "data:image/svg+xml;base64," + base64.b64encode(svg).decode()
    image = f'<img src="{source}" alt="{escape(description)}" style="max-width:100%;height:auto">'
    return f'<div style="max-height:900px;overflow-y:auto;margin:.6em 0">{image}</div>'
