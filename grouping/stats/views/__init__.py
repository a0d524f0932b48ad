"""The archive, the record and the choice of a time zone."""
