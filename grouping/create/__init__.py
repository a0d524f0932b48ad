"""The maker: a form, an importer, and the pages of a finished puzzle. Nothing is stored."""
