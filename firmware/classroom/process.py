"""Builds the teacher's service from its parts, and runs it until it is told to stop."""

import gc
import sys
import threading
import time
from contextlib import ExitStack
from functools import partial

from companion.classroom import register
from companion.classroom.keeper import TeacherKeeper
from companion.classroom.room import Room
from companion.store import store
from companion.table.owner import Owner
from firmware.app.data_folder import claimed
from firmware.classroom.addresses import listening_on
from firmware.classroom.pi_tables import pi_tables_wing
from firmware.classroom.setup import ClassroomSetup
from firmware.http_job import http_job
from firmware.jobs import run_together
from web.access import Gate
from web.classroom.app import create_site
from web.classroom.dashboard import dashboard_wing
from web.classroom.door import Door
from web.classroom.school import School
from web.classroom.screens import screens_wing
from web.classroom.wing import Wing


def run_classroom(setup: ClassroomSetup, stop: threading.Event) -> None:
    # A move holds the tables while it waits for its turn to run, so turns must come quickly.
    sys.setswitchinterval(0.0005)
    with claimed(setup.data), ExitStack() as closing:
        owner = Owner(store.Store(setup.data / store.FILE_NAME, mend=True), time.monotonic)
        closing.callback(owner.close)
        classes = register.Register(setup.data / register.FILE_NAME, mend=True)
        closing.callback(classes.close)
        school = School(Room(classes), owner)
        gate = Gate(setup.names)
        keeper = TeacherKeeper(owner.store, owner.now, time.time)
        door = Door(keeper)
        wings = [
            Wing([door.blueprint()]),
            dashboard_wing(school, gate, keeper),
            screens_wing(school, gate, partial(listening_on, setup.http.getsockname()[0])),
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
