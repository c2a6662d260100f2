"""The model file: its schema, and reading, changing and checking one."""
