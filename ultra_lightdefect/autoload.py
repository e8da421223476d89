"""Applies the plugin's patches when, and only if, a process imports Ultralytics.

`ultra_lightdefect.pth` runs `at_startup` in every Python process, so only modules that are already loaded by then
may be imported at the top of this file.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType

# The targets of `plugin.patches.PATCHES` that have not been patched yet.
_pending_modules = {
    "ultralytics.data.base",
    "ultralytics.data.dataset",
    "ultralytics.engine.model",
    "ultralytics.engine.predictor",
    "ultralytics.engine.trainer",
    "ultralytics.engine.validator",
    "ultralytics.nn.tasks",
}


def _patch_module(name: str) -> None:
    if name in _pending_modules:
        _pending_modules.remove(name)
        from ultra_lightdefect.plugin.patches import apply_patches

        apply_patches(sys.modules[name])


class _PatchingFinder:
    """An import finder that delegates to the other finders, and patches a module once it has been executed."""

    def find_spec(self, name: str, path: "Sequence[str] | None" = None, target: object = None) -> "ModuleSpec | None":
        if name not in _pending_modules:
            return None
        specs = (finder.find_spec(name, path) for finder in sys.meta_path if finder is not self)
        spec = next(filter(None, specs), None)
        if spec is not None and spec.loader is not None:
            execute_module = spec.loader.exec_module

            def execute_and_patch(module: "ModuleType") -> None:
                execute_module(module)
                _patch_module(module.__name__)

            spec.loader.exec_module = execute_and_patch  # type: ignore[method-assign]
        return spec


_FINDER = _PatchingFinder()


def install_import_hook() -> None:
    """Patch the Ultralytics modules that are loaded, and the others when they load. Idempotent."""
    # Once the finder is installed it handles every module. On a later call, one may be only partly initialized.
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)
        for name in _pending_modules & sys.modules.keys():
            _patch_module(name)


def require_supported_ultralytics() -> None:
    """Raise `UserError` if the installed Ultralytics lacks something that a patch needs."""
    from ultra_lightdefect.plugin.patches import PATCHES, require_patch_targets

    require_patch_targets(PATCHES)


def at_startup() -> None:
    """The entry point of `ultra_lightdefect.pth`."""
    if os.environ.get("LIGHTDEFECT_AUTOLOAD") != "0":
        install_import_hook()
