"""A plan's tables: the sheets of its workbook."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas

Cell = str | float | None

# A column's type goes by its header, so that it is the same in every plan, even where the column is blank.
COUNTS = {"count", "inning", "period", "plate_appearances", "rank", "runs", "slot", "version"}
INNINGS_PLAYED = {"infield", "outfield", "bench"}
MEASURES = {"arrives", "time", "success", "difficulty"}
# Elsewhere, `from` and `to` are players.
SCAN_MEASURES = {"from", "to", "played", "best", "missed"}
MARKS = {"header", "lost"}


@dataclass
class Sheet:
    name: str
    header: list[str]
    rows: list[list[Cell]]

    def dtype(self, column: int) -> str:
        header = self.header[column]
        has_numbers = any(isinstance(row[column], float) for row in self.rows)
        if header in COUNTS or (header in INNINGS_PLAYED and has_numbers):
            return "Int64"
        if header in MEASURES or has_numbers or (self.name == "Attacks" and header in SCAN_MEASURES):
            return "float64"
        return "bool" if header in MARKS else "string"

    def to_df(self) -> "pandas.DataFrame":
        try:
            import pandas
        except ImportError as error:
            raise ImportError("to_df needs pandas: pip install pandas, or use to_dict") from error
        columns = {}
        for column, header in enumerate(self.header):
            dtype = self.dtype(column)
            cells = [row[column] for row in self.rows]
            columns[header] = pandas.Series([bool(cell) for cell in cells] if dtype == "bool" else cells, dtype=dtype)
        return pandas.DataFrame(columns)
