"""What the player holds: cookies, their packing, and sealed links."""
