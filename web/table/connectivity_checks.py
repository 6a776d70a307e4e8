"""Answers the requests by which a phone decides whether a network is worth staying on."""

from web.server.events import Asgi, Message, Receive, Send

_APPLE = b"<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>"
_FIREFOX = (
    b'<meta http-equiv="refresh" content="0;url=https://support.mozilla.org/kb/captive-portal"/>'
)
ANSWERS = {
    "/generate_204": b"",  # Android and ChromeOS
    "/gen_204": b"",
    "/hotspot-detect.html": _APPLE,
    "/library/test/success.html": _APPLE,
    "/connecttest.txt": b"Microsoft Connect Test",
    "/ncsi.txt": b"Microsoft NCSI",
    "/canonical.html": _FIREFOX,
    "/success.txt": b"success\n",
}


def answering_probes(site: Asgi) -> Asgi:
    """They name a foreign host, so they go before the gate. No answer depends on the request."""

    async def answer(scope: Message, receive: Receive, send: Send) -> None:
        body = ANSWERS.get(scope["path"]) if scope["method"] in ("GET", "HEAD") else None
        if body is None:
            await site(scope, receive, send)
            return
        headers = [(b"cache-control", b"no-store")]
        if body:
            kind = b"text/html" if scope["path"].endswith(".html") else b"text/plain"
            headers += [(b"content-type", kind), (b"content-length", b"%d" % len(body))]
        await send(
            {"type": "http.response.start", "status": 200 if body else 204, "headers": headers}
        )
        await send({"type": "http.response.body", "body": body})

    return answer
