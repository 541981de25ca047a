"""What people read: `tables` for spreadsheets, `pages` for browsers, `overview` for a terminal."""
