"""Downloading one known file, with a checksum, progress and prompt cancellation."""

import hashlib
import queue
import threading
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from engine.errors import FrameLinkError
from engine.progress import Progress

_SECONDS_OF_SILENCE = 30
_SECONDS_BETWEEN_CHECKS = 0.2


class DownloadFailed(FrameLinkError):
    pass


@dataclass(frozen=True, slots=True)
class RemoteFile:
    url: str
    size: int
    checksum: str
    algorithm: str = "sha256"


def download(remote: RemoteFile, target: Path, stage: str, progress: Progress) -> None:
    """Write ``target``, which the caller discards on failure. A broken transfer is resumed."""
    digest = hashlib.new(remote.algorithm, usedforsecurity=False)
    done = 0
    with target.open("wb") as file:
        while done < remote.size:
            resumed_at = done
            try:
                with closing(_chunks(remote.url, done, progress)) as chunks:
                    for chunk in chunks:
                        file.write(chunk)
                        digest.update(chunk)
                        done += len(chunk)
                        if done > remote.size:
                            break
                        progress.update(f"{stage} (MB)", done // 10**6, remote.size // 10**6)
                break
            except DownloadFailed:
                if done == resumed_at:
                    raise
    if done != remote.size or digest.hexdigest() != remote.checksum:
        raise _failure(remote.url, "what arrived does not match the file's checksum")


def download_unlisted(url: str, target: Path, limit: int, stage: str, progress: Progress) -> None:
    """Write ``target`` from an archive that checks itself, and whose size is not known."""
    with target.open("wb") as file, closing(_chunks(url, 0, progress)) as chunks:
        for chunk in chunks:
            file.write(chunk)
            if file.tell() > limit:
                raise _failure(url, "the file is far larger than expected")
            progress.update(f"{stage} (MB)", file.tell() // 10**6)


def _chunks(url: str, offset: int, progress: Progress) -> Generator[bytes, None, None]:
    """The socket is read on a thread of its own, so a silent server cannot hold up a cancel."""
    arrived: queue.Queue[bytes | Exception | None] = queue.Queue(maxsize=16)
    abandoned = threading.Event()

    def hand_over(item: bytes | Exception | None) -> bool:
        while not abandoned.is_set():
            with suppress(queue.Full):
                arrived.put(item, timeout=_SECONDS_BETWEEN_CHECKS)
                return True
        return False

    def receive() -> None:
        try:
            if all(map(hand_over, _response_body(url, offset))):
                hand_over(None)
        except Exception as error:  # the hub's releases use different HTTP libraries
            hand_over(error)

    threading.Thread(target=receive, name="download", daemon=True).start()
    try:
        while True:
            progress.check()
            with suppress(queue.Empty):
                item = arrived.get(timeout=_SECONDS_BETWEEN_CHECKS)
                if item is None:
                    return
                if isinstance(item, Exception):
                    raise _failure(url, str(item) or type(item).__name__) from item
                yield item
    finally:
        abandoned.set()


def _response_body(url: str, offset: int) -> Iterator[bytes]:
    # The hub's client knows the system's proxies and certificates, and HF_HUB_OFFLINE.
    from huggingface_hub import constants, get_session

    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={offset}-"} if offset else {})
    timeout = max(_SECONDS_OF_SILENCE, constants.HF_HUB_DOWNLOAD_TIMEOUT)
    with get_session().stream(
        "GET", url, headers=headers, timeout=timeout, follow_redirects=True
    ) as response:
        if offset and response.status_code == 200:
            raise ConnectionError("the connection broke off")
        if not response.is_success:
            raise ConnectionError(f"the server answered {response.status_code}")
        yield from response.iter_bytes()


def _failure(url: str, cause: str) -> DownloadFailed:
    return DownloadFailed(
        f"The download from {urlsplit(url).hostname} failed: {cause.rstrip('.')}. "
        "Nothing was installed. Check the connection and try again, or install from your own copy"
    )
