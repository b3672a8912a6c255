"""Installs Grundy in each way, outside the checkout, and runs the main job."""

import gzip
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/release"


@pytest.fixture
def run(tmp_path):
    def run(*command):
        environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}
        result = subprocess.run(
            list(map(str, command)), cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
        return result.stdout

    return run


def check_command(run, path):
    assert "take 2 from heap 1" in run(path, "solve", "nim(3, 4, 5)")


def test_cmake_package(run, tmp_path):
    run("cmake", "--install", BUILD, "--prefix", tmp_path / "prefix")
    check_command(run, tmp_path / "prefix/bin/grundy")
    run("cmake", "-S", ROOT / "examples/cpp", "-B", "b", f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix")
    run("cmake", "--build", "b")
    printed = run(tmp_path / "b/squares")
    page = (ROOT / "docs/cpp.md").read_text()
    assert printed.startswith("N *") and f"```text\n{printed}```" in page
    assert (ROOT / "examples/cpp/squares.cpp").read_text() in page


def test_debian_package(run, tmp_path):
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    (package,) = tmp_path.glob("grundy_*.deb")
    run("dpkg-deb", "--extract", package, "root")
    check_command(run, tmp_path / "root/usr/bin/grundy")
    share = tmp_path / "root/usr/share"
    assert b".TH GRUNDY" in gzip.decompress((share / "man/man1/grundy.1.gz").read_bytes())
    assert "_grundy" in (share / "bash-completion/completions/grundy").read_text()


def test_a_missing_library_is_named(tmp_path):
    command = ["cmake", "-S", ROOT, "-B", tmp_path, "-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode != 0 and "apt-get install libfmt-dev" in result.stderr


def test_pip_from_git_and_from_the_wheel(run, tmp_path):
    def install(name, *arguments):
        run(sys.executable, "-m", "venv", name)
        run(f"{name}/bin/pip", "install", *arguments)
        check_command(run, f"{name}/bin/grundy")
        job = "import grundy; print((grundy.nim(3, 4) + grundy.kayles(5)).nim_value())"
        assert run(f"{name}/bin/python", "-c", job) == "3\n"

    # pip keeps the wheel that it builds from a commit, which saves a second build.
    commit = run("git", "-C", ROOT, "rev-parse", "HEAD").strip()
    install("from_git", "--cache-dir", tmp_path / "cache", f"git+{ROOT.as_uri()}@{commit}")
    (wheel,) = (tmp_path / "cache").rglob("grundy-*.whl")
    install("from_wheel", wheel)

    (module,) = (tmp_path / "from_wheel").rglob("grundy/_core*.so")
    assert (module.parent / "py.typed").exists()
    system = ("linux-vdso", "libstdc++", "libgcc_s", "libm.", "libc.", "/lib")
    for library in map(str.strip, run("ldd", module).splitlines()):
        assert library.startswith(system) or str(module.parent) in library
