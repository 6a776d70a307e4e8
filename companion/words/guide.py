"""What a guided game has not explained yet."""

from collections.abc import Collection, Sequence

from companion.model.events import Event


def news(log: Sequence[Event], upstaging: Collection[str]) -> str | None:
    """What the latest move brought, unless it has been explained since the log's first line.

    An `upstaging` event comes in one breath with the one before it, whose own tip must then wait.
    """
    topics: list[str] = []
    for event in log:
        if event.kind in upstaging:
            del topics[-1:]
        topics.append(event.piece or event.kind)
    return topics[-1] if topics and topics.count(topics[-1]) == 1 else None
