"""Time every feature: `uv run python -m tests.benchmarks [SECTION ...]`.

It needs Linux with Xvfb. Each section runs in a process of its own and prints a Markdown table.
"""

import os
import subprocess
import sys
import tempfile

from gui.cli.main import NUMPY_TUNING

SECTIONS = ("frames", "running", "holds", "start", "files", "fit")


def main():
    with (
        subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as server,
        tempfile.TemporaryDirectory() as folder,
    ):
        environment = os.environ | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "QT_QPA_PLATFORM": "xcb",
            # Users have compiled bytecode from their second start on.
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": f"{folder}/bytecode",
            **NUMPY_TUNING,
        }
        try:
            for section in sys.argv[1:] or SECTIONS:
                print(f"\n## {section}\n", flush=True)
                home = {"THETALAB_HOME": f"{folder}/{section}"}
                command = [sys.executable, "-m", f"tests.benchmarks.{section}"]
                subprocess.run(command, env=environment | home, check=True)
        finally:
            server.terminate()


main()
