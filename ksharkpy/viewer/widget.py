"""The widget, which ties a session to the browser and to the user's code."""

import base64
import html
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import anywidget
import traitlets
from IPython.display import display, update_display

from ksharkpy.errors import Error, one_line
from ksharkpy.report.record import Record
from ksharkpy.selection.views import trace_time
from ksharkpy.trace.trace import Trace
from ksharkpy.util.text import printable
from ksharkpy.util.times import Time
from ksharkpy.viewer.bundle import bundled, source_of
from ksharkpy.viewer.requests import Requests, state_of
from ksharkpy.viewer.session import Session
from ksharkpy.viewer.still import picture_of


class Viewer(anywidget.AnyWidget):
    """A trace's lanes and records in a notebook. `ks.view` makes one.

    As with any widget, ``viewer.observe(function, "selection")`` calls a function at each change.
    That works for `window`, `markers`, `record` and `where` too.
    """

    _esm = bundled("main.js")
    _css = source_of("style.css")
    _rests = traitlets.Int(0).tag(sync=True)
    """The browser counts it up when the mouse has come to rest, so that marimo runs its cells."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._state: Session | None = session
        self._title = printable(session.chart.title)
        self._is_drawn = self._has_still = False
        self._still_name = f"ksharkpy-still-{self.model_id}"
        # A kernel may answer the browser in a thread of its own, while a cell runs.
        self._turn = threading.RLock()
        self.on_msg(self._answer)

    @property
    def _session(self) -> Session:
        if self._state is None:
            raise ValueError(f"{self._title}: the viewer is closed")
        return self._state

    @property
    def window(self) -> tuple[int, int]:
        """This is the start and the end of the graph. Set it to any times that `select` takes."""
        return self._session.window

    @window.setter
    def window(self, times: tuple[Time, Time]) -> None:
        with self._changing() as session:
            start, end = (trace_time(session.timeline, each) for each in times)
            if start >= end:
                raise ValueError(f"a window must end after it starts, and {times!r} does not")
            session.show(start, end)

    @property
    def markers(self) -> tuple[int | None, int | None]:
        """These are the times of the markers A and B. One that is not set is None."""
        return self._session.markers

    @markers.setter
    def markers(self, times: tuple[Time | None, Time | None]) -> None:
        with self._changing() as session:
            a, b = (None if each is None else trace_time(session.timeline, each) for each in times)
            session.mark(a, b)

    @property
    def selection(self) -> Trace:
        """This is the trace from one marker to the other, with both; or else that of the window."""
        return self._between(*self._session.selected)

    def _between(self, start: int, end: int) -> Trace:
        return self._session.trace.select(start=start, end=end)

    @property
    def record(self) -> Record | None:
        """This record is chosen in the graph and the list. It is None if none is."""
        return self._session.record

    @property
    def where(self) -> str:
        """This is the list's filter, or "". Setting it to one with a mistake raises FilterError."""
        return self._session.listing.where

    @where.setter
    def where(self, text: str | None) -> None:
        with self._changing() as session:
            session.filter(text or "", session.listing.hides_others)

    def goto(self, row: Any) -> None:
        """Move the view to a span, a record or a time, and take the markers away.

        :param row: A row with a `start` and an `end`, such as `waits.worst(1)`, which also adds the
            lanes of its tasks. Or else a Record, a row of the matrix or of an event table, or a
            time in any form that `select` takes.
        :raises ValueError: If it is not one row, has no times, or is a time outside the trace.
        :raises MissingRecordError: If it is a record of another trace.

        >>> viewer = ks.view(trace)
        >>> viewer.goto(trace["sched_waking"][100])
        >>> viewer.record.name
        'sched/sched_waking'
        """
        with self._changing() as session:
            session.goto(row)
            self._renew_still()

    def close(self) -> None:
        """Take the viewer off the page, and let go of its trace. A still picture stays.

        >>> ks.view(trace).close()
        """
        self._state = None
        super().close()

    def _observed(self) -> dict[str, Any]:
        names = ("window", "markers", "record", "where")
        return {"selection": self._session.selected} | {name: getattr(self, name) for name in names}

    @contextmanager
    def _changing(self) -> Iterator[Session]:
        """Afterwards, tell the browser and the observers what has changed."""
        with self._turn:
            session, before = self._session, self._observed()
            yield session
            news, session.news = session.news, set()
            if news and self._is_drawn:
                self.send({"state": state_of(session, news)})
            after = self._observed()
        for name, new in after.items():
            if (old := before[name]) != new:
                if name == "selection":
                    old, new = self._between(*old), self._between(*new)
                change = {"name": name, "old": old, "new": new, "owner": self, "type": "change"}
                self.notify_change(traitlets.Bunch(change))

    def _answer(self, _: object, message: dict[str, Any], __: object) -> None:
        """Every request gets a reply, as the browser holds the next one back until then."""
        reply: dict[str, Any] = {"to": message["from"]}
        try:
            with self._changing() as session:
                reply["answer"] = self._call(session, message["request"], message["arguments"])
        except (Error, ValueError, OSError) as error:
            reply["error"] = one_line(error)
        except Exception as error:
            reply["error"] = one_line(error)
            raise
        finally:
            answer = reply.get("answer")
            is_frame = isinstance(answer, dict) and "bytes" in answer
            self.send(reply, [reply["answer"].pop("bytes")] if is_frame else [])

    def _call(self, session: Session, request: str, arguments: dict[str, Any]) -> Any:
        if request == "rest":
            return self._renew_still()
        if request == "start":
            self._is_drawn = True
            session.news.clear()
            return Requests(session).start() | {"still": self._still_name}
        if request.startswith("_") or not hasattr(Requests, request):
            raise ValueError(f"the viewer has no request {request!r}")
        return getattr(Requests(session), request)(**arguments)

    def _still(self) -> dict[str, str]:
        with self._turn:
            png = base64.b64encode(picture_of(self._session)).decode()
        words = html.escape(f"A still picture of {self._title}")
        image = f'<img class="{self._still_name}" alt="{words}" src="data:image/png;base64,{png}">'
        return {"image/png": png, "text/html": image}

    def _renew_still(self) -> None:
        if self._has_still:
            update_display(self._still(), raw=True, display_id=self._still_name)

    def _ipython_display_(self) -> None:
        """The picture is an output of its own, which the widget hides while its kernel answers.

        As a mere fallback it would lose to JupyterLab's "model not found" in a reopened notebook.
        """
        data, metadata = super()._repr_mimebundle_() or ({}, {})
        display(data, metadata=metadata, raw=True)
        display(self._still(), raw=True, display_id=self._still_name)
        self._has_still = True

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return data | {"image/png": self._still()["image/png"]}, metadata

    def __repr__(self) -> str:
        return f"<Viewer of {self._title}>"
