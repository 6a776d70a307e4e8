"""The Crossing's own pages: boards, laying a forest, and endless forests."""

from web.games.crossing import boards, forests, laying

TABLE_ROUTES = (boards.routes, forests.routes, laying.routes)
