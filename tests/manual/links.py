"""Every link in the README and the manual leads to a file, and to a heading that it has."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors_in(page: Path) -> set[str]:
    headings = re.findall(r"(?m)^#+ (.*)$", page.read_text())
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> Iterator[str]:
    prose = re.sub(r"(?s)```.*?```", "", page.read_text())
    for link in re.findall(r"\]\((?!https:)([^)\s]+)\)", prose):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors_in(target)):
            yield f"{page.relative_to(ROOT)}: {link} leads nowhere"


def unlisted_pages() -> Iterator[str]:
    for page in PAGES[1:]:
        if f"(docs/{page.name})" not in PAGES[0].read_text():
            yield f"README.md does not list docs/{page.name}"


if __name__ == "__main__":
    faults = [*(fault for page in PAGES for fault in broken_links(page)), *unlisted_pages()]
    sys.exit("\n".join(faults) or 0)
