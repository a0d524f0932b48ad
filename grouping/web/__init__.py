"""What every view shares: guards, framing, telling an htmx request, and how words are shown."""
