import sys

import pytest

from schotten.lab.outside import source


@pytest.mark.parametrize(
    ("on_windows", "typed", "meant"),
    [
        (True, r'"C:\My Bots\bot.py" C:\nets\ #1', (r"C:\My Bots\bot.py", "C:\\nets\\", "#1")),
        (True, r"""\\nas\O'Hara.py --net="a b" "" """, (r"\\nas\O'Hara.py", "--net=a b", "")),
        (False, r"""'my bots/a.py' b\ c "d'e" #1""", ("my bots/a.py", "b c", "d'e", "#1")),
    ],
)
def test_a_command_is_split_as_the_system_would(monkeypatch, on_windows, typed, meant):
    monkeypatch.setattr(source, "ON_WINDOWS", on_windows)
    command = source.parse_source(f'exec:"{sys.executable}" {typed}').command
    assert command == (sys.executable, *meant)
