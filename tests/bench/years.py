"""Years of use: 10,000 stored games beside ten, and memory over 100,000 touches."""

import socket
import statistics
import subprocess
import tempfile
import time
import uuid
from contextlib import ExitStack, closing
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

import httpx
import psutil

from companion.games.crossing.boards import first_crossing
from companion.games.crossing.rules import CARDS
from companion.games.duel.rules import TREES, DuelOptions
from companion.model.history import History
from companion.model.inputs import Connected, Pressed, Touched
from companion.store.replacement import Replacement
from companion.store.store import FILE_NAME
from firmware.runtime import link
from firmware.runtime.serving import address_of, listen
from firmware.runtime.supervisor import run_alone
from tests.bench import service
from tests.bench.row import Row
from tests.bench.start import demo
from tests.companion.games.random_play import play_out
from tests.e2e.demo import until
from web.demo.emulator import STICKERS

FEW, A_FULL_PAGE, MANY = 10, 20, 10_000
STARTS, MOVES, PAGES = 7, 300, 60
TOUCHES, TOUCHES_A_READING, TOUCHES_A_GAME = 100_000, 10_000, 100


def fill(folder, count):
    """The same ten whole games over and over, so that like is compared with like."""
    chance, ten = Random(1), []
    for options in [DuelOptions(), first_crossing()] * 5:
        ten.append((options, [[after.move] for _, after in play_out(History.new(options), chance)]))
    with closing(Replacement(Path(folder, FILE_NAME))) as file:
        for number in range(count):
            options, moves = ten[number % 10]
            file.add_game(str(uuid.uuid4()), "home", options, (), "2025-01-01 12:00:00", 0, moves)
        file.commit()


def compare(what, times, many, few, count=FEW):
    """In turns, so that both meet the same load."""
    taken = {many: [], few: []}
    for _ in range(times):
        for action, seconds in taken.items():
            began = time.perf_counter()
            ended = action()
            seconds.append((ended if isinstance(ended, float) else time.perf_counter()) - began)
    ours, baseline = (statistics.median(seconds) * 1000 for seconds in taken.values())
    figures = f"{ours / baseline:.2f}×: {ours:.1f} ms, and {baseline:.1f} ms with {count}"
    return Row(f"{what}, among {MANY:,} games", figures, "", "within 1.2×", ours <= 1.2 * baseline)


def start(folder):
    with demo(folder):
        return time.perf_counter()


def games():
    with ExitStack() as stack:
        folders, http = {}, {}
        for count in (MANY, FEW, A_FULL_PAGE):
            folders[count] = stack.enter_context(tempfile.TemporaryDirectory())
            fill(folders[count], count)
            start(folders[count])  # makes the bytecode
        yield compare("start", STARTS, *(partial(start, folders[n]) for n in (MANY, FEW)))
        for count, folder in folders.items():
            _, port = stack.enter_context(demo(folder, log=subprocess.DEVNULL))
            client = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=30)
            http[count] = stack.enter_context(client)

        def shelf(count, query=""):
            return lambda: http[count].get(f"/shelf{query}").raise_for_status()

        def move(count):
            http[count].post("/api/game", json={"game": "duel"}).raise_for_status()
            http[count].post("/api/moves", json={"move": "deal"}).raise_for_status()
            return lambda: http[count].post("/api/moves", json={"move": "pass"}).raise_for_status()

        yield compare("a shelf of ten", PAGES, shelf(MANY, f"?before={FEW + 1}"), shelf(FEW))
        yield compare("a full shelf of 18", PAGES, shelf(MANY), shelf(A_FULL_PAGE), A_FULL_PAGE)
        yield compare("a move", MOVES, move(MANY), move(FEW))


def touches():
    """The real App, with this process in Device's place. It waits for each touch's answer."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        listener = stack.enter_context(listen("127.0.0.1", 0))
        app = stack.enter_context(service.child(run_alone, partial(service.app, folder, listener)))
        client = httpx.Client(base_url=address_of(listener), trust_env=False, timeout=30)
        http = stack.enter_context(client)
        device = stack.enter_context(socket.socket(socket.AF_UNIX))
        until(lambda: not device.connect_ex(str(folder / link.LINK_SOCKET)), "App")
        device.settimeout(30)
        views, chance, sizes = stack.enter_context(device.makefile("rb")), Random(1), []

        def send(message):
            link.send_or_hang_up(device, message)
            assert views.readline(), "App has hung up"

        views.readline()
        send(Connected(("stump",)))
        for done in range(TOUCHES_A_GAME, TOUCHES + 1, TOUCHES_A_GAME):
            game, pieces = chance.choice([("duel", TREES), ("crossing", CARDS)])
            http.post("api/game", json={"game": game}).raise_for_status()
            views.readline()
            for touch in range(TOUCHES_A_GAME):
                if touch % 3 == 0:
                    send(Pressed("go"))
                send(Touched("stump", STICKERS[chance.choice(sorted(pieces))]))
            if done % TOUCHES_A_READING == 0:
                sizes.append(psutil.Process(app.pid).memory_info().rss / 1e6)
        link.send_or_hang_up(device, link.Leaving())
    yield from _growth(sizes)


def _growth(sizes):
    """Caches fill and the first good copy is made early on, so a leak shows in the later slope."""
    curve, within = f"{', '.join(f'{size:.1f}' for size in sizes)} MB", sizes[-1] <= 1.05 * sizes[0]
    yield Row(f"App after each {TOUCHES_A_READING:,} touches", curve, "", "within 5%", within)
    # The median, so that one step, such as a good copy's, is not taken for steady growth.
    slope = statistics.median(b - a for a, b in pairwise(sizes[len(sizes) // 2 - 1 :])) * 1000
    what = f"App's growth in {TOUCHES_A_READING:,} touches, in the second half"
    yield Row(what, f"{slope:.0f} kB", "", "under 100 kB", slope < 100)
