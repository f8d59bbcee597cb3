"""The set-up scripts, around a stand-in for Python that prints what it is asked to do."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="they are shell scripts")


@pytest.fixture
def clone(tmp_path):
    root = tmp_path / "my games"
    shutil.copytree(Path(__file__).parents[2] / "scripts", root / "scripts")
    (root / "pyproject.toml").write_text("one")
    (root / ".venv/bin").mkdir(parents=True)
    (root / ".venv/bin/python").write_text('#!/bin/sh\necho "$@"\n')
    (root / ".venv/bin/python").chmod(0o755)
    return root


def run(script, *arguments, **environment):
    return subprocess.run(
        [script, *arguments], capture_output=True, text=True, env=os.environ | environment
    )


def test_it_installs_once_and_again_when_the_requirements_change(clone):
    def installs(script):
        return "pip install" in run(clone / "scripts" / script).stderr

    assert [installs(name) for name in ("play", "play", "test", "test")] == [True, False] * 2
    (clone / "pyproject.toml").write_text("two")
    assert [installs(name) for name in ("test", "play")] == [True, False]


@pytest.mark.parametrize(
    ("typed", "meant"), [("totten --tactics", "play totten --tactics"), ("show -", "show -")]
)
def test_standard_output_is_the_commands_alone(clone, typed, meant):
    assert run(clone / "scripts/play", *typed.split()).stdout == f"-P -m schotten {meant}\n"


def test_a_python_that_is_too_old_is_explained(clone):
    shutil.rmtree(clone / ".venv")
    done = run(clone / "scripts/play", PYTHON="false")
    assert done.returncode == 1
    assert "needs Python 3.11 or later" in done.stderr
