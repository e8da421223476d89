"""What the names of files, directories and classes say by convention."""

import re
import unicodedata
from collections.abc import Sequence

SPLITS = ("train", "val", "test")

_SPLIT_WORDS = {"train": "train|training|trainval", "val": "val|valid|validation", "test": "test|testing"}
_SPLIT_NAMES = {split: re.compile(rf"({words})(\d*|[_-]?(set|images|data))") for split, words in _SPLIT_WORDS.items()}
_SPLIT_MENTIONS = {split: re.compile(rf"(?<![a-z])({words})(?![a-z])") for split, words in _SPLIT_WORDS.items()}
_GOOD_WORDS = re.compile(
    r"(good|ok|okay|pass|passed|normal|clean|fine|flawless|free|(defect|fault) ?free|backgrounds?|negatives?"
    r"|(no|non|not|without) ?(defect|defects|defective|finding|fault|anomaly)|良品|正常|合格)"
)
_DEFECT_WORDS = re.compile(
    r"(ng|nok|ko|bad|fail|failed|rejects?|rejected|defects?|defective|faulty|anomaly|anomalies|anomalous|abnormal"
    r"|not (ok|good)|不良|不良品|缺陷)"
)
_FILLER_WORDS = frozenset({"image", "images", "img", "imgs", "part", "parts", "sample", "samples", "mt", "set"})
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f]")
_ROBOFLOW_STEM = re.compile(r"(.+)\.rf\.\w+")


def normalize_name(name: object) -> str:
    """Return one spelling for names that look the same. macOS stores accents apart from their letters."""
    if name is None:
        return ""
    return " ".join(_CONTROL_CHARACTERS.sub(" ", unicodedata.normalize("NFC", str(name))).split())


def normalize_stem(stem: str) -> str:
    """Return the key under which a file's stem is compared: normalized, and without case."""
    return normalize_name(stem).casefold()


def extract_words(name: str) -> str:
    """Return the lowercase words of `name`, without digits and filler: `NG_images_02` gives `ng`."""
    return " ".join(word for word in re.findall(r"[^\W\d_]+", normalize_stem(name)) if word not in _FILLER_WORDS)


def is_good_name(name: str) -> bool:
    """Return whether `name` means defect-free, as `good`, `OK_images` and `no-defect` do."""
    return bool(_GOOD_WORDS.fullmatch(extract_words(name)))


def is_defect_name(name: str) -> bool:
    """Return whether `name` means defective, as `NG`, `bad_parts` and `defect_012` do."""
    return bool(_DEFECT_WORDS.fullmatch(extract_words(name)))


def find_split_name(names: Sequence[str], *, allow_other_words: bool = False) -> str | None:
    """Find the split that a path states.

    Args:
        names: The components of a path. The last one that names a split decides.
        allow_other_words: Whether `instances_val` counts, and not only names such as `valid` or `train2017`.

    Returns:
        One of `SPLITS`, or None.
    """
    for name in map(str.lower, reversed(names)):
        for split in SPLITS:
            if _SPLIT_MENTIONS[split].search(name) if allow_other_words else _SPLIT_NAMES[split].fullmatch(name):
                return split
    return None


def find_roboflow_original(stem: str) -> str | None:
    """Return the original's name, which Roboflow keeps before `.rf.` in each image that it augments, or None."""
    match = _ROBOFLOW_STEM.fullmatch(stem)
    return match[1] if match else None
