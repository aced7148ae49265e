"""URL parsing that keeps credentials out of results, file names, messages and DNS queries."""

import http.client
import re
import string
import urllib.error
import urllib.request
from typing import NamedTuple
from urllib.parse import quote, unquote, unquote_to_bytes

from lfip.errors import LfipError
from lfip.utils.images import MAX_FILE_BYTES
from lfip.utils.suffixes import IMAGE_SUFFIXES, VIDEO_SUFFIXES

REDACTED = "***"
FILE_SCHEMES = ("http", "https", "ftp", "sftp", "smb")
URL_PREFIX = re.compile(r"[a-z][a-z0-9+]+://", re.IGNORECASE)
_AUTHORITY = re.compile(r"(?P<host>\[[\w:.%]+\]|[\w.-]*)(?P<port>:\d{1,5})?(?=[/?#]|\Z)")
_QUERY_OR_URL = re.compile(r"/[^/?]*\?[\w-]+=|://")
_LITERAL_HOST = re.compile(r"\[.+\]|\d+(\.\d+){3}|localhost")
# A match ends where a credential starts.
_CREDENTIAL_KEY = re.compile(
    r"(pass|pas|pwd?|psw|token|key|secret|auth|sig|cred|session|user|usr|login)[a-z_-]{0,16}(=|%3d)"
    r"|(?<![a-z])(password|passwd|pwd|token)[/:_-]"
    r"|/[a-z]+:",
    re.IGNORECASE,
)
# A path segment may be a stream key or a password, so it is shown only if it is known to be
# harmless: it consists of these words and short numbers, or it is a plain media file name.
_PATH_WORDS = """
    api assets audio av avc avi axis bin cam camera cameras cgi ch channel channels chn clip clips
    content data default download downloads dsc dscn file files frame frames h hd hevc high hls img
    image images index isapi jpeg jpg live low m main master media mjpeg mjpg mp mpd mpeg onvif
    photo photos picture playlist preview profile public realmonitor rtsp sd sdp snapshot static
    stream streaming streams sub test track train ts u unicast upload uploads v val vid video videos
"""
_PATH_WORD = f"(?:{'|'.join(_PATH_WORDS.split())})(?![a-z])"
_HARMLESS_SEGMENT = re.compile(rf"(?:{_PATH_WORD}|\d{{1,3}}(?!\d)|[._-])*", re.IGNORECASE)
# A part of a plain stem is a word, a number, or a number after one of _PATH_WORDS.
_PLAIN_STEM_PART = re.compile(
    rf"[A-Z]?[^\W\dA-Z]{{1,15}}|[A-Z]{{1,8}}|(?i:{_PATH_WORD})?\d{{0,17}}"
)
# The likelihood that a string is a host name, and not a fragment of a password or path.
_EMPTY_RANK, _SINGLE_LABEL_RANK, _DOMAIN_RANK, _LITERAL_RANK = range(4)


class Url(NamedTuple):
    """A parsed URL. `resource` is the path with its query; `userinfo` is `user:password`."""

    scheme: str
    userinfo: str
    authority: str
    resource: str

    @property
    def path(self) -> str:
        return re.split(r"[?#]", self.resource, maxsplit=1)[0]

    @property
    def redacted_path(self) -> str:
        """The path, with REDACTED for each segment that may be a credential."""
        if self.scheme == "file":
            return self.path
        path, password = self.path, self.userinfo.partition(":")[2]
        if password:
            path = re.sub(rf"(?<![^\W_]){re.escape(password)}(?![^\W_])", REDACTED, path)
        segments = _redact_parameters(path).split("/")
        shown_segments = [s if _HARMLESS_SEGMENT.fullmatch(s) else REDACTED for s in segments]
        if self.scheme in FILE_SCHEMES and _is_plain_filename(unquote(segments[-1])):
            shown_segments[-1] = segments[-1]
        return "/".join(shown_segments)

    def to_address(self) -> str:
        """Return the complete URL, with percent-encoded credentials."""
        userinfo = quote(unquote_to_bytes(self.userinfo), safe=":")
        return f"{self.scheme}://{userinfo}{'@' if userinfo else ''}{self.authority}{self.resource}"

    def to_display_name(self) -> str:
        """Return the URL without its credentials and query."""
        return f"{self.scheme}://{self.authority}{self.redacted_path}"


