import json
import os
import signal
import subprocess
import sys
import time

import pytest

import grundy

SLOW = 'score(connect4("", 9, 9)) + {}'


def recorded(path):
    return [json.loads(line)["expression"] for line in path.read_text().splitlines()]


def test_order_errors_and_limits(tmp_path):
    items = ["nim(1, 2)", "nim(", SLOW.format(0), "nim(1, 2)"]
    records = grundy.sweep(items, output=tmp_path / "out", timeout=0.2)
    assert [record["status"] for record in records] == [0, 2, 3, 0]
    assert records[0]["result"] == "*3"
    assert sorted(recorded(tmp_path / "out")) == sorted(set(items))


def test_a_rerun_does_only_what_is_missing(tmp_path):
    path = tmp_path / "out"
    path.write_text('{"expression": "1", "result": "kept", "status": 0}\n{"expression": "2", "re')
    assert [record["result"] for record in grundy.sweep(["1", "2"], output=path)] == ["kept", "2"]
    assert recorded(path) == ["1", "2"]


@pytest.mark.parametrize("text", ["my notes", "a,b\n1,2\n"])
def test_another_file_is_left_alone(tmp_path, text):
    (tmp_path / "out").write_text(text)
    with pytest.raises(grundy.InputError, match="line 1"):
        grundy.sweep(["1"], output=tmp_path / "out")
    assert (tmp_path / "out").read_text() == text


DRIVER = """
import multiprocessing, pathlib, sys, threading, time
import grundy

def list_workers():
    while not (workers := multiprocessing.active_children()):
        time.sleep(0.05)
    pathlib.Path("worker").write_text(str(workers[0].pid))

if __name__ == "__main__":
    client = None
    if sys.argv[1] == "dask":
        from distributed import Client, LocalCluster
        client = Client(LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None))
    threading.Thread(target=list_workers).start()
    grundy.sweep(sys.argv[2:], executor=client, output="out", timeout=0.1, workers=2)
"""


@pytest.mark.parametrize("executor", ["pool", "dask"])
def test_killing_a_worker_and_then_the_driver_loses_and_doubles_nothing(tmp_path, executor):
    items = [SLOW.format(n) for n in range(60)]
    (tmp_path / "driver.py").write_text(DRIVER)
    command = [sys.executable, "driver.py", executor, *items]
    out = tmp_path / "out"

    def wait_for(lines):
        deadline = time.monotonic() + 300
        while not out.exists() or out.read_text().count("\n") < lines:
            assert time.monotonic() < deadline and driver.poll() is None
            time.sleep(0.01)

    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True) as driver:
        try:
            wait_for(4)
            os.kill(int((tmp_path / "worker").read_text()), signal.SIGKILL)
            wait_for(16)
        finally:
            os.killpg(driver.pid, signal.SIGKILL)
    before = out.read_text()
    assert before.count("\n") < len(items)
    subprocess.run(command, cwd=tmp_path, check=True, timeout=600)
    assert out.read_text().startswith(before)
    assert sorted(recorded(out)) == sorted(items)


def test_local_workers_share_the_default_memory():
    idle = grundy._core.memory_for_each(2**40)
    alone, shared = (grundy._core.memory_for_each(n) - idle for n in (1, 8))
    assert 0 < shared < alone / 4
