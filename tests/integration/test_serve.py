import base64
import hashlib
import itertools
import json
import re
import resource
import shutil
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers.inspection import (
    DEFECTIVE_PATH,
    DEFECTIVE_PNG,
    MODEL,
    ROOT,
    load_good_image,
    read_records,
    wait_until,
    write_model,
    write_reference_model,
)
from helpers.media import encode_image, encode_pages
from helpers.server import ServerProcess

from ultra_lightdefect.errors import UserError
from ultra_lightdefect.pipeline.inspection import inspect
from ultra_lightdefect.runtime.images import read_image
from ultra_lightdefect.service import serve

TOKEN = "0123456789abcdef"
MANUAL = (ROOT / "docs/serve.md").read_text()


@pytest.fixture(scope="module")
def good_png():
    return encode_image(load_good_image())


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    directory = tmp_path_factory.mktemp("serve")
    model = write_model(directory / "model.onnx", has_frame_limits=True)
    options = ["--max-body-mb", 0.2, "--max-pending", 2, "--pass-fraction", 0]
    with ServerProcess(*options, model=model, out=directory / "out") as process:
        yield process


@pytest.fixture(scope="module")
def protected_server(tmp_path_factory):
    with ServerProcess(out=tmp_path_factory.mktemp("serve"), token=TOKEN) as process:
        yield process


def get_label_name(record):
    return Path(record["label"]).stem


def compute_sha256(path):
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


def test_inspect_part_reply_is_stored_record_with_verdict_of_inspect(server, good_png):
    inspect(MODEL, [read_image(DEFECTIVE_PATH), load_good_image()], "out", threads=1)
    for content, expected in zip([DEFECTIVE_PNG, good_png], read_records(), strict=True):
        record = server.inspect_part(content, "lot 7/孔&1").document
        assert read_records(server.output_directory)[-1] == record
        assert (record["part_id"], record["verdict"]) == ("lot 7/孔&1", expected["verdict"])
        for actual_defect, expected_defect in zip(record["defects"], expected["defects"], strict=True):
            np.testing.assert_allclose(actual_defect["xyxy"], expected_defect["xyxy"], atol=1)


@pytest.mark.parametrize("fault", ["empty", "text", "truncated", "dark", "two_pages"])
def test_inspect_part_unusable_image_is_status_200_with_error(server, good_png, fault):
    content = {
        "empty": b"",
        "text": b"{}",
        "truncated": good_png[:-500],
        "dark": encode_image(load_good_image() // 5),
        "two_pages": encode_pages([load_good_image(), read_image(DEFECTIVE_PATH)], "TIFF"),
    }[fault]
    reply = server.inspect_part(content)
    assert (reply.status, reply.document["verdict"]) == (200, "error")
    assert read_records(server.output_directory)[-1] == reply.document


def test_inspect_part_oversized_body_is_413_before_it_is_sent(server):
    with server.start_upload(content_length=10**12) as connection:
        assert b" 413 " in connection.recv(4096)
    chunked_reply = server.inspect_part(iter([bytes(150_000)] * 2))
    assert (chunked_reply.status, chunked_reply.document["verdict"]) == (413, "error")


def test_inspect_part_overload_is_503_until_requests_end(server, good_png):
    with server.start_upload(100), server.start_upload(100):
        wait_until(lambda: server.read_metric("lightdefect_pending_requests") == 2)
        reply = server.inspect_part(good_png)
        assert (reply.status, reply.document["verdict"], reply.headers["Retry-After"]) == (503, "error", "1")
        assert server.send_request("GET", "/healthz").status == 200
    wait_until(lambda: server.read_metric("lightdefect_pending_requests") == 0)
    assert server.inspect_part(good_png).document["verdict"] == "pass"


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://site.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "site.example", "Origin": "http://site.example", "Sec-Fetch-Site": "same-origin"},
    ],
)
def test_access_request_from_other_site_is_403(server, good_png, headers):
    record_count = len(read_records(server.output_directory))
    assert server.inspect_part(good_png, headers=headers).status == 403
    assert server.send_request("GET", "/v1/status", headers=headers).status == 403
    assert len(read_records(server.output_directory)) == record_count


