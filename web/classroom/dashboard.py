from companion.pin.keeper import Keeper
from web.access import Gate
from web.classroom.school import School
from web.classroom.wing import Wing


def dashboard_wing(school: School, gate: Gate, keeper: Keeper) -> Wing:
    return Wing()
