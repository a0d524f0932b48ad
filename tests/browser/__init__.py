"""Tests in real browsers. This is a package so that its tests can share one Chromium."""
