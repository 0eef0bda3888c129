import shutil


def find_program(*names):
    """Without this, a driver would look for a browser of its own, or download one."""
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not on the PATH. `python3 scripts/test.py` installs it, or says how to."
    return path
