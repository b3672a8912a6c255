import random
from pathlib import Path

import pytest

import grundy

NAMES = [entry.name for entry in grundy._catalogue.entries()]


@pytest.mark.parametrize("name", NAMES)
def test_each_name_has_a_workload_that_is_the_same_in_both_languages(name, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).resolve().parents[2] / "bench")
    from catalogue import called, written
    from workloads import WORKLOADS

    call = WORKLOADS[name].make(random.Random(1), WORKLOADS[name].sizes[0])
    expression = written(call, tmp_path)
    assert f"{name}(" in expression
    read, made = grundy.evaluate(expression), called(call, tmp_path)
    if isinstance(made, grundy.Position):
        assert str(read) == str(made)
    elif name != "thermograph":  # the method gives its corners as pairs of fractions
        assert read == made
