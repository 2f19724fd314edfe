"""The pen and the pointer, which go over everything on a stage while presenting."""
