"""Speech from ElevenLabs, streamed, within a cap on the characters that are paid for."""

from __future__ import annotations

import re
import threading
from collections.abc import Generator, Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from tellwright.audio.voices.allowance import Allowance
from tellwright.audio.voices.eleven_client import ElevenClient, api_key
from tellwright.audio.voices.engine import Actor, Audio, Engine, Request, VoiceFault
from tellwright.audio.voices.settings import VoiceSettings

if TYPE_CHECKING:
    from elevenlabs import GetVoicesV2Response

_RATE = 24_000
"""The best PCM that every plan may ask for."""
_MOST_PAGES = 5
_TAGS = {
    "warm": "[warmly]",
    "amused": "[amused]",
    "excited": "[excited]",
    "sad": "[sad]",
    "afraid": "[nervously]",
    "angry": "[angry]",
    "cold": "[coldly]",
    "wary": "[cautiously]",
    "weary": "[tired]",
    "hushed": "[whispers]",
}


class ElevenEngine(Engine):
    billed = True
    paced = False

    def __init__(self, settings: VoiceSettings, allowance: Allowance) -> None:
        super().__init__(settings)
        self._allowance = allowance
        self._client: ElevenClient | None = None
        self._actors: list[Actor] = []
        self._starting = threading.RLock()

    def check(self) -> str:
        api_key()
        return f"{self.settings.elevenlabs_model}, up to {self._allowance.cap:,} characters a run"

    def actors(self) -> Sequence[Actor]:
        with self._starting:
            if not self._actors:
                ranked = sorted(self._account_voices(), key=lambda found: (not found[0], found[1].id))
                self._actors = [actor for _, actor in ranked]
        if not self._actors:
            raise VoiceFault("The ElevenLabs account has no voices.")
        return self._actors

    def accepts(self, actor: str) -> bool:
        """A library voice works by its id without being in the account. The id becomes part of a URL."""
        return re.fullmatch(r"[A-Za-z0-9]{20}", actor) is not None

    def direction(self, emotion: str) -> str:
        """Older models would read a tag aloud."""
        understands_tags = self.settings.elevenlabs_model.startswith(("eleven_v3", "eleven_v4"))
        return _TAGS.get(emotion, "") if understands_tags else ""

    def say(self, request: Request) -> Generator[Audio]:
        text = f"{request.direction} {request.text}".lstrip()
        client = self._connected()
        self._allowance.spend(len(text))
        blocks = client.stream(
            lambda sdk, options: sdk.text_to_speech.stream(
                request.actor,
                text=text,
                model_id=self.settings.elevenlabs_model,
                output_format="pcm_24000",
                request_options={**options, "chunk_size": 4800},  # Even, so that no sample is split.
            ),
            self.settings.deadline,
        )
        for block in blocks:
            whole = np.frombuffer(block, "<i2", len(block) // 2)
            yield Audio((whole / 32768).astype(np.float32), _RATE)

    def close(self) -> None:
        if self._client:
            self._client.close()

    def _connected(self) -> ElevenClient:
        with self._starting:
            self._client = self._client or ElevenClient()
            return self._client

    def _account_voices(self) -> Iterator[tuple[bool, Actor]]:
        """Each voice, and whether it is meant for narration. Nobody's cloned voice is cast unasked."""
        token: str | None = None
        for _ in range(_MOST_PAGES):
            page = self._page(token)
            for voice in page.voices:
                if voice.category == "cloned":
                    continue
                labels = voice.labels or {}
                name = (voice.name or "").partition(" - ")[0]
                age = labels["age"] if labels.get("age") in ("young", "old") else "adult"
                actor = Actor(voice.voice_id, labels.get("gender", "neutral"), age, name)
                yield "narrat" in labels.get("use_case", ""), actor
            token = page.next_page_token
            if not (page.has_more and token):
                return

    def _page(self, token: str | None) -> GetVoicesV2Response:
        page: GetVoicesV2Response
        (page,) = self._connected().stream(
            lambda sdk, options: [
                sdk.voices.search(page_size=100, next_page_token=token, request_options=options)
            ],
            self.settings.deadline,
        )
        return page
