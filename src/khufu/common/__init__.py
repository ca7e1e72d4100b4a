"""What every layer above the engine may import: time, codes, limits, refusals and checked input."""

from typing import Any

Json = dict[str, Any]
