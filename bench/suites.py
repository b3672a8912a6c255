"""Runs the benchmarks that docs/performance.md reports.

With no suite named, it times the whole catalogue, and then each suite that is given a peer's path.
After a suite's name come that suite's own options, which its --help lists.
"""

import argparse
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from timing import BUILD


@dataclass(frozen=True)
class Suite:
    about: str
    peers: tuple[str, ...] = ()  # the options that take a peer's path
    is_compiled: bool = False


SUITES = {
    "catalogue": Suite("every game and function through C++, the command and Python"),
    "nimbers": Suite("nimber arithmetic", ("--nimber-library",), is_compiled=True),
    "judge": Suite("contest formats and start-up", ("--nim-product",)),
    "graphs": Suite("geography and Hackenbush", ("--matching-peer",)),
    "heaps": Suite("nim sequences", ("--ogs", "--rogalski64", "--rogalski128", "--czajka")),
    "partizan": Suite("canonical forms", ("--cgsuite", "--cgt-tools")),
    "search": Suite(
        "win/loss and nim value search",
        ("--mcgs", "--mcgs-database", "--obsequi", "--segclobber", "--igsolve"),
    ),
    "connect4": Suite("Connect Four", ("--connect4-peer",)),
    "rules": Suite("rule files beside CPython"),
    "rulesets": Suite("C++ rulesets beside hand-written loops, and digraph", is_compiled=True),
    "patterns": Suite("the pattern finder on games"),
    "random_tables": Suite("the pattern finder on noise", is_compiled=True),
    "package": Suite("Python's array calls and sweeps"),
    "crosscheck": Suite("not speed, but answers beside a peer's"),
}


def run_suite(name: str, arguments: list[str]) -> int:
    print(f"\n## {name}: {SUITES[name].about}\n", flush=True)
    if SUITES[name].is_compiled:
        return subprocess.call([BUILD / f"bench_{name}", *arguments])
    return subprocess.call([sys.executable, Path(__file__).with_name(f"{name}.py"), *arguments])


def main() -> int:
    if sys.argv[1:] and sys.argv[1] in SUITES:
        return run_suite(sys.argv[1], sys.argv[2:])
    parser = argparse.ArgumentParser(
        prog="scripts/bench [SUITE]",
        description=__doc__,
        epilog="suites:\n" + "\n".join(f"  {name:15}{one.about}" for name, one in SUITES.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    for name, suite in SUITES.items():
        for option in suite.peers:
            parser.add_argument(
                option, dest=option, action="append", default=[], metavar="PATH", help=f"for {name}"
            )
    paths = vars(parser.parse_args())
    statuses = [run_suite("catalogue", [])]
    for name, suite in SUITES.items():
        if given := [f"{option}={path}" for option in suite.peers for path in paths[option]]:
            statuses.append(run_suite(name, given))
    return 1 if any(statuses) else 0


if __name__ == "__main__":
    sys.exit(main())
