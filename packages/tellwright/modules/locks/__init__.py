"""Opening, closing, locking, unlocking, picking and forcing."""

from tellwright.modules.locks.module import locks
from tellwright.modules.locks.opening import Worked
from tellwright.modules.locks.picking import LockTried, tools_for

__all__ = ["LockTried", "Worked", "locks", "tools_for"]
