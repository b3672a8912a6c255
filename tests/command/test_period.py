import signal
import subprocess
import time
import zlib

import pytest


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("0.77", (71, 12, 0)),
        (".770", (71, 12, 0)),
        ("Kayles", (71, 12, 0)),
        ("4.3", (2, 2, 0)),
        ("0.3f", (0, 6, 3)),
        ("lasker", (1, 4, 4)),
        ("[2,5,7]", (0, 22, 0)),
    ],
)
def test_proved(grundy, code, expected):
    answer = grundy.json("period", code)
    assert answer["status"] == "proved"
    assert (answer["preperiod"], answer["period"], answer["saltus"]) == expected


def test_none_says_how_far_it_checked(grundy):
    assert grundy.json("period", "0.6", "--to", 1000) == {"status": "none", "checked_to": 1000}
    assert grundy.json("period", "grundys_game", "--to", 0) == {"status": "none", "checked_to": 0}
    stopped = grundy.run("period", "0.6", "--timeout", 0.2)
    assert stopped.returncode == 3 and "No period is proved" in stopped.stdout


@pytest.mark.parametrize("code", ["0.7x", "77", "nim", "kales", "[0]", ""])
def test_bad_code(grundy, code):
    assert grundy.error(2, "period", code).startswith("error: ")


def saved(grundy, code, last, name="run"):
    grundy("period", code, "--to", last, "--checkpoint", name)
    return (grundy.folder / name).read_bytes()


def test_resuming_gives_the_same_values(grundy):
    for last in (100, 9000):  # the values are widened after the second
        saved(grundy, "0.6", last)
    saved(grundy, "0.6", 14000)
    assert saved(grundy, "0.60", 15000) == saved(grundy, "0.6", 15000, "whole")
    assert sorted(path.name for path in grundy.folder.iterdir()) == ["run", "whole"]


def test_a_bad_checkpoint_is_refused_and_left_alone(grundy):
    good = saved(grundy, "0.6", 500)
    for content, code, reason in [
        (good, "0.16", "of the game 0.6"),
        (good[:-1], "0.6", "damaged"),
        (good[:99] + bytes([good[99] ^ 1]) + good[100:], "0.6", "checksum"),
        (good.replace(b"501 1", b"9" * 30 + b" 1"), "0.6", "damaged"),
        (good.replace(b"checkpoint 1", b"checkpoint 2"), "0.6", "version"),
        (b"", "0.6", "not a checkpoint"),
        (b"my notes\n", "0.6", "not a checkpoint"),
    ]:
        (grundy.folder / "run").write_bytes(content)
        message = grundy.error(2, "period", code, "--to", 900, "--checkpoint", "run")
        assert '"run"' in message and reason in message
        assert (grundy.folder / "run").read_bytes() == content
    assert "no/run" in grundy.error(1, "period", "0.6", "--checkpoint", "no/run")


def test_a_checkpoint_with_an_impossible_value_is_refused(grundy):
    content = b"grundy checkpoint 1\n0.6\n2 4\n\0\0\0\0\xff\xff\xff\xff"
    (grundy.folder / "run").write_bytes(content + zlib.crc32(content).to_bytes(4, "little"))
    assert "impossible" in grundy.error(2, "period", "0.6", "--to", 900, "--checkpoint", "run")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_resumes(grundy, stop):
    command = [grundy.path, "period", "0.007", "--to", str(10**9), "--checkpoint", "run"]
    with subprocess.Popen(command, cwd=grundy.folder, stdout=subprocess.DEVNULL) as process:
        while not (grundy.folder / "run").exists() and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(stop)
    assert process.returncode == (130 if stop == signal.SIGINT else -stop)
    count = int((grundy.folder / "run").read_bytes().split(b"\n")[2].split()[0])
    assert saved(grundy, "0.007", count + 9) == saved(grundy, "0.007", count + 9, "whole")
