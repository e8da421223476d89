import shutil

import pytest
from helpers.label_files import make_sample, write_images

from ultra_lightdefect.data.fingerprints import encode_training_images, find_trained_samples, merge_training_images
from ultra_lightdefect.errors import UserError


@pytest.fixture
def samples():
    return list(map(make_sample, write_images(count=9)))


def test_find_trained_samples_with_renamed_file_recognizes_it(samples):
    encoded = encode_training_images(samples[:5])
    renamed = make_sample(shutil.copy(samples[0].path, "renamed.png"))
    assert find_trained_samples([*samples[4:], renamed], encoded) == [samples[4], renamed]
    assert find_trained_samples(samples, None) == []


def test_merge_training_images_equals_encoding_of_union(samples):
    merged = merge_training_images(encode_training_images(samples[3:]), None, encode_training_images(samples[:6]))
    assert merged == encode_training_images(samples)
    assert len(merged) <= 12 * len(samples)


@pytest.mark.parametrize("encoded", ["2:AAAAAAAAAAA=", "1:AAAA", "1:?"])
def test_find_trained_samples_with_corrupt_encoding_is_refused(encoded):
    with pytest.raises(UserError, match="corrupt or from a later release"):
        find_trained_samples([], encoded)
