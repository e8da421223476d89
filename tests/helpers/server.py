"""`lightdefect serve` as a real process on loopback."""

import json
import os
import socket
import subprocess
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from helpers.inspection import COMMAND, MODEL


@dataclass(frozen=True)
class Reply:
    status: int
    headers: HTTPMessage
    content: bytes

    @property
    def document(self):
        return json.loads(self.content)


class ServerProcess:
    def __init__(self, *options, model=MODEL, out="out", token=""):
        self.output_directory = Path(out).resolve()
        command = [*COMMAND, "serve", model, "--out", out, "--port", "0", "--threads", "1", *map(str, options)]
        environment = os.environ | {"LIGHTDEFECT_TOKEN": token}
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
        self.url = self.process.stdout.readline().split()[-1]
        self.port = urlsplit(self.url).port

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.communicate()

    def send_request(self, method, path, body=None, headers=None):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())

    def inspect_part(self, content, part_id="part", headers=None):
        return self.send_request("POST", f"/v1/inspect?{urlencode({'part_id': part_id})}", content, headers)

    def start_upload(self, content_length):
        """Send only the headers of an inspection request, and return the socket."""
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=60)
        request = f"POST /v1/inspect HTTP/1.1\r\nHost: localhost\r\nContent-Length: {content_length}\r\n\r\n"
        connection.sendall(request.encode())
        return connection

    def read_metric(self, name):
        lines = self.send_request("GET", "/metrics").content.decode().splitlines()
        return next(float(line.split()[-1]) for line in lines if line.startswith(name))
