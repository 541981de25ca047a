"""The course as a static site, where the checker runs in the browser."""
