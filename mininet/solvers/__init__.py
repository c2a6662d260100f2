"""The mathematics of solvers. They only emit ops."""
