"""`civboard host`, as a process of its own."""

import json
import re
import signal
import socket
import subprocess
import sys

import pytest

from civboard.cli import main
from civboard.storage.journal import Journal
from tests.serve.guests import LOOPBACK, SshGuest, WebGuest, new_game
from tests.serve.process import FLAGS, HostProcess

TWO = ["--players", "Ann,Bo"]


@pytest.fixture
def save(tmp_path):
    return tmp_path / "friday.jsonl"


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
async def test_a_server_prints_its_invitations_and_a_signal_stops_it(save):
    players = ["--players", "Ann,Cy@easy,Bo", "--game", "clash", "--save", str(save)]
    async with HostProcess(*players) as host:
        printed = host.printed
        assert list(printed) == ["save", "seats", "watch"] and printed["save"] == str(save)
        assert [(each["seat"], each["name"]) for each in printed["seats"]] == [
            (0, "Ann"),
            (2, "Bo"),
        ]
        assert list(printed["seats"][0]) == ["seat", "name", "code", "ssh", "url", "phone_url"]
        assert list(printed["watch"]) == ["code", "ssh", "url"]
        for each in (*printed["seats"], printed["watch"]):
            assert re.fullmatch(rf"ssh -p \d+ {each['code']}@127\.0\.0\.1", each["ssh"])
        guests = await host.join(SshGuest, 2), await host.join(WebGuest, None)
        host.process.send_signal(signal.SIGTERM)
        for guest in guests:
            await guest.is_told("The host has stopped")
        assert await host.process.communicate() == (b"", b"") and host.process.returncode == 0
    async with HostProcess(str(save), same_ports=True) as host:
        assert host.printed == printed


def test_without_json_the_invitations_are_text(save, capsys, monkeypatch):
    async def at_once(event):
        pass

    monkeypatch.setattr("signal.signal", lambda *handling: None)
    monkeypatch.setattr("asyncio.Event.wait", at_once)
    assert main(["host", *TWO, "--save", str(save), "--no-screen", *FLAGS]) == 0
    headings = re.findall(
        r"^(\w+)\n  Terminal  ssh .*\n  Browser   http", out := capsys.readouterr().out, re.M
    )
    assert headings == ["Ann", "Bo", "Spectators"] and "SHA256:" in out


def complaint(capsys, *arguments):
    try:
        status = main(["host", "--listen", LOOPBACK, *map(str, arguments)])
    except SystemExit as end:
        status = end.code
    out, err = capsys.readouterr()
    assert not out and err.count("\n") == 1
    return status, err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Name a saved game, or give --players"),
        (["x.jsonl", *TWO], "--players is for a new game"),
        (["x.jsonl", "--seed", "0"], "--seed is for a new game"),
        ([*TWO, "--json"], "only with --no-screen"),
        (TWO, "Add --no-screen"),
        ([*TWO, "--listen", "my-laptop"], "'my-laptop' is not an IP address"),
        ([*TWO, "--ssh-port", "70000"], "'70000' is not a port"),
        ([*TWO, "--web-port", "http"], "'http' is not a port"),
        ([*TWO, "--public-url", "http://game.example.org"], "not an HTTPS address"),
        ([*TWO, "--public-url", "https://game.example.org/?a"], "not an HTTPS address"),
        ([*TWO, "--public-url", "https://game.example.org:x"], "not an HTTPS address"),
    ],
)
def test_bad_usage_gets_one_line_and_makes_no_file(arguments, cause, capsys, tmp_path):
    status, line = complaint(capsys, *arguments)
    assert status == 2 and cause in line and not [*tmp_path.rglob("*.jsonl")]


def test_a_port_in_use_gets_one_line_and_costs_no_game(save, capsys, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *handling: None)
    with socket.create_server((LOOPBACK, 0)) as taken:
        flags = ["--no-screen", *FLAGS, "--ssh-port", port := taken.getsockname()[1]]
        status, line = complaint(capsys, *TWO, "--save", save, *flags)
        assert status == 1 and f"Port {port} is in use" in line and not save.exists()
        Journal.create(new_game(), save).close()
        before = save.read_bytes()
        assert complaint(capsys, save, *flags)[0] == 1 and save.read_bytes() == before


def test_a_save_that_is_open_elsewhere_gets_one_line(save, capsys):
    with Journal.create(new_game(), save):
        status, line = complaint(capsys, save, "--no-screen", *FLAGS)
    assert status == 1 and "is being played" in line


HOT_SEAT = """
import asyncio, json, sys
from pathlib import Path
from civboard.cli import main
from civboard.tui.app import CivboardApp

async def look(app):
    async with app.run_test() as pilot:
        await pilot.pause()
        assert app.host

CivboardApp.run = lambda app: asyncio.run(look(app))
sys.stdin.isatty = sys.stdout.isatty = lambda: True
assert main(["new", "--players", "Ann,Bo"]) == 0
print(json.dumps([*sys.modules]))
"""


def test_a_game_at_one_keyboard_imports_nothing_of_the_servers():
    run = subprocess.run([sys.executable, "-c", HOT_SEAT], capture_output=True, check=True)
    servers = {"civboard.serve", "aiohttp", "asyncssh", "ifaddr", "segno", "textual_serve"}
    assert not servers & set(json.loads(run.stdout))
