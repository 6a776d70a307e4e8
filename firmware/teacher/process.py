"""Builds the teacher's service from its parts, and runs it until it is told to stop."""

import gc
import sys
import threading
import time
from contextlib import ExitStack
from functools import partial

from companion.base.addresses import listening_on
from companion.classroom import database
from companion.classroom.context import School
from companion.classroom.lesson_runner import Room
from companion.classroom.screens.screens import Screens
from companion.classroom.teacher_pin import TeacherKeeper
from companion.store import store
from companion.table.tables import Owner
from firmware.runtime.data_folder import claimed
from firmware.runtime.http import http_job
from firmware.runtime.jobs import run_together
from firmware.teacher.pi_tables import pi_tables_wing
from firmware.teacher.setup import ClassroomSetup
from web.server.access import Gate
from web.teacher import first_pin
from web.teacher.app import create_site
from web.teacher.dashboard import dashboard_wing
from web.teacher.first_pin import Door
from web.teacher.screens import screens_wing


def run_classroom(setup: ClassroomSetup, stop: threading.Event) -> None:
    # A move holds the tables while it waits for its turn to run, so turns must come quickly.
    sys.setswitchinterval(0.0005)
    with claimed(setup.data), ExitStack() as closing:
        owner = Owner(store.Store(setup.data / store.FILE_NAME, mend=True), time.monotonic)
        closing.callback(owner.close)
        classes = database.Register(setup.data / database.FILE_NAME, mend=True)
        closing.callback(classes.close)
        school = School(Room(classes), owner)
        gate = Gate(setup.names)
        keeper = TeacherKeeper(owner.store, owner.now, time.time)
        door = Door(keeper)
        wings = [
            first_pin.feature(door),
            dashboard_wing(school, gate, keeper),
            screens_wing(
                Screens(school.room, owner),
                school,
                gate,
                partial(listening_on, setup.http.getsockname()[0]),
            ),
            pi_tables_wing(school, setup),
        ]
        for wing in wings:
            closing.callback(wing.close)
        jobs = [owner.keep_time, http_job(create_site(school, gate, keeper, wings), setup.http)]
        gc.freeze()  # or each full collection would hold every table up
        print(f"The classroom is ready. Open {setup.address}teacher", flush=True)
        if not keeper.has_pin:
            first_visit = f"{setup.address}pin?key={door.key}"
            print(f"To choose its PIN from another computer, open {first_visit}", flush=True)
        run_together([*jobs, *(job for wing in wings for job in wing.jobs)], stop)
