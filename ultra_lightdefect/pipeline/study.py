"""Study files: which models, methods and seeds `lightdefect ablate` runs."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from ultra_lightdefect.data.documents import read_yaml
from ultra_lightdefect.distill.distillation import NO_TEACHER
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.resources import find_yaml

MAX_RUNS = 1000

NonEmptyText = Annotated[str, Meta(min_length=1)]


class Row(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A model is trained; then pruned and fine-tuned, if `prune` is set; then distilled, if `distill` is.

    Attributes:
        model: A YAML, a variant name or a checkpoint.
        name: The row's label.
        longer: The factor on `epochs` for the first training.
        prune: The pruning method.
        speedup: The ratio of FLOPs before and after pruning.
        distill: The distillation method.
        teacher: A checkpoint or a YAML. By default the unpruned model.
    """

    model: NonEmptyText
    name: str = ""
    longer: Annotated[int, Meta(ge=1)] = 1
    prune: str | None = None
    speedup: float = 2.0
    distill: str | None = None
    teacher: str | None = None


@dataclass(frozen=True, kw_only=True)
class Study:
    title: str
    settings: dict[str, Any]
    seeds: list[int]
    rows: list[Row]  # the first is the baseline


class _StudyDocument(Struct, kw_only=True, forbid_unknown_fields=True):
    """A study file. In an entry of `rows`, a list stands for one row for each of its values."""

    rows: Annotated[list[dict[str, Any]], Meta(min_length=1)] | dict[str, Any]
    title: str | int | float | None = None
    seeds: Annotated[list[int], Meta(min_length=1)] | int = 0
    settings: dict[str, Any] | None = None


def read_study(name: str | Path) -> Study:
    """Read and validate a study file, given its path or the name of one in `cfg/studies`."""
    path = find_yaml(name, "studies")
    if path is None:
        raise UserError(f"No study file {name}. Give a path, or a shipped name such as gh-yolo-modules.yaml.")
    document = _convert_entry(read_yaml(path), _StudyDocument, str(path))
    seeds = _wrap_in_list(document.seeds)
    if len(set(seeds)) < len(seeds):
        raise UserError(f"{path}: `seeds:` must be different whole numbers, such as [0, 1, 2]; found {seeds}.")
    rows: list[Row] = []
    for number, entry in enumerate(_wrap_in_list(document.rows), 1):
        location = f"{path}, row {number}"
        choices = [_wrap_in_list(value) for value in entry.values()]
        if [] in choices:
            raise UserError(f"{location}: `{list(entry)[choices.index([])]}:` is an empty list.")
        if (len(rows) + math.prod(map(len, choices))) * len(seeds) > MAX_RUNS:
            raise UserError(f"{path} asks for more than {MAX_RUNS} runs. Split it into several studies.")
        rows += [_parse_row(dict(zip(entry, values, strict=True)), path, location) for values in product(*choices)]
    name, count = Counter(row.name for row in rows).most_common(1)[0]
    if count > 1:
        raise UserError(f"{path}: two rows are called '{name}'. Remove one, or give each its own `name:`.")
    return Study(title=str(document.title or path.stem), settings=document.settings or {}, seeds=seeds, rows=rows)


def _wrap_in_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _convert_entry[T: Struct](entry: Any, record_type: type[T], location: str) -> T:
    try:
        return msgspec.convert(entry, record_type)
    except msgspec.ValidationError as error:
        raise UserError(f"{location}: {error}. The keys are: {', '.join(record_type.__struct_fields__)}.") from error


def _parse_row(entry: dict[str, Any], study_path: Path, location: str) -> Row:
    entry = {key: value for key, value in entry.items() if value is not None or key not in Row.__struct_fields__}
    if "name" in entry:
        entry["name"] = str(entry["name"])  # YAML reads a name such as 1.5 as a number
    row = _convert_entry(entry, Row, location)
    if "speedup" in entry and not row.prune:
        raise UserError(f"{location}: `speedup:` needs a `prune:` method.")
    if row.teacher and not row.distill:
        raise UserError(f"{location}: `teacher:` needs a `distill:` method.")
    teacher = row.teacher if row.distill != NO_TEACHER else None
    return replace(
        row,
        name=row.name or _build_row_name(row),
        model=_resolve_model_path(row.model, study_path),
        teacher=teacher and _resolve_model_path(teacher, study_path),
    )


def _build_row_name(row: Row) -> str:
    steps = [Path(row.model).stem + (f" for {row.longer}x the epochs" if row.longer > 1 else "")]
    if row.prune:
        steps.append(f"{row.prune} {row.speedup:g}x")
    if row.distill == NO_TEACHER:
        steps.append("no teacher")
    elif row.distill:
        steps.append(f"{row.distill} from {Path(row.teacher).stem}" if row.teacher else row.distill)
    return ", ".join(steps)


def _resolve_model_path(model: str, study_path: Path) -> str:
    """A file beside the study is found from any working directory."""
    sibling = study_path.parent / model
    return str(sibling) if sibling.is_file() else model
