import socket

import pytest


@pytest.mark.parametrize("arguments", [["dance"], ["replay"], ["demo", "--stumps", "3"]])
def test_a_wrong_command_line_gets_one_line(woodlight, arguments):
    status, _, err = woodlight(*arguments)
    assert (status, err.count("\n")) == (2, 1)


def test_off_a_pi_run_points_to_the_demo(woodlight, monkeypatch):
    monkeypatch.setattr("firmware.cli.run.detect_board", lambda: None)
    status, _, err = woodlight("run")
    assert (status, err.count("\n")) == (2, 1)
    assert "woodlight demo" in err


def test_a_port_that_is_taken_is_named(woodlight, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, err = woodlight("demo", "--port", port, "--data", tmp_path)
    assert status == 2
    assert f"port {port}: Address already in use; try another --port" in err