def test_access_token_is_required_everywhere_but_health(protected_server, good_png):
    for path in ("/", "/metrics", "/v1/status", "/v1/frames/x", "/v1/model/reload"):
        assert protected_server.send_request("GET", path).status == 401
    assert protected_server.send_request("GET", "/healthz").status == 200
    basic_credentials = base64.b64encode(f"operator:{TOKEN}".encode()).decode()
    expected = {f"Bearer {TOKEN}": 200, f"Basic {basic_credentials}": 200, "Bearer wrong": 401, "Basic é": 401}
    for authorization, status in expected.items():
        assert protected_server.inspect_part(good_png, headers={"Authorization": authorization}).status == status


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"host": "0.0.0.0"}, "requires a token"),
        ({"token": "short"}, "minimum is 16"),
        ({"port": 70000}, "port=70000"),
        ({"max_storage_mb": 0}, "max_storage_mb=0"),
        ({"model": "missing.onnx"}, "does not exist"),
    ],
)
def test_serve_invalid_option_raises_before_writing(monkeypatch, options, message):
    monkeypatch.delenv("LIGHTDEFECT_TOKEN", raising=False)
    with pytest.raises(UserError, match=message):
        serve(**{"model": MODEL, "out": "out", "port": 0} | options)
    assert not Path("out").exists()


def test_serve_occupied_port_or_directory_raises(server):
    with pytest.raises(UserError, match="Cannot listen"):
        serve(MODEL, "out", port=server.port)
    with pytest.raises(UserError, match="in use by another process"):
        serve(MODEL, server.output_directory, port=0)
    Path("notes.txt").touch()
    with pytest.raises(UserError, match="not empty"):
        serve(MODEL, ".", port=0)


def test_serve_rules_and_reference_apply():
    model = write_reference_model()
    with pytest.raises(UserError, match="`reference`"):
        serve(model, "out", port=0)
    Path("rules.yaml").write_text("defaults: {max_count: 20}")
    with ServerProcess("--rules", "rules.yaml", "--reference", DEFECTIVE_PATH, model=model) as server:
        record = server.inspect_part(DEFECTIVE_PNG).document
    assert (record["verdict"], record["reference"]) == ("pass", DEFECTIVE_PATH.name) and record["defects"]


def test_metrics_and_schema_describe_replies(server):
    initial_count = server.read_metric('lightdefect_frames_total{verdict="fail"}')
    record = server.inspect_part(DEFECTIVE_PNG).document
    assert server.read_metric('lightdefect_frames_total{verdict="fail"}') == initial_count + 1
    assert server.read_metric("lightdefect_frame_statistic") >= 0
    schema = server.send_request("GET", "/openapi.json").document
    record_schema = schema["components"]["schemas"]["Record"]
    assert set(record_schema["required"]) <= record.keys() <= record_schema["properties"].keys()
    for path, operations in schema["paths"].items():
        (method,) = operations
        reply = server.send_request(method.upper(), path.replace("{name}", get_label_name(record)))
        assert reply.status == (400 if path.endswith("review") else 200), path


def test_review_reject_decision_rewrites_label(server):
    record = server.inspect_part(DEFECTIVE_PNG).document
    assert (server.output_directory / record["picture"]).read_bytes() == DEFECTIVE_PNG
    path = f"/v1/frames/{get_label_name(record)}"
    for decision, shape_count in [("overrule", 0), ("confirm", len(record["defects"]))]:
        assert server.send_request("POST", f"{path}/review?decision={decision}").status == 200
        label = json.loads((server.output_directory / record["label"]).read_text())
        assert (label["flags"]["reviewed"], len(label["shapes"])) == (True, shape_count)
        assert server.send_request("GET", "/v1/status").document["rejects"][0]["decision"] == decision
    preview = cv2.imdecode(np.frombuffer(server.send_request("GET", path).content, np.uint8), cv2.IMREAD_COLOR)
    assert cv2.absdiff(preview, read_image(DEFECTIVE_PATH)).max() > 80
    assert server.send_request("POST", "/v1/frames/unknown/review?decision=confirm").status == 404


def test_serve_restart_after_kill_has_every_answered_part(good_png):
    answered_records = []

    def send_parts(server, client_index):
        with suppress(OSError, HTTPException):
            for index in itertools.count():
                content = DEFECTIVE_PNG if index % 2 else good_png
                answered_records.append(server.inspect_part(content, f"{client_index}-{index}").document)

    with ThreadPoolExecutor(3) as executor, ServerProcess() as server:
        for client_index in range(3):
            executor.submit(send_parts, server, client_index)
        wait_until(lambda: len(answered_records) > 40)
    with Path("out/results.jsonl").open("a") as file:
        file.write('{"version": 1, "sou')
    with ServerProcess() as server:
        answered_records.append(server.inspect_part(good_png, "after restart").document)
        stored_records = read_records()
        assert all(record in stored_records for record in answered_records)
        assert sum(server.send_request("GET", "/v1/status").document["verdicts"].values()) == len(stored_records)
    assert all(Path("out", record["picture"]).exists() for record in stored_records if record["verdict"] == "fail")


