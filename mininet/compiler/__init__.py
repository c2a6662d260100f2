"""From pure ops to a program: gradients, fusion, scheduling and the placing of temporaries."""
