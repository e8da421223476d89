"""The defect classes: each is a shape and an appearance."""

APPEARANCES_BY_SHAPE = {
    "blob": ("dark", "bright", "textured", "smoothed", "embossed", "rimmed", "stained", "distorted", "frayed"),
    "scratch": ("dark", "bright", "embossed", "rimmed", "stained"),
    "line": ("dark", "bright", "embossed", "rimmed", "stained"),
    "streak": ("dark", "bright", "textured", "smoothed", "stained", "distorted"),
    "cluster": ("dark", "bright", "embossed", "rimmed", "stained"),
    "crack": ("dark", "bright", "embossed", "rimmed"),
    "ring": ("dark", "bright", "embossed", "stained"),
    "slit": ("dark", "bright", "frayed"),
    "crazing": ("dark", "bright", "embossed"),
    "pitting": ("dark", "bright", "embossed"),
    "mottle": ("dark", "bright", "stained", "textured"),
}

# Between parallel tracks, the pixels do not show which phase is copper: an open in dark copper is identical to a short
# in bright copper. So circuit classes name the geometry and the polarity. A bridge is an open or a short, a protrusion
# is a notch or a spur, and an island is a pin hole or stray copper.
CIRCUIT_SHAPES = ("bridge", "protrusion", "island")
CIRCUIT_APPEARANCES = ("dark", "bright")

CLASS_NAMES: tuple[str, ...] = (
    *(f"{shape}_{appearance}" for shape, appearances in APPEARANCES_BY_SHAPE.items() for appearance in appearances),
    *(f"{shape}_{appearance}" for shape in CIRCUIT_SHAPES for appearance in CIRCUIT_APPEARANCES),
)
CLASS_IDS = {name: index for index, name in enumerate(CLASS_NAMES)}
