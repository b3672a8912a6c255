import json
import os
import pty
import re
import select
import time

import pytest
from conftest import ROOT


class Terminal:
    """The command in a real pseudo-terminal."""

    def __init__(self, path, *arguments):
        self.pid, self.descriptor = pty.fork()
        if self.pid == 0:
            leaks = f"suppressions={ROOT}/tests/command/libedit.supp"
            os.execve(
                path, [path, *arguments], {**os.environ, "TERM": "xterm", "LSAN_OPTIONS": leaks}
            )
        self.unread = ""

    def expect(self, text):
        deadline = time.monotonic() + 120
        while text not in self.unread:
            assert time.monotonic() < deadline, f"no {text!r} in {self.unread!r}"
            if select.select([self.descriptor], [], [], 1)[0]:
                self.unread += os.read(self.descriptor, 65536).decode(errors="replace")
        self.unread = self.unread.split(text, 1)[1]

    def type(self, prompt, keys):
        self.expect(prompt)
        time.sleep(0.05)  # the editor prints its prompt just before it starts to read
        os.write(self.descriptor, keys.encode())

    def status(self):
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])


def test_prompt(grundy):
    terminal = Terminal(grundy.path)
    terminal.type("\n> ", "g = wyth\t3, 3)\r")
    terminal.type("\n> ", "g + nim(1)\r")
    terminal.expect("*7")
    terminal.type("\n> ", "\x1b[A + nim(2)\r")
    terminal.expect("*5")
    terminal.type("\n> ", "nim(\r")
    terminal.expect("error: expected a value")
    terminal.type("\n> ", "options(nim(5000))\r")
    terminal.expect("to get all of it")
    terminal.type("\n> ", 'score(connect4("", 9, 9))\r')
    terminal.type("positions", "\x03")
    terminal.expect("interrupted")
    terminal.type("\n> ", "help euclid\r")
    terminal.expect("stay positive")
    terminal.type("\n> ", "\x04")
    assert terminal.status() == 0


def test_play_at_a_terminal(grundy):
    terminal = Terminal(grundy.path, "play", "nim(1, 2)")
    terminal.expect("2: oo (2)")
    terminal.type("Your move: ", "hi\t\r")
    terminal.expect("you can win: take 1 from heap 2")
    terminal.type("Your move: ", "5 2\r")
    terminal.expect("must be 1 to 2, not 5")
    terminal.type("Your move: ", "1 2\r")
    terminal.expect("Grundy: take 1 from heap 1")
    terminal.type("Your move: ", "undo\r")
    terminal.expect("nim(1, 2)")
    terminal.type("Your move: ", "swap\r")
    terminal.expect("Grundy: take 1 from heap 2")
    terminal.type("Your move: ", "take 1 from heap 1\r")
    terminal.expect("Grundy wins.")
    assert terminal.status() == 0


@pytest.mark.parametrize(
    ("game", "typed", "reply"),
    [
        ("wythoff(3, 3)", "3 both", "You win."),
        ("take_ends([1, 5])", "RIGHT", "You lead by 4.\nYou win."),
        ("climb(1, 2, [2, 4])", "2", "You trail by 2.\nGrundy wins."),
        ("domineering(2, 2)", "(1,2)", "You: cover (1, 2) and (2, 2)"),
        ("hackenbush([[1, 2], [2, 3]])", "2-1", "You: cut the edge from 1 to 2"),
        ('geography([["a", "b"]], "a")', "b", "You win."),
        ('mnk("xox|xoo|ox.", 3)', "3 3", "It is a draw."),
        ('connect4("1111", 3, 4)', "1", "must be 2 to 3, not 1"),
        ("nim(1) + nim(2)", "2 2 1", "You: in part 2, take 2 from heap 1"),
        ("nim(2, 2)", "1", "that could be"),
        ("nim(2)", "jump", "no legal move is like that"),
        ("nim(2)", "undo", "no move to take back"),
        ("{1|0}", "1", "You win."),
    ],
)
def test_moves_in_their_natural_form(grundy, game, typed, reply):
    assert reply in grundy("play", game, input=typed + "\n")


def test_sides_and_misere(grundy):
    assert grundy("play", "nim(1)", "--second").endswith("Grundy wins.\n")
    assert grundy("play", "nim(1)", "--second", "--misere").endswith("You win.\n")
    assert grundy("play", "domineering(2, 1)", "--side", "right").endswith("Grundy wins.\n")


def test_rule_files_and_their_endings(grundy):
    (grundy.folder / "r.lua").write_text(
        'impartial("race", function(move, n)\n'
        '  if n >= 4 then return "loss" end\n  move(n + 1); move(n + 2)\nend)\n'
    )
    played = grundy("play", "race(1) + nim(1)", "--rules", "r.lua", input="1 2\n")
    assert played.endswith("Grundy wins.\n")


def test_every_game_can_be_played_and_drawn(grundy):
    for line in grundy("games", "--json").splitlines():
        entry = json.loads(line)
        if entry["kind"] != "game":
            continue
        example = re.search("For example: (.*)", grundy("play", entry["example"]))[1]
        assert f"You: {example}\n" in grundy("play", entry["example"], input=example + "\n")
        assert grundy("draw", entry["example"]).startswith("<svg")
