"""The maker's pages."""
