def on_disk(home):
    """Every byte of the database and its journal."""
    return b"".join(file.read_bytes() for file in home.glob("tipoff.db*"))