def parse_url(text: str) -> Url:
    """Parse a URL whose password may contain unencoded `#`, `/`, `?`, `[` or `@`.

    `urlsplit` would return part of such a password as the host name.

    Raises:
        LfipError: the host is invalid or ambiguous. The message omits the URL.
    """
    scheme, _, remainder = text.partition("://")
    candidates: list[tuple[int, Url]] = []
    for start in (0, *(match.end() for match in re.finditer("@", remainder))):
        userinfo, match = remainder[: max(start - 1, 0)], _AUTHORITY.match(remainder, start)
        if not match:
            continue
        url = Url(scheme.lower(), userinfo, match[0], remainder[match.end() :])
        rank = _get_host_rank(match["host"])
        # Without a port, the first candidate cannot be `user:password`.
        if (rank == _LITERAL_RANK and not candidates) or not (start or match["port"]):
            return url
        # Exclude the `@` of `logo@2x.png`, and one in a query parameter or a nested URL.
        is_file_name = match["host"].lower().endswith(IMAGE_SUFFIXES + VIDEO_SUFFIXES)
        if not (candidates and (is_file_name or _QUERY_OR_URL.search(userinfo))):
            candidates.append((rank, url))
    best_rank = max((rank for rank, _ in candidates), default=None)
    urls = [url for rank, url in candidates if rank == best_rank]
    # In `nas:8080/ann@example.com/a.jpg`, a domain does not prove that `8080/ann` is a password.
    is_ambiguous = (
        len(candidates) > 1 and not candidates[0][1].userinfo and best_rank != _LITERAL_RANK
    )
    if len(urls) != 1 or (is_ambiguous and urls[0].userinfo):
        raise LfipError(
            f"{scheme}://{REDACTED}: the host is invalid or ambiguous; percent-encode the "
            "password, and write any @ in the path or query as %40"
        )
    return urls[0]


def redact_credentials(text: str) -> str:
    """Redact a string that may be a mistyped URL, such as `admin:secret@camera/live`."""
    return _redact_parameters(re.sub(r"(?<=\w\w:).*@", f"{REDACTED}@", text))


def download_file(url: Url, timeout_seconds: float) -> bytes:
    """Return the body of an HTTP response. Credentials use Basic or Digest authentication."""
    origin = f"{url.scheme}://{url.authority}"
    # The password manager does not send the credentials to another origin after a redirect.
    passwords = urllib.request.HTTPPasswordMgrWithPriorAuth()
    if url.userinfo:
        user, _, password = map(unquote, url.userinfo.partition(":"))
        passwords.add_password(None, origin, user, password, is_authenticated=True)
    opener = urllib.request.build_opener(
        urllib.request.HTTPBasicAuthHandler(passwords),
        urllib.request.HTTPDigestAuthHandler(passwords),
    )
    try:
        address = origin + quote(url.resource, safe=string.punctuation)
        with opener.open(address, timeout=timeout_seconds) as response:
            content: bytes = response.read(MAX_FILE_BYTES + 1)
            return content
    except (OSError, ValueError, http.client.HTTPException) as error:
        # str(error) may contain the URL, and so may a server's reason phrase.
        if isinstance(error, urllib.error.HTTPError):
            error.close()
            cause = f"HTTP {error.code} {http.client.responses.get(error.code, '')}".strip()
        else:
            cause = getattr(error, "reason", type(error).__name__)
        raise LfipError(f"download failed ({cause})") from None


def _get_host_rank(host: str) -> int:
    if _LITERAL_HOST.fullmatch(host):
        return _LITERAL_RANK
    return _DOMAIN_RANK if "." in host else _SINGLE_LABEL_RANK if host else _EMPTY_RANK


def _is_plain_filename(name: str) -> bool:
    """Return whether `name` is like `IMG_0042.jpg`, and unlike a token such as `x7Kq2f.jpg`."""
    parts = re.split(r"[-_. ()]", name.rpartition(".")[0])
    is_media = name.lower().endswith(IMAGE_SUFFIXES + VIDEO_SUFFIXES)
    return is_media and all(map(_PLAIN_STEM_PART.fullmatch, parts))


def _redact_parameters(path: str) -> str:
    """Redact from the first credential to the end, since a password may contain any delimiter."""
    match = _CREDENTIAL_KEY.search(path)
    return path[: match.end()] + REDACTED if match else path
