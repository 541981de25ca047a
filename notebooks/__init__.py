"""The exercise notebooks, installed as `mlutils.notebooks`."""
