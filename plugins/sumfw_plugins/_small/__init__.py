"""The encoder in the package, which is both the judge `small` and the representer `small`."""

from pathlib import Path

FILE = Path(__file__).with_name("small.onnx")


def checksum() -> str:
    """The SHA-256 that the file should have; empty if that record is lost."""
    record = FILE.with_suffix(".sha256")
    return record.read_text("ascii", "replace").strip() if record.is_file() else ""
