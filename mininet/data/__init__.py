"""Reading data files, checking them, and feeding their rows to programs."""
