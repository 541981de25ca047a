"""For authors: execute the notebooks in solutions/, and generate notebooks/ from them."""
