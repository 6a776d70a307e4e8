"""The page of the printable kit, and its downloads."""

from flask import Blueprint, Response, abort, render_template, request

from companion.base.child_call import ChildCall
from companion.base.language import LANGUAGES, _
from companion.kit import BOOKLETS, file_name
from companion.printing.sizes import PAPERS
from web.server.access import needs
from web.server.api import ApiError
from web.server.feature import PerApp

PATIENCE_SECONDS = 240
LETTER_COUNTRIES = {"US", "CA", "MX", "PH"}


routes = Blueprint("kit", __name__)

every_file = len(BOOKLETS) * len(PAPERS) * len(LANGUAGES)
make_pdf = PerApp(lambda: ChildCall("companion.kit:booklet_pdf", PATIENCE_SECONDS, keep=every_file))


@routes.get("/kit")
@needs("watch")
def page() -> str:
    return render_template("kit.html", booklets=BOOKLETS, paper=_usual_paper())


@routes.get("/kit/<name>.pdf")
@needs("watch")
def download(name: str) -> Response:
    if name not in BOOKLETS:
        abort(404)
    paper = request.args.get("paper", _usual_paper())
    if paper not in PAPERS:
        raise ApiError(400, "bad_request", _("The paper must be a4 or letter."))
    pdf = make_pdf()(name, paper)
    disposition = f"attachment; filename={file_name(name, paper)}"
    return Response(pdf, 200, {"Content-Disposition": disposition}, "application/pdf")


def _usual_paper() -> str:
    country = (request.accept_languages.best or "").replace("_", "-").rpartition("-")[2]
    return "letter" if country in LETTER_COUNTRIES else "a4"
