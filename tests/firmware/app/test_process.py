from tests.e2e.demo import Demo


def test_the_running_app_answers_a_phones_connectivity_check_and_no_other_stranger(tmp_path):
    demo, stranger = Demo(tmp_path), {"Host": "check.example"}
    try:
        assert demo.http.get("generate_204", headers=stranger).status_code == 204
        assert demo.http.get("api/state", headers=stranger).json()["error"] == "foreign_host"
    finally:
        demo.stop()
