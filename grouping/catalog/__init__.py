"""From an address to a puzzle: boards, the library, the daily series and the clock."""
