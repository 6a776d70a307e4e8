"""The Pi tables' wing on its real threads, with real Mosquitto, and a stranger's MQTT client."""

import queue
import threading
from contextlib import suppress

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from companion.auth.pin_auth import PinAuth
from companion.classroom.database import ClassDatabase
from companion.classroom.lesson_runner import LessonRunner, TeacherContext
from companion.classroom.pairing import table_id_of
from companion.games import GAMES
from companion.store.store import Store
from companion.table.tables import Tables
from firmware.runtime.serving import address_of, listen
from firmware.teacher.pi_tables import pi_tables_feature
from firmware.teacher.setup import ClassroomSetup
from tests.clock import FakeClock
from tests.e2e.demo import PATIENCE_SECONDS, until
from web.server.access import OriginCheck, require_access
from web.server.app import blank_app
from web.teacher.site import site


class Service:
    def __init__(self, folder, broker=None):
        self.clock = FakeClock()
        self.runner = LessonRunner(ClassDatabase(":memory:"), self.clock.now)
        tables = Tables(Store(":memory:", GAMES), GAMES, self.clock.now)
        with listen("127.0.0.1", 0) as http:
            setup = ClassroomSetup(folder, http, address_of(http), (), broker, 0)
            self.feature = pi_tables_feature(TeacherContext(self.runner, tables), setup)
        app = blank_app()
        self.auth = PinAuth(tables.store, tables.now, open_without_pin=True)
        require_access(app, OriginCheck(), self.auth)
        site.set(app, TeacherContext(self.runner, tables))
        self.feature.add_to(app)
        self.http = app.test_client()
        self._clients = []

    def __enter__(self):
        self._threads = [threading.Thread(target=job, daemon=True) for job in self.feature.jobs]
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_error):
        for client in self._clients:
            client.paho.disconnect()
        self.feature.close()

    def pair_request(self, password, name="oak", device="127.0.0.1"):
        body = {"format": 1, "password": password, "name": name}
        return self.http.post("/tables/pairing", json=body, environ_base={"REMOTE_ADDR": device})

    def ask(self, table_id=""):
        return self.http.get(f"/tables/pairing?table={table_id}").json

    def approve(self, password):
        self.pair_request(password)
        assert self.http.post(f"/tables/{table_id_of(password)}/approve").status_code == 200

    def connect(self, user, password, client_id=""):
        """None if the broker says no, or is not there yet."""
        answer = self.ask()
        with suppress(ConnectionError):
            client = Stranger(answer["school"], answer["broker"]["port"], user, password, client_id)
            self._clients.append(client)
            return client
        return None

    def join(self, password):
        """A table that has its first orders, so the service is on the broker too."""
        table_id = table_id_of(password)
        table = until(lambda: self.connect(table_id, password, table_id), "the broker")
        table.paho.subscribe("#", qos=1)
        table.next(f"{table.id}/orders")
        return table


class Stranger:
    """It follows docs/reference/mqtt.md, or breaks it, without any of our code."""

    def __init__(self, school, port, user, password, client_id):
        self.id = user
        self.topics = set()
        self._root = f"woodlight/{school}/"
        self._inbox, verdicts = queue.Queue(), queue.Queue()
        self.paho = Client(CallbackAPIVersion.VERSION2, client_id, reconnect_on_failure=False)
        self.paho.username_pw_set(user, password)
        self.paho.on_connect = lambda *given: verdicts.put(not given[3].is_failure)
        self.paho.on_disconnect = lambda *_: verdicts.put(False)
        self.paho.on_message = lambda _client, _data, message: self._inbox.put(message)
        self.paho.connect("127.0.0.1", port)
        self.paho.loop_start()
        if not verdicts.get(timeout=PATIENCE_SECONDS):
            raise ConnectionError
        self.dropped = lambda: not verdicts.empty()

    def say(self, topic, payload):
        self.paho.publish(self._root + topic, payload, qos=1).wait_for_publish(PATIENCE_SECONDS)

    def next(self, topic):
        """The next payload on that topic. `topics` has all that were heard on the way."""
        while True:
            message = self._inbox.get(timeout=PATIENCE_SECONDS)
            self.topics.add(message.topic.removeprefix(self._root))
            if message.topic == self._root + topic:
                return message.payload
