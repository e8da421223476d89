import csv
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from helpers.inspection import COMMAND, DEFECTIVE_PATH, DEFECTIVE_PNG, MODEL, load_good_image, read_records, wait_until
from helpers.media import encode_image
from helpers.rtsp_server import RtspServer

from ultra_lightdefect.cli import main
from ultra_lightdefect.runtime.images import read_image

NOT_IN_EDGE_INSTALL = [
    *("av", "filelock", "joblib", "matplotlib", "msgspec", "onnx", "openvino", "PIL", "scipy", "simplejpeg"),
    *("starlette", "tabulate", "torch", "tqdm", "ultralytics", "yaml"),
]


@contextmanager
def start_inspect(source, *options, stdout=subprocess.DEVNULL):
    command = [*COMMAND, "inspect", MODEL, source, "--out", "out", "--threads", "1", *options]
    with subprocess.Popen(command, stdout=stdout) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for_records(count):
    wait_until(lambda: len(read_records()) >= count)
    return read_records()


def test_inspect_edge_install_reads_png_and_bmp_and_names_missing_decoder():
    Path("parts").mkdir()
    for suffix in (".bmp", ".jpg", ".png"):
        Path(f"parts/a{suffix}").write_bytes(encode_image(read_image(DEFECTIVE_PATH), suffix))
    code = (
        f"import sys; sys.modules.update(dict.fromkeys({NOT_IN_EDGE_INSTALL})); "
        "from ultra_lightdefect.cli import main; sys.exit(main())"
    )
    command = [sys.executable, "-c", code, "inspect", MODEL, "parts", "--out", "out", "--save-labels"]
    assert subprocess.run(command).returncode == 3
    assert [record["verdict"] for record in read_records()] == ["fail", "error", "fail"]
    assert "pip install simplejpeg" in read_records()[1]["error"]


def test_inspect_closed_standard_output_finishes_every_frame():
    Path("parts").mkdir()
    for index in range(30):
        Path(f"parts/{index}.png").write_bytes(DEFECTIVE_PNG)
    read_descriptor, write_descriptor = os.pipe()
    os.close(read_descriptor)
    with start_inspect("parts", stdout=write_descriptor) as process:
        os.close(write_descriptor)
        assert process.wait(60) == 1
    assert len(read_records()) == 30


def test_inspect_watch_resumes_after_kill_with_each_file_once(capsys):
    Path("in").mkdir()
    Path("in/a.png").write_bytes(DEFECTIVE_PNG)
    with start_inspect("in", "--watch"):
        wait_for_records(1)
        Path("in/b.png").write_bytes(encode_image(load_good_image()))
        wait_for_records(2)
        assert main(["inspect", str(MODEL), "in", "--out", "out", "--watch"]) == 2
        assert "in use" in capsys.readouterr().err
    with Path("out/results.jsonl").open("a") as file:
        file.write('{"version": 1, "source": "in/c.p')
    Path("in/c.png").write_bytes(DEFECTIVE_PNG)
    with start_inspect("in", "--watch") as process:
        wait_until(lambda: "in/c.png" in Path("out/results.csv").read_text())
        process.terminate()
        assert process.wait(60) == 130
    expected = [("in/a.png", "fail"), ("in/b.png", "pass"), ("in/c.png", "fail")]
    assert [(record["source"], record["verdict"]) for record in read_records()] == expected
    rows = csv.DictReader(Path("out/results.csv").read_text("utf-8-sig").splitlines())
    assert [(row["source"], row["verdict"]) for row in rows] == expected
    assert len(list(Path("out/rejects").iterdir())) == 2
    assert "3 frames" in Path("out/report.html").read_text()


def test_inspect_rtsp_stream_records_loss_and_reconnects():
    with RtspServer() as server, start_inspect(server.url.replace("//", "//operator:secret@")) as process:
        server.send(load_good_image(), None, read_image(DEFECTIVE_PATH))
        assert [record["verdict"] for record in wait_for_records(3)[:3]] == ["pass", "error", "fail"]
        process.terminate()
        assert process.wait(60) == 130
    assert not any(b"secret" in path.read_bytes() for path in Path("out").glob("*.*"))
    assert Path("out/report.html").exists()