def test_serve_sigterm_finishes_request_in_flight():
    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.port)) == 0

    with ServerProcess() as server, server.start_upload(len(DEFECTIVE_PNG)) as connection:
        wait_until(lambda: server.read_metric("lightdefect_pending_requests") == 1)
        server.process.terminate()
        wait_until(lambda: not is_listening())
        connection.sendall(DEFECTIVE_PNG)
        reply = connection.makefile("rb").read()
        assert server.process.wait(60) == 0
    assert json.loads(reply.partition(b"\r\n\r\n")[2]) == read_records()[0]


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_inspect_part_unwritable_record_is_503_and_recovers(good_png):
    with ServerProcess("--pass-fraction", 0) as server:
        server.inspect_part(good_png, "first")
        unlimited = resource.RLIM_INFINITY
        size_limit = Path("out/results.jsonl").stat().st_size + 20
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size_limit, unlimited))
        reply = server.inspect_part(good_png, "second")
        assert (reply.status, reply.document["verdict"]) == (503, "error")
        assert server.send_request("GET", "/healthz").status == 503
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        server.inspect_part(good_png, "third")
    assert [record["part_id"] for record in read_records()] == ["first", "third"]


def test_reload_model_under_load_drops_no_request_and_keeps_model_if_bad():
    replies = []
    is_finished = threading.Event()

    def send_parts():
        while not is_finished.wait(0.01):
            replies.append(server.inspect_part(DEFECTIVE_PNG))

    def wait_for_model(path):
        start_index = len(replies) + 1
        wait_until(lambda: any(reply.document["model"] == compute_sha256(path) for reply in replies[start_index:]))

    strict_model = write_model("strict.onnx", conf=0.999)
    bad_contents = [MODEL.read_bytes()[:9000], write_model(unusable_reason="it misses every defect").read_bytes()]
    with ServerProcess(model=shutil.copy(MODEL, "current.onnx")) as server, ThreadPoolExecutor(1) as executor:
        client = executor.submit(send_parts)
        try:
            for content in bad_contents:
                Path("current.onnx").write_bytes(content)
                assert server.send_request("POST", "/v1/model/reload").status == 422
                wait_for_model(MODEL)
            assert "not replaced" in server.send_request("GET", "/v1/status").document["alerts"][0]
            shutil.copy(strict_model, "current.onnx")
            assert server.send_request("POST", "/v1/model/reload").document["threshold"] == 0.999
            wait_for_model(strict_model)
            shutil.copy(MODEL, "current.onnx")
            server.process.send_signal(signal.SIGHUP)
            wait_for_model(MODEL)
        finally:
            is_finished.set()
        client.result()
    actual = {(reply.status, reply.document["model"], reply.document["verdict"]) for reply in replies}
    assert actual == {(200, compute_sha256(MODEL), "fail"), (200, compute_sha256(strict_model), "pass")}


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_documented_curl_command_gets_verdict(server):
    command = re.search(r"^curl .*/v1/inspect.*", MANUAL, re.MULTILINE)[0].replace("8080", str(server.port))
    shutil.copy(DEFECTIVE_PATH, "part.png")
    output = subprocess.run(f"{command} --noproxy '*'", shell=True, check=True, capture_output=True).stdout
    assert json.loads(output)["verdict"] == "fail"


@pytest.mark.skipif(
    not (shutil.which("g++") and shutil.which("curl-config") and Path("/usr/include/nlohmann").exists()),
    reason="needs g++, libcurl4-openssl-dev and nlohmann-json3-dev",
)
def test_documented_cpp_client_passes_only_good_part(protected_server, good_png):
    def run_client(token, *paths):
        command = ["./client", protected_server.url.rstrip("/"), *paths]
        process = subprocess.run(command, env={"LIGHTDEFECT_TOKEN": token}, capture_output=True, text=True)
        return process.returncode, [line.split()[-1] for line in process.stdout.splitlines()]

    source = ROOT / "docs/examples/client.cpp"
    subprocess.run(["g++", "-std=c++17", "-Wall", "-Werror", source, "-o", "client", "-lcurl"], check=True)
    Path("good part.png").write_bytes(good_png)
    assert run_client(TOKEN, "good part.png") == (0, ["pass"])
    assert run_client(TOKEN, DEFECTIVE_PATH, "missing.png", "good part.png") == (1, ["fail", "error", "pass"])
    assert run_client("wrong", "good part.png") == (1, ["error"])
