"""Kernels that step many games at once, and the layouts of the arrays that they fill."""
