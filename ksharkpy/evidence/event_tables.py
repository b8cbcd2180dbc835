"""The tables that an analysis works on: with plain integers, each event once, and in pieces."""

import threading
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ksharkpy.algebra import gaps
from ksharkpy.engine.work import ahead
from ksharkpy.evidence.duplicates import FARTHEST_COPY, is_marker, without_copies
from ksharkpy.evidence.event_reader import Counts, EventReader, event_id_in
from ksharkpy.evidence.field_spec import FieldSpec, with_integers
from ksharkpy.evidence.pieces import ALL_TIME, Piece, Window, windows_from, within
from ksharkpy.evidence.scheduler_events import EVIDENCE, SWITCH
from ksharkpy.files import cache
from ksharkpy.load import parts, stream_stats, task_names
from ksharkpy.load.events import leading_columns, missing_field
from ksharkpy.load.tasks import Tasks
from ksharkpy.tables.columns import StringColumn
from ksharkpy.tables.table import Table, stack
from ksharkpy.timeline.timeline import Timeline
from ksharkpy.util.times import EARLIEST, LATEST

MOST_KEPT_RECORDS = 1 << 20
"""A larger table is not worth its room, as the result is kept. The scheduler's always are."""
MOST_SPARSENESS = 6
"""Where few records are wanted, windows are longer. But those records may come in a burst."""
NO_EDGES = Table({})


