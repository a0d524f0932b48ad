"""Word knowledge: the category base and the compiled lexicon. Import the module you need."""
