"""Installs Tipoff without torch, transformers and onnxruntime, into the Python that runs this."""

import subprocess
import sys
import tomllib
from pathlib import Path

checkout = Path(__file__).resolve().parents[1]
project = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]
models = project["optional-dependencies"]["models"]
wanted = [line for line in project["dependencies"] if line.partition(";")[0] not in models]
for words in (wanted, ["--no-deps", str(checkout)]):
    if code := subprocess.call([sys.executable, "-m", "pip", "install", *words]):
        sys.exit(code)
