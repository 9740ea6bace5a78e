"""Sets up llama-server with SmolLM2 under .tools/, and runs the real narrator against it.

    python tools/local_model.py            tell a few turns, and fail if the plumbing does
    python tools/local_model.py --serve    keep the server up for `tellwright play --narrator local`

A model this small invents freely, so it tests the back end and the guard, not the prompts.
"""

import argparse
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gguf_export import export
from huggingface_hub import snapshot_download

from tellwright.english import YOU, Noun
from tellwright.llm import Models, ModelSettings, RoleSettings
from tellwright.narrator import Narrator, NarratorMemory
from tellwright.scene import Entity, Percept, Place, Scene, Setting, SpeakerView

TOOLS = Path(__file__).parent.parent / ".tools"

SETTING = Setting("Low Water", "A river town waits for a flood.", "Dry and exact.")
PLAYER = Entity("you", "person", YOU)
MARTA = Entity("marta", "person", Noun("Marta", proper=True, pronouns="she"), state="drying mugs")
LEDGER = Entity("ledger", "thing", Noun("ledger"), ("book",), description="Bound in damp calfskin.")
TAPROOM = Place("taproom", "Taproom", "Low beams sweat over a floor of wet sawdust.")
ANSWER = SpeakerView(
    MARTA, "tell", ("The ferry stopped on Monday. The rope is rotten.",), card="Blunt and tired."
)
TURNS = (
    ("go to the taproom", Percept("entered", "You go to the taproom.", "go", PLAYER)),
    ("grab the ledger", Percept("taken", "You take the ledger.", "take", PLAYER, LEDGER)),
    ("what about the ferry?", Percept("speech", "", "talk", MARTA, PLAYER, speech=ANSWER)),
)


def server_program() -> Path:
    program = TOOLS / "llama" / "bin" / "llama-server"
    if not program.exists():
        micromamba = shutil.which("micromamba") or sys.exit(
            "Installing llama.cpp needs micromamba on the PATH."
        )
        create = [micromamba, "create", "-y", "-q", "-p", str(TOOLS / "llama"), "-c", "conda-forge"]
        subprocess.run([*create, "llama.cpp=*=cpu*"], check=True)
    return program


def weights(size: str) -> Path:
    name = f"SmolLM2-{size}-Instruct"
    path = TOOLS / f"{name}.gguf"
    if not path.exists():
        wanted = ["config.json", "tokenizer*.json", "model.safetensors"]
        snapshot_download(f"HuggingFaceTB/{name}", local_dir=TOOLS / name, allow_patterns=wanted)
        export(TOOLS / name, path)
    return path


@contextmanager
def serving(size: str, threads: int) -> Iterator[str]:
    """Run the server on a free loopback port, and give its URL once it answers."""
    command = [str(server_program()), "-m", str(weights(size)), "-t", str(threads), "-c", "4096", "-np", "1"]
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command += ["--jinja", "--offline", "--host", "127.0.0.1", "--port", str(port)]
    url, log = f"http://127.0.0.1:{port}/v1", TOOLS / "llama-server.log"
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
        try:
            while not _ready(url):
                if server.poll() is not None:
                    sys.exit(f"llama-server did not start. See {log}.")
                time.sleep(0.5)
            yield url
        finally:
            server.terminate()


def _ready(url: str) -> bool:
    return all(well for well, _ in Models(ModelSettings(local_url=url), "local").diagnose())


def narrate(url: str, rounds: int) -> bool:
    """Tell the sample turns, and say whether every call was answered and the service stayed up."""
    # One CPU thread takes a while to read a prompt that it has not cached.
    patient = RoleSettings(stall=600, deadline=900)
    models = Models(ModelSettings(local_url=url, roles={"narrate": patient, "dialogue": patient}), "local")
    narrator, memory = Narrator(SETTING, models), NarratorMemory()
    clean = 0
    for typed, percept in (turn for turn in TURNS for _ in range(rounds)):
        print(f"\n> {typed}", flush=True)
        scene = Scene(TAPROOM, PLAYER, people=(MARTA,), carried=(LEDGER,), percepts=(percept,))
        telling = narrator.tell(scene, typed, memory)
        for line in telling:
            print(f"  shown    {line.name + ': ' if line.name else ''}{line.text}", flush=True)
        for text, fault in telling.stopped:
            print(f"  stopped  ({fault}) {text}")
        if telling.notice:
            print(f"  notice   {telling.notice}")
        clean += not telling.notice
        memory = telling.memory
    print("", *models.cost_page().lines(), f"{clean} of {models.calls} replies ended cleanly.", sep="\n")
    return clean > 0 and models.calls == len(TURNS) * rounds and models.serves("narrate")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--size", choices=("135M", "360M"), default="360M")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=2, help="how often to tell each turn")
    parser.add_argument("--serve", action="store_true")
    options = parser.parse_args()
    with serving(options.size, options.threads) as url:
        if options.serve:
            print(f"Serving. In another terminal: OPENAI_BASE_URL={url} python3 cli.py --narrator local")
            input("Press Enter here to stop. ")
        elif not narrate(url, options.rounds):
            sys.exit("The narrator could not use the local model.")


if __name__ == "__main__":
    main()
