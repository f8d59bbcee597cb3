import pytest

import schotten


@pytest.fixture
def play(cli, tmp_path):
    """Types lines at `schotten play`. The run's `saved` is the game in the file that it names."""

    def run(arguments, *lines, position=None):
        if position is not None:
            (tmp_path / "position.txt").write_text(position)
        start = [] if position is None else [tmp_path / "position.txt"]
        done = cli("play", *start, *arguments.split(), stdin="".join(f"{x}\n" for x in lines))
        assert (done.status, done.err) == (0, "")
        done.file = done.out.split()[-1]
        done.saved = schotten.load(done.file)
        done.moves = done.saved.record().rpartition("Moves:\n")[2].splitlines()
        done.text = " ".join(done.out.split())
        return done

    return run
