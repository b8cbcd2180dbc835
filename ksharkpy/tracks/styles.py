"""How each kind of layer is drawn, in a timechart and in the viewer."""

from ksharkpy.analysis import irq
from ksharkpy.analysis.scheduler_tracker import STATE_NAMES
from ksharkpy.paint import colours
from ksharkpy.paint.bands import LOST, DensityBand, Fill, Lane, SpanBand, SpanStyle
from ksharkpy.paint.colours import hex_of, palette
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
    Kind.RESULT: SpanStyle(colours.TASKS, has_captions=True),
    Kind.RESULT_STATE: SpanStyle(STATE_COLOURS, has_captions=True, legend=STATE_WORDS),
    Kind.UNCERTAIN: SpanStyle(
        palette(colours.MAYBE_WAITING), has_captions=True, legend=("not proved",)
    ),
}
ON_DARK = {
    colours.INTERRUPTS["hard"]: "#ffffff",
    colours.INTERRUPTS["soft"]: "#ce7be5",
    colours.INTERRUPTS["vector"]: "#26bfa9",
    colours.STATES["uninterruptible"]: "#5f7fea",
    colours.STATES["sleeping"]: "#6e6e6e",
    colours.STATES["idle"]: "#4b565b",
    hex_of(STYLES[Kind.UNKNOWN].palette[0]): "#303030",
    hex_of(STYLES[Kind.FREQUENCY].palette[0]): "#d0d0d0",
    hex_of(DENSITY): "#6fa8dc",
    hex_of(LOST.palette[0]): "#e5606e",
    hex_of(LOST.palette[1]): "#3a1a1e",
}
"""On a dark ground, these colours give way to others."""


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
