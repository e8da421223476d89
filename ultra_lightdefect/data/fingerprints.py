"""A compact record of the images that a model was trained on, so that evaluation can exclude them.

An encoding is `"1:"` followed by the base64 of the sorted 8-byte SHA-256 prefixes of the image files: under 11
characters per image. It depends on the files' bytes only, so renaming, moving or re-splitting them changes nothing.
"""

import base64
import binascii
import hashlib
from collections.abc import Iterable
from pathlib import Path

from ultra_lightdefect.data.samples import Sample
from ultra_lightdefect.errors import UserError

ENCODING_PREFIX = "1:"
DIGEST_BYTES = 8


def compute_file_digest(path: Path) -> bytes:
    """Return the first `DIGEST_BYTES` bytes of the SHA-256 of the file at `path`."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()[:DIGEST_BYTES]


def encode_training_images(samples: Iterable[Sample]) -> str:
    """Return the ASCII encoding of the image files of `samples`, which does not depend on their order."""
    return _encode_digests({compute_file_digest(sample.path) for sample in samples})


def merge_training_images(*encodings: str | None) -> str:
    """Return the encoding of the union of `encodings`, for a fine-tuned model. None counts as no images."""
    return _encode_digests({digest for encoded in encodings for digest in _decode_digests(encoded)})


def find_trained_samples(samples: Iterable[Sample], encoded: str | None) -> list[Sample]:
    """Find the samples that a model was trained on.

    Args:
        samples: The samples to look up.
        encoded: A result of `encode_training_images`, or None for a model that stores none.

    Returns:
        The samples whose image file is in `encoded`, in their given order.
    """
    digests = _decode_digests(encoded)
    if not digests:
        return []
    return [sample for sample in samples if compute_file_digest(sample.path) in digests]


def _encode_digests(digests: set[bytes]) -> str:
    return ENCODING_PREFIX + base64.b64encode(b"".join(sorted(digests))).decode("ascii")


def _decode_digests(encoded: str | None) -> set[bytes]:
    if not encoded:
        return set()
    message = f"The model's list of training images, {encoded[:20]!r}..., is corrupt or from a later release."
    try:
        content = base64.b64decode(encoded.removeprefix(ENCODING_PREFIX), validate=True)
    except binascii.Error as error:
        raise UserError(message) from error
    if not encoded.startswith(ENCODING_PREFIX) or len(content) % DIGEST_BYTES:
        raise UserError(message)
    return {content[start : start + DIGEST_BYTES] for start in range(0, len(content), DIGEST_BYTES)}
