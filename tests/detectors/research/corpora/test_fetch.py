"""`tipoff corpus fetch`, against a loopback server that serves the corpora at their upstream paths."""

import json
import lzma
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from msgspec.structs import replace

from detectors.research.corpora.pinned import sources

ZIP = "/omonida/mafia-dataset/b87256a6f625f7ebaf1968e845787a902fc3570b/mafia_dataset.zip"


def few_sources():
    """Every corpus, but only the first of Mafiascum's threads."""
    known = sources()
    files = dict(list(known["mafiascum"].files.items())[:3])
    return known | {"mafiascum": replace(known["mafiascum"], files=files)}


@pytest.fixture
def served(corpora):
    stored = contents(corpora)
    return {
        f"/{source.repository}/{source.commit}/{path}": stored[f"{name}/{source.stored_as(path)}"]
        for name, source in few_sources().items()
        for path in source.files
    }


@pytest.fixture
def fetch(tipoff, served, tmp_path, monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path in served else 404)
            self.end_headers()
            self.wfile.write(served.get(self.path, b""))

        def log_message(self, *_):
            pass

    monkeypatch.setenv("TIPOFF_CORPORA", str(tmp_path / "corpora"))
    monkeypatch.setattr("tipoff.cli.research.corpus.sources", few_sources)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield lambda *words: tipoff(
            "corpus", "fetch", "--mirror", f"http://127.0.0.1:{server.server_port}", *words
        )
        server.shutdown()


def contents(folder):
    """The files of the corpora that `fetch` knows. A researcher may keep others beside them."""
    known = few_sources().items()
    paths = [folder / name / source.stored_as(path) for name, source in known for path in source.files]
    return {path.relative_to(folder).as_posix(): unpacked(path) for path in paths if path.is_file()}


def unpacked(path):
    return lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()


def test_all_arrive_and_only_damage_is_fetched_again(fetch, corpora, tmp_path):
    code, out, _ = fetch()
    assert code == 0 and "mafiascum: 300.6 MB" in out
    assert contents(tmp_path / "corpora") == contents(corpora)
    (tmp_path / "corpora" / "avalon" / "LICENSE").write_text("damaged")
    next((tmp_path / "corpora").rglob("*.xz")).write_text("damaged")
    found = json.loads(fetch("--json")[1])["corpora"]
    assert {name: it["downloaded"] for name, it in found.items()} == {
        "ibraheem": 0,
        "llmafia": 0,
        "diplomacy": 0,
        "avalon": 1,
        "mafiascum": 1,
    }
    assert contents(tmp_path / "corpora") == contents(corpora)


@pytest.mark.parametrize(("tampered", "cause"), [(True, "wrong checksum"), (False, "404")])
def test_a_changed_or_missing_file_is_not_saved(fetch, served, tmp_path, tampered, cause):
    original = served.pop(ZIP)
    if tampered:
        served[ZIP] = original[:-1]
    code, _, err = fetch("ibraheem")
    assert code == 1 and cause in err and err.count("\n") == 1
    assert [path.name for path in (tmp_path / "corpora" / "ibraheem").iterdir()] == ["README.md"]


@pytest.mark.parametrize(
    ("words", "cause"), [(["werewolf"], "unknown corpus"), (["--mirror", "here"], "https://")]
)
def test_bad_input_gets_one_line(fetch, words, cause):
    code, _, err = fetch(*words)
    assert code == 1 and cause in err and err.count("\n") == 1


def test_a_corpus_that_fails_does_not_stop_the_next(fetch, served):
    del served[ZIP]
    code, out, _ = fetch("ibraheem", "avalon", "--json")
    assert (code, list(json.loads(out)["failed"]), list(json.loads(out)["corpora"])) == (
        1,
        ["ibraheem"],
        ["avalon"],
    )
