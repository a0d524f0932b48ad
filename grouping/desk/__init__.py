"""An optional app in which editors write and schedule a site's dailies. See docs/desk.md."""
