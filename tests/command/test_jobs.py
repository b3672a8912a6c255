import json

import pytest


@pytest.mark.parametrize("jobs", [2, 5])
def test_jobs_change_nothing_but_the_time(grundy, jobs):
    lines = ["wythoff(60, 70)", "k = 0"]
    for n in range(300):
        lines += ["k = k + 1", f"nim(k, {n}) + domineering(2, {n % 5})", "k"]
        if n % 50 == 0:
            lines += ["k = nim(", "nim(-k)"]
    serial = grundy.run("eval", "--json", input="\n".join(lines))
    parallel = grundy.run("eval", "--json", "--jobs", jobs, input="\n".join(lines))
    assert (parallel.stdout, parallel.stderr) == (serial.stdout, serial.stderr)
    assert parallel.returncode == serial.returncode == 2
    assert json.loads(parallel.stdout.splitlines()[-1]) == {"result": "300"}


def test_each_job_has_the_rules_and_its_own_clock(grundy):
    (grundy.folder / "r.lua").write_text(
        'impartial("down", function(move, n) if n > 0 then move(n - 1) end end)\n'
        'impartial("endless", function(move, n) while true do end end)\n'
    )
    arguments = ["down(3)", "endless(1)", "down(4)", "--rules", "r.lua", "--timeout", "2"]
    result = grundy.run("eval", *arguments, "--jobs", "2")
    assert (result.stdout, result.returncode) == ("*\n0\n", 3)
