"""The table of Ultralytics functions that the plugin wraps, and the check that each is still what its wrapper needs."""

import functools
import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Any

from ultra_lightdefect.errors import UnsupportedUltralyticsError
from ultra_lightdefect.plugin import wrappers


@dataclass(frozen=True)
class Patch:
    """One wrapped function.

    Attributes:
        target: The Ultralytics module that defines it.
        attribute: Its name in that module: `function` or `Class.method`.
        wrapper: Takes the original function, then the call's arguments. Its named parameters must be the original's
            first ones; it passes any others on.
    """

    target: str
    attribute: str
    wrapper: Callable[..., Any]

    def find_owner(self, module: ModuleType) -> object:
        class_name = self.attribute.rpartition(".")[0]
        return getattr(module, class_name, None) if class_name else module

    @property
    def name(self) -> str:
        return self.attribute.rpartition(".")[2]

    def find_problem(self, module: ModuleType) -> str | None:
        """Describe how `module` differs from what the wrapper needs, or return None."""
        original = getattr(self.find_owner(module), self.name, None)
        if original is None:
            return f"{self.target}.{self.attribute} does not exist"
        expected = _list_named_parameters(self.wrapper)[1:]
        actual = _list_named_parameters(original)[: len(expected)]
        if actual != expected:
            return f"{self.target}.{self.attribute} takes ({', '.join(actual)}), not ({', '.join(expected)})"
        return None


PATCHES = (
    Patch("ultralytics.nn.tasks", "yaml_model_load", wrappers.load_model_yaml),
    Patch("ultralytics.nn.tasks", "parse_model", wrappers.parse_model),
    Patch("ultralytics.nn.tasks", "torch_safe_load", wrappers.load_checkpoint_file),
    Patch("ultralytics.nn.tasks", "BaseModel.load", wrappers.load_weights),
    Patch("ultralytics.nn.tasks", "DetectionModel.init_criterion", wrappers.init_criterion),
    Patch("ultralytics.engine.model", "Model.train", wrappers.train_model),
    Patch("ultralytics.engine.trainer", "BaseTrainer.setup_model", wrappers.setup_model),
    Patch("ultralytics.engine.trainer", "BaseTrainer.build_optimizer", wrappers.build_optimizer),
    Patch("ultralytics.engine.validator", "BaseValidator.__call__", wrappers.run_validator),
    Patch("ultralytics.engine.predictor", "BasePredictor.setup_source", wrappers.setup_source),
    Patch("ultralytics.data.base", "BaseDataset._load_source", wrappers.read_dataset_image),
    Patch("ultralytics.data.dataset", "YOLODataset.build_transforms", wrappers.build_transforms),
)


def _list_named_parameters(function: Callable[..., Any]) -> list[str]:
    parameters = inspect.signature(function).parameters.values()
    return [parameter.name for parameter in parameters if parameter.kind is parameter.POSITIONAL_OR_KEYWORD]


def apply_patches(module: ModuleType) -> None:
    """Wrap the functions of `module`. One that has changed is skipped, so that stock models keep working."""
    for patch in PATCHES:
        if patch.target == module.__name__ and not patch.find_problem(module):
            _apply_patch(patch, module)


def _apply_patch(patch: Patch, module: ModuleType) -> None:
    owner = patch.find_owner(module)
    original = getattr(owner, patch.name)

    @functools.wraps(original)
    def patched(*args: Any, **kwargs: Any) -> Any:
        return patch.wrapper(original, *args, **kwargs)

    setattr(owner, patch.name, patched)
    for name, importer in list(sys.modules.items()):  # modules that have already run `from ... import name`
        if name.startswith("ultralytics.") and vars(importer).get(patch.name) is original:
            setattr(importer, patch.name, patched)


@functools.cache
def require_patch_targets(patches: tuple[Patch, ...]) -> None:
    """Raise `UnsupportedUltralyticsError`, naming every function that could not be wrapped."""
    problems = []
    for patch in patches:
        try:
            problem = patch.find_problem(import_module(patch.target))
        except ModuleNotFoundError as error:
            if error.name != patch.target:
                raise
            problem = f"{patch.target} does not exist"
        if problem:
            problems.append(problem)
    if problems:
        raise UnsupportedUltralyticsError(problems)
