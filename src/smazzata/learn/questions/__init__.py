"""The makers of quiz questions. Each takes a generator, and gives None when its scene turns out to teach nothing."""
