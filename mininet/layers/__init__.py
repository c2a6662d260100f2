"""The mathematics of layers. They only emit ops."""
