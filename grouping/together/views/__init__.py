"""The results page, and the feed, the reminder and the manifest."""
