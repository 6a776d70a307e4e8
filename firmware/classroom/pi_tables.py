from firmware.classroom.setup import ClassroomSetup
from web.classroom.school import School
from web.classroom.wing import Wing


def pi_tables_wing(school: School, setup: ClassroomSetup) -> Wing:
    return Wing()
