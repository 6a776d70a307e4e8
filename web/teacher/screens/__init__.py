"""The part of the teacher's service that tablets join."""

from collections.abc import Callable, Sequence

from companion.classroom.lesson_runner import TeacherContext
from companion.classroom.screens.screens import Screens
from web.server.access import OriginCheck
from web.server.cookies import site_cookie
from web.server.feature import Feature
from web.teacher import site
from web.teacher.screens import invitations, joining, playing
from web.teacher.screens.stream import Streams


def screens_feature(
    screens: Screens,
    context: TeacherContext,
    origins: OriginCheck,
    addresses: Callable[[], Sequence[str]],
) -> Feature:
    """`addresses` gives the IP addresses at which other devices reach this service just now."""
    cookie = site_cookie("tablet", context.tables)
    return Feature(
        [invitations.routes, joining.routes, playing.routes],
        {site.screens: screens, site.cookie: cookie, invitations.addresses: addresses},
        stream_at=Streams(screens, origins, cookie).at,
        jobs=[screens.look_after],
        close=screens.close,
    )
