"""Give a student their own copy of the course, and open it in JupyterLab."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from .inputs import InputError

FOLDERS = ("notebooks", "exercises")
FIRST_LESSON = "notebooks/00-start-here.ipynb"


def course_root() -> Path:
    """Where the course's folders are: inside an installed wheel, or beside the package in a checkout."""
    package = Path(__file__).resolve().parent
    return package / "course_files" if (package / "course_files").is_dir() else package.parent


def _create(path: Path, content: bytes) -> bool:
    """Write a new file. If anything is already there, leave it and return False."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()  # half a notebook would be taken for the student's work next time
        raise
    return True


def copy_course(folder: Path) -> list[str]:
    """Copy each notebook that the folder lacks, and return their names."""
    root = course_root()
    if folder.resolve() == root or any(folder.resolve().is_relative_to(root / name) for name in FOLDERS):
        raise InputError(
            f"{folder} holds the course's originals. Choose a folder of your own, such as my-work."
        )
    originals = [path for name in FOLDERS for path in sorted((root / name).glob("*.ipynb"))]
    try:
        return [
            path.relative_to(root).as_posix()
            for path in originals
            if _create(folder / path.relative_to(root), path.read_bytes())
        ]
    except OSError as error:
        raise InputError(f"Can't copy the course to {folder}: {error.strerror}.") from error


def launch(folder: Path, options: Sequence[str] = ()) -> int:
    """Run JupyterLab on the folder until it is closed. It keeps its token, and listens on loopback."""
    defaults = {
        "--ServerApp.root_dir": (str(folder.resolve()), "--notebook-dir"),
        "--LabApp.default_url": (f"/lab/tree/{FIRST_LESSON}", "--ServerApp.default_url"),
        "--ServerApp.ip": ("127.0.0.1", "--ip"),
    }
    given = {option.partition("=")[0] for option in options}
    # -P: a student's own random.py must not replace Python's.
    command = [sys.executable, "-P", "-m", "jupyterlab"]
    command += [f"{name}={value}" for name, (value, alias) in defaults.items() if not given & {name, alias}]
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in given:
        print("You are root, so the notebooks will run as root too.", flush=True)
        command.append("--allow-root")
    with subprocess.Popen([*command, *options]) as server:
        while True:
            try:
                return server.wait()
            except KeyboardInterrupt:
                continue  # JupyterLab got the same Ctrl+C, and asks before it stops
