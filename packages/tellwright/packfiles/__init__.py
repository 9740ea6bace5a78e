"""Reads the files of a pack, world or soundpack alike, and reports their faults by file and line.

Packs are strangers' files: nothing here runs code or reads outside the pack's folder, and input past the
limits in `limits` is refused. It knows nothing of what a pack means. Importing it loads neither the YAML
parser nor pydantic.
"""

from tellwright.packfiles.document import Document, read, read_what_can_be
from tellwright.packfiles.folder import expanded, inside, name_in, pack_files, read_text
from tellwright.packfiles.problems import DataPath, Fault, PackError, Problem, nearest
from tellwright.packfiles.scalars import SpeltFloat, SpeltInt
from tellwright.packfiles.validation import examine, validate

__all__ = [
    "DataPath",
    "Document",
    "Fault",
    "PackError",
    "Problem",
    "SpeltFloat",
    "SpeltInt",
    "examine",
    "expanded",
    "inside",
    "name_in",
    "nearest",
    "pack_files",
    "read",
    "read_text",
    "read_what_can_be",
    "validate",
]
