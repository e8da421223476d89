import struct
import sys
from pathlib import Path

import cv2
import numpy as np
import PIL.Image
import pytest
from helpers.media import encode_image, encode_pages, list_errors, load_frames, make_texture

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.runtime.images import find_file_names, read_image

IMAGE = make_texture()
GRAY = IMAGE[..., 0].copy()
JPEG = encode_image(IMAGE, ".jpg")
END_MARKER = b"\xff\xd9"
JPEG_VARIANTS = {
    "baseline": JPEG,
    "gray": encode_image(GRAY, ".jpg"),
    "progressive": encode_image(IMAGE, ".jpg", [cv2.IMWRITE_JPEG_PROGRESSIVE, 1]),
    "restart_markers": encode_image(IMAGE, ".jpg", [cv2.IMWRITE_JPEG_RST_INTERVAL, 4]),
    "header_padding": JPEG.replace(b"\xff\xdb", b"ab\xff\xdb", 1),
    "progressive_header_padding": encode_pages([IMAGE], "JPEG", progressive=True).replace(b"\xff\xdb", b"a\xff\xdb", 1),
    "restart_padding": encode_image(IMAGE, ".jpg", [cv2.IMWRITE_JPEG_RST_INTERVAL, 4]).replace(
        b"\xff\xd0", bytes(10) + b"\xff\xd0", 1
    ),
    "scan_padding": JPEG[:-2] + bytes(100) + END_MARKER,
    "trailer": JPEG + b"camera data",
    "icc_marker": JPEG[:20] + b"\xff\xe2\0\x14ICC_PROFILE\0\5\1abcd" + JPEG[20:],
    "jfif_revision": JPEG[:11] + b"\3" + JPEG[12:],
    "exif_rotation": encode_pages(
        [IMAGE], "JPEG", exif=b"Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0\6\0\0\0\0\0\0\0"
    ),
}
STILL_IMAGES = {
    **{
        suffix: encode_image(IMAGE, f".{suffix}")
        for suffix in ["png", "bmp", "tif", "webp", "jp2", "ppm", "pam", "ras", "avif"]
    },
    "pgm": encode_image(GRAY, ".pgm"),
    "png_16_bit": encode_image(GRAY.astype(np.uint16) * 16),
    "tif_16_bit_color": encode_image(IMAGE.astype(np.uint16) * 16, ".tif"),
    "tif_gray": encode_image(GRAY, ".tif"),
    "tif_uncompressed": encode_pages([IMAGE], "TIFF"),
    "tif_deflate": encode_pages([IMAGE], "TIFF", compression="tiff_adobe_deflate"),
    "tif_rotated": encode_pages([IMAGE], "TIFF", compression="tiff_lzw", tiffinfo={274: 6}),
    "big_tiff": encode_pages([IMAGE], "TIFF", big_tiff=True),
    **JPEG_VARIANTS,
}
PAGES = [make_texture(seed) for seed in range(3)]
PAGES_16_BIT = [page[..., 0].astype(np.uint16) * 16 for page in PAGES]
MULTI_PAGE_IMAGES = {
    "tiff": (PAGES, encode_pages(PAGES, "TIFF")),
    "tiff_lzw": (PAGES, encode_pages(PAGES, "TIFF", compression="tiff_lzw")),
    "tiff_16_bit": (PAGES_16_BIT, encode_pages(PAGES_16_BIT, "TIFF", compression="tiff_lzw")),
    "big_tiff": (PAGES, encode_pages(PAGES, "TIFF", big_tiff=True)),
    "apng": (PAGES, encode_pages(PAGES, "PNG")),
    "gif": (PAGES, encode_pages(PAGES, "GIF")),
    "webp": (PAGES, encode_pages(PAGES, "WEBP", lossless=True)),
    "avif": (PAGES, encode_pages(PAGES, "AVIF", speed=10, subsampling="4:4:4")),
    "mpo": (PAGES, encode_pages(PAGES, "MPO", quality=95, subsampling=0)),
    "concatenated_jpeg": (PAGES, b"".join(encode_pages([page], "JPEG", quality=95, subsampling=0) for page in PAGES)),
    "concatenated_ppm": (PAGES, b"".join(encode_image(page, ".ppm") for page in PAGES)),
}


def write_image(content):
    Path("image.png").write_bytes(content)  # the content decides the format
    return "image.png"


@pytest.mark.parametrize("name", STILL_IMAGES)
def test_read_image_valid_file_equals_opencv(name):
    content = STILL_IMAGES[name]
    for flags in (cv2.IMREAD_ANYCOLOR | cv2.IMREAD_ANYDEPTH, cv2.IMREAD_COLOR, cv2.IMREAD_GRAYSCALE):
        expected = cv2.imdecode(np.frombuffer(content, np.uint8), flags)
        actual = read_image(write_image(content), flags)
        assert (actual.shape, actual.dtype, actual.flags.writeable) == (expected.shape, expected.dtype, True)
        np.testing.assert_allclose(actual, expected, atol=1 if flags == cv2.IMREAD_GRAYSCALE else 0)
    assert len(load_frames("image.png")) == 1


