"""Compiles pure ops into a program: gradients, fusion, scheduling and memory for temporaries."""
