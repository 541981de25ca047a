"""What several weeks have in common: inputs, operations with their mistakes, and messages."""
