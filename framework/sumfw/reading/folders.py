"""The files of a folder that count as input."""

import os
from pathlib import Path


def files_in(folder: Path) -> list[Path]:
    """The files below a folder, in a fixed order.

    Hidden files, editors' lock files and the folder that a browser saves beside a page are not.
    """

    def fail(error: OSError) -> None:
        raise error

    found = []
    for parent, folders, names in os.walk(folder, onerror=fail):
        assets = {f"{Path(name).stem}_files" for name in names if name.endswith((".html", ".htm"))}
        folders[:] = [name for name in folders if not name.startswith(".") and name not in assets]
        found += [Path(parent, name) for name in names if not name.startswith((".", "~$"))]
    return sorted(path for path in found if path.is_file() or not path.exists())
