"""A game in play, apart from any screen. A `Host` owns it, and gives each screen an `Access`."""

from civboard.host.access import Access
from civboard.host.host import Host
from civboard.host.table_options import TableOptions

__all__ = ["Access", "Host", "TableOptions"]
