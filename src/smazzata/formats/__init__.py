"""Bridge files, in and out."""