@pytest.mark.parametrize("name", STILL_IMAGES)
def test_read_image_truncated_file_raises(name):
    content = STILL_IMAGES[name]
    for length in (0, 3, 30, len(content) // 2, len(content) * 9 // 10):
        with pytest.raises(UserError, match=r"image\.png is not a readable image"):
            read_image(write_image(content[:length]))


@pytest.mark.parametrize("name", JPEG_VARIANTS)
@pytest.mark.parametrize("tail", [END_MARKER, bytes(9000), bytes(9000) + END_MARKER], ids=["end", "zeros", "both"])
def test_read_image_jpeg_with_missing_scan_data_raises(name, tail):
    content = JPEG_VARIANTS[name]
    with pytest.raises(UserError, match="truncated"):
        read_image(write_image(content[: len(content) * 3 // 4] + tail))


@pytest.mark.parametrize("name", ["png", "tif", "tif_gray", "tif_16_bit_color", "tif_deflate", "baseline"])
def test_read_image_zeroed_compressed_block_raises(name):
    content = bytearray(STILL_IMAGES[name])
    quarter = len(content) // 4
    content[quarter : 2 * quarter] = bytes(quarter)
    with pytest.raises(UserError):
        read_image(write_image(content))


@pytest.mark.parametrize("name", ["png", "webp", "jp2", "avif", "tif"])
def test_read_image_preallocated_compressed_file_raises(name):
    content = STILL_IMAGES[name]
    with pytest.raises(UserError):
        read_image(write_image(content[: len(content) * 3 // 4].ljust(len(content), b"\0")))


def test_read_image_oversized_jpeg_header_raises_before_allocating():
    offset = JPEG.index(b"\xff\xc0") + 5
    with pytest.raises(UserError, match="65000 x 65000"):
        read_image(write_image(JPEG[:offset] + struct.pack(">HH", 65000, 65000) + JPEG[offset + 4 :]))


@pytest.mark.parametrize(
    ("module_name", "name", "package"), [("simplejpeg", "gray", "simplejpeg"), ("PIL.Image", "tif", "pillow")]
)
def test_read_image_missing_decoder_names_package(monkeypatch, module_name, name, package):
    monkeypatch.setitem(sys.modules, module_name, None)
    with pytest.raises(UserError, match=f"pip install {package}"):
        read_image(write_image(STILL_IMAGES[name]))


@pytest.mark.parametrize("name", MULTI_PAGE_IMAGES)
def test_iter_frames_multi_page_file_yields_every_page(name):
    expected_pages, content = MULTI_PAGE_IMAGES[name]
    for actual, expected in zip(load_frames(write_image(content)), expected_pages, strict=True):
        assert actual.dtype == expected.dtype
        assert cv2.absdiff(actual, expected).mean() < 15  # lossy formats; another page differs by over 60


@pytest.mark.parametrize("name", MULTI_PAGE_IMAGES)
def test_iter_frames_truncated_multi_page_file_has_error(name):
    _, content = MULTI_PAGE_IMAGES[name]
    for length in np.linspace(5, len(content) - 40, 23, dtype=int):
        assert list_errors(load_frames(write_image(content[:length]))), length


@pytest.mark.parametrize("format_name", ["TIFF", "GIF", "PNG"])
def test_iter_frames_file_truncated_between_pages_has_error(format_name):
    content = encode_pages(PAGES, format_name)
    two_page_length = len(encode_pages(PAGES[:2], format_name))
    for length in range(two_page_length - 16, two_page_length + 4):
        assert list_errors(load_frames(write_image(content[:length]))), length


def test_iter_frames_cyclic_tiff_directory_has_error():
    content = bytearray(encode_pages([IMAGE], "TIFF"))
    (entry_count,) = struct.unpack_from("<H", content, 8)
    struct.pack_into("<I", content, 10 + 12 * entry_count, 8)
    assert "corrupt" in load_frames(write_image(content))[-1]


@pytest.mark.parametrize("format_name", ["TIFF", "MPO"])
def test_iter_frames_embedded_preview_is_not_a_page(format_name):
    preview = PIL.Image.fromarray(IMAGE[::4, ::4])
    preview.encoderinfo = {"tiffinfo": {254: 1}}
    PIL.Image.fromarray(IMAGE).save("image", format_name, save_all=True, append_images=[preview])
    assert [frame.shape for frame in load_frames("image")] == [IMAGE.shape]


def test_find_file_names_follows_links_without_cycles_or_hidden_files():
    for name in ("data/b/x.PNG", "data/a.png", "data/.hidden/y.png", "data/._a.png", "data/a.txt", "other/z.png"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).touch()
    Path("data/linked").symlink_to("../other")
    Path("data/b/cycle").symlink_to("..")
    assert find_file_names(Path("data"), {".png"}) == ["a.png", "b/x.PNG", "linked/z.png"]


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::RuntimeWarning")
@pytest.mark.parametrize("name", ["baseline", "progressive", "png", "tif", "big_tiff", *MULTI_PAGE_IMAGES])
def test_iter_frames_corrupt_bytes_raise_only_from_load(name):
    content = np.frombuffer(STILL_IMAGES.get(name) or MULTI_PAGE_IMAGES[name][1], np.uint8)
    random = np.random.default_rng(0)
    for _ in range(20):
        corrupt_content = content.copy()
        corrupt_content[random.integers(-200, 200, 3)] = random.integers(0, 256, 3)  # where the headers are
        assert load_frames(write_image(corrupt_content.tobytes()))
