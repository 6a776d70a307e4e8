"""Pens, marks and sizes for the printable kit. Importing `font` or `sizes` loads no library."""
