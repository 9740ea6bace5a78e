"""How much an import may hold. Notes are also held to the limits of a pack."""

from tellwright.packfiles.limits import MEGABYTE

MAX_FILE_BYTES = 256 * MEGABYTE
"""A PNG or CHARX file. Only the card inside it is ever unpacked."""

MAX_DATA_BYTES = 16 * MEGABYTE
"""A JSON file, a map, or a card once it is unpacked."""

LONGEST_NAME = 80
"""In characters. A longer name is cut short."""

MAX_ENTRIES = 10_000
"""Places, people, things and pieces of lore, in all."""
