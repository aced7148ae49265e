"""URL parsing, and network sources served by a local HTTP server."""

import base64
import json
import threading
import time
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

import cv2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lfip.inference.sources import list_sources, read_frames
from tests.inference.clips import MOVING_FRAMES, read_clip, write_clip

PASSWORD = "Secret#/?[@1"
CAMERA_INTERVAL_SECONDS = 0.04


class RequestHandler(SimpleHTTPRequestHandler):
    """Serves the current directory, with a password for private*, and MJPEG at /camera*."""

    def do_GET(self):
        authorization = "Basic " + base64.b64encode(f"admin:{PASSWORD}".encode()).decode()
        if self.path.startswith("/camera"):
            with suppress(OSError):
                self.send_mjpeg()
        elif self.path.startswith("/private") and self.headers["Authorization"] != authorization:
            self.send_response(401)
            self.send_header("WWW-Authenticate", 'Basic realm="camera"')
            self.end_headers()
        else:
            super().do_GET()

    def send_mjpeg(self):
        self.send_response(200)
        self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        self.end_headers()
        for number, pixels in enumerate(MOVING_FRAMES):
            if number == 8 and "channel" in self.path:
                # Neither camera ends until both have been opened.
                self.server.barrier.wait(timeout=10)
            jpeg = cv2.imencode(".jpg", pixels)[1].tobytes()
            header = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(
                jpeg
            )
            self.wfile.write(header + jpeg + b"\r\n")
            self.server.send_times.append(time.monotonic())
            time.sleep(CAMERA_INTERVAL_SECONDS * (5 if number == 5 else 1))

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), RequestHandler) as http_server:
        http_server.host = f"127.0.0.1:{http_server.server_port}"
        http_server.barrier, http_server.send_times = threading.Barrier(2), []
        threading.Thread(target=http_server.serve_forever, args=(0.01,)).start()
        yield http_server
        http_server.shutdown()


@given(
    st.text("#/?[]@:%&= 1a", max_size=6),
    st.sampled_from(["127.0.0.1", "camera.test:554", "[::1]", "camera"]),
)
def test_password_is_redacted_and_never_parsed_as_host(delimiters, host):
    """Parses only; opens no connection."""
    failures, password = [], f"Secret{delimiters}Secret"
    for source in list_sources(f"rtsp://admin:{password}@{host}/live", failures):
        assert (source.name, source.path) == (f"rtsp://{host}/live", Path("live"))
        assert unquote(urlsplit(source.address).password) == unquote(password)
    assert "Secret" not in str(failures)


@pytest.mark.parametrize(
    ("url", "expected_name"),
    [
        ("rtsp://admin:123/Secret@127.0.0.1/live", "rtsp://127.0.0.1/live"),
        ("rtsp://admin:p@Secret/1@camera.test/live", "rtsp://camera.test/live"),
        (
            "rtsp://camera.test/user=admin_password=Secret_channel=1.sdp",
            "rtsp://camera.test/***",
        ),
        ("rtsp://camera.test/live;pwd=a/Secret", "rtsp://camera.test/***"),
        ("rtsp://admin:Secret@camera.test/Secret/1", "rtsp://camera.test/***/1"),
        ("http://nas:8080/logo@2x.png?key=Secret", "http://nas:8080/***"),
        ("https://site.test/@user/a.jpg", "https://site.test/***/a.jpg"),
        ("rtmp://site.test/live/Secret", "rtmp://site.test/live/***"),
        ("rtsp://camera.test/admin/Secret/1234/ch01", "rtsp://camera.test/***/***/***/ch01"),
        ("rtsp://camera.test/Streaming/Channels/101", "rtsp://camera.test/Streaming/Channels/101"),
        ("https://site.test/Secret/hls/index.m3u8?Secret", "https://site.test/***/hls/index.m3u8"),
        ("https://site.test/hls/Secret.m3u8", "https://site.test/hls/***"),
        ("https://site.test/videos/Secret123.mp4", "https://site.test/videos/***"),
        ("https://site.test/Secret/IMG_0042%20(1).JPG", "https://site.test/***/IMG_0042%20(1).JPG"),
        ("http://nas:8080/bus.jpg?user=Secret@mail.test", "http://nas:8080/bus.jpg"),
        ("file:///trips/2026/a@b.mp4", "file:///trips/2026/a@b.mp4"),
        ("udp://@:1234", "udp://:1234"),
    ],
)
def test_source_name_omits_credentials(url, expected_name):
    """Parses only; opens no connection."""
    [source] = list_sources(url, [])
    assert source.name == expected_name
    assert "Secret" not in f"{source} {source.path}"


@pytest.mark.parametrize(
    "text",
    [
        "admin:Secret@camera/live",
        "rtsp:/admin:Secret@camera",
        "rtsp://admin:Secret/live",
        "http://nas:8080/Secret@mail.test/a.jpg",
    ],
)
def test_malformed_url_is_reported_without_password(text):
    failures = []
    assert not list_sources(text, failures)
    assert len(failures) == 1
    assert "Secret" not in failures[0]


def test_credentials_authenticate_and_are_absent_from_outputs(run_predict, server):
    write_clip("private.ts", MOVING_FRAMES)
    cv2.imwrite("private.png", MOVING_FRAMES[0])
    cv2.imwrite("pwd=Secret.png", MOVING_FRAMES[0])
    urls = [
        f"http://admin:{quote(PASSWORD, safe='')}@{server.host}/private.png",
        f"http://{server.host}/pwd=Secret.png",
        f"http://admin:{PASSWORD}@{server.host}/private.ts?key=Secret",
    ]
    records = run_predict(*urls, "--out", "out", "--csv", "a.csv", "--crops")
    assert [record["classes"] for record in records] == [["red"]] * 14
    assert len(read_clip("out/private.mp4")) == 12
    outputs = [records, Path("a.csv").read_text(), list(Path("out").rglob("*"))]
    assert "Secret" not in str(outputs)
    for name in ("missing.ts", "missing.png"):
        with pytest.raises(SystemExit, match=rf"(?i){name}: .*not found") as error:
            run_predict(f"http://admin:{PASSWORD}@{server.host}/{name}?key=Secret")
        assert "Secret" not in str(error.value)


def test_mjpeg_is_timed_on_arrival_when_consumer_is_slow(server):
    frames = read_frames(list_sources(f"http://{server.host}/camera", []), [])
    next(frames)
    while len(server.send_times) < len(MOVING_FRAMES):
        time.sleep(0.01)
    seconds = [frame.seconds for frame in frames]
    # From frame 3 to frame 11; timing at decode would give about 0.
    expected_seconds = server.send_times[-1] - server.send_times[3]
    assert seconds[-1] - seconds[2] == pytest.approx(expected_seconds, rel=0.7)


def test_cameras_are_read_concurrently_with_separate_tracks_and_videos(run_predict, server, capsys):
    urls = [f"http://{server.host}/camera?channel={channel}" for channel in (1, 2)]
    with pytest.raises(SystemExit, match="reading failed after 12 frames"):  # they disconnect
        run_predict(*urls, "--track", "--out", "out")
    records = map(json.loads, capsys.readouterr().out.splitlines())
    last_tracks = {record["file"]: record["tracks"] for record in records}
    assert set(last_tracks) == {f"http://{server.host}/camera{ending}" for ending in ("", "#2")}
    assert sorted(last_tracks.values()) == [[1], [2]]
    assert [len(read_clip(path)) for path in Path("out").glob("*.mp4")] == [12, 12]
