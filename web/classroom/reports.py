from flask import Blueprint

from web.classroom.school import School


def reports_blueprint(school: School) -> Blueprint:
    return Blueprint("reports", __name__)
