from importlib import metadata


def test_the_installed_version_is_printed(tipoff):
    assert tipoff("--version") == (0, f"Tipoff {metadata.version('tipoff')}\n", "")
