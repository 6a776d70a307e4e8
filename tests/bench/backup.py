"""Times backup and restore with years of games, against a demo that is being played.

Run: python -m tests.bench.backup [GAMES]
"""

import base64
import random
import statistics
import sys
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import msgspec

from companion.backup.entries import FORMAT, GameEntry, Heading
from companion.backup.writing import pack
from companion.games.crossing.boards import first_crossing
from companion.games.duel.rules import DuelOptions
from companion.model.history import History
from tests.companion.games.random_play import play_out
from tests.e2e.demo import Demo

TIME = "2025-01-01 12:00:00"
DIFFERENT_GAMES = 200  # more than gzip's window holds, so that repeating them saves no space


def history(count):
    chance = random.Random(1)
    played = []
    for options in [DuelOptions(), first_crossing()] * (DIFFERENT_GAMES // 2):
        moves = [[after.move] for _, after in play_out(History.new(options), chance)]
        played.append((msgspec.to_builtins(options), moves))
    print(f"{count} games of {statistics.mean(len(moves) for _, moves in played):.0f} moves")
    for number in range(count):
        yield GameEntry(str(uuid.uuid4()), "home", TIME, (), False, *played[number % len(played)])


def while_playing(demo, name, job):
    """Plays 20 moves a second meanwhile."""
    demo.start(game="duel")
    demo.move("deal")
    started, waits = time.perf_counter(), []
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(job)
        while not running.done():
            time.sleep(0.05)
            asked = time.perf_counter()
            demo.move("pass")
            waits.append((time.perf_counter() - asked) * 1000)
    memory = demo.children()[0].memory_info().rss / 1e6
    print(
        f"{name:8} {time.perf_counter() - started:5.1f} s   a move: median"
        f" {statistics.median(waits):.0f} ms, longest {max(waits):.0f} ms   App: {memory:.0f} MB"
    )
    return running.result()


def measure(demo, data):
    http = httpx.Client(base_url=f"{demo.url}grown-ups/", trust_env=False, timeout=600)

    def check():
        reply = http.post("uploads", json={"data": base64.b64encode(data).decode()})
        while reply.status_code == 202:
            reply = http.get(f"uploads/{reply.json()['id']}")
        return reply.raise_for_status().json()["id"]

    while_playing(demo, "baseline", lambda: time.sleep(3))
    upload = while_playing(demo, "check", check)
    jobs = {
        "restore": lambda: http.post(f"uploads/{upload}/restore").raise_for_status(),
        "save": lambda: http.get("backup").raise_for_status(),
        "erase": lambda: http.delete("history").raise_for_status(),
    }
    for name, job in jobs.items():
        while_playing(demo, name, job)


def main(count=10_000):
    data = pack(Heading("backup", FORMAT, TIME), history(int(count)))
    print(f"a file of {len(data) / 1e6:.1f} MB")
    with tempfile.TemporaryDirectory() as folder:
        demo = Demo(Path(folder))
        try:
            measure(demo, data)
        finally:
            demo.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
