import re
import xml.etree.ElementTree as ElementTree

import pytest

MARK = "#e8930c"


def elements(svg, tag):
    return list(ElementTree.fromstring(svg).iter(f"{{http://www.w3.org/2000/svg}}{tag}"))


def texts(svg):
    return [element.text for element in elements(svg, "text")]


def marked(svg, tag):
    return [e for e in elements(svg, tag) if MARK in (e.get("fill"), e.get("stroke"))]


def test_heaps_mark_the_stones_taken(grundy):
    svg = grundy("draw", "nim(3, 4, 5)")
    assert (len(elements(svg, "circle")), len(marked(svg, "circle"))) == (12, 2)
    assert "Winning move: take 2 from heap 1" in texts(svg)
    assert not marked(grundy("draw", "nim(3, 4, 5)", "--no-move"), "circle")


def test_boards_mark_each_players_move(grundy):
    assert len(marked(grundy("draw", "domineering(2, 2)"), "rect")) == 4
    assert len(marked(grundy("draw", "domineering(2, 2)", "--first", "left"), "rect")) == 2


def test_hackenbush_crosses_out_one_edge(grundy):
    svg = grundy("draw", "hackenbush([[1, 2], [2, 3], [3, 4], [1, 5]])")
    assert len(marked(svg, "path")) == 2
    assert sum("stroke-dasharray" in path.attrib for path in elements(svg, "path")) == 2


def test_tree_and_thermograph(grundy):
    assert {"nim(2)", "= *2", "nim(0)"} <= set(texts(grundy("draw", "nim(2)", "--as", "tree")))
    labels = texts(grundy("draw", "thermograph({3|0})"))
    assert {"value", "temperature", "mean 3/2", "temperature 3/2"} <= set(labels)
    assert "too many to draw" in grundy.error(3, "draw", "nim(9, 9)", "--depth", "5")


def test_names_stay_text(grundy):
    (grundy.folder / "e").write_bytes(b"<script>x</script> R&D\nR&D caf\xc3\xa9\x01\xff\n")
    grundy("draw", 'geography(edges("e"), "R&D")', "-o", "e.svg")
    svg = (grundy.folder / "e.svg").read_text()
    assert {"<script>x</script>", "R&D", "café?"} <= set(texts(svg))
    assert not elements(svg, "script")


def test_a_failed_drawing_keeps_the_old_file(grundy):
    (grundy.folder / "a.svg").write_text("old")
    grundy.error(2, "draw", "nim(", "-o", "a.svg")
    assert (grundy.folder / "a.svg").read_text() == "old"
    assert ".svg" in grundy.error(2, "draw", "nim(1)", "-o", "a.png")


def plotted(grundy, *arguments):
    grundy("table", *arguments, "-o", "plot.svg")
    return (grundy.folder / "plot.svg").read_text()


def test_scatter_plots(grundy):
    assert len(elements(plotted(grundy, "kayles(n)", "n=0..99"), "circle")) == 100
    assert len(plotted(grundy, "kayles(n)", "n=0..10000000")) < 50_000


@pytest.mark.parametrize("question", ["outcome", "nim_value"])
def test_map_shows_wythoffs_rays(grundy, question):
    svg = plotted(grundy, f"{question}(wythoff(a, b))", "a=0..7", "b=0..7")
    cells = re.findall(r"M(\d+) (\d+)", marked(svg, "path")[0].get("d"))
    assert {"".join(cell) for cell in cells} == {"00", "12", "21", "35", "53", "47", "74"}
