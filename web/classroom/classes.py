from flask import Blueprint

from web.classroom.school import School


def classes_blueprint(school: School) -> Blueprint:
    return Blueprint("classes", __name__)
