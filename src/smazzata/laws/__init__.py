"""The Laws: facts in, ruling out."""
