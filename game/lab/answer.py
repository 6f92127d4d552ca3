"""A report as a script or a notebook holds it."""

from typing import Any

from game.lab.report import Report, as_text, finite
from game.text.language import Language

_BRIEF = 6  # figures in a repr


class Answer:
    def __init__(self, report: Report) -> None:
        self._report = report
        self.json: list[dict[str, Any]] = finite(report.json)
        self.rows: list[dict[str, Any]] = finite(report.records)

    def __getitem__(self, key: str) -> Any:
        return self.json[0][key]

    @property
    def text(self) -> str:
        return as_text(self._report, 80)

    @property
    def html(self) -> str:
        from game.lab.page import as_html  # matplotlib is slow to import

        return as_html(Language(), self._report)

    def __repr__(self) -> str:
        first = self.json[0] if len(self.json) == 1 else {}
        figures = [
            f"{key}={round(value, 3) if isinstance(value, float) else value}"
            for key, value in first.items()
            if isinstance(value, str | int | float) and key not in ("seed", "stopped", "section", "id", "name")
        ]
        return f"<{'; '.join([self._report.title, *figures[:_BRIEF], f'rows: {len(self.rows)}'])}>"
