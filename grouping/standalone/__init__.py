"""The site that runs the app on its own. config/ and the word-grouping command both use it."""
