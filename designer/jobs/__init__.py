"""The jobs that the command line and the Python API both offer."""
