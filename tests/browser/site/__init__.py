"""The browser edition, as `scripts/site` builds it and a plain file server serves it."""
