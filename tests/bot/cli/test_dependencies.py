"""What `pip install` is asked for."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from detectors.language.packages import OPTIONAL

ROOT = Path(__file__).parents[3]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
FOR_USERS = [*PROJECT["dependencies"], *(line for name in EXTRAS if name != "dev" for line in EXTRAS[name])]
OWN = {"benchmarks", "bot", "detectors", "games", "tests", "tipoff"}


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


@pytest.mark.parametrize(
    ("folders", "requirements"),
    [(["bot", "detectors", "games"], FOR_USERS), (["benchmarks", "tests"], FOR_USERS + EXTRAS["dev"])],
    ids=["source", "tests"],
)
def test_every_imported_package_is_declared(folders, requirements):
    declared = {canonicalize_name(Requirement(line).name) for line in requirements}
    providers = packages_distributions()
    imported = {name for folder in folders for name in imports(folder)} - sys.stdlib_module_names - OWN
    assert "discord" in imported
    undeclared = {
        name for name in imported if declared.isdisjoint(map(canonicalize_name, providers.get(name, [name])))
    }
    assert undeclared == set()


def test_every_requirement_of_users_has_a_lower_bound():
    assert [line for line in FOR_USERS if ">=" not in str(Requirement(line).specifier)] == []


def test_the_models_extra_asks_for_the_same_releases_as_a_plain_install():
    def bounds(lines):
        return {it.name: it.specifier for it in map(Requirement, lines) if it.name in OPTIONAL}

    assert bounds(EXTRAS["models"]) == bounds(PROJECT["dependencies"])
    assert bounds(EXTRAS["models"]).keys() == set(OPTIONAL)


@pytest.mark.parametrize(
    ("system", "machine", "python", "expected"),
    [
        ("linux", "x86_64", "3.11", OPTIONAL),
        ("linux", "aarch64", "3.14", OPTIONAL),
        ("darwin", "arm64", "3.13", OPTIONAL),
        ("win32", "AMD64", "3.12", OPTIONAL),
        ("darwin", "x86_64", "3.13", ["onnxruntime"]),
        ("win32", "ARM64", "3.13", ["onnxruntime"]),
        ("darwin", "x86_64", "3.14", []),
        ("linux", "armv7l", "3.11", []),
        ("freebsd14", "amd64", "3.11", []),
        ("linux", "x86_64", "3.15", []),
    ],
)
def test_a_plain_install_asks_only_for_runtimes_that_have_a_wheel(system, machine, python, expected):
    platform = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    wanted = map(Requirement, PROJECT["dependencies"])
    asked = {it.name for it in wanted if not it.marker or it.marker.evaluate(platform)}
    assert asked.intersection(OPTIONAL) == set(expected)
