import pytest

from firmware.cli import main


@pytest.fixture
def woodlight(capfd, monkeypatch):
    """Runs the command, and gives its status, its output and its errors."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["woodlight", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capfd.readouterr()

    return run
