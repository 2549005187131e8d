import pathlib
import subprocess
import sys

import pytest


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def program():
    return pathlib.Path(sys.executable).with_name("antmill")


@pytest.fixture
def command(program):
    """Runs a command on a scenario, and gives its standard output."""

    def run(name, scenario, *arguments):
        pathlib.Path("scenario.toml").write_text(scenario.to_toml())
        line = [program, name, "scenario.toml", *map(str, arguments)]
        return subprocess.run(line, capture_output=True, text=True, check=True).stdout

    return run
