"""The problem sets. Each `weekNN` folder here lists its `NAMES`, and has a module for each."""
