"""Our reader driver beside the stock mfrc522 loop, on the same emulated chips, in real time.

python -m tests.bench.readers [--touches N]
"""

import argparse
import statistics
import threading
import time
from contextlib import contextmanager
from random import Random

from rich.console import Console
from rich.table import Table

from companion.base.clock import SystemClock
from firmware.drivers.reader import Reader
from firmware.drivers.scanner import Scanner
from tests.bench.stock import StockLoop
from tests.firmware.drivers.wired import RAIL, Wires, sticker

REST_SECONDS = 10


def ours(wires, on_felt, on_uid):
    def on_input(message):
        if message.uid:
            on_uid(message.reader, message.uid)

    readers = {name: Reader(spi, wires.clock) for name, spi in wires.spis.items()}
    scanner = Scanner(readers, wires.clock, on_felt=on_felt, on_input=on_input, on_faults=print)
    scanner.start()
    return scanner


def stock(wires, on_felt, on_uid):
    return StockLoop(wires.spis, on_felt=on_felt, on_uid=on_uid)


def ignore(*_):
    pass


def one_reader():
    return Wires(SystemClock(), ["stump"])


def rail():
    """Eight readers, with five cards resting."""
    wires = Wires(SystemClock(), RAIL)
    for space in range(1, 6):
        wires.chips[f"slot-{space}"].lay([sticker(1000 + space)])
    return wires


@contextmanager
def stepping(loop):
    done = threading.Event()

    def run():
        while not done.is_set():
            loop.step()

    thread = threading.Thread(target=run)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def p95(values):
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def latencies(driver, wires, target, touches):
    """The 95th percentiles, in ms, from a tag laid at a random moment to felt and to read."""
    felt, read = [], []
    was_read = threading.Event()
    laid_at = None

    def on_felt(name):
        if name == target and laid_at and len(felt) == len(read):
            felt.append(1000 * (time.monotonic() - laid_at))

    def on_uid(name, _):
        if name == target and len(felt) > len(read):
            read.append(1000 * (time.monotonic() - laid_at))
            was_read.set()

    random = Random(1)
    longest_round = 0.08 * len(wires.chips)
    with stepping(driver(wires, on_felt, on_uid)):
        for number in range(touches):
            time.sleep(0.2 + random.uniform(0, longest_round))
            was_read.clear()
            laid_at = time.monotonic()
            wires.chips[target].lay([sticker(number)])
            if not was_read.wait(5):
                raise SystemExit(f"{driver.__name__}: a tag on {target} was never read")
            wires.chips[target].lay([])
    return p95(felt), p95(read)


def transfers_an_empty_poll(driver, wires):
    loop = driver(wires, ignore, ignore)
    before, polls = wires.bus.transfers, 40
    for _ in range(polls):
        loop.step()
    return (wires.bus.transfers - before) / polls


def cpu_at_rest(driver, wires):
    """Percent of a core, less the time inside the emulated bus. Chip selects count as ours."""
    emulating = 0.0
    transfer = wires.bus.xfer2

    def timed(data):
        nonlocal emulating
        began = time.thread_time()
        answer = transfer(data)
        emulating += time.thread_time() - began
        return answer

    wires.bus.xfer2 = timed
    loop = driver(wires, ignore, ignore)
    emulating, began, cpu_before = 0.0, time.monotonic(), time.thread_time()
    while time.monotonic() < began + REST_SECONDS:
        loop.step()
    return 100 * (time.thread_time() - cpu_before - emulating) / (time.monotonic() - began)


def rows(touches):
    """Yields each measure's name, our figure and the stock loop's."""
    drivers = (ours, stock)
    for label, build, target in (
        ("one reader", one_reader, "stump"),
        ("eight readers, on the stump", rail, "stump"),
        ("eight readers, on a slot", rail, "slot-6"),
    ):
        felt, read = zip(*(latencies(d, build(), target, touches) for d in drivers), strict=True)
        yield f"laid to felt, p95 ms, {label}", *felt
        yield f"laid to UID, p95 ms, {label}", *read
    for label, build in (("one reader", one_reader), ("eight", lambda: Wires(SystemClock(), RAIL))):
        counts = (transfers_an_empty_poll(driver, build()) for driver in drivers)
        yield f"transfers for an empty poll, {label}", *counts
    for label, build in (("one reader", one_reader), ("eight readers", rail)):
        yield f"% of a core at rest, {label}", *(cpu_at_rest(d, build()) for d in drivers)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--touches", type=int, default=100, help="for each latency (default: 100)")
    table = Table("measure", "ours", "stock", "ratio", box=None)
    for name, our_figure, stock_figure in rows(parser.parse_args().touches):
        ratio = stock_figure / our_figure
        table.add_row(name, f"{our_figure:.1f}", f"{stock_figure:.1f}", f"{ratio:.1f}×")
    Console(width=100).print(table)


if __name__ == "__main__":
    main()
