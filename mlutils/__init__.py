"""A course on linear classification."""
