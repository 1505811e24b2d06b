"""Runs a command in a checkout's own environment, on a machine that has only Python.

    python -m engine.bootstrap jern
    python -m engine.bootstrap pytest

The first run puts uv in .uv/ and the locked libraries in .venv/. This file uses the standard library alone.
"""

import hashlib
import os
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def _uv() -> Path:
    scripts = ROOT / ".uv" / SCRIPTS
    if not any(scripts.glob("uv*")):
        print("Fetching uv and the libraries. This happens once.", file=sys.stderr)
        venv.create(scripts.parent, clear=True, with_pip=True, symlinks=os.name != "nt")
        pip = [str(scripts / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"]
        subprocess.run(pip, check=True, stdout=sys.stderr)
    return scripts / "uv"


def _install(tools: bool) -> None:
    environment = ROOT / ".venv"
    wanted = bytes(ROOT) + b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.lock"))
    stamp = environment / f"{'tools' if tools else 'game'}-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if not stamp.exists():
        uv = _uv()
        subprocess.run([uv, "venv", "-q", "--allow-existing", "-p", sys.executable, environment], check=True)
        install = ["pip", "install", "-q", "--compile-bytecode", "-c", "requirements.lock", "-e", "."]
        subprocess.run([uv, *install, "-p", environment, *["--group", "dev"] * tools], check=True, cwd=ROOT)
        stamp.touch()


def run(command: str, *arguments: str) -> int:
    try:
        if command != "uv":
            _install(tools=command != "jern")
        return subprocess.call([_uv() if command == "uv" else ROOT / ".venv" / SCRIPTS / command, *arguments])
    except (subprocess.CalledProcessError, OSError) as error:
        print(f"Could not run {command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def libraries_present() -> bool:
    names = "pygame pymunk shapely pydantic msgspec yaml ruamel PIL reportlab platformdirs portalocker tqdm"
    return all(map(find_spec, names.split()))


if __name__ == "__main__":
    sys.exit(run(*sys.argv[1:] or ["jern"]))
