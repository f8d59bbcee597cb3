"""The examples in the README and the manual are run, and the links are followed."""

import re
import shlex
from pathlib import Path

import pytest

import schotten

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
# Those whose examples need no server, no other program and no long computation.
RUNNABLE = [
    README,
    *(ROOT / f"docs/{n}.md" for n in ("terminal", "records", "python", "arena", "environments")),
    ROOT / "docs/level.md",
]
PROMPT = re.compile(r"^[A-D](?: you)?> (.*)$", re.MULTILINE)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(language):
    pages = [page for page in RUNNABLE if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pages_with("python")
def test_python_examples_run(page):
    names = {}
    for code in blocks(page, "python"):
        exec(compile(code, page.name, "exec"), names)


@pages_with("text")
def test_records_are_read(page):
    for record in blocks(page, "text"):
        assert record.startswith(f"Game: {schotten.loads(record).view(None).game}\n")


@pages_with("sh")
def test_commands_succeed(cli, page):
    for line in "".join(blocks(page, "sh")).splitlines():
        program, *arguments = shlex.split(line, comments=True)
        # With no arguments it is the browser table, and a server never ends.
        if program != "scripts/test" and arguments not in ([], ["serve"]):
            run = cli(*(["play"] if program == "scripts/play" else []), *arguments)
            assert run.status == 0, f"{line}: {run.err}"


@pages_with("console")
def test_transcripts_are_what_is_printed(cli, page):
    """`cat` makes its file, text after a prompt is typed, and a line `...` skips any output."""
    for step in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        command, _, shown = step.partition("\n")
        program, *arguments = shlex.split(command)
        if program == "cat":
            Path(*arguments).write_text(shown, "utf-8")
            continue
        run = cli(*arguments, stdin="".join(f"{typed}\n" for typed in PROMPT.findall(shown)))
        plain = without_times if arguments[0] == "arena" else without_line_ends
        parts = [re.escape(plain(part)) for part in re.split(r"^\.\.\.\n", shown, flags=re.M)]
        assert re.fullmatch(".*".join(parts), plain(run.out + run.err), re.S), run.out + run.err


def without_line_ends(text):
    return re.sub(r" +\n", "\n", text)


def without_times(text):
    """A seeded arena repeats exactly, but for the milliseconds in its last two columns."""
    text = re.sub(r"(?: +\d+\.\d\d){2} *$", " MEAN P99", text, flags=re.M)
    return re.sub(r"([ ─])\1+", r"\1", without_line_ends(text))  # a long time widens the table


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
    for file, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    text = README.read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"](docs/{page.name})" not in text] == []
