"""The training recipe, and its resolution with the user's settings into one `TrainingConfig`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from ultralytics.cfg import get_cfg
from ultralytics.utils import DEFAULT_CFG_DICT
from ultralytics.utils.torch_utils import select_device

from ultra_lightdefect.data.crops import plan_crops
from ultra_lightdefect.data.dataset import Dataset
from ultra_lightdefect.data.geometry import choose_preprocessing, round_to_stride
from ultra_lightdefect.errors import UserError
from ultra_lightdefect.models.stored_preprocessing import parse_view
from ultra_lightdefect.schemas.preprocessing import PreprocessingConfig
from ultra_lightdefect.schemas.run_record import RunRecord
from ultra_lightdefect.train.labeled_images import require_matching_references

Settings = Mapping[str, Any]  # Ultralytics settings, by name
InitialWeights = Literal["random", "pretrained", "trained"]  # the last are trained on this kind of data

RECIPE: Settings = {
    "optimizer": "Muon",
    "nbs": 16,  # a step for each batch: at the stock 64, a small data set gets too few
    "cls": 1.0,  # finding and naming a defect matters more than its exact edge
    "cos_lr": True,
    "patience": 0,  # no early stopping: the best model comes when the learning rate has fallen
    "warmup_epochs": 1.0,
    "warmup_bias_lr": 0.0,
    "flipud": 0.5,  # a surface has no top
    "hsv_h": 0.0,  # a change of color may be the defect
    "hsv_s": 0.0,
    "hsv_v": 0.3,
    "scale": 0.3,  # the camera's distance is fixed
    "translate": 0.2,  # or a few images teach where their defects are
    "mosaic": 0.5,
    "cache": True,
    "plots": False,
}
CROP_RECIPE: Settings = {
    "cls": 2.0,  # nearly all of a frame is background, so false positives are the main error
    "scale": 0.15,
    "mosaic": 0.2,  # so that the seam between two parts of a panel is not taken for a defect
    "close_mosaic": 0,
}
CLOSE_MOSAIC_FRACTION = 1 / 6  # of a stage's epochs
# Any other optimizer keeps the stock values, which these would ruin.
WEIGHT_DECAYS = {"muon": 0.1, "adamw": 0.025}
LEARNING_RATES = {
    "muon": {"random": 0.014, "pretrained": 0.007, "trained": 0.003},
    "adamw": {"random": 0.002, "pretrained": 0.002, "trained": 0.002},
}


@dataclass(frozen=True, kw_only=True)
class TrainingBudget:
    """A run sees `sample_count` images or crops within the limits on epochs, and a small set `min_sample_count`."""

    sample_count: int
    min_epochs: int
    max_epochs: int
    min_sample_count: int
    max_small_set_epochs: int

    def compute_epochs(self, epoch_length: int) -> int:
        epochs = min(max(round(self.sample_count / epoch_length), self.min_epochs), self.max_epochs)
        return max(epochs, min(round(self.min_sample_count / epoch_length), self.max_small_set_epochs))


BUDGET = TrainingBudget(
    sample_count=250_000, min_epochs=20, max_epochs=100, min_sample_count=20_000, max_small_set_epochs=600
)

OPTIMIZERS = ("Muon", "AdamW", "Adam", "Adamax", "NAdam", "RAdam", "RMSprop", "SGD", "MuSGD", "auto")
# These do not change what is learned, so a run may resume with other values.
INCIDENTAL_SETTINGS = frozenset({"cache", "device", "plots", "save_period", "verbose", "workers"})
RESERVED_SETTINGS = {
    **dict.fromkeys(("model", "data", "task", "mode", "cfg"), "it follows from the command's own options"),
    **dict.fromkeys(("project", "name", "save_dir", "exist_ok"), "--out names the directory"),
    **dict.fromkeys(("resume", "save"), "every run is saved, and resumes when its command is repeated"),
    **dict.fromkeys(("single_cls", "classes"), "the data set's file defines the classes"),
    "quantize": "`lightdefect export` makes INT8",
    "distill_model": "use `lightdefect distill`",
    "split": "training always chooses its best epoch on val",
    "tile": "crops and tiles are chosen from the data",
    "augmentations": "Albumentations transforms need stock `yolo train`",
}


@dataclass(frozen=True, kw_only=True)
class TrainingConfig:
    """Everything that determines how a command trains.

    Attributes:
        preprocessing: How the model sees images.
        epochs: Of one stage.
        pretrained: Whether a model YAML starts from the shipped weights, if there are any for it.
        learning_rates: `lr0` for each kind of initial weights. Empty for the stock value.
        settings: The other Ultralytics settings.
        user_settings: The settings that the user gave, which a resumed run must repeat or leave out.
    """

    preprocessing: PreprocessingConfig
    epochs: int
    pretrained: bool
    learning_rates: Mapping[str, float]
    settings: Settings
    user_settings: Settings

    def with_epochs(self, epochs: int) -> "TrainingConfig":
        return replace(self, epochs=epochs)

    def with_settings(self, **settings: Any) -> "TrainingConfig":
        return replace(self, settings={**self.settings, **settings})

    def build_settings(self, initial_weights: InitialWeights) -> dict[str, Any]:
        """Return the Ultralytics settings of a stage."""
        settings: dict[str, Any] = {"close_mosaic": round(CLOSE_MOSAIC_FRACTION * self.epochs)}
        if self.learning_rates:
            settings["lr0"] = self.learning_rates[initial_weights]
        settings |= {"epochs": self.epochs, "imgsz": self.preprocessing.long_side, "pretrained": self.pretrained}
        return settings | dict(self.settings)


def check_settings(settings: Settings) -> None:
    """Raise `UserError` for a setting that is unknown, reserved, or of the wrong type."""
    for name in sorted(settings.keys() & RESERVED_SETTINGS):
        raise UserError(f"Leave out {name}={settings[name]}: {RESERVED_SETTINGS[name]}.")
    if not isinstance(settings.get("pretrained", True), bool):
        raise UserError(f"pretrained={settings['pretrained']}: give True or False. Give a checkpoint as the model.")
    try:
        get_cfg(overrides={name: value for name, value in settings.items() if (name, value) != ("epochs", 0)})
    except (SyntaxError, TypeError, ValueError) as error:
        raise UserError(str(error).split("\n\n")[0].strip()) from error
    if str(settings.get("optimizer", "auto")).lower() not in map(str.lower, OPTIMIZERS):
        raise UserError(f"Unknown optimizer={settings['optimizer']}. Choose from: {', '.join(OPTIMIZERS)}.")
    if not isinstance(settings.get("imgsz", 0), int):
        raise UserError(f"imgsz={settings['imgsz']}: training takes one number, the long side. Export takes two.")
    if not isinstance(settings.get("fraction", 1), int | float) or not 0 < settings.get("fraction", 1) <= 1:
        raise UserError(f"fraction={settings['fraction']}: give a number above 0 and up to 1.")
    if settings.get("device") not in (None, "", "cpu"):  # for the CPU, selecting would change the thread count
        try:
            select_device(settings["device"], verbose=False)
        except ValueError as error:
            raise UserError(str(error).splitlines()[0]) from error


def resolve_training_config(
    settings: Settings,
    dataset: Dataset,
    record: RunRecord | None = None,
    *,
    checkpoint_preprocessing: PreprocessingConfig | None = None,
    defaults: Settings | None = None,
    epoch_fraction: float = 1.0,
    allow_zero_epochs: bool = False,
) -> TrainingConfig:
    """Combine, in falling priority: the user's `settings`, those of the run being resumed, `defaults`, the recipe.

    Args:
        settings: From the user.
        dataset: Determines the preprocessing and the default number of epochs.
        record: Of the run directory, if the run has been started before.
        checkpoint_preprocessing: Of a model that is trained further, and keeps it.
        defaults: The command's own.
        epoch_fraction: Multiplies the default number of epochs.
        allow_zero_epochs: For a command that is useful without training.
    """
    check_settings(settings)
    dataset.get_labeled_samples("train")
    if dataset.has_references:
        require_matching_references(dataset)
    user_settings = dict(settings)
    if user_settings.get("imgsz", 1) > 0 and "imgsz" in user_settings:
        user_settings["imgsz"] = round_to_stride(user_settings["imgsz"])
    else:
        user_settings.pop("imgsz", None)  # -1 is Ultralytics' way to ask for an automatic size
    preprocessing = choose_preprocessing(dataset, user_settings.get("imgsz"), checkpoint_preprocessing)
    stored: dict[str, Any] = {}
    if record:
        preprocessing = _restore_preprocessing(record, preprocessing)
        stored = _get_stored_settings(record)
    crops = plan_crops(preprocessing, dataset)
    merged = {**RECIPE, **(CROP_RECIPE if crops else {}), **(defaults or {}), **stored, **user_settings}
    optimizer = merged["optimizer"].lower()
    if optimizer in WEIGHT_DECAYS:  # crops are harder to memorize
        merged.setdefault("weight_decay", WEIGHT_DECAYS[optimizer] / (2 if crops else 1))
    learning_rates = (record and record.learning_rates) or LEARNING_RATES.get(optimizer, {})
    default_epochs = BUDGET.compute_epochs(crops.count if crops else len(dataset.get_samples("train")))
    epochs = merged.pop("epochs", max(round(epoch_fraction * default_epochs), 1))
    if epochs == 0 and not allow_zero_epochs:
        raise UserError("epochs=0 would train nothing. Give 1 or more.")
    merged.pop("imgsz", None)
    return TrainingConfig(
        preprocessing=preprocessing,
        epochs=epochs,
        pretrained=merged.pop("pretrained", True),
        learning_rates=learning_rates,
        settings=merged,
        user_settings=user_settings,
    )


def _get_stored_settings(record: RunRecord) -> dict[str, Any]:
    """Leaves out what `build_settings` derived for the first stage, unless the user gave it."""
    derived = {"lr0", "close_mosaic"} - set(record.user_settings)
    excluded = RESERVED_SETTINGS.keys() | derived
    return {name: value for name, value in record.job.items() if name in DEFAULT_CFG_DICT and name not in excluded}


def _restore_preprocessing(record: RunRecord, chosen: PreprocessingConfig) -> PreprocessingConfig:
    if record.preprocessing:
        return parse_view(record.preprocessing, chosen.input_channels)
    return replace(chosen, height=record.job["imgsz"], width=record.job["imgsz"])
