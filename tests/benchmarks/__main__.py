"""Time every feature: `uv run python -m tests.benchmarks [SECTION ...] [WORD ...]`.

It needs Linux with Xvfb. Each section runs in a process of its own and prints a Markdown table.
`frames` times only the rows that hold every WORD. THETALAB_REPEATS=2 makes it a quick check.
"""

import os
import subprocess
import sys
import tempfile

from gui.cli.main import NUMPY_TUNING

SECTIONS = ("frames", "running", "holds", "start", "files", "waits", "fit")


def run(section, words, folder):
    screen = "3840x2160x24" if section == "frames" else "1920x1080x24"
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", screen],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as server:
        environment = os.environ | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "QT_QPA_PLATFORM": "xcb",
            # Users have compiled bytecode from their second start on.
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": f"{folder}/bytecode",
            "THETALAB_HOME": f"{folder}/{section}",
            **NUMPY_TUNING,
        }
        try:
            command = [sys.executable, "-m", f"tests.benchmarks.{section}", *words]
            subprocess.run(command, env=environment, check=True)
        finally:
            server.terminate()


def main():
    sections = [word for word in sys.argv[1:] if word in SECTIONS]
    words = [word for word in sys.argv[1:] if word not in SECTIONS]
    with tempfile.TemporaryDirectory() as folder:
        for section in sections or (["frames"] if words else SECTIONS):
            print(f"\n## {section}\n", flush=True)
            run(section, words, folder)


main()