class EventTables:
    """They serve one call, which `needs` some events of one machine. The scheduler's come too."""

    def __init__(self, timeline: Timeline, needs: Mapping[str, FieldSpec]) -> None:
        self.timeline, self.file, self.needs = timeline, timeline.streams[0].file, needs
        self.ids: dict[str, int] = {}
        wanted: dict[int, list[str]] = {}
        for event, spec in (*needs.items(), *EVIDENCE.items()):
            if (event_id := event_id_in(self.file, event)) is not None:
                self.ids[event] = event_id
                wanted.setdefault(event_id, []).extend(spec.names)
        self.reader = EventReader(timeline, wanted)
        self.sources: tuple[int, ...] = ()
        """These streams have the needed events. The records of the others are left out."""
        self.needed: dict[str, int] = {}
        """These needed events have so many records there."""
        self.evidence: dict[str, int] = {}
        """This is the same for the scheduler's events."""
        self.gaps = gaps.united([])
        self.windows = [ALL_TIME]
        self._rows = parts.part_rows()
        self._counts: dict[int, Counts] = {}
        self._is_streamed: dict[int, bool] = {}
        self._has_few_names = True
        self._whole: dict[Hashable, Any] = {}
        self._lock = threading.RLock()

    @property
    def key(self) -> Hashable:
        """Two calls with the same key have the same evidence."""
        return self.reader.key, self.sources, self.gaps.tobytes()

    @property
    def edge_sources(self) -> tuple[int, ...]:
        """Only the switches' buffer tells who was running, as another's stamps differ a little."""
        if SWITCH not in self.evidence:
            return self.sources
        return tuple(i for i in self.sources if self._counts[self.ids[SWITCH]][i])[:1]

    def is_counted(self) -> bool:
        return self.reader.wanted.keys() <= self.reader.known_counts().keys()

    def prepare(self) -> None:
        """Fill in the members."""
        rows, reader = self._rows, self.reader
        self._counts = reader.count_by_reading() if rows is None else reader.count_by_statistics()
        counts = {event: self._counts[i] for event, i in self.ids.items() if any(self._counts[i])}
        main = [each for name, each in counts.items() if self._is_main(name)]
        self.sources = tuple(np.flatnonzero(np.sum(main, axis=0)).tolist()) if main else ()
        if not self.sources:
            return
        for event in filter(counts.__contains__, self.needs):
            self.require_fields(event, self.needs[event])
            self.needed[event] = sum(counts[event])
        for event in filter(counts.__contains__, EVIDENCE):
            count = sum(counts[event][i] for i in self.sources)
            if count and not self._lacking_fields(event, EVIDENCE[event]):
                self.evidence[event] = count
        if rows is not None:
            self._plan_windows(rows)
        marked = (stream_stats.gaps_of(self.timeline.streams[i]) for i in self.sources)
        lost = [gaps.gaps_of(each["cpu"], each["since"], each["ts"]) for each in marked]
        lost += [self._unreadable(event, self.needs[event]) for event in self.needed]
        for event in [*self.evidence]:
            lost.append(self._unreadable(event, EVIDENCE[event]))
            if len(lost[-1]) == self.evidence[event]:
                del self.evidence[event]
        self.gaps = gaps.with_any_cpu(lost)

    def _is_main(self, event: str) -> bool:
        return event in self.needs and not self.needs[event].is_aside

    def _lacking_fields(self, event: str, spec: FieldSpec) -> list[str]:
        columns = {each.name for each in self.reader.plan(self.ids[event], spec.numbers).columns}
        return [name for name in spec.numbers if name not in columns]

    def require_fields(self, event: str, spec: FieldSpec) -> None:
        for name in self._lacking_fields(event, spec):
            known = self.reader.event_format(self.ids[event]).fields
            raise missing_field(self.file.path, event, name, (each.name for each in known))

    def _plan_windows(self, rows: int) -> None:
        """Choose what to read piece by piece. Events that have few records are read once."""
        of_scheduler = {self.ids[event] for event in self.evidence}
        # Whether one buffer mirrors another's markers can be told only from all of them.
        others = {
            self.ids[event]
            for event in self.needed
            if not (is_marker(event) and np.count_nonzero(self._counts[self.ids[event]]) > 1)
        }
        most = max(rows, parts.LEAST_WINDOW_ROWS)
        for group in (of_scheduler, others - of_scheduler):
            is_large = sum(sum(self._counts[event_id]) for event_id in group) > most
            self._is_streamed |= dict.fromkeys(group, is_large)
        statistics = [stream_stats.stats_of(stream).events for stream in self.timeline.streams]
        name_sources = task_names.name_fields(self.timeline)
        self._has_few_names = sum(n[name] for n in statistics for name in name_sources) <= most
        if any(self._is_streamed.values()):
            # The next piece is read while one is in use, so each has half the rows.
            wanted = sum(map(sum, self._counts.values()))
            sparseness = min(sum(each.total() for each in statistics) // wanted, MOST_SPARSENESS)
            bounds = parts.cuts(self.timeline, max(most * sparseness // 2, 1), None, None)
            self.windows = windows_from(np.array([start for start, _ in bounds[1:]]))
        elif rows < most:
            stamps = [self._whole_table(*each)[0]["ts"] for each in self._specs()]
            self.windows = windows_from(np.sort(np.concatenate(stamps))[rows::rows])

    def _streams_edges(self) -> bool:
        """Without switches, the edges may be nearly as many as the other records."""
        if SWITCH in self.evidence:
            return self._is_streamed.get(self.ids[SWITCH], False)
        return any(self._is_streamed.values())

    def _specs(self) -> Iterator[tuple[str, FieldSpec]]:
        yield from ((event, self.needs[event]) for event in self.needed)
        yield from ((event, EVIDENCE[event]) for event in self.evidence)

    def _table_key(self, event: str, spec: FieldSpec) -> Hashable:
        return "table", self.reader.key, self.sources, self.ids[event], spec.key

    def _find(self, key: Hashable) -> Any:
        if key not in self._whole and (found := cache.look_up(self.file, key)) is not None:
            self._whole[key] = found
        return self._whole.get(key)

    def _read_whole(self, *more: int) -> None:
        """Read all tables that are still missing, and are not read in pieces, in one pass."""
        missing = {
            self.ids[event]
            for event, spec in self._specs()
            if not self._is_streamed.get(self.ids[event])
            and self._find(self._table_key(event, spec)) is None
        }
        ids = {*missing, *more} - self.reader.tables.keys()
        self.reader.read_whole(ids, learns_names=self._has_few_names)

    def _prepared(self, event: str, table: Table, spec: FieldSpec) -> tuple[Table, gaps.Gaps]:
        """As `with_integers`, for the records of the sources, and with each event once."""
        leading = (each.name for each in leading_columns(self.timeline))
        table = table[[name for name in dict.fromkeys([*leading, *spec.names]) if name in table]]
        if "common_stream" not in table:
            return with_integers(table, spec)
        if not spec.is_aside:
            table = table[np.isin(table["common_stream"], self.sources)]
        records, unreadable = with_integers(table, spec)
        if len(records):
            records = without_copies(records, event, self.timeline)
        return records, unreadable

    def _whole_table(self, event: str, spec: FieldSpec) -> tuple[Table, gaps.Gaps]:
        key, event_id = self._table_key(event, spec), self.ids[event]
        with self._lock:
            if self._find(key) is None:
                if event_id not in self.reader.tables:
                    self._read_whole(event_id)
                found = self._prepared(event, self.reader.whole(event_id), spec)
                is_worth_keeping = event in EVIDENCE or len(found[0]) <= MOST_KEPT_RECORDS
                self._whole[key] = cache.store(self.file, key, found) if is_worth_keeping else found
            records, unreadable = self._whole[key]
        return Table(records.raw_columns), unreadable

    def _own_edges(self, edges: Sequence[Table]) -> Table:
        own = stack([edges[index] for index in self.edge_sources])
        return own[np.argsort(own["ts"], kind="stable")] if len(self.edge_sources) > 1 else own

    def _whole_edges(self) -> Table:
        key = "edges", self.reader.key, self.edge_sources
        with self._lock:
            if self._find(key) is None:
                if not self.reader.edges:
                    self._read_whole()
                self._whole[key] = cache.store(self.file, key, self._own_edges(self.reader.edges))
            return self._whole[key]

    def _in_window(
        self, specs: Mapping[str, FieldSpec], window: Window, with_edges: bool
    ) -> tuple[Piece, list[gaps.Gaps]]:
        """Give the piece, and the gaps that stand for its unreadable records."""
        streamed = {self.ids[event] for event in specs if self._is_streamed.get(self.ids[event])}
        streams_edges = with_edges and self._streams_edges()
        raw: dict[int, Table] = {}
        if streamed or streams_edges:
            # A record's copy in another buffer may lie just outside the window.
            margin = 2 * FARTHEST_COPY if len(self.sources) > 1 else 0
            reach = max(window[0] - margin, EARLIEST), min(window[1] + margin, LATEST)
            raw, all_edges = self.reader.read_window(streamed, *reach)
        tables, unreadable = {}, []
        for event, spec in specs.items():
            if self.ids[event] in streamed:
                records, lost = self._prepared(event, raw[self.ids[event]], spec)
            else:
                records, lost = self._whole_table(event, spec)
            tables[event] = within(records, window)
            unreadable.append(lost[(lost[:, 1] + 1 >= window[0]) & (lost[:, 1] + 1 <= window[1])])
        edges = NO_EDGES
        if with_edges:
            edges = self._own_edges(all_edges) if streams_edges else self._whole_edges()
            edges = within(edges, window)
        return Piece(tables, edges, window), unreadable

    def _unreadable(self, event: str, spec: FieldSpec) -> gaps.Gaps:
        """Find the records that lack a number. Only some formats can have such records."""
        fields = self.reader.plan(self.ids[event], spec.numbers).columns
        is_plain = all(
            each.kind == "integer" and not (each.presence or each.shape) for each in fields
        )
        is_marker_event = self.ids[event] < 0
        if is_plain and not (is_marker_event and spec.numbers):
            return gaps.united([])

        def find() -> gaps.Gaps:
            found = (self._in_window({event: spec}, each, False)[1] for each in self.windows)
            return np.concatenate([lost for [lost] in found])

        return cache.cached(self.file, ("unreadable", self._table_key(event, spec)), find)

    def _pieces(self, specs: Mapping[str, FieldSpec], with_edges: bool) -> Iterator[Piece]:
        def read(window: Window) -> Piece:
            return self._in_window(specs, window, with_edges)[0]

        is_streamed = any(self._is_streamed.get(self.ids[event]) for event in specs)
        return ahead(read, self.windows, 1, share=1) if is_streamed else map(read, self.windows)

    def pieces(self, events: Sequence[str]) -> Iterator[Piece]:
        specs = {event: self.needs[event] for event in events}
        return self._pieces(specs, with_edges=False)

    def evidence_pieces(self) -> Iterator[Piece]:
        specs = {event: EVIDENCE[event] for event in self.evidence}
        return self._pieces(specs, with_edges=True)

    def switch_tables(self) -> Iterator[Table]:
        for window in self.windows if SWITCH in self.evidence else ():
            yield self._in_window({SWITCH: EVIDENCE[SWITCH]}, window, False)[0].tables[SWITCH]

    def table(self, event: str, window: Window) -> Table:
        return self._in_window({event: self.needs[event]}, window, False)[0].tables[event]

    def comms(self, pids: NDArray[Any], ts: NDArray[Any]) -> StringColumn:
        self.reader.await_names()
        with parts.in_parts(self._rows):
            return task_names.names_of(self.timeline.streams[0]).at(pids, ts)

    def tasks(self) -> Tasks:
        self.reader.await_names()
        with parts.in_parts(self._rows):
            return task_names.tasks_of(self.timeline.streams[0])

    def release(self) -> None:
        with self._lock:
            self._whole.clear()
            self.reader.tables.clear()
