"""No page of a table is left without the warnings about its data."""

# The first three show every fault by themselves, and the rules are only to be read.
EXEMPT = {"/", "/pieces", "/check", "/rules"}


def test_every_page_has_a_place_for_them(app, grown_up):
    rules = [
        rule for rule in app.url_map.iter_rules() if "GET" in rule.methods and not rule.arguments
    ]
    replies = {rule.rule: grown_up.get(rule.rule, follow_redirects=True) for rule in rules}
    pages = {
        path: reply.text
        for path, reply in replies.items()
        if reply.mimetype == "text/html" and reply.request.path not in EXEMPT
    }
    assert {"/setup", "/grown-ups", "/boards", "/forest", "/lights", "/players"} <= pages.keys()
    assert [path for path, html in pages.items() if "store-faults.js" not in html] == []
