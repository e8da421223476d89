"""`run.json`: the job that a run directory belongs to."""

from dataclasses import dataclass
from typing import Any

from ultra_lightdefect.errors import UserError

RUN_FORMAT_VERSION = 2
FORMAT_1_DEFAULT_MODEL = "edge-yolon.yaml"


@dataclass(frozen=True, kw_only=True)
class RunRecord:
    """What a command needs in order to resume with the defaults that it started with.

    Attributes:
        job: The command, the fingerprints of its inputs, its options, and the settings of its first stage.
        user_settings: The names in `job` of the settings that the user gave.
        model_paths: The input models, by their role.
        preprocessing: As a checkpoint stores it. None in format 1, where the input was always square.
        learning_rates: By the kind of initial weights.
    """

    job: dict[str, Any]
    user_settings: list[str]
    model_paths: dict[str, str]
    preprocessing: dict[str, Any] | None
    learning_rates: dict[str, float]

    def to_document(self) -> dict[str, Any]:
        return {
            "version": RUN_FORMAT_VERSION,
            "job": self.job,
            "user_settings": self.user_settings,
            "model_paths": self.model_paths,
            "preprocessing": self.preprocessing,
            "learning_rates": self.learning_rates,
        }

    @classmethod
    def from_document(cls, document: dict[str, Any], source: object) -> "RunRecord":
        """Parse any format up to the current one. Errors name `source`."""
        version = document["version"]
        if version > RUN_FORMAT_VERSION:
            raise UserError(f"{source} has run format {version}, not {RUN_FORMAT_VERSION}. Upgrade ultra-lightdefect.")
        if version == 1:
            return cls(
                job={"pretrained": False} | document["job"],
                user_settings=[],
                model_paths={"model": FORMAT_1_DEFAULT_MODEL},
                preprocessing=None,
                learning_rates={},
            )
        return cls(
            job=document["job"],
            user_settings=document["user_settings"],
            model_paths=document["model_paths"],
            preprocessing=document["preprocessing"],
            learning_rates=document["learning_rates"],
        )
