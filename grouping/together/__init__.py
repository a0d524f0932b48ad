"""Tables of pasted results, and the ways back to the next puzzle."""
