"""What happens at the limits of docs/limits.md, and where the system fails."""

import os
import resource
import subprocess

import pytest
from conftest import Grundy

without_sanitizers = pytest.mark.skipif(
    b"__asan_init" in Grundy.path.read_bytes(), reason="ASan needs terabytes of address space"
)


def run_limited(grundy, limit, most, *arguments, input=""):
    return subprocess.run(
        [grundy.path, *arguments],
        input=input,
        cwd=grundy.folder,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        preexec_fn=lambda: resource.setrlimit(limit, (most, most)),
    )


PAST_A_LIMIT = {
    "1" * 200_001: "the limit is 200000",
    "(" * 10**6: "nested more than 1000",
    "[" * 10**6: "nested more than 1000",
    "-" * 10**6 + "1": "nested more than 1000",
    "{0" + "".join("|" * bars + "0" for bars in range(1, 1100)) + "}": "nested more than 1000",
    "domineering(100000, 100000)": "384 cells",
    "snort(1, 100000)": "384 cells",
    'connect4("", 100, 100)': "128 cells",
    "mnk(1000000, 1000000, 3)": "128 cells",
    "options(nim(1000000000000))": "more than 1000000 options",
    "heat(*100000, 1)": "30000 options",
    "heat(*40, 1)": "characters to write",
    "^[1000000000]": "900 moves deep",
    "^100000000000 + {1|-1}": "900 moves deep",
    'octal("0.' + "7" * 1001 + '", 10)': "1000 digits",
    'tartan(["motley"], [[1000000000]])': "65536",
    "turning_corners([[" + "2, " * 1000 + "2]])": "1000 dimensions",
    f"take_ends([{2**63}])": "past the limit",
    "nim_value(wythoff(1000000, 1000000))": "too large to search",
}


@without_sanitizers
@pytest.mark.parametrize("expression", PAST_A_LIMIT, ids=lambda text: text[:24])
def test_a_refusal_names_its_limit_within_a_gigabyte(grundy, expression):
    result = run_limited(grundy, resource.RLIMIT_AS, 10**9, "eval", input=expression)
    assert result.returncode == 3 and PAST_A_LIMIT[expression] in result.stderr


TOO_BIG = [
    "remoteness(nim(1000000000))",
    "1" + "+1" * 3_000_000,
    "g = nim([" + "1, " * 100_000 + "1])\n[" + "options(g), " * 1000 + "1]",
    "g = [" + "1, " * 100_000 + "1]\n[" + "nim(g), " * 1000 + "1]",
    f"misere_outcome(nim({list(range(2, 200))}) + kayles(3))",
    "misere_outcome(nim([" + "2, 3, " * 5000 + "1]) + kayles(3))",
]


@without_sanitizers
@pytest.mark.parametrize("lines", TOO_BIG, ids=lambda text: text[:24])
def test_a_question_too_big_stays_near_the_memory_limit(grundy, lines):
    (grundy.folder / "input").write_text(lines)
    command = f"ulimit -v 200000; exec '{grundy.path}' eval --memory 30M < input"
    result = subprocess.run(command, shell=True, cwd=grundy.folder, capture_output=True, text=True)
    assert result.returncode == 3 and "the memory limit of 30 MiB" in result.stderr


@without_sanitizers
def test_the_default_memory_limit_follows_the_machine(grundy):
    result = run_limited(grundy, resource.RLIMIT_AS, 300 << 20, "eval", TOO_BIG[0])
    assert result.returncode == 3 and "raise it with --memory" in result.stderr


@without_sanitizers
def test_long_integers_count_against_the_search_for_a_cheap_value(grundy):
    heaps = ", ".join(["7" * 30_000, "5" * 30_000])
    result = run_limited(grundy, resource.RLIMIT_AS, 10**8, "solve", f"wythoff({heaps})")
    assert result.returncode == 0 and result.stdout.startswith("Outcome: N")


@without_sanitizers
def test_a_rule_that_splits_takes_linear_memory(grundy):
    rule = "impartial('g', function(move, n) for k = 1, n // 2 do move.sum(k, n - k) end end)"
    (grundy.folder / "g.lua").write_text(rule)
    assert grundy("eval", "--rules", "g.lua", "g(3000)", "--memory", "20M") == "*\n"


def test_timeout(grundy):
    assert "time limit" in grundy.error(3, "eval", "wythoff(380, 380)", "--timeout", "0.01")


def test_full_standard_output_is_an_error(grundy):
    with open("/dev/full", "w") as full:
        result = subprocess.run([grundy.path, "eval", "1"], stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 1 and b"No space left" in result.stderr


@pytest.mark.parametrize(
    "command",
    [
        "table n n=1..{} -o out.csv",
        "table n n=1..{} -o out.svg",
        "draw nim(9,{}) -o out.svg",
        "period 0.6 --to {} --checkpoint out",
    ],
)
def test_a_failed_write_keeps_the_old_file(grundy, command):
    grundy(*command.format(5).split())
    old = [path.read_bytes() for path in grundy.folder.iterdir()]
    result = run_limited(grundy, resource.RLIMIT_FSIZE, 500, *command.format(3000).split())
    assert result.returncode == 1 and "cannot write" in result.stderr
    assert [path.read_bytes() for path in grundy.folder.iterdir()] == old


@pytest.mark.parametrize("parent_ignores_it", [False, True])
@pytest.mark.parametrize(
    "arguments", [["eval", "1"], ["eval", "--jobs", "2", "1", "2"], ["table", "n", "n=1..9"]]
)
def test_a_closed_pipe_is_quiet(grundy, arguments, parent_ignores_it):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        result = subprocess.run(
            [grundy.path, *arguments],
            stdout=pipe,
            stderr=subprocess.PIPE,
            restore_signals=not parent_ignores_it,
        )
    assert result.stderr == b"" and result.returncode < 0
