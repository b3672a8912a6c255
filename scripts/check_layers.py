#!/usr/bin/env python3
"""Fails if a folder of the library includes from one that is built on top of it."""

import re
import sys
from pathlib import Path

LAYERS = ["base", "algebra", "solve", "heaps", "games", "pattern", "draw", "language"]
LIBRARY = Path(__file__).resolve().parents[1] / "src/grundy"


def main() -> int:
    faults = 0
    for path in sorted(LIBRARY.rglob("*.[ch]pp")):
        layer = path.relative_to(LIBRARY).parts[0]
        allowed = [f"grundy/{name}" for name in LAYERS[: LAYERS.index(layer) + 1]]
        for folder in re.findall(r'#include [<"](cli|grundy/\w+)/', path.read_text()):
            if folder not in allowed:
                print(f"{path}: {layer} may not include from {folder}")
                faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
