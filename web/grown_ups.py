"""The grown-ups' page: the way to every other tool, the settings, and the backup."""

from flask import Blueprint, render_template

from companion.backup.reading import MAX_FILE_BYTES
from companion.pin.keeper import Keeper
from companion.setup import Readiness
from web.access import needs
from web.home import Home


def grown_ups_blueprint(home: Home, keeper: Keeper) -> Blueprint:
    routes = Blueprint("grown_ups", __name__)

    @routes.get("/grown-ups")
    @needs("grown_up")
    def page() -> str:
        with home.table() as table, home.store() as store:
            readiness = Readiness.of(table, store)
        return render_template(
            "grown_ups.html",
            settings=home.view.settings,
            unfinished=readiness.open_steps,
            has_pin=keeper.has_pin,
            play_locked=keeper.play_locked,
            max_file_bytes=MAX_FILE_BYTES,
        )

    return routes
