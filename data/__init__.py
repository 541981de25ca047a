"""The data sets, installed as `mlutils.data`."""
