"""From the rows of a sheet, or the objects of JSON, to drafts, by the role of each column."""
