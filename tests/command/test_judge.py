import pytest

CASES = {
    "poj1678": ("3\n3 1 2\n1 2 4\n2 1 2\n2 4\n2 5 9\n-1 1\n", "3\n-2\n0\n"),
    "poj1740": ("3\n2 1 3\n2\n1 1\n4\n7000 5 7000 5\n0\n", "1\n0\n0\n"),
    "poj2599": ("4 3\n3 2\n3 1\n1 4\n", "First player wins flying to airport 2\n"),
    "poj3710": ("1\n2 2\n1 2\n1 2\n2\n1 1\n1 1\n4000000000 0\n", "Harry\nSally\n"),
    "poj3922": ("3\n16 1\n11 1\n100000000 100000\n", "Case 1: lose\nCase 2: 1\nCase 3: 912\n"),
}


@pytest.mark.parametrize("problem", CASES)
def test_answers(grundy, problem):
    given, expected = CASES[problem]
    for saved in [given, given.strip(), "\ufeff" + given.replace("\n", "\r\n\r\n\t")]:
        assert grundy("judge", problem, input=saved) == expected


@pytest.mark.parametrize("problem", CASES)
def test_every_truncation_answers_or_names_the_place(grundy, problem):
    given, expected = CASES[problem]
    tokens = given.split()
    for length in range(len(tokens)):
        result = grundy.run("judge", problem, input=" ".join(tokens[:length]))
        assert expected.startswith(result.stdout)
        assert result.returncode == 0 or (result.returncode == 2 and "line 1" in result.stderr)


def test_truncated_file_keeps_earlier_answers(grundy):
    result = grundy.run("judge", "poj1740", input="1\n5\n999999999999\n1 2")
    assert (result.stdout, result.returncode) == ("1\n", 2)
    assert "case 2, line 4: the input ends" in result.stderr


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("2 1\n1 x\n", 'line 2: expected a vertex, but found "x"'),
        ("2 1\n1 3\n", "a vertex must be from 1 to 2, not 3"),
        ("2 1\n1 18446744073709551617\n", "too large"),
        ("2 1\n1 " + "7" * 300000, "far too long"),
        ("2 1\n1 2\0\n", "zero bytes"),
    ],
    ids=range(5),
)
def test_bad_tokens(grundy, given, message):
    assert message in grundy.error(2, "judge", "poj2599", input=given)


def test_tokens_may_span_reads(grundy):
    assert grundy("judge", "poj1740", input="2 123456 123456\n" * 30000) == "0\n" * 30000
