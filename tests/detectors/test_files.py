from detectors.files import replacing, write_whole


def test_two_writers_of_one_file_do_not_spoil_each_others_work(tmp_path):
    path = tmp_path / "cached"
    with replacing(path) as arriving:
        arriving.write_bytes(b"slow")
        write_whole(path, b"quick")
        assert path.read_bytes() == b"quick"
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"slow", [path])
