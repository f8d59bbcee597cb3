"""The club's fixed limits. docs/club.md lists them."""

DAY = 24 * 3600

MOST_DEVICES = 20
LINK_SECONDS = 600
HOSTS_LINK_SECONDS = 7 * DAY
MOST_KEPT_BYTES = 2 << 20

# Open tables and challenges that one player has made, and how long each waits for an answer.
MOST_WAITING = 20
WAITING_SECONDS = 7 * DAY
# A player who has made a request this recently counts as here.
HERE_SECONDS = 60

MOST_ENTRANTS = 200
MOST_IN_A_ROUND_ROBIN = 32
MOST_ROUNDS = 50
GAME_SECONDS = 600
NO_SHOW_SECONDS = 180
