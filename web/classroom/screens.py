from web.access import Gate
from web.classroom.school import School
from web.classroom.wing import Wing


def screens_wing(school: School, gate: Gate) -> Wing:
    return Wing()
