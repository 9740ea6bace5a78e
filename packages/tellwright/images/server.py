"""AUTOMATIC1111's txt2img call."""

import base64
import json
import os
from typing import Any

from tellwright.english import one_line
from tellwright.images.settings import PictureSettings

_LARGEST_REPLY = 64 * 1024 * 1024
_CONNECTING = 10
_ADVICE = {
    401: "It wants a name and password: see pictures.login_variable.",
    404: "Check that it was started with --api.",
}


class PictureFault(Exception):
    """No picture came. The text is for the player."""


class NoFacePass(PictureFault):
    """The server does not have ADetailer."""


def txt2img(settings: PictureSettings, body: dict[str, Any]) -> bytes:
    """The first image, as the server encoded it."""
    status, reply = _post(settings, body)
    if status == 200:
        try:
            return base64.b64decode(json.loads(reply)["images"][0].rpartition(",")[2])
        except (ValueError, LookupError, TypeError, AttributeError):
            raise PictureFault("The picture server's reply held no image. Check pictures.url.") from None
    reason = _reason(reply)
    if status == 422 and "always on script" in reason:
        raise NoFacePass(reason)
    raise PictureFault(f"The picture server answered {status}: {reason}. {_ADVICE.get(status, '')}".strip())


def _post(settings: PictureSettings, body: dict[str, Any]) -> tuple[int, bytes]:
    import httpx2

    name, _, password = os.environ.get(settings.login_variable, "").partition(":")
    try:
        with httpx2.stream(
            "POST",
            f"{settings.url.strip().rstrip('/')}/sdapi/v1/txt2img",
            json=body,
            auth=(name, password) if name else None,
            timeout=httpx2.Timeout(settings.patience, connect=_CONNECTING),
            trust_env=False,  # A proxy cannot reach loopback.
        ) as response:
            reply = bytearray()
            for piece in response.iter_bytes():
                reply += piece
                if len(reply) > _LARGEST_REPLY:
                    raise PictureFault("The picture server's reply was over 64 MB.")
            return response.status_code, bytes(reply)
    except httpx2.ReadTimeout:
        raise PictureFault(f"No picture came in {settings.patience:g} seconds.") from None
    except (httpx2.InvalidURL, httpx2.UnsupportedProtocol):
        raise PictureFault("pictures.url should be an address such as http://127.0.0.1:7860.") from None
    except httpx2.HTTPError:
        raise PictureFault("The picture server cannot be reached. Check that it is running.") from None


def _reason(reply: bytes) -> str:
    try:
        fault = json.loads(reply)
        reason = fault.get("detail") or fault.get("errors") or fault.get("error")
    except (ValueError, AttributeError):
        reason = ""
    return one_line(str(reason or "no reason given"))[:200].rstrip(".")
