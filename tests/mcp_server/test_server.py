import os
import re
import sys
from pathlib import Path

import anyio
from mcp import Client, StdioServerParameters

import tellwright
from tellwright.game import replay
from tellwright.mcp_server import server_for
from tests.support.playing import WORLDS
from tests.support.unseen import SECRETS, WORD

WINNING = ["search the barrel", "take the key", "go east", "open the chest", "take the ledger"]
WINNING += ["go to the chandlery", "talk to the woman", "accept the job", "give her the ledger"]


def converse(talk, *flags):
    environ = os.environ | {"PYTHONPATH": str(Path(tellwright.__file__).parent.parent)}
    arguments = ["-m", "tellwright", "mcp", str(WORLDS / "quay"), "--seed", "1", *flags]

    async def run():
        async with Client(
            StdioServerParameters(command=sys.executable, args=arguments, env=environ)
        ) as client:
            await talk(client)

    anyio.run(run)


def test_the_real_client_plays_to_an_ending_and_sees_only_the_scene():
    async def talk(client):
        assert {tool.name for tool in (await client.list_tools()).tools} == {"opening", "act", "scene"}
        seen = [(await client.call_tool(name)).structured_content for name in ("opening", "scene")]
        assert "horn lantern" in str(seen)
        assert "brass key" not in str(seen)
        for command in (" /Director", "\x07/save copy"):
            assert (await client.call_tool("act", {"text": command})).is_error
        for line in WINNING:
            report = (await client.call_tool("act", {"text": line})).structured_content
        assert report["ending"] == "paid"

    converse(talk)


def test_a_director_reads_changes_and_skips_and_it_all_replays(tmp_path):
    async def talk(client):
        async def call(name, **arguments):
            return await client.call_tool(name, arguments)

        assert (await call("inspect", id="ledger")).structured_content["where"] == "shed"
        refused = await call("change", effects=[{"give": "legder"}])
        assert refused.is_error
        assert "did you mean 'ledger'" in refused.content[0].text
        changed = (await call("change", effects=[{"give": "ledger"}])).structured_content
        assert (changed["turn"], changed["result"]) == (1, ["You now have the tithe ledger."])
        assert (await call("skip_time", minutes=5000)).structured_content["ending"] == "drowned"

    converse(talk, "--director", "--save", str(tmp_path / "game.save"))
    assert replay(tmp_path / "game.save").matched


def answers(sitting, *lines):
    """All that a playing client is sent, less the hash, which covers the whole state."""

    async def run():
        async with Client(server_for(sitting.game)) as client:
            results = [await client.call_tool("opening")]
            for line in lines:
                results += [await client.call_tool("act", {"text": line}), await client.call_tool("scene")]
            return [re.sub(r'"hash": ?"\w+"', "", result.content[0].text) for result in results]

    return anyio.run(run)


def test_hidden_state_changes_nothing_that_a_playing_client_is_sent(play):
    lines = ("look", "examine the girl", "talk to the girl", "take the zither", "/people", "/leads", "/map")
    altered = play("ninefoot")
    for secret in SECRETS:
        altered.arrange(secret)
    sent = answers(altered, *lines)
    assert sent == answers(play("ninefoot"), *lines)
    assert "Nettle" in str(sent) and WORD not in str(sent)


def test_a_barred_command_is_neither_listed_nor_reached_in_plain_words(play):
    sitting = play()
    sent = str(answers(sitting, "/help", "save the game", "quit"))
    assert "/undo" in sent and "/director" not in sent
    assert sitting.game.campaign.save.path.name not in sent
    assert not sitting.game.left
