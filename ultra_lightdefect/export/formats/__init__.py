"""The registry of export formats. Importing it loads no exporter, and no library that one needs."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from ultra_lightdefect.errors import UserError

if TYPE_CHECKING:
    from ultra_lightdefect.export.formats.base import Exporter

PRECISIONS = ("fp32", "int8")


@dataclass(frozen=True, kw_only=True)
class FormatInfo:
    """An entry of the registry.

    Attributes:
        class_name: Of the `Exporter` in the module `<format>_exporter`.
        option_names: The arguments of `export` that its constructor takes, and that other formats refuse.
    """

    class_name: str
    option_names: tuple[str, ...] = ()


FORMATS = {
    "onnx": FormatInfo(class_name="OnnxExporter"),
    "openvino": FormatInfo(class_name="OpenVinoExporter"),
    "ncnn": FormatInfo(class_name="NcnnExporter"),
    "rknn": FormatInfo(class_name="RknnExporter", option_names=("target", "rknn_python")),
}


def create_exporter(format: str, **options: object) -> "Exporter":
    """Return the exporter of a format.

    Args:
        format: A key of `FORMATS`.
        **options: Format-specific options. None means that an option was not given.

    Raises:
        UserError: The format is unknown, an option does not apply to it, or its converter is not installed.
    """
    if format not in FORMATS:
        raise UserError(f"Unknown format={format!r}. Choose from: {', '.join(FORMATS)}.")
    info = FORMATS[format]
    given_options = {name: value for name, value in options.items() if value is not None}
    for name, value in given_options.items():
        if name not in info.option_names:
            owners = [other for other, other_info in FORMATS.items() if name in other_info.option_names]
            raise UserError(f"{name}={value} applies to format={' or '.join(owners)}, not to format={format}.")
    exporter_class = getattr(import_module(f"{__name__}.{format}_exporter"), info.class_name)
    return exporter_class(**given_options)
