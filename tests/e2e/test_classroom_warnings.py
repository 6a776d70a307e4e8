"""The real service on a disk that fails, as its teacher sees it."""

import psutil
import pytest
from playwright.sync_api import expect

from tests.e2e import accessibility
from tests.e2e.classroom import Classroom


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux")
def test_the_teacher_is_told_of_damage_and_of_a_full_disk(page, tmp_path, request):
    classroom = Classroom(tmp_path)
    request.addfinalizer(classroom.stop)
    classroom.add_class(["Ada Lind", "Bo Park"])
    classroom.process.terminate()
    classroom.process.wait()
    (classroom.data / "classroom.db").write_bytes(b"torn" * 2000)
    classroom.start()
    classroom.sign_in(page)
    page.goto(f"{classroom.url}teacher")
    warnings = page.locator("#warnings .notice")
    expect(warnings).to_contain_text(["last good copy"])

    psutil.Process(classroom.process.pid).rlimit(psutil.RLIMIT_FSIZE, (0, 0))
    class_id = classroom.add_class(["Cem Aras"], name="3a")
    expect(warnings).to_contain_text(["do not switch off", "last good copy"])
    accessibility.check(page)
    page.goto(f"{classroom.url}classes?class={class_id}")
    expect(page.locator("main").get_by_role("alert").first).to_contain_text("do not switch off")
    accessibility.check(page)
