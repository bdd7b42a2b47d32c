"""Every flag that the manual shows with a command is one that the command takes."""

import re
import subprocess
import sys
from collections.abc import Iterator

from links import PAGES


def unknown_flags(refute: str) -> Iterator[str]:
    for page in PAGES:
        for command, rest in re.findall(
            r"(?m)(?:^ *|`|\| |/)refute (\w+)( -[^`|\n]*| [^`|\n]* -[^`|\n]*)", page.read_text()
        ):
            usage = subprocess.run(
                [refute, command, "--help"], capture_output=True, text=True
            ).stdout
            known = re.findall(r"--?[a-z][a-z-]*", usage.partition("Examples:")[0])
            for flag in re.findall(r" (--?[a-z][a-z-]*)", re.sub(r"'[^']*'", "", rest)):
                if flag not in known and command != "COMMAND":
                    yield f"{page.name}: refute {command} takes no {flag}"


if __name__ == "__main__":
    sys.exit("\n".join(unknown_flags(sys.argv[1])) or 0)
