"""All that a client may ask, whether over HTTP or from the page of the browser edition."""

from schotten.tables.api import analysis, coach, general, progress, seats, table

MODULES = table, seats, general, coach, analysis, progress
ROUTES = [route for module in MODULES for route in module.routes]
