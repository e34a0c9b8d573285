"""The browser's server."""
