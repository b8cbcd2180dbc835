"""How each kind of layer is drawn, in a timechart and in the viewer."""

from ksharkpy.analysis import irq
from ksharkpy.analysis.scheduler_tracker import STATE_NAMES
from ksharkpy.paint import colours
from ksharkpy.paint.bands import LOST, DensityBand, Fill, Lane, SpanBand, SpanStyle
from ksharkpy.paint.colours import palette
from ksharkpy.tracks.model import IDLE_DEPTHS, STATE_WORDS, Kind, Layer, Track

BELOW_INTERRUPTS = (0.2, 1)
ABOVE_WAITS = 0.68
STATE_COLOURS = palette([colours.STATES.get(name, colours.PALE) for name in STATE_NAMES])

[DENSITY] = palette(colours.RECORDS)
STYLES = {
    Kind.LOST: LOST,
    Kind.UNKNOWN: SpanStyle(palette("#f0f0f0"), fill=Fill.SOLID, legend=("not known",)),
    Kind.ON_CPU: SpanStyle(colours.TASKS, BELOW_INTERRUPTS, has_captions=True),
    Kind.INTERRUPT: SpanStyle(
        palette([colours.INTERRUPTS[kind] for kind in irq.KINDS]),
        (0, 0.17),
        legend=tuple(f"{kind} interrupt" for kind in irq.KINDS),
    ),
    Kind.IDLE_STATE: SpanStyle(
        palette(colours.IDLE_DEPTHS),
        (0.85, 1),
        Fill.SOLID,
        legend=(*(f"idle state {n}" for n in range(IDLE_DEPTHS - 1)), "deeper"),
    ),
    Kind.FREQUENCY: SpanStyle(
        palette("#444444"), BELOW_INTERRUPTS, Fill.LEVEL, legend=("frequency",)
    ),
    Kind.SIGNAL: SpanStyle(palette(colours.RECORDS), fill=Fill.LEVEL),
    Kind.RUNNING: SpanStyle(colours.TASKS, (0, ABOVE_WAITS)),
    Kind.WAITING: SpanStyle(STATE_COLOURS, (ABOVE_WAITS, 1), legend=STATE_WORDS),
    Kind.MAYBE_WAITING: SpanStyle(
        palette(colours.MAYBE_WAITING), (ABOVE_WAITS, 1), legend=("waiting, at most",)
    ),
    Kind.BLOCKED: SpanStyle(STATE_COLOURS, (0.8, 0.9), Fill.SOLID, legend=STATE_WORDS),
    Kind.MARKER: SpanStyle(colours.TASKS, has_captions=True),
}


def _band(layer: Layer) -> SpanBand | DensityBand:
    if layer.span_bins is None:
        return DensityBand(layer.rows, layer.name, DENSITY)
    return SpanBand(layer.rows, layer.name, STYLES[layer.kind], layer.span_bins)


def lane_of(track: Track) -> Lane:
    return Lane(
        track.label,
        [_band(layer) for layer in track.layers],
        is_cpu=track.subject == "cpu",
        is_minor=track.subject in ("markers", "heading"),
        is_heading=track.subject == "heading",
    )
