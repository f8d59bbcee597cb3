"""All that a client may ask of the club."""

from schotten.club.api import lobby, me, players, tournaments

ROUTES = [route for module in (players, me, lobby, tournaments) for route in module.routes]
