"""A directory that belongs to one job: the same job may resume in it, and any other is refused."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from ultra_lightdefect.atomic_io import remove_partial_files, write_json
from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.locations import find_earlier_import, open_dataset
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.checkpoints import compute_model_fingerprint
from ultra_lightdefect.models.stored_preprocessing import format_view
from ultra_lightdefect.schemas.run_record import RunRecord
from ultra_lightdefect.train.config import INCIDENTAL_SETTINGS, InitialWeights, TrainingConfig

RECORD_FILENAME = "run.json"


class RunDirectory:
    """The output directory of a command that trains.

    Attributes:
        path: It is created only by `lock`.
        record: What an earlier call stored there, or None.
    """

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self.record = self._read_record()

    def _read_record(self) -> RunRecord | None:
        file = self.path / RECORD_FILENAME
        if not file.is_file():
            return None
        try:
            return RunRecord.from_document(json.loads(file.read_bytes()), self.path)
        except (json.JSONDecodeError, UnicodeDecodeError, KeyError, TypeError) as error:
            raise UserError(f"{file} is not a record of this program's. Choose a new or empty directory.") from error

    def open_dataset(self, data: str | Path | Dataset) -> Dataset:
        """Open `data`. A directory that is imported on first use gives the import that the run started with."""
        dataset = open_dataset(data)
        if self.record and not isinstance(data, Dataset) and Path(data).is_dir():
            fingerprint = self.record.job.get("data", "")
            if dataset.compute_fingerprint() != fingerprint:
                return find_earlier_import(Path(data), fingerprint) or dataset
        return dataset

    def resolve_options(self, **options: Any) -> list[Any]:
        """Return `options` in order. If all are None, return their stored values, or None where there is none."""
        if self.record and all(value is None for value in options.values()):
            return [self.record.job.get(name) for name in options]
        return list(options.values())

    def resolve_option(self, name: str, value: Any, default: Any = None) -> Any:
        """Return `value` unless it is None, else the stored value, else `default`."""
        if value is not None:
            return value
        return self.record.job.get(name, default) if self.record else default

    def resolve_model(self, role: str, model: str | Path | None) -> str | Path | None:
        """Return `model` unless it is None, else the one that had this role when the run started."""
        return model or (self.record.model_paths.get(role) if self.record else None)

    @contextmanager
    def lock(
        self,
        command: str,
        dataset: Dataset,
        config: TrainingConfig,
        initial_weights: InitialWeights,
        *,
        models: Mapping[str, str | Path],
        options: Mapping[str, Any],
    ) -> Iterator[None]:
        """Hold the directory for a job, after recording that job or checking that it is the recorded one.

        Args:
            command: Its name.
            dataset: Its fingerprint is part of the job.
            config: Stored whole. On resuming, only the settings that the user gave are compared.
            initial_weights: Of the first stage, whose settings the record shows.
            models: The input models by role. Their fingerprints are part of the job.
            options: The command's own options that change its result.
        """
        identity = {"command": command, "data": dataset.compute_fingerprint()}
        identity |= {role: compute_model_fingerprint(model) for role, model in models.items()}
        identity |= options
        has_files = any(not path.name.startswith(".") for path in self.path.glob("*"))
        if self.path.is_file() or (has_files and not (self.path / RECORD_FILENAME).exists()):
            raise UserError(
                f"{self.path} already holds files that this command did not write. Choose a new or empty directory."
            )
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self.path / ".lock").acquire(timeout=0)
        except Timeout:
            raise UserError(f"Another run is using {self.path}. Wait for it, or choose another directory.") from None
        with lock:
            if record := self._read_record():
                self._require_same_job(record.job, _normalize_job(identity | dict(config.user_settings)))
            else:
                record = RunRecord(
                    job=_normalize_job(identity | config.build_settings(initial_weights)),
                    user_settings=sorted(config.user_settings),
                    model_paths={role: _resolve_model_path(model) for role, model in models.items()},
                    preprocessing=format_view(config.preprocessing),
                    learning_rates=dict(config.learning_rates),
                )
                write_json(self.path / RECORD_FILENAME, record.to_document())
            remove_partial_files(self.path)
            yield

    def _require_same_job(self, stored: Mapping[str, Any], requested: Mapping[str, Any]) -> None:
        changes = [
            f"{name} was {stored.get(name, 'unset')}, is now {value}"
            for name, value in sorted(requested.items())
            if stored.get(name) != value
        ]
        if changes:
            raise UserError(
                f"{self.path} holds a run with other settings ({'; '.join(changes)}). "
                "Repeat the first command to resume it, or choose another directory."
            )


def _normalize_job(job: Mapping[str, Any]) -> dict[str, Any]:
    """Return the entries that matter, as they will be read back from JSON."""
    essential = {name: value for name, value in job.items() if name not in INCIDENTAL_SETTINGS}
    return json.loads(json.dumps(essential, default=str))


def _resolve_model_path(model: str | Path) -> str:
    return str(Path(model).resolve() if Path(model).exists() else model)
