"""The server behind the browser's pages. It holds no bridge logic."""
