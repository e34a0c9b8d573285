"""Duplicate events."""
