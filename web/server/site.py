"""The table that a family's pages work with."""

from companion.table.tables import TableContext
from web.server.feature import PerApp

site = PerApp[TableContext]()
