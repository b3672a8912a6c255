import pytest

PATH = "[[1, 2], [2, 3], [3, 4]]"


def read(grundy, call, text):
    (grundy.folder / "f").write_bytes(text if isinstance(text, bytes) else text.encode())
    return grundy.run("eval", call)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "[]"),
        ("1 2\n2\t3\n3,4", PATH),
        ("\ufeff1;2;\r\n;;\r\n\r\n2;3;\r\n3;4;\r\n", PATH),
        ("1 2\r2 3\r3 4\r", PATH),
        ('# a path\n"1","2" // first\n2.0, +3\n% last\n3 4# done\n', PATH),
        ("u,v\n1,2\n2,3\n3,4\n", PATH),
        ("Graph 7\nMy first graph\n\nFROM;TO\n1;2\n2;3\n3;4\n", PATH),
        ("to,from\n2,1\n3,2\n4,3\n", PATH),
        ("4\n1 2\n2 3\n3 4\n", PATH),
        ("a b\nb c\n", '[["a", "b"], ["b", "c"]]'),
        ("a b\nb 1\n1 2\n", '[["a", "b"], ["b", 1], [1, 2]]'),
        ("source target\ntarget x\n", '[["source", "target"], ["target", "x"]]'),
        ('Roads\nSource,Target\nNew York,"O""Hare"\n', r'[["New York", "O\"Hare"]]'),
        ("a,b,colour\n1,2\n2,3,Blue\n", '[[1, 2, "green"], [2, 3, "blue"]]'),
        ("from to\n" + "x y\n" * 12, "[" + ", ".join(['["x", "y"]'] * 12) + "]"),
    ],
)
def test_edges(grundy, text, expected):
    assert read(grundy, 'edges("f")', text).stdout == expected + "\n"


def test_first_line_that_could_be_counts(grundy):
    text = "3 2\n1 2\n2 3\n"
    message = read(grundy, 'edges("f")', text).stderr
    assert 'edges("f", "edge") or edges("f", "counts")' in message
    assert read(grundy, 'edges("f", "counts")', text).stdout == "[[1, 2], [2, 3]]\n"
    assert read(grundy, 'edges("f", "edge")', text).stdout == "[[3, 2], [1, 2], [2, 3]]\n"


@pytest.mark.parametrize(
    ("call", "text", "expected"),
    [
        ('numbers("f")', "1 -2,3;4\t5\n\n99999999999999999999", "1, -2, 3, 4, 5, " + "9" * 20),
        ('numbers("f")', "Piles 2024\nsize\n1\n\u22122 # two\n", "1, -2"),
        ('numbers("f")', "100,200,300\n", "100, 200, 300"),
        ('numbers("f", "count")', "2\n5 6\n", "5, 6"),
        ('numbers("f", "data")', "2\n5 6\n", "2, 5, 6"),
        ('numbers("f", "header")', "Pile 1\n5\n", "5"),
    ],
)
def test_numbers(grundy, call, text, expected):
    assert read(grundy, call, text).stdout == f"[{expected}]\n"


@pytest.mark.parametrize(
    ("call", "text", "message"),
    [
        ('edges("f")', "1 2\n2\n", "f, line 2: expected two vertices"),
        ('edges("f")', "1 2\n2 3 purple\n", "line 2"),
        ('edges("f")', "1 2\n2,,blue\n", "line 2"),
        ('edges("f")', "1 2\n2 3.5\n", '"3.5" is not an integer'),
        ('edges("f")', "Graph 7\n1 2\n", "could be an edge or a title"),
        ('edges("f", "counts")', "3 5\n1 2\n", "the count is 5, but 1 edges follow"),
        ('edges("f")', "1 2\n".encode("utf-16"), "UTF-16"),
        ('edges("missing")', "", "cannot read missing"),
        ('edges(".")', "", "cannot read ."),
        ('numbers("f")', "1\n2\nthree\n", 'line 3: "three"'),
        ('numbers("f")', "size\nNaN\n3\n", 'line 2: "NaN"'),
        ('numbers("f")', "size\n\uff17\n3\n", "plain digits"),
        ('edges("f")', "1,2\n#REF!,3\n", 'line 2: "#REF!"'),
        ('numbers("f")', "O 1 2\n3\n", '"O" is not a number'),
        ('numbers("f")', "2\n5 6\n", "the count of the rest"),
        ('numbers("f")', "12,500\n7\n", "thousands"),
        ('numbers("f")', "1.000\n", "not an integer"),
    ],
)
def test_unclear_files_are_refused(grundy, call, text, message):
    result = read(grundy, call, text)
    assert result.returncode == 2
    assert message in result.stderr


def test_named_vertices_in_a_game(grundy):
    (grundy.folder / "f").write_text("from,to\nsoil,stem\nstem,leaf\n")
    answer = grundy.json("solve", 'hackenbush(edges("f"), ["soil"])')
    assert answer["moves"][0]["text"] == 'cut the edge from "soil" to "stem"'
    assert "say which are the ground" in grundy.error(2, "solve", 'hackenbush(edges("f"))')
