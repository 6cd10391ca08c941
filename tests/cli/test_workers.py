"""However `simulate` is stopped, it ends at once, names the lost seeds and leaves no process."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.context import SpawnProcess
from pathlib import Path

import pytest

from civboard.cli import workers

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it finds processes in /proc")


def test_a_worker_that_dies_is_noticed():
    with pytest.raises(workers.WorkerLost):
        list(workers.results(os._exit, [1, 1, 1], 2))


def test_a_worker_that_dies_before_it_reads_its_orders_is_called_killed(monkeypatch):
    def start(process):
        raise BrokenPipeError(32, "Broken pipe")

    monkeypatch.setattr(SpawnProcess, "start", start)
    with pytest.raises(workers.WorkerLost, match="was killed"):
        list(workers.results(abs, [1, 2], 2))


@pytest.mark.parametrize(("platform", "used"), [("win32", 60), ("darwin", 100)])
def test_windows_gets_no_more_processes_than_it_can_wait_on(monkeypatch, platform, used):
    monkeypatch.setattr(workers.sys, "platform", platform)
    assert workers.how_many(100) == used


@on_linux
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "sigterm"])
def test_a_signal_to_another_thread_waits_until_the_worker_has_started(monkeypatch, stop):
    """In a terminal the progress bar has a thread, and the system may give it the signal."""
    started, real_start = [], SpawnProcess.start

    def start(process):
        bar.submit(signal.raise_signal, stop).result()
        real_start(process)
        started.append(process)

    monkeypatch.setattr(SpawnProcess, "start", start)
    before = signal.signal(stop, signal.default_int_handler)
    try:
        with ThreadPoolExecutor(1) as bar:
            bar.submit(time.sleep, 0).result()
            with pytest.raises(KeyboardInterrupt):
                list(workers.results(abs, [1, 2], 2))
    finally:
        signal.signal(stop, before)
    assert [process.exitcode for process in started] == [-signal.SIGKILL]


def wait_until(found):
    deadline = time.monotonic() + 60
    while not (value := found()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return value


def read_proc(pid, name):
    try:
        return Path(f"/proc/{pid}/{name}").read_text()
    except OSError:
        return ""


def workers_of(pid):
    children = read_proc(pid, f"task/{pid}/children").split()
    return [int(child) for child in children if "spawn_main" in read_proc(child, "cmdline")]


def is_running(pid):
    return bool(read_proc(pid, "cmdline"))


@pytest.fixture
def run(tmp_path):
    """A run that would take days, from the moment that its first worker starts."""
    words = ["--games", "1000000", "--seats", "random,random", "--seed", "1", "--max-turns", "1"]
    with subprocess.Popen(
        [sys.executable, "-m", "civboard", "simulate", *words, "--jobs", "2", "--json"],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            process.workers = wait_until(lambda: workers_of(process.pid))
            yield process
        finally:
            process.kill()


STOPS = {
    "ctrl-c": (lambda run: os.killpg(run.pid, signal.SIGINT), 130, "Interrupted"),
    "sigterm": (lambda run: run.terminate(), 130, "Interrupted"),
    "dead worker": (lambda run: os.kill(run.workers[0], signal.SIGKILL), 1, "was killed"),
}


@on_linux
@pytest.mark.parametrize("how", STOPS)
def test_a_run_that_is_stopped_as_it_starts(run, how):
    stop, status, cause = STOPS[how]
    stop(run)
    # The pipes stay open for as long as any worker lives.
    out, err = run.communicate(timeout=60)
    assert (run.returncode, err.count("\n")) == (status, 1), err
    assert cause in err
    assert "to 1000000." in err
    assert f"after {len(json.loads(out)['games'])} of" in err
    assert not any(map(is_running, run.workers))


@on_linux
def test_the_workers_end_when_the_run_is_killed(run):
    run.kill()
    run.communicate(timeout=60)
    wait_until(lambda: not any(map(is_running, run.workers)))
