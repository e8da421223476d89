"""Reading text, JSON, XML and YAML files, within limits on their size and nesting."""

import json
import re
from pathlib import Path
from typing import Any, ClassVar
from xml.etree import ElementTree

import numpy as np
import yaml

from ultra_lightdefect.errors import UserError

MAX_TEXT_BYTES = 16 * 2**20
MAX_LISTING_BYTES = 512 * 2**20  # one JSON, XML or CSV file may hold a whole data set, and LabelMe embeds the image
MAX_NESTING_DEPTH = 100
MAX_YAML_NODES = 1_000_000  # with aliases expanded

_LISTING_SUFFIXES = (".json", ".xml", ".csv", ".tsv")
_NON_STRUCTURAL_BYTES = bytes(set(range(256)) - set(b'[]{}"'))


class NestingLimitError(UserError):
    """A document is nested deeper than `MAX_NESTING_DEPTH`, or its aliases expand to over `MAX_YAML_NODES`."""


class _TextLoader(yaml.CSafeLoader):
    """Resolves only nulls and merge keys, so that `010`, `no` and `2024-02-30` stay strings."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first_character: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first_character, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


def read_text(path: Path) -> str:
    """Return the content of a UTF-8 file, without its byte order mark."""
    try:
        return _read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def read_json(path: Path) -> Any:
    """Return the parsed content of a JSON file."""
    text = read_text(path)
    if _measure_json_depth(text) > MAX_NESTING_DEPTH:
        raise _build_nesting_error(path)
    try:
        return json.loads(text)
    except ValueError as error:
        raise UserError(f"{path} is not valid JSON: {error}.") from error


def read_xml(path: Path) -> ElementTree.Element:
    """Return the root element of an XML file. Tags are in lowercase, without their namespaces."""
    content = _read_bytes(path).lstrip()
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise UserError(f"{path} is not readable XML ({error}). Repair it, and save it as UTF-8.") from error
    level = [root]
    for _ in range(MAX_NESTING_DEPTH):
        for element in level:
            element.tag = element.tag.rpartition("}")[2].lower()
        level = [child for element in level for child in element]
        if not level:
            return root
    raise _build_nesting_error(path)


def read_yaml(path: Path, *, scalars_as_text: bool = False) -> Any:
    """Read a YAML file.

    Args:
        path: The file.
        scalars_as_text: Whether to return numbers, booleans and dates as the strings that were written.

    Returns:
        The parsed document.
    """
    text = read_text(path)
    try:
        _check_yaml_limits(text, path)
        return yaml.load(text, _TextLoader if scalars_as_text else yaml.CSafeLoader)
    except UserError:
        raise
    except (yaml.YAMLError, ValueError) as error:  # ValueError: a date that does not exist
        raise UserError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error


def _read_bytes(path: Path) -> bytes:
    limit = MAX_LISTING_BYTES if path.suffix.lower() in _LISTING_SUFFIXES else MAX_TEXT_BYTES
    if path.stat().st_size > limit:
        raise UserError(f"{path} is over the limit of {limit // 2**20} MB for a {path.suffix} file.")
    return path.read_bytes()


def _build_nesting_error(path: Path) -> NestingLimitError:
    return NestingLimitError(f"{path} is nested deeper than the limit of {MAX_NESTING_DEPTH} levels. Remove the file.")


def _measure_json_depth(text: str) -> int:
    structure = re.sub(rb'\\[\\"]', b"", text.encode()).translate(None, _NON_STRUCTURAL_BYTES)
    outside_strings = b"".join(structure.replace(b'""', b"").split(b'"')[::2])
    is_opening = np.isin(np.frombuffer(outside_strings, np.uint8), list(b"[{"))
    return int(np.where(is_opening, np.int8(1), np.int8(-1)).cumsum(dtype=np.int32).max(initial=0))


def _check_yaml_limits(text: str, path: Path) -> None:
    """Measure the document from the parser's events, which do not expand aliases."""
    node_count = 0
    anchor_sizes: dict[str | None, int] = {}
    open_collections: list[tuple[str | None, int]] = []  # the anchor, and `node_count` at the start
    for event in yaml.parse(text, yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, node_count))
            anchor_sizes[event.anchor] = MAX_YAML_NODES  # an alias inside its own anchor expands without end
            node_count += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start_count = open_collections.pop()
            anchor_sizes[anchor] = node_count - start_count
        elif isinstance(event, yaml.AliasEvent):
            node_count += anchor_sizes.get(event.anchor, 1)
        else:
            node_count += 1
        if len(open_collections) > MAX_NESTING_DEPTH:
            raise _build_nesting_error(path)
        if node_count > MAX_YAML_NODES:
            raise NestingLimitError(f"{path} expands to over the limit of {MAX_YAML_NODES:,} values. Remove the file.")
