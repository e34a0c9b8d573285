"""Portable Bridge Notation 2.1: read generously, written in export format."""
